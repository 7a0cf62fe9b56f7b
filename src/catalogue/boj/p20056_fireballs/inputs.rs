//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::cells;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_MOVES: usize = 1000;
const MOST_MASS: usize = 1000;
/// The highest speed at which a fireball does not come back to its own cell.
const SPEED: usize = 999;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "never-meeting",
        [
            "2500 fast fireballs that never meet, for a solution that moves them cell by cell or compares every pair",
            "서로 만나지 않는 빠른 파이어볼 2500개. 한 칸씩 옮기거나 모든 쌍을 비교하는 풀이를 잡아냅니다",
        ],
        never_meeting,
    )],
    ..Additions::NONE
};

fn never_meeting(draw: &mut Draw) -> String {
    let direction = draw.between(0, 7);
    let fireballs =
        cells(SIDE, SIDE).map(|(row, col)| [row + 1, col + 1, draw.between(1, MOST_MASS), SPEED, direction]);
    InputText::default().line([SIDE, SIDE * SIDE, MOST_MOVES]).lines(fireballs).finish()
}
