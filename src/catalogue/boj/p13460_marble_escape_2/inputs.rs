//! The worst cases.

use super::{BLUE, FLOOR, HOLE, RED, WALL};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "sealed-hole",
        [
            "an open board whose hole is walled in, for a search that tries all 4^10 sequences of tilts",
            "구멍만 벽으로 막아 둔 넓은 판. 기울이는 순서 4^10가지를 다 해 보는 탐색을 잡아냅니다",
        ],
        sealed_hole,
    )],
    ..Additions::NONE
};

fn sealed_hole(_: &mut Draw) -> String {
    let mut board = Grid::filled(SIDE, SIDE, FLOOR);
    for cell in board.cells() {
        if board.is_on_border(cell) {
            board[cell] = WALL;
        }
    }
    for (cell, piece) in [((1, 1), HOLE), ((1, 2), WALL), ((2, 1), WALL), ((4, 4), RED), ((6, 7), BLUE)] {
        board[cell] = piece;
    }
    InputText::default().line([SIDE, SIDE]).chars(&board).finish()
}
