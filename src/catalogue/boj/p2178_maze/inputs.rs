//! The worst cases.

use super::OPEN;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "no-walls",
        [
            "a maze with no walls, for a search that tries every path or marks a cell too late",
            "벽이 하나도 없는 미로. 모든 경로를 다 가 보거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        no_walls,
    )],
    ..Additions::NONE
};

fn no_walls(_: &mut Draw) -> String {
    InputText::default().line([SIDE, SIDE]).chars(&Grid::filled(SIDE, SIDE, OPEN)).finish()
}
