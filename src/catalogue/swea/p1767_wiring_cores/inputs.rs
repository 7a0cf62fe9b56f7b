//! The worst cases.

use super::CORE;
use crate::description::{Additions, worst_case};
use crate::grid::{self, Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 12;
const MOST_CORES: usize = 12;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "inner-cores",
        [
            "12 cores off the edge, for a search that lists every choice before it tests the wires",
            "코어 12개가 모두 안쪽에 있는 칩. 방향을 모두 정한 뒤에야 전선을 확인하는 탐색을 잡아냅니다",
        ],
        inner_cores,
    )],
    ..Additions::NONE
};

fn inner_cores(draw: &mut Draw) -> String {
    let mut chip = Grid::filled(SIDE, SIDE, 0);
    let mut inner: Vec<Cell> = grid::cells(SIDE, SIDE).filter(|&cell| !chip.is_on_border(cell)).collect();
    draw.shuffle(&mut inner);
    for &cell in &inner[..MOST_CORES] {
        chip[cell] = CORE;
    }
    InputText::default().line([1]).line([SIDE]).board(&chip).finish()
}
