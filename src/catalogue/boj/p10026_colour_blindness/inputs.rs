//! The worst cases.

use super::{GREEN, RED};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "red-and-green-checks",
        [
            "10,000 regions that merge into one, for deep recursion or a search that marks a cell too late",
            "구역 10,000개가 하나로 합쳐지는 그림. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        red_and_green_checks,
    )],
    ..Additions::NONE
};

fn red_and_green_checks(_: &mut Draw) -> String {
    let picture = Grid::from_fn(SIDE, SIDE, |(row, column)| if (row + column) % 2 == 0 { RED } else { GREEN });
    InputText::default().line([SIDE]).chars(&picture).finish()
}
