//! The array after each straight stretch.

use std::ops::RangeInclusive;

use crate::catalogue::shared::spiral_tiles::tiles_of;
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Lang;
use crate::solver::Step;

pub(super) fn start(board: &Grid<i64>) -> Step {
    let caption = text!("1 goes in the top left corner", "왼쪽 위 칸에 1을 적습니다");
    Step { caption, tiles: tiles_of(board, 1) }
}

pub(super) fn after_stretch(board: &Grid<i64>, direction: Direction, numbers: RangeInclusive<i64>) -> Step {
    let (first, last) = numbers.into_inner();
    let (en, ko) = (direction.name(Lang::En), direction.name(Lang::Ko));
    let caption = text!("The spiral goes {en}, as far as {last}", "{ko} 방향으로 가며 {last}까지 적습니다");
    Step { caption, tiles: tiles_of(board, first) }
}
