//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 10;
const MOST_YEARS: usize = 1000;
const MOST_FERTILISER: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "thick-forest",
        [
            "the richest land for 1000 years, for a solution that sorts or shifts all its trees each year",
            "가장 기름진 땅에서 1000년을 보내는 입력. 해마다 모든 나무를 정렬하거나 옮기는 풀이를 잡아냅니다",
        ],
        thick_forest,
    )],
    ..Additions::NONE
};

fn thick_forest(draw: &mut Draw) -> String {
    let fertiliser = Grid::filled(SIDE, SIDE, MOST_FERTILISER);
    // An older tree would starve on the 5 nutrients of the first spring.
    let trees = fertiliser.cells().map(|(row, col)| [row + 1, col + 1, draw.between(1, 5)]);
    InputText::default().line([SIDE, SIDE * SIDE, MOST_YEARS]).board(&fertiliser).lines(trees).finish()
}
