//! The worst cases.

use super::SIDE;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "one-hole",
        [
            "1s everywhere but in one cell of the last rows, for a search that never gives up a hopeless branch",
            "아래쪽의 한 칸만 빼고 모두 1인 종이. 가지치기를 하지 않는 탐색을 잡아냅니다",
        ],
        one_hole,
    )],
    ..Additions::NONE
};

fn one_hole(draw: &mut Draw) -> String {
    let hole = (draw.between(SIDE - 2, SIDE - 1), draw.between(0, SIDE - 1));
    InputText::default().board(&Grid::from_fn(SIDE, SIDE, |cell| i64::from(cell != hole))).finish()
}
