//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const CASES: usize = 3;
const SIDE: usize = 10;
const WIDEST_STRETCH: usize = 5;
const MOST_HONEY: usize = 9;
/// About what five hives hold, so that most sets of them are allowed, but not all.
const LIMIT: usize = 24;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "widest-stretches",
        [
            "the largest boards with stretches of 5, for a search of both workers' hives at once",
            "M이 5인 가장 큰 판. 두 일꾼의 조합을 한꺼번에 다 해 보는 탐색을 잡아냅니다",
        ],
        widest_stretches,
    )],
    ..Additions::NONE
};

fn widest_stretches(draw: &mut Draw) -> String {
    let mut text = InputText::default().line([CASES]);
    for _ in 0..CASES {
        let honey = Grid::from_fn(SIDE, SIDE, |_| draw.between(1, MOST_HONEY));
        text = text.line([SIDE, WIDEST_STRETCH, LIMIT]).board(&honey);
    }
    text.finish()
}
