//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const LARGEST_SIDE: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "shrinking-snails",
        [
            "every size from the largest down, for a board that is never cleared",
            "모든 크기가 큰 것부터 차례로 나오는 입력. 판을 비우지 않는 풀이를 잡아냅니다",
        ],
        shrinking_snails,
    )],
    ..Additions::NONE
};

fn shrinking_snails(_: &mut Draw) -> String {
    InputText::default().line([LARGEST_SIDE]).lines((1..=LARGEST_SIDE).rev().map(|side| [side])).finish()
}
