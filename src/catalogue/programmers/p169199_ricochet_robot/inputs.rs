//! The worst cases.

use super::OBSTACLE;
use crate::description::{Additions, worst_case};
use crate::grid::toolkit::distance;
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const PERCENT_OF_OBSTACLES: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "many-stops",
        [
            "many stops, but none on the goal, for a search that tries every way or goes round in circles",
            "멈출 곳은 많은데 목표에는 멈출 수 없는 판. 모든 경로를 다 가 보거나 같은 곳을 맴도는 탐색을 잡아냅니다",
        ],
        many_stops,
    )],
    ..Additions::NONE
};

/// The robot and the goal are in a clearing, so the robot can get going, and nothing stops it on the goal.
fn many_stops(draw: &mut Draw) -> String {
    const GOAL: Cell = (SIDE / 2, SIDE / 2);
    const RADIUS_OF_THE_CLEARING: usize = 4;
    let mut board = Grid::from_fn(SIDE, SIDE, |cell| {
        let is_in_the_clearing = distance(cell, GOAL) <= RADIUS_OF_THE_CLEARING;
        if !is_in_the_clearing && draw.chance(PERCENT_OF_OBSTACLES) { OBSTACLE } else { '.' }
    });
    board[GOAL] = 'G';
    board[(GOAL.0 - 1, GOAL.1 - 1)] = 'R';
    InputText::default().line([SIDE]).line([SIDE]).chars(&board).finish()
}
