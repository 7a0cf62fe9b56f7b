//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const MOST_NUMBERS: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "most-numbers",
        [
            "1,000 numbers, for a result that is given too little room",
            "번호가 1,000개인 입력. 결과를 담을 공간을 작게 만든 풀이를 잡아냅니다",
        ],
        most_numbers,
    )],
    ..Additions::NONE
};

fn most_numbers(draw: &mut Draw) -> String {
    let hand = draw.choose(&["left", "right"]);
    let digits = (0..MOST_NUMBERS).map(|_| draw.between(0, 9));
    InputText::default().line([MOST_NUMBERS]).line(digits).line([hand]).finish()
}
