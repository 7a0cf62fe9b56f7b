//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_TURNS: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "all-equal",
            [
                "2500 equal numbers, for a recursion that runs out of depth or a search that marks too late",
                "2500개의 수가 모두 같은 입력. 재귀 깊이가 모자라거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            all_equal,
        ),
        worst_case(
            "never-erased",
            [
                "50 long turns that erase nothing, for a solution whose turns or searches are slow",
                "아무것도 지워지지 않는 큰 회전 50번. 회전이나 탐색이 느린 풀이를 잡아냅니다",
            ],
            never_erased,
        ),
    ],
    ..Additions::NONE
};

fn with_long_turns(discs: &Grid<usize>) -> String {
    InputText::default().line([SIDE, SIDE, MOST_TURNS]).board(discs).lines([[2, 0, SIDE - 1]; MOST_TURNS]).finish()
}

fn all_equal(_: &mut Draw) -> String {
    with_long_turns(&Grid::filled(SIDE, SIDE, 1000))
}

/// Low and high discs alternate, and are too far from the mean to reach it.
fn never_erased(_: &mut Draw) -> String {
    with_long_turns(&Grid::from_fn(SIDE, SIDE, |(row, col)| 1 + col + 900 * (row % 2)))
}
