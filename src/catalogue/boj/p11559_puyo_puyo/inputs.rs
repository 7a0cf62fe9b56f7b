//! The rule that no puyo floats, and the worst cases.

use super::{COLUMNS, EMPTY, ROWS, fallen};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "one-colour",
        [
            "a full field of one colour, for a search that tries every path or marks a cell too late",
            "한 색으로 가득 찬 필드. 모든 경로를 다 가 보거나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        one_colour,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("No puyo has an empty cell below it.", "뿌요의 바로 아래가 빈칸인 경우는 없습니다."),
        check: nothing_floats,
        mend: let_all_fall,
    }),
    ..Additions::NONE
};

fn one_colour(draw: &mut Draw) -> String {
    let colour = draw.choose(&['R', 'G', 'B', 'P', 'Y']);
    InputText::default().chars(&Grid::filled(ROWS, COLUMNS, colour)).finish()
}

fn nothing_floats(values: &[i64]) -> Result<(), Broken> {
    let field = Input::new(values).letters(ROWS, COLUMNS);
    let floats = |(row, column)| row + 1 < ROWS && field[(row, column)] != EMPTY && field[(row + 1, column)] == EMPTY;
    let Some(position) = field.cells().position(floats) else { return Ok(()) };
    let what = text!(
        "this puyo has an empty cell below it, but all puyos must have fallen",
        "이 뿌요의 아래가 빈칸입니다. 뿌요는 모두 떨어진 상태여야 합니다"
    );
    Err(Broken { position, what })
}

fn let_all_fall(values: &[i64], _: &mut Draw) -> String {
    InputText::default().chars(&fallen(&Input::new(values).letters(ROWS, COLUMNS))).finish()
}
