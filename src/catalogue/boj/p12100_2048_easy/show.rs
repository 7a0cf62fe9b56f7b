//! The moves of one best play, and the largest block at its end.

use super::{Board, EMPTY, largest_block, lines, slide, values_at};
use crate::grid::toolkit::Direction;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const BLOCK: [&str; 2] = ["block", "블록"];

static NOTHING: Look = look(Hue::Blank, ["empty", "빈칸"], ["no block", "블록이 없습니다"]);
static AT_START: Look = look(Hue::Sand, BLOCK, ["starts as {value}", "처음 값은 {value}입니다"]).numbered();
static STAYED: Look = look(
    Hue::Sand,
    BLOCK,
    ["it could neither slide nor merge, so it stays {value}", "밀리지도 합쳐지지도 않아서 그대로 {value}입니다"],
)
.numbered();
static SLID: Look = look(
    Hue::Sand,
    BLOCK,
    ["this {value} slid from row {a}, column {b}", "{a}행 {b}열에서 밀려온 블록이고, 값은 {value}입니다"],
)
.numbered();
static MERGED: Look = look(
    Hue::Orange,
    ["merged", "합쳐진 블록"],
    [
        "the block from row {a}, column {b} met an equal one, and they became {value}",
        "{a}행 {b}열에서 온 블록이 같은 값의 블록과 합쳐져서 이제 {value}입니다",
    ],
)
.numbered()
.marked(Mark::Ring);
static SMALLER: Look =
    look(Hue::Sand, BLOCK, ["{value} is not the largest block", "값이 {value}인 블록으로, 가장 크지는 않습니다"])
        .numbered();
static LARGEST: Look = look(
    Hue::Green,
    ["largest block", "가장 큰 블록"],
    [
        "no five moves make a block larger than {value}",
        "다섯 번을 어떻게 이동해도 {value}보다 큰 블록은 만들 수 없습니다",
    ],
)
.numbered()
.marked(Mark::Star);

pub(super) fn start(board: &Board) -> Step {
    let tiles = board.map(|&value| Shown::new(if value == EMPTY { &NOTHING } else { &AT_START }, value));
    Step { caption: text!("The board as it is given", "처음 판의 모습"), tiles }
}

pub(super) fn after_move(number: usize, before: &Board, direction: Direction) -> Step {
    let mut tiles = before.map(|_| Shown::new(&NOTHING, EMPTY));
    for line in lines(before, direction) {
        let sources: Vec<_> = line.iter().copied().filter(|&cell| before[cell] != EMPTY).collect();
        let mut used = 0;
        for (&cell, block) in line.iter().zip(slide(&values_at(before, &line))) {
            let is_merged = before[sources[used]] != block;
            used += if is_merged { 2 } else { 1 };
            let source = sources[used - 1];
            let look = match (is_merged, source == cell) {
                (true, _) => &MERGED,
                (false, true) => &STAYED,
                (false, false) => &SLID,
            };
            tiles[cell] = Shown::new(look, block).with_place(source);
        }
    }
    let (en, ko) = (direction.name(Lang::En), direction.name(Lang::Ko));
    Step {
        caption: text!("Move {number} of a best play: {en}", "가장 좋은 순서의 {number}번째 이동: {ko}"), tiles
    }
}

pub(super) fn end(board: &Board) -> Step {
    let largest = largest_block(board);
    let tiles = board.map(|&value| match value {
        EMPTY => Shown::new(&NOTHING, value),
        _ if value == largest => Shown::new(&LARGEST, value),
        _ => Shown::new(&SMALLER, value),
    });
    let caption = text!(
        "The largest block within five moves is {largest}",
        "다섯 번 안에 만들 수 있는 가장 큰 블록은 {largest}입니다"
    );
    Step { caption, tiles }
}
