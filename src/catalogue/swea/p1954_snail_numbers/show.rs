//! Each case's board, empty and then after each straight stretch.

use std::ops::RangeInclusive;

use crate::catalogue::shared::spiral_tiles::tiles_of;
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Lang;
use crate::solver::Step;

pub(super) fn start(case: usize, board: &Grid<i64>) -> Step {
    let side = board.rows();
    let caption =
        text!("Case {case}: an empty board of {side} × {side}", "{case}번 케이스: 비어 있는 {side} × {side} 판");
    Step { caption, tiles: tiles_of(board, 1) }
}

pub(super) fn after_stretch(
    case: usize,
    board: &Grid<i64>,
    direction: Direction,
    numbers: RangeInclusive<i64>,
) -> Step {
    let tiles = tiles_of(board, *numbers.start());
    let (en, ko, last) = (direction.name(Lang::En), direction.name(Lang::Ko), numbers.end());
    let caption = text!(
        "Case {case}: the spiral goes {en}, as far as {last}",
        "{case}번 케이스: {ko} 방향으로 가며 {last}까지 적습니다"
    );
    Step { caption, tiles }
}
