//! The worst cases.

use super::{DOOR, PRISONER, WALL};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const CASES: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "doors-everywhere",
            [
                "ten large prisons full of doors, for a solution that tries sets of doors or searches from each",
                "대부분이 문인 큰 감옥 열 개. 문의 조합을 시도하거나 문마다 새로 탐색하는 풀이를 잡아냅니다",
            ],
            doors_everywhere,
        ),
        worst_case(
            "corridor-of-doors",
            [
                "a way out through nearly 5,000 doors, for a bound on the count that is too small",
                "문을 5,000개 가까이 열어야 하는 감옥. 개수의 상한을 작게 잡은 풀이를 잡아냅니다",
            ],
            corridor_of_doors,
        ),
    ],
    ..Additions::NONE
};

fn doors_everywhere(draw: &mut Draw) -> String {
    let mut text = InputText::default().line([CASES]);
    for _ in 0..CASES {
        let mut map = Grid::from_fn(SIDE, SIDE, |_| if draw.chance(70) { DOOR } else { '.' });
        map[(45, 45)] = PRISONER;
        map[(55, 55)] = PRISONER;
        text = text.line([SIDE, SIDE]).chars(&map);
    }
    text.finish()
}

/// The corridor winds inside the outer wall, and ends in its only gap.
fn corridor_of_doors(_: &mut Draw) -> String {
    let mut map = Grid::filled(SIDE, SIDE, WALL);
    for (row, column) in crate::grid::cells(SIDE - 2, SIDE - 2).filter(|&cell| is_in_corridor(cell, SIDE - 2)) {
        map[(row + 1, column + 1)] = DOOR;
    }
    map[(SIDE - 1, SIDE - 2)] = DOOR;
    map[(1, 1)] = PRISONER;
    map[(1, 3)] = PRISONER;
    InputText::default().line([1]).line([SIDE, SIDE]).chars(&map).finish()
}
