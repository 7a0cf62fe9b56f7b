//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_ROTATIONS: usize = 6;
const LONGEST_REACH: usize = 24;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "widest-rotations",
        [
            "six of the widest rotations on large numbers, \
             for a copy at every ring or a first minimum that is too small",
            "큰 수로 채운 배열에 가장 넓은 회전 6개. 테두리마다 배열을 복사하거나 초깃값이 작은 풀이를 잡아냅니다",
        ],
        widest_rotations,
    )],
    ..Additions::NONE
};

fn widest_rotations(draw: &mut Draw) -> String {
    let array = Grid::from_fn(SIDE, SIDE, |_| draw.between(80, 100));
    let mut middle = || draw.between(LONGEST_REACH + 1, SIDE - LONGEST_REACH);
    let rotations = (0..MOST_ROTATIONS).map(|_| [middle(), middle(), LONGEST_REACH]);
    InputText::default().line([SIDE, SIDE, MOST_ROTATIONS]).board(&array).lines(rotations).finish()
}
