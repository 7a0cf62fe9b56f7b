//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "full-field",
        [
            "one group of 2,500 cabbages, for deep recursion and for a search that marks a cell too late",
            "배추 2,500포기가 모두 이어진 밭. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        full_field,
    )],
    ..Additions::NONE
};

fn full_field(_: &mut Draw) -> String {
    let cabbages = crate::grid::cells(SIDE, SIDE).map(|(y, x)| [x, y]);
    InputText::default().line([1]).line([SIDE, SIDE, SIDE * SIDE]).lines(cabbages).finish()
}
