//! The marbles that each blizzard strikes, those that explode, and the rewritten line.

use super::{Track, explodes, runs};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const MARBLE: [&str; 2] = ["marble", "구슬"];

static SHARK: Look =
    look(Hue::Grey, ["shark", "상어"], ["the spiral starts left of the shark", "나선은 상어의 왼쪽에서 시작합니다"])
        .marked(Mark::Star);
static VACANT: Look = look(
    Hue::Blank,
    ["empty", "빈칸"],
    ["the line of marbles ends before this cell", "구슬의 줄이 이 칸까지 닿지 않습니다"],
);
static GIVEN: Look = look(
    Hue::Sand,
    MARBLE,
    ["the input puts it at place {a} of the spiral", "처음에 나선의 {a}번째 칸에 있는 구슬입니다"],
)
.numbered();
static RESTING: Look =
    look(Hue::Sand, MARBLE, ["it is now at place {a} of the spiral", "지금 나선의 {a}번째 칸에 있는 구슬입니다"])
        .numbered();
static STRUCK: Look = look(
    Hue::Blue,
    ["struck by the blizzard", "블리자드를 맞은 칸"],
    ["what lies here is destroyed, and scores nothing", "이 칸의 구슬은 파괴되고 점수가 되지 않습니다"],
)
.numbered();
static EXPLODING: Look = look(
    Hue::Red,
    ["explodes", "폭발하는 구슬"],
    ["it is in a run of {a}, and scores {value}", "{a}개가 이어져 폭발하고, 이 구슬은 {value}점입니다"],
)
.numbered();
static LENGTH: Look = look(
    Hue::Green,
    ["length of a run", "그룹의 구슬 개수"],
    ["a run of marble {a} had length {value}", "{a}번 구슬이 {value}개 이어져 있었습니다"],
)
.numbered();
static NUMBER: Look = look(
    Hue::Yellow,
    ["number of a run", "그룹의 구슬 번호"],
    ["a run of marble {value} had length {a}", "{value}번 구슬이 {a}개 이어져 있었습니다"],
)
.numbered();

fn along(track: &Track, shown: impl IntoIterator<Item = Shown>) -> Grid<Shown> {
    let mut tiles = Grid::filled(track.side, track.side, Shown::new(&VACANT, 0));
    tiles[track.centre()] = Shown::new(&SHARK, 0);
    track.cells.iter().zip(shown).for_each(|(&cell, shown)| tiles[cell] = shown);
    tiles
}

fn at_rest(track: &Track, marbles: &[i64], look: &'static Look) -> Grid<Shown> {
    along(track, (1..).zip(marbles).map(|(place, &marble)| Shown::new(look, marble).with_facts(place, 0)))
}

pub(super) fn start(track: &Track, marbles: &[i64]) -> Step {
    let caption = text!(
        "The marbles wind out anticlockwise from the left of the shark",
        "구슬은 상어의 왼쪽부터 반시계 방향으로 놓여 있습니다"
    );
    Step { caption, tiles: at_rest(track, marbles, &GIVEN) }
}

pub(super) fn blizzard(spell: usize, track: &Track, marbles: &[i64], struck: &[Cell]) -> Step {
    let (mut tiles, board) = (at_rest(track, marbles, &RESTING), track.board_of(marbles));
    struck.iter().for_each(|&cell| tiles[cell] = Shown::new(&STRUCK, board[cell]));
    Step {
        caption: text!("Spell {spell}: the blizzard strikes", "{spell}번째 마법: 블리자드가 구슬을 파괴합니다"),
        tiles,
    }
}

pub(super) fn explosion(spell: usize, track: &Track, marbles: &[i64], score: i64) -> Step {
    let mut tiles = at_rest(track, marbles, &RESTING);
    let run_of_each = runs(marbles).flat_map(|run| std::iter::repeat_n(run, run.len()));
    for (&cell, run) in track.cells.iter().zip(run_of_each).filter(|(_, run)| explodes(run)) {
        tiles[cell] = Shown::new(&EXPLODING, run[0]).with_facts(run.len() as i64, 0);
    }
    Step {
        caption: text!(
            "Spell {spell}: the gaps close and long runs explode. The score is {score}",
            "{spell}번째 마법: 빈칸을 메우자 구슬이 폭발합니다. 점수는 {score}"
        ),
        tiles,
    }
}

pub(super) fn rewritten(spell: usize, track: &Track, marbles: &[i64], score: i64) -> Step {
    let pair = |pair: &[i64]| {
        [Shown::new(&LENGTH, pair[0]).with_facts(pair[1], 0), Shown::new(&NUMBER, pair[1]).with_facts(pair[0], 0)]
    };
    let caption = text!(
        "Spell {spell}: each run becomes its length and its number. The score is {score}",
        "{spell}번째 마법: 각 그룹이 구슬의 개수와 번호로 바뀝니다. 점수는 {score}"
    );
    Step { caption, tiles: along(track, marbles.chunks_exact(2).flat_map(pair)) }
}
