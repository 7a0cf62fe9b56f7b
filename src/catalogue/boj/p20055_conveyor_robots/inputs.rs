//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const LENGTH: usize = 100;
const CELLS: usize = 2 * LENGTH;
const MOST_DURABILITY: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "all-durable",
        [
            "the longest belt, which must wear out from 1000 in every cell, for a slow stage",
            "내구도가 모두 1000인 가장 긴 벨트가 다 닳아야 끝나는 입력. 한 단계가 느린 풀이를 잡아냅니다",
        ],
        all_durable,
    )],
    ..Additions::NONE
};

fn all_durable(_: &mut Draw) -> String {
    InputText::default().line([LENGTH, CELLS]).line([MOST_DURABILITY; CELLS]).finish()
}
