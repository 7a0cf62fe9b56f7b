//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_HOURS: usize = 20;
const CROSSING: i64 = 1;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "all-crossings",
        [
            "20 hours among crossings, for a search that tries every path or marks a cell too late",
            "1번 터널뿐이고 L이 20인 지도. 모든 경로를 다 가 보거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        all_crossings,
    )],
    ..Additions::NONE
};

fn all_crossings(_: &mut Draw) -> String {
    let (map, middle) = (Grid::filled(SIDE, SIDE, CROSSING), SIDE / 2);
    InputText::default().line([1]).line([SIDE, SIDE, middle, middle, MOST_HOURS]).board(&map).finish()
}
