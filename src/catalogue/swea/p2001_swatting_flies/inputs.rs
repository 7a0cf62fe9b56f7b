//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 15;
const MOST_FLIES: usize = 30;
/// The smallest swatter, the one that takes the most additions, and the largest.
const SWATTERS: [usize; 3] = [2, 8, SIDE];

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "swarms",
        [
            "the largest boards, thick with flies, for an array or a type that is too small",
            "파리가 가득한 가장 큰 판. 너무 작은 배열이나 자료형을 잡아냅니다",
        ],
        swarms,
    )],
    ..Additions::NONE
};

fn swarms(draw: &mut Draw) -> String {
    let mut text = InputText::default().line([SWATTERS.len()]);
    for swatter in SWATTERS {
        let flies = Grid::from_fn(SIDE, SIDE, |_| draw.between(MOST_FLIES / 2, MOST_FLIES));
        text = text.line([SIDE, swatter]).board(&flies);
    }
    text.finish()
}
