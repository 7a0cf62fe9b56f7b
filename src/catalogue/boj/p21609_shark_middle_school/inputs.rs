//! The worst cases.

use super::RAINBOW;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;
const COLOURS: usize = 5;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "many-rounds",
            [
                "a full board of small groups, for a solution whose rounds are slow",
                "작은 그룹으로 가득한 판. 한 회차를 처리하는 데 오래 걸리는 풀이를 잡아냅니다",
            ],
            many_rounds,
        ),
        worst_case(
            "rainbow-sea",
            [
                "a board that is nearly all rainbows, for a search that marks them too late or not at all",
                "거의 무지개 블록뿐인 판. 무지개 블록의 방문 표시가 늦거나 없는 탐색을 잡아냅니다",
            ],
            rainbow_sea,
        ),
    ],
    ..Additions::NONE
};

fn text_of(board: &Grid<i64>) -> String {
    InputText::default().line([SIDE, COLOURS]).board(board).finish()
}

fn many_rounds(_: &mut Draw) -> String {
    text_of(&Grid::from_fn(SIDE, SIDE, |(row, col)| (1 + (2 * row + col / 2) % COLOURS) as i64))
}

fn rainbow_sea(draw: &mut Draw) -> String {
    text_of(&Grid::from_fn(SIDE, SIDE, |_| if draw.chance(10) { draw.between(1, COLOURS) as i64 } else { RAINBOW }))
}
