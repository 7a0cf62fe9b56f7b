//! The worst cases.

use super::{EARTH, OIL};
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::solver::InputText;

const SIDE: usize = 500;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "all-oil",
            [
                "one deposit of 250,000 cells, for deep recursion or a new search for each column",
                "250,000칸이 모두 석유인 땅. 깊은 재귀나 열마다 새로 탐색하는 풀이를 잡아냅니다",
            ],
            |_| land_with(|_| true),
        ),
        worst_case(
            "most-deposits",
            [
                "125,000 deposits of one cell, for a solution that does too much for each deposit",
                "한 칸짜리 덩어리가 125,000개인 땅. 덩어리마다 너무 많은 일을 하는 풀이를 잡아냅니다",
            ],
            |_| land_with(|(row, column)| (row + column) % 2 == 0),
        ),
    ],
    ..Additions::NONE
};

fn land_with(is_oil: fn(Cell) -> bool) -> String {
    let land = Grid::from_fn(SIDE, SIDE, |cell| if is_oil(cell) { OIL } else { EARTH });
    InputText::default().line([SIDE]).line([SIDE]).board(&land).finish()
}
