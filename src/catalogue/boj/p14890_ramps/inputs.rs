//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "ramps-everywhere",
        [
            "the largest map with ramps all along every road, for a search that tries ramps in every way",
            "모든 길에 경사로가 가득한 가장 큰 지도. 경사로를 놓는 방법을 모두 해 보는 풀이를 잡아냅니다",
        ],
        ramps_everywhere,
    )],
    ..Additions::NONE
};

/// Every dip is just wide enough for a ramp down and a ramp up.
fn ramps_everywhere(draw: &mut Draw) -> String {
    let ramp_length = draw.choose(&[1, 2, 5]);
    let rise = |place: usize| place / (2 * ramp_length) % 2;
    let map = Grid::from_fn(SIDE, SIDE, |(row, column)| 1 + rise(row) + rise(column));
    InputText::default().line([SIDE, ramp_length]).board(&map).finish()
}
