//! The rule that no doll floats, and the worst cases.

use super::{EMPTY, read};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const LONGEST_SIDE: usize = 30;
const MOST_MOVES: usize = 1000;
const KINDS_OF_DOLL: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "deepest-basket",
        [
            "450 dolls pile up and then all burst, for a basket that is too small",
            "인형 450개가 쌓였다가 모두 터지는 입력. 바구니를 작게 만든 풀이를 잡아냅니다",
        ],
        deepest_basket,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("No doll has an empty cell below it.", "인형의 바로 아래가 빈칸인 경우는 없습니다."),
        check: nothing_floats,
        mend: let_all_fall,
    }),
    ..Additions::NONE
};

/// The moves take the dolls row by row, and the second half of the dolls mirrors the first.
fn deepest_basket(_: &mut Draw) -> String {
    let board = Grid::from_fn(LONGEST_SIDE, LONGEST_SIDE, |(row, column)| {
        let from_first = row * LONGEST_SIDE + column;
        let from_last = LONGEST_SIDE * LONGEST_SIDE - 1 - from_first;
        (from_first.min(from_last) % KINDS_OF_DOLL + 1) as i64
    });
    let columns: Vec<_> = (0..LONGEST_SIDE).cycle().take(MOST_MOVES).collect();
    text_of(&board, &columns)
}

fn text_of(board: &Grid<i64>, columns: &[usize]) -> String {
    let moves = columns.iter().map(|column| column + 1);
    InputText::default().line([board.rows()]).board(board).line([columns.len()]).line(moves).finish()
}

fn nothing_floats(values: &[i64]) -> Result<(), Broken> {
    let (board, _) = read(&mut Input::new(values));
    let floats =
        |cell| board[cell] != EMPTY && board.step(cell, Direction::Down).is_some_and(|below| board[below] == EMPTY);
    let Some(index) = board.cells().position(floats) else { return Ok(()) };
    let what = text!(
        "this doll has an empty cell below it, but the dolls must rest on the bottom",
        "이 인형의 아래가 빈칸입니다. 인형은 바닥부터 쌓여 있어야 합니다"
    );
    // The side comes before the board's cells.
    Err(Broken { position: 1 + index, what })
}

fn let_all_fall(values: &[i64], _: &mut Draw) -> String {
    let (board, columns) = read(&mut Input::new(values));
    let mut fallen = board.map(|_| EMPTY);
    for column in 0..board.cols() {
        let upwards = (0..board.rows()).rev().map(|row| (row, column));
        let dolls = upwards.clone().map(|cell| board[cell]).filter(|&doll| doll != EMPTY);
        upwards.zip(dolls).for_each(|(cell, doll)| fallen[cell] = doll);
    }
    text_of(&fallen, &columns)
}
