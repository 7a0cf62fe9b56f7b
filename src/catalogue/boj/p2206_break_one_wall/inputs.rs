//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "many-pillars",
        [
            "a quarter of a million lone walls, for a solution that searches once for each wall",
            "외딴 벽이 25만 개쯤 있는 지도. 벽을 하나씩 없애 보며 매번 탐색하는 풀이를 잡아냅니다",
        ],
        many_pillars,
    )],
    ..Additions::NONE
};

fn many_pillars(_: &mut Draw) -> String {
    let is_a_pillar = |(row, col)| row % 2 == 1 && col % 2 == 1 && (row, col) != (SIDE - 1, SIDE - 1);
    let map = Grid::from_fn(SIDE, SIDE, |cell| u8::from(is_a_pillar(cell)));
    InputText::default().line([SIDE, SIDE]).chars(&map).finish()
}
