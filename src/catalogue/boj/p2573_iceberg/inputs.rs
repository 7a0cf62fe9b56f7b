//! The worst cases.

use super::WATER;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 300;
/// A square of this side has as many cells of ice as are allowed.
const ICE_SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "slow-melt",
        [
            "a square of 10,000 cells of the highest ice in the largest sea, which takes the longest to melt",
            "가장 넓은 바다에서 높이 10인 얼음 10,000칸이 한 덩어리로 가장 오래 녹는 입력",
        ],
        slow_melt,
    )],
    ..Additions::NONE
};

fn slow_melt(_: &mut Draw) -> String {
    let has_ice = |index| (ICE_SIDE..2 * ICE_SIDE).contains(&index);
    let sea = Grid::from_fn(SIDE, SIDE, |(row, col)| if has_ice(row) && has_ice(col) { 10 } else { WATER });
    InputText::default().line([SIDE, SIDE]).board(&sea).finish()
}
