//! The worst cases.

use super::OPEN;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 200;
const MOST_JUMPS: usize = 30;
const OBSTACLE: i64 = 1;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "goal-walled-off",
        [
            "an open field whose goal is out of reach, so that a search must visit over a million states",
            "도착 칸만 막아 놓은 넓은 판. 탐색이 백만 개가 넘는 상태를 모두 방문해야 합니다",
        ],
        goal_walled_off,
    )],
    ..Additions::NONE
};

/// A wall two cells thick cannot be jumped over.
fn goal_walled_off(_: &mut Draw) -> String {
    let is_near_the_goal = |(row, column)| row >= SIDE - 3 && column >= SIDE - 3;
    let mut board = Grid::from_fn(SIDE, SIDE, |cell| if is_near_the_goal(cell) { OBSTACLE } else { OPEN });
    board[(SIDE - 1, SIDE - 1)] = OPEN;
    InputText::default().line([MOST_JUMPS]).line([SIDE, SIDE]).board(&board).finish()
}
