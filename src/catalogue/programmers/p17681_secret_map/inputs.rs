//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 16;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "longest-numbers",
        [
            "numbers of 16 binary digits, for a solution that keeps those digits in a decimal number",
            "모든 수가 이진수로 16자리인 입력. 이진수 표기를 십진수 정수에 담는 풀이를 잡아냅니다",
        ],
        longest_numbers,
    )],
    ..Additions::NONE
};

fn longest_numbers(draw: &mut Draw) -> String {
    let (least, most) = (1 << (SIDE - 1), (1 << SIDE) - 1);
    let maps = Grid::from_fn(2, SIDE, |_| draw.between(least, most));
    InputText::default().line([SIDE]).board(&maps).finish()
}
