//! The worst cases.

use super::{GEARS, TEETH};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const MOST_COMMANDS: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "always-one-way",
        [
            "100 turns of one gear in one sense, for an index that runs out of range",
            "한 톱니바퀴를 한쪽으로만 100번 돌리는 입력. 인덱스가 범위를 벗어나는 풀이를 잡아냅니다",
        ],
        always_one_way,
    )],
    ..Additions::NONE
};

fn always_one_way(draw: &mut Draw) -> String {
    let gears = Grid::from_fn(GEARS, TEETH, |_| draw.between(0, 1));
    let command = [draw.between(1, GEARS) as i64, draw.choose(&[-1, 1])];
    InputText::default().chars(&gears).line([MOST_COMMANDS]).lines([command; MOST_COMMANDS]).finish()
}
