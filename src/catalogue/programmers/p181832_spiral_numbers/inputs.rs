//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 30;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "largest",
        ["the largest spiral, for an array that is too small", "가장 큰 나선. 배열이 너무 작은 풀이를 잡아냅니다"],
        largest,
    )],
    ..Additions::NONE
};

fn largest(_: &mut Draw) -> String {
    InputText::default().line([SIDE]).finish()
}
