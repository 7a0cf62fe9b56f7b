//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;
const MOST_MOVES: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "one-region",
        [
            "1000 moves in one region of 400 nines, for a search that marks a cell too late",
            "400칸이 모두 9인 지도에서 1000번 이동하는 입력. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        one_region,
    )],
    ..Additions::NONE
};

fn one_region(_: &mut Draw) -> String {
    InputText::default().line([SIDE, SIDE, MOST_MOVES]).board(&Grid::filled(SIDE, SIDE, 9)).finish()
}
