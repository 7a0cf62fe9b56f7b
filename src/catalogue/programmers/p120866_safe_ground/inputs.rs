//! The worst cases.

use super::{CLEAR, MINE};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "mostly-mines",
        [
            "the largest board with mines in all but its last rows, for a solution that looks cells up in a list",
            "마지막 몇 행 말고는 모두 지뢰인 가장 큰 판. 위험한 칸을 리스트에서 하나씩 찾는 풀이를 잡아냅니다",
        ],
        mostly_mines,
    )],
    ..Additions::NONE
};

fn mostly_mines(_: &mut Draw) -> String {
    const ROWS_OF_MINES: usize = 97;
    let board = Grid::from_fn(SIDE, SIDE, |(row, _)| if row < ROWS_OF_MINES { MINE } else { CLEAR });
    InputText::default().line([SIDE]).board(&board).finish()
}
