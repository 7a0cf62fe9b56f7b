//! The group that goes in each round, and the board as it falls and turns.

use super::{BLACK, Board, EMPTY, Group, RAINBOW};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const BLOCK: [&str; 2] = ["block, with its colour", "일반 블록과 그 색"];

static VACANT: Look = look(Hue::Blank, ["empty", "빈칸"], ["no block is here", "블록이 없습니다"]);
static BLACK_BLOCK: Look = look(
    Hue::Grey,
    ["black block", "검은색 블록"],
    ["it joins no group, and never falls", "그룹에 들지 않고 떨어지지도 않습니다"],
)
.marked(Mark::Square);
static RAINBOW_BLOCK: Look = look(
    Hue::Purple,
    ["rainbow block", "무지개 블록"],
    ["it can join a group of any colour", "어느 색의 그룹에도 들 수 있습니다"],
)
.marked(Mark::Star);
static GIVEN: Look =
    look(Hue::Sand, BLOCK, ["the input gives colour {value}", "처음부터 있는 {value}번 색 블록입니다"]).numbered();
static RESTING: Look =
    look(Hue::Sand, BLOCK, ["a block of colour {value} is here now", "지금은 {value}번 색 블록이 있습니다"]).numbered();
static IN_THE_GROUP: Look = look(
    Hue::Orange,
    ["in the group that goes", "없애는 그룹"],
    ["one of a group of {a}; its rainbow blocks number {b}", "블록 {a}개 중 무지개가 {b}개인 그룹입니다"],
)
.numbered();
static KEY: Look = look(
    Hue::Red,
    ["the group's key block", "그룹의 기준 블록"],
    [
        "the topmost block that is no rainbow, and of those the leftmost",
        "무지개가 아닌 블록 중 가장 위, 그중 가장 왼쪽입니다",
    ],
)
.numbered();
static FELL: Look = look(
    Hue::Blue,
    ["changed by the fall", "떨어져서 바뀐 칸"],
    ["a block of colour {value} has fallen here", "{value}번 색 블록이 떨어져 왔습니다"],
)
.numbered();

fn block(value: i64, coloured: &'static Look) -> Shown {
    let look = match value {
        EMPTY => &VACANT,
        BLACK => &BLACK_BLOCK,
        RAINBOW => &RAINBOW_BLOCK,
        _ => coloured,
    };
    Shown::new(look, value)
}

fn at_rest(board: &Board) -> Grid<Shown> {
    board.map(|&value| block(value, &RESTING))
}

pub(super) fn start(board: &Board) -> Step {
    Step {
        caption: text!("The blocks at the start", "처음 블록의 모습"),
        tiles: board.map(|&value| block(value, &GIVEN)),
    }
}

pub(super) fn best_group(round: usize, board: &Board, group: &Group, score: usize) -> Step {
    let (mut tiles, size) = (at_rest(board), group.cells.len());
    for &cell in &group.cells {
        let look = if cell == group.key() { &KEY } else { &IN_THE_GROUP };
        tiles[cell] = Shown::new(look, board[cell]).with_facts(size as i64, group.rainbows as i64);
    }
    Step {
        caption: text!(
            "Round {round}: a group of {size} goes, and the score is {score}",
            "{round}회차: 블록 {size}개인 그룹을 없애서 점수는 {score}"
        ),
        tiles,
    }
}

pub(super) fn after_falling(round: usize, before: &Board, after: &Board) -> Step {
    let tiles = after.map_cells(|cell| block(after[cell], if after[cell] == before[cell] { &RESTING } else { &FELL }));
    Step {
        caption: text!(
            "Round {round}: blocks fall as far as they can",
            "{round}회차: 떨어질 수 있는 블록이 떨어집니다"
        ),
        tiles,
    }
}

pub(super) fn after_turning(round: usize, board: &Board) -> Step {
    Step {
        caption: text!("Round {round}: the board turns anticlockwise", "{round}회차: 판이 반시계 방향으로 돕니다"),
        tiles: at_rest(board),
    }
}

pub(super) fn end(board: &Board, score: usize) -> Step {
    Step {
        caption: text!("No group is left, and the score is {score}", "남은 그룹이 없고 점수는 {score}"),
        tiles: at_rest(board),
    }
}
