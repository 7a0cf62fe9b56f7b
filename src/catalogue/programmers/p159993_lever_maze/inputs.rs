//! The worst cases.

use super::WALL;
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const PASSAGE: char = 'O';

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "no-walls",
            [
                "a maze with no walls, for a search that tries every path or marks a cell too late",
                "벽이 하나도 없는 미로. 모든 경로를 다 가 보거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            no_walls,
        ),
        worst_case(
            "there-and-back",
            [
                "a corridor of some 5,000 cells that is walked twice, for deep recursion or a bound that is too small",
                "5,000칸쯤 되는 외길을 왕복하는 미로. 깊은 재귀나 너무 작은 INF 값을 잡아냅니다",
            ],
            there_and_back,
        ),
    ],
    ..Additions::NONE
};

fn no_walls(_: &mut Draw) -> String {
    with_the_lever_at((SIDE - 1, SIDE - 1), Grid::filled(SIDE, SIDE, PASSAGE))
}

fn there_and_back(_: &mut Draw) -> String {
    let cells = Grid::from_fn(SIDE, SIDE, |cell| if is_in_corridor(cell, SIDE) { PASSAGE } else { WALL });
    with_the_lever_at((SIDE - 1, 0), cells)
}

/// The start and the exit are side by side in the top left corner.
fn with_the_lever_at(lever: Cell, mut cells: Grid<char>) -> String {
    cells[(0, 0)] = 'S';
    cells[(0, 1)] = 'E';
    cells[lever] = 'L';
    InputText::default().line([SIDE]).line([SIDE]).chars(&cells).finish()
}
