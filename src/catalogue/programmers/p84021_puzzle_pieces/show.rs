//! The game board with the table beside it, after each piece is placed. Pieces are numbered in the table's order.

use super::{HOLE, Puzzle};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static SOLID: Look = look(
    Hue::Grey,
    ["solid", "막힌 칸"],
    ["the game board is filled here from the start", "게임 보드에서 처음부터 채워져 있는 칸입니다"],
);
static OPEN: Look =
    look(Hue::Sand, ["hole", "빈 공간"], ["no piece has gone into this hole", "조각을 넣지 않은 빈 공간입니다"])
        .marked(Mark::Ring);
static BARE: Look = look(Hue::Blank, ["table", "테이블"], ["no piece lies here", "조각이 없는 칸입니다"]);
static UNUSED: Look = look(
    Hue::Blue,
    ["piece", "조각"],
    ["piece {value}, which is still on the table", "아직 테이블에 있는 {value}번 조각입니다"],
)
.numbered();
static TAKEN: Look = look(
    Hue::Blank,
    ["used piece", "쓴 조각"],
    [
        "piece {value} has gone into the hole at row {a}, column {b}",
        "{value}번 조각은 {a}행 {b}열의 빈 공간에 넣었습니다",
    ],
)
.numbered();
static FILLED: Look = look(
    Hue::Green,
    ["filled", "채운 칸"],
    ["piece {value} fills this hole exactly", "{value}번 조각이 딱 맞는 빈 공간입니다"],
)
.numbered();
static JUST_PLACED: Look = look(
    Hue::Yellow,
    ["just placed", "방금 넣은 조각"],
    [
        "piece {value} has the shape of the hole at row {a}, column {b}",
        "{value}번 조각은 {a}행 {b}열의 빈 공간과 모양이 같습니다",
    ],
)
.numbered()
.marked(Mark::Star);

/// `choices` are those of the first few holes, and `newest` is the piece to point out.
fn tiles_of(puzzle: &Puzzle, choices: &[Option<usize>], newest: Option<usize>) -> Grid<Shown> {
    let mut board = puzzle.board.map(|&value| Shown::new(if value == HOLE { &OPEN } else { &SOLID }, 0));
    let mut table = puzzle.table.map(|_| Shown::new(&BARE, 0));
    for (number, piece) in (1..).zip(&puzzle.pieces) {
        piece.cells.iter().for_each(|&cell| table[cell] = Shown::new(&UNUSED, number));
    }
    for (hole, &choice) in puzzle.holes.iter().zip(choices) {
        let Some(piece) = choice else { continue };
        let (on_board, on_table) = if choice == newest { (&JUST_PLACED, &JUST_PLACED) } else { (&FILLED, &TAKEN) };
        let tile = |look| Shown::new(look, piece as i64 + 1).with_place(hole.cells[0]);
        hole.cells.iter().for_each(|&cell| board[cell] = tile(on_board));
        puzzle.pieces[piece].cells.iter().for_each(|&cell| table[cell] = tile(on_table));
    }
    with_panel(&board, &table)
}

pub(super) fn start(puzzle: &Puzzle) -> Step {
    let caption =
        text!("The game board is on the left, and the table on the right", "왼쪽은 게임 보드, 오른쪽은 테이블입니다");
    Step { caption, tiles: tiles_of(puzzle, &[], None) }
}

/// The last of the choices is the piece that is placed.
pub(super) fn piece_placed(puzzle: &Puzzle, choices: &[Option<usize>]) -> Step {
    let hole = choices.len() - 1;
    let piece = choices[hole].expect("only a hole that is filled has a step");
    let number = piece + 1;
    let caption = match puzzle.pieces[piece].turns_to_fit(&puzzle.holes[hole]).map(|turns| 90 * turns) {
        Some(degrees @ 1..) => text!(
            "Piece {number} fits when it is turned {degrees}° clockwise",
            "{number}번 조각을 시계 방향으로 {degrees}도 돌리면 맞습니다"
        ),
        _ => text!("Piece {number} fits as it lies", "{number}번 조각은 돌리지 않아도 맞습니다"),
    };
    Step { caption, tiles: tiles_of(puzzle, choices, Some(piece)) }
}

pub(super) fn end(puzzle: &Puzzle, choices: &[Option<usize>], filled: usize) -> Step {
    let caption = text!(
        "No other piece fits. Cells filled: {filled}",
        "더 넣을 수 있는 조각이 없습니다. 채운 칸은 {filled}개입니다"
    );
    Step { caption, tiles: tiles_of(puzzle, choices, None) }
}
