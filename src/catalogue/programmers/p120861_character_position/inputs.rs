//! The worst cases.

use super::KEYS;
use crate::description::{Additions, worst_case};
use crate::message::Lang;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const LONGEST_SIDE: usize = 99;
const MOST_KEYS: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "to-the-far-edge",
        [
            "one key 50 times on the largest board, where just the last is ignored",
            "가장 큰 판에서 같은 키를 50번 눌러 마지막 한 번만 무시되는 입력",
        ],
        to_the_far_edge,
    )],
    ..Additions::NONE
};

fn to_the_far_edge(draw: &mut Draw) -> String {
    let key = draw.choose(&KEYS).name(Lang::En);
    InputText::default().line([MOST_KEYS]).lines([[key]; MOST_KEYS]).line([LONGEST_SIDE, LONGEST_SIDE]).finish()
}
