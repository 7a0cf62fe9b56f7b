//! The worst cases.

use super::{START, goal_of};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const DEEPEST: usize = 9;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "rough-ground",
            [
                "the largest map with any depths, for a depth-first search that improves each cell again and again",
                "깊이가 제각각인 가장 큰 지도. 같은 칸을 거듭 갱신하는 DFS를 잡아냅니다",
            ],
            rough_ground,
        ),
        worst_case(
            "winding-road",
            [
                "a free road that winds through the largest map, for deep recursion or a fixed number of sweeps",
                "값이 0인 칸이 구불구불 이어지는 가장 큰 지도. 깊은 재귀나 정해진 횟수만 훑는 풀이를 잡아냅니다",
            ],
            winding_road,
        ),
    ],
    ..Additions::NONE
};

fn rough_ground(draw: &mut Draw) -> String {
    one_map(|_| draw.between(0, DEEPEST))
}

fn winding_road(_: &mut Draw) -> String {
    one_map(|cell| if is_in_corridor(cell, SIDE) { 0 } else { DEEPEST })
}

fn one_map(mut depth_at: impl FnMut(Cell) -> usize) -> String {
    let mut map = Grid::from_fn(SIDE, SIDE, |cell| depth_at(cell) as i64);
    for corner in [START, goal_of(&map)] {
        map[corner] = 0;
    }
    InputText::default().line([1]).line([SIDE]).chars(&map).finish()
}
