//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;
const RAMP_LENGTHS: [usize; 3] = [2, 3, 4];

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "ramps-everywhere",
        [
            "the largest maps with ramps all along every line, for a search that tries ramps in every way",
            "모든 줄에 경사로가 가득한 가장 큰 지도. 경사로를 놓는 방법을 모두 해 보는 풀이를 잡아냅니다",
        ],
        ramps_everywhere,
    )],
    ..Additions::NONE
};

/// Every dip is just wide enough for a ramp down and a ramp up.
fn ramps_everywhere(_: &mut Draw) -> String {
    let mut text = InputText::default().line([RAMP_LENGTHS.len()]);
    for ramp_length in RAMP_LENGTHS {
        let rise = |place: usize| place / (2 * ramp_length) % 2;
        let map = Grid::from_fn(SIDE, SIDE, |(row, column)| 1 + rise(row) + rise(column));
        text = text.line([SIDE, ramp_length]).board(&map);
    }
    text.finish()
}
