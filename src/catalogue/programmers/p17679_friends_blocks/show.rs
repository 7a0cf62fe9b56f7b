//! Each round's squares, and the board after the fall.

use std::collections::BTreeSet;

use super::{Board, EMPTY};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static NOTHING: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["its block has vanished or fallen", "블록이 지워졌거나 떨어진 자리입니다"]);
static BLOCK: Look =
    look(Hue::Sand, ["block", "블록"], ["a block with the letter {value}", "{value} 블록입니다"]).lettered();
static VANISHING: Look = look(
    Hue::Red,
    ["vanishes", "지워지는 블록"],
    ["part of a 2 × 2 square of the letter {value}", "{value} 블록으로 된 2 × 2에 속합니다"],
)
.lettered()
.marked(Mark::Cross);
static FALLEN: Look = look(
    Hue::Blue,
    ["has fallen", "떨어진 블록"],
    ["it fell from row {a}, column {b}", "{a}행 {b}열에서 떨어졌습니다"],
)
.lettered()
.marked(Mark::Down);

fn tile_of(look: &'static Look, letter: char) -> Shown {
    Shown::new(look, letter as i64)
}

fn tiles_of(board: &Board) -> Grid<Shown> {
    board.map(|&letter| if letter == EMPTY { Shown::new(&NOTHING, 0) } else { tile_of(&BLOCK, letter) })
}

pub(super) fn start(board: &Board) -> Step {
    let caption = text!("The board at the start", "처음 판입니다");
    Step { caption, tiles: tiles_of(board) }
}

pub(super) fn vanishing(round: usize, board: &Board, cells: &BTreeSet<Cell>) -> Step {
    let mut tiles = tiles_of(board);
    for &cell in cells {
        tiles[cell] = tile_of(&VANISHING, board[cell]);
    }
    let count = cells.len();
    let caption = text!("Round {round}: {count} blocks vanish", "{round}라운드: 블록 {count}개가 지워집니다");
    Step { caption, tiles }
}

pub(super) fn fallen(round: usize, board: &Board, falls: &[(Cell, Cell)]) -> Step {
    let mut tiles = tiles_of(board);
    for &(from, to) in falls {
        tiles[to] = tile_of(&FALLEN, board[to]).with_place(from);
    }
    let caption = text!("Round {round}: any blocks above them fall", "{round}라운드: 그 위에 있던 블록이 떨어집니다");
    Step { caption, tiles }
}

pub(super) fn end(board: &Board, total: usize) -> Step {
    let caption = text!(
        "No square is left, and {total} blocks have vanished",
        "지울 2 × 2가 없습니다. 지워진 블록은 {total}개입니다"
    );
    Step { caption, tiles: tiles_of(board) }
}
