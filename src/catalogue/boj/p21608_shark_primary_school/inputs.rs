//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "close-friends",
        [
            "400 students who like those just before and after them, \
             for a solution that searches all lines for every seat",
            "바로 앞뒤의 학생을 좋아하는 학생 400명. 자리마다 입력 전체를 뒤지는 풀이를 잡아냅니다",
        ],
        close_friends,
    )],
    ..Additions::NONE
};

fn close_friends(draw: &mut Draw) -> String {
    let count = SIDE * SIDE;
    let mut order: Vec<usize> = (1..=count).collect();
    draw.shuffle(&mut order);
    let lines = (0..count).map(|at| [0, 1, 2, count - 1, count - 2].map(|later| order[(at + later) % count]));
    InputText::default().line([SIDE]).lines(lines).finish()
}
