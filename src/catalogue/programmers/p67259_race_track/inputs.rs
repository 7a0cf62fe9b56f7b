//! The worst cases.

use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 25;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "pillars",
            [
                "the largest board with evenly spaced walls, for a search that tries every track",
                "벽이 일정한 간격으로 놓인 가장 큰 판. 모든 경로를 다 가 보는 탐색을 잡아냅니다",
            ],
            pillars,
        ),
        worst_case(
            "winding",
            [
                "one track through the whole of the largest board, for an infinity that is too small",
                "가장 큰 판 전체를 구불구불 지나는 길. 너무 작은 INF 값을 잡아냅니다",
            ],
            winding,
        ),
    ],
    ..Additions::NONE
};

fn with_walls(is_a_wall: impl Fn(Cell) -> bool) -> String {
    InputText::default().line([SIDE]).board(&Grid::from_fn(SIDE, SIDE, |cell| u8::from(is_a_wall(cell)))).finish()
}

fn pillars(_: &mut Draw) -> String {
    with_walls(|(row, column)| row % 2 == 1 && column % 2 == 1)
}

fn winding(_: &mut Draw) -> String {
    with_walls(|cell| !is_in_corridor(cell, SIDE))
}
