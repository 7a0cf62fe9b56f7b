//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const HIGHEST: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "high-plateau",
            [
                "one huge area at every depth, for deep recursion or a search that marks a cell too late",
                "어느 깊이에서나 10,000칸 가까이 이어진 지역. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            high_plateau,
        ),
        worst_case(
            "most-peaks",
            [
                "5,000 areas at every depth, for a solution that makes new marks for each",
                "어느 깊이에서나 영역이 5,000개인 지역. 영역마다 방문 배열을 새로 만드는 풀이를 잡아냅니다",
            ],
            most_peaks,
        ),
    ],
    ..Additions::NONE
};

/// The first row holds every height, so that no depth can be skipped.
fn high_plateau(_: &mut Draw) -> String {
    let heights = Grid::from_fn(SIDE, SIDE, |(row, column)| if row == 0 { column + 1 } else { HIGHEST });
    InputText::default().line([SIDE]).board(&heights).finish()
}

fn most_peaks(_: &mut Draw) -> String {
    let heights = Grid::from_fn(SIDE, SIDE, |(row, column)| if (row + column) % 2 == 0 { HIGHEST } else { 1 });
    InputText::default().line([SIDE]).board(&heights).finish()
}
