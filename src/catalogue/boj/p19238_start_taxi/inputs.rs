//! The worst cases.

use super::ROAD;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;
const MOST_FUEL: usize = 500_000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "full-city",
        [
            "a passenger in every cell and no walls, for a solution that searches once for each waiting passenger",
            "벽 없이 모든 칸에 승객이 있는 입력. 승객마다 따로 탐색하는 풀이를 잡아냅니다",
        ],
        full_city,
    )],
    ..Additions::NONE
};

/// Everyone goes to the opposite cell of the map.
fn full_city(draw: &mut Draw) -> String {
    let map = Grid::filled(SIDE, SIDE, ROAD);
    let mut passengers: Vec<_> = map.cells().map(|(row, col)| [row + 1, col + 1, SIDE - row, SIDE - col]).collect();
    draw.shuffle(&mut passengers);
    InputText::default().line([SIDE, SIDE * SIDE, MOST_FUEL]).board(&map).line([1, 1]).lines(passengers).finish()
}
