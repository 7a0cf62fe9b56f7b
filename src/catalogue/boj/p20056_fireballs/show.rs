//! The mass in each cell after the flight and after the splitting.

use super::Pile;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const FIREBALL: [&str; 2] = ["mass of one fireball", "파이어볼 하나의 질량"];

static EMPTY: Look = look(Hue::Blank, ["empty", "빈칸"], ["no fireball is here", "파이어볼이 없습니다"]);
static GIVEN: Look = look(
    Hue::Orange,
    FIREBALL,
    ["starts here with mass {value} and speed {a}", "질량 {value}, 속력 {a}인 파이어볼이 여기서 시작합니다"],
)
.numbered();
static ALONE: Look = look(
    Hue::Orange,
    FIREBALL,
    ["landed here alone, with mass {value} and speed {a}", "질량 {value}, 속력 {a}인 파이어볼이 혼자 도착했습니다"],
)
.numbered();
static TOGETHER: Look = look(
    Hue::Red,
    ["mass of several that meet", "모인 파이어볼의 질량 합"],
    ["{a} fireballs landed here, with a mass of {value} in all", "파이어볼 {a}개가 도착했고 질량의 합은 {value}입니다"],
)
.numbered();
static STRAIGHT: Look = look(
    Hue::Blue,
    ["four pieces, to fly straight", "상하좌우로 갈 네 조각의 질량 합"],
    [
        "the directions were all odd or all even; each piece has mass {a} and speed {b}",
        "방향이 모두 홀수이거나 모두 짝수였습니다. 조각마다 질량 {a}, 속력 {b}입니다",
    ],
)
.numbered();
static DIAGONAL: Look = look(
    Hue::Purple,
    ["four pieces, to fly diagonally", "대각선으로 갈 네 조각의 질량 합"],
    [
        "the directions were odd and even; each piece has mass {a} and speed {b}",
        "방향에 홀수와 짝수가 섞였습니다. 조각마다 질량 {a}, 속력 {b}입니다",
    ],
)
.numbered();
static GONE: Look = look(
    Hue::Grey,
    ["burnt out", "소멸"],
    ["a fifth of {a} rounds down to 0, so nothing is left", "질량의 합이 {a}뿐이라 5로 나누면 0이 되어 사라집니다"],
)
.marked(Mark::Cross);

fn unsplit(pile: &Pile, alone: &'static Look) -> Shown {
    match pile.count {
        0 => Shown::new(&EMPTY, 0),
        1 => Shown::new(alone, pile.mass as i64).with_facts(pile.speed as i64, 0),
        count => Shown::new(&TOGETHER, pile.mass as i64).with_facts(count as i64, 0),
    }
}

pub(super) fn start(piles: &Grid<Pile>) -> Step {
    Step {
        caption: text!("The fireballs before the first move", "첫 이동을 하기 전의 파이어볼"),
        tiles: piles.map(|pile| unsplit(pile, &GIVEN)),
    }
}

pub(super) fn after_flying(turn: usize, piles: &Grid<Pile>) -> Step {
    let total: usize = piles.values().iter().map(|pile| pile.mass).sum();
    let caption = text!(
        "Move {turn}: after the flight, the mass adds up to {total}",
        "{turn}번째 이동: 날아간 뒤 질량의 합은 {total}"
    );
    Step { caption, tiles: piles.map(|pile| unsplit(pile, &ALONE)) }
}

pub(super) fn after_splitting(turn: usize, piles: &Grid<Pile>, total: usize) -> Step {
    let tiles = piles.map(|pile| match pile.mass_of_a_piece() as i64 {
        _ if pile.count < 2 => unsplit(pile, &ALONE),
        0 => Shown::new(&GONE, 0).with_facts(pile.mass as i64, 0),
        mass => {
            let look = if pile.is_mixed() { &DIAGONAL } else { &STRAIGHT };
            Shown::new(look, 4 * mass).with_facts(mass, pile.speed_of_a_piece() as i64)
        }
    });
    Step {
        caption: text!(
            "Move {turn}: those that met split, and the mass adds up to {total}",
            "{turn}번째 이동: 만난 파이어볼이 나뉜 뒤 질량의 합은 {total}"
        ),
        tiles,
    }
}
