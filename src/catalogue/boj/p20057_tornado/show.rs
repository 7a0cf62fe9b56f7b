//! The sand after each move, with the cells on which it has just landed.

use super::Gust;
use crate::grid::Grid;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

/// A larger board has too many moves to draw them all, so it is drawn only this many times.
const LARGEST_SIDE_DRAWN_IN_FULL: usize = 25;
const DRAWINGS_OF_A_LARGE_BOARD: usize = 8;
const SAND: [&str; 2] = ["sand", "모래"];

static GIVEN: Look = look(Hue::Sand, SAND, ["starts with {value}", "처음 모래의 양은 {value}입니다"]).numbered();
static BARE: Look = look(Hue::Blank, ["no sand", "모래 없음"], ["there is no sand here", "모래가 없습니다"]);
static RESTING: Look = look(
    Hue::Sand,
    SAND,
    ["this move adds nothing to its {value}", "이번 이동으로는 바뀌지 않아 그대로 {value}입니다"],
)
.numbered();
static TORNADO: Look = look(
    Hue::Purple,
    ["tornado", "토네이도"],
    ["the tornado is here, and has blown away {a}", "토네이도가 있는 칸이고, 날려 보낸 모래는 {a}입니다"],
)
.marked(Mark::Ring);
static SHARE: Look = look(
    Hue::Orange,
    ["got a percentage", "비율만큼 받은 칸"],
    ["gets {a} of the {b}, which makes {value}", "날린 모래 {b} 중 {a}만큼 받아서 이제 {value}입니다"],
)
.numbered();
static REST: Look = look(
    Hue::Red,
    ["got the rest", "나머지를 받은 칸"],
    [
        "gets the remaining {a} of the {b}, which makes {value}",
        "날린 모래 {b} 중 나머지인 {a}만큼 받아서 이제 {value}입니다",
    ],
)
.numbered();

pub(super) fn is_shown(gust: Gust, side: usize) -> bool {
    // An odd square is one more than a multiple of 8, so the last move is among these.
    side <= LARGEST_SIDE_DRAWN_IN_FULL || gust.number.is_multiple_of(side * side / DRAWINGS_OF_A_LARGE_BOARD)
}

fn at_rest(desert: &Grid<i64>, sandy: &'static Look) -> Grid<Shown> {
    desert.map(|&sand| Shown::new(if sand == 0 { &BARE } else { sandy }, sand))
}

pub(super) fn start(desert: &Grid<i64>) -> Step {
    let mut tiles = at_rest(desert, &GIVEN);
    tiles[(desert.rows() / 2, desert.cols() / 2)] = Shown::new(&TORNADO, 0);
    Step {
        caption: text!("The tornado starts at the centre", "토네이도는 한가운데에서 시작합니다"), tiles
    }
}

pub(super) fn after_a_gust(gust: Gust, desert: &Grid<i64>, lost: i64) -> Step {
    let Gust { number, cell, direction, sand } = gust;
    let mut tiles = at_rest(desert, &RESTING);
    tiles[cell] = Shown::new(&TORNADO, 0).with_facts(sand, 0);
    for (look, (offset, amount)) in gust.shares().map(|share| (&SHARE, share)).into_iter().chain([(&REST, gust.rest())])
    {
        if let Some(landing) = desert.shifted(cell, offset).filter(|_| amount > 0) {
            tiles[landing] = Shown::new(look, desert[landing]).with_facts(amount, sand);
        }
    }
    let (en, ko) = (direction.name(Lang::En), direction.name(Lang::Ko));
    let caption = text!(
        "Move {number}: it goes {en} and scatters {sand}. Off the board so far: {lost}",
        "{number}번째 이동: {ko} 방향으로 가며 모래를 {sand}만큼 날립니다. 지금까지 밖으로 나간 양은 {lost}"
    );
    Step { caption, tiles }
}
