//! The worst cases.

use super::{COIN, WALL};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "walled-in",
        [
            "the largest board with walls all round, for a search that keeps all 4^10 sequences or never stops",
            "벽으로 둘러싼 가장 큰 보드. 4^10가지 순서를 다 저장하거나 멈추지 않는 탐색을 잡아냅니다",
        ],
        walled_in,
    )],
    ..Additions::NONE
};

fn walled_in(_: &mut Draw) -> String {
    let open = Grid::filled(SIDE, SIDE, '.');
    let mut board = open.map_cells(|cell| if open.is_on_border(cell) { WALL } else { open[cell] });
    board[(7, 8)] = COIN;
    board[(12, 11)] = COIN;
    InputText::default().line([SIDE, SIDE]).chars(&board).finish()
}
