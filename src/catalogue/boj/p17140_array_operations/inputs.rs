//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const LARGEST: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "all-100-seconds",
        [
            "nine different numbers and the farthest cell, \
             for a solution whose operations are slow or whose array is too small",
            "서로 다른 아홉 수로 시작해 가장 먼 칸을 묻는 입력. 연산이 느리거나 배열이 작은 풀이를 잡아냅니다",
        ],
        all_100_seconds,
    )],
    ..Additions::NONE
};

fn all_100_seconds(draw: &mut Draw) -> String {
    let mut numbers: Vec<usize> = (LARGEST / 2..=LARGEST).collect();
    draw.shuffle(&mut numbers);
    InputText::default().line([LARGEST; 3]).lines(numbers.chunks(3).take(3)).finish()
}
