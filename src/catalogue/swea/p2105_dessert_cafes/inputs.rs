//! The worst cases.

use super::KINDS_OF_DESSERT;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "few-repeats",
        [
            "the largest board with few repeats, for a search that turns freely or copies its path",
            "같은 디저트가 드문 가장 큰 판. 아무 방향으로나 꺾거나 경로를 복사하는 탐색을 잡아냅니다",
        ],
        few_repeats,
    )],
    ..Additions::NONE
};

/// A tour keeps to one colour of a chessboard, so two cafes side by side may sell the same kind.
/// A kind then comes again only ten rows further down.
fn few_repeats(_: &mut Draw) -> String {
    let desserts = Grid::from_fn(SIDE, SIDE, |(row, column)| (row * SIDE + column) / 2 % KINDS_OF_DESSERT + 1);
    InputText::default().line([1]).line([SIDE]).board(&desserts).finish()
}
