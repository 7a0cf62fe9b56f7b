//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "largest",
        [
            "the largest triangle, for a solution that recurses or inserts for each number",
            "가장 큰 삼각형. 수마다 재귀하거나 배열 중간에 끼워 넣는 풀이를 잡아냅니다",
        ],
        largest,
    )],
    ..Additions::NONE
};

fn largest(_: &mut Draw) -> String {
    InputText::default().line([SIDE]).finish()
}
