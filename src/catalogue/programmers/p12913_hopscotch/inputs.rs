//! The worst cases.

use super::COLUMNS;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const MOST_ROWS: usize = 100_000;
const HIGHEST_SCORE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "longest-land",
        [
            "100,000 rows, for deep recursion or a search that tries every way down",
            "100,000행짜리 땅. 깊은 재귀나 모든 경로를 다 가 보는 탐색을 잡아냅니다",
        ],
        longest_land,
    )],
    ..Additions::NONE
};

fn longest_land(draw: &mut Draw) -> String {
    let land = Grid::from_fn(MOST_ROWS, COLUMNS, |_| draw.between(1, HIGHEST_SCORE));
    InputText::default().line([MOST_ROWS]).board(&land).finish()
}
