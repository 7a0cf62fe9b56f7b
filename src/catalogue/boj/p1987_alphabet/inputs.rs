//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::solver::InputText;

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "letter-for-each-diagonal",
        [
            "one letter for each diagonal, with tens of millions of paths, for a search that keeps every path",
            "대각선마다 같은 알파벳을 놓아 경로가 수천만 개인 보드. 모든 경로를 저장하는 탐색을 잡아냅니다",
        ],
        |_| InputText::default().line([SIDE, SIDE]).chars(&Grid::from_fn(SIDE, SIDE, letter_of_the_diagonal)).finish(),
    )],
    // A program that prints 0 for a board of one cell has been accepted.
    is_left_open: Some(|values| values[..2] == [1, 1]),
    ..Additions::NONE
};

/// The only Z is out of reach in the far corner, so a search cannot stop early for having found every letter.
fn letter_of_the_diagonal((row, column): Cell) -> char {
    match row + column {
        diagonal @ 0..25 => char::from(b'A' + diagonal as u8),
        diagonal if diagonal == 2 * (SIDE - 1) => 'Z',
        _ => 'A',
    }
}
