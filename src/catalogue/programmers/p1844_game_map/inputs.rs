//! The worst cases.

use super::{OPEN, WALL};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "no-walls",
            [
                "a map with no walls, for a search that tries every path or marks a cell too late",
                "벽이 하나도 없는 맵. 모든 경로를 다 가 보거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            no_walls,
        ),
        worst_case(
            "long-corridor",
            [
                "one path of some 5,000 cells, for deep recursion or a bound that is too small",
                "5,000칸쯤 되는 외길. 깊은 재귀나 너무 작은 INF 값을 잡아냅니다",
            ],
            long_corridor,
        ),
    ],
    ..Additions::NONE
};

fn no_walls(_: &mut Draw) -> String {
    InputText::default().line([SIDE]).line([SIDE]).board(&Grid::filled(SIDE, SIDE, OPEN)).finish()
}

fn long_corridor(_: &mut Draw) -> String {
    // With this many rows the corridor ends in the bottom right corner.
    const ROWS: usize = 98;
    let map = Grid::from_fn(ROWS, SIDE, |cell| if is_in_corridor(cell, SIDE) { OPEN } else { WALL });
    InputText::default().line([ROWS]).line([SIDE]).board(&map).finish()
}
