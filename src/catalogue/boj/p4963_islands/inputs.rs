//! The worst cases.

use super::{LAND, LONGEST_SIDE};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "all-land",
        [
            "one island of 2,500 cells, for deep recursion or a search that marks a cell too late",
            "2,500칸이 모두 땅인 지도. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        all_land,
    )],
    ..Additions::NONE
};

fn all_land(_: &mut Draw) -> String {
    let map = Grid::filled(LONGEST_SIDE, LONGEST_SIDE, LAND);
    InputText::default().line([LONGEST_SIDE, LONGEST_SIDE]).board(&map).line([0, 0]).finish()
}
