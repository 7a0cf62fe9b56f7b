//! The worst cases.

use super::ENEMY;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 15;
const LONGEST_RANGE: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "full-field",
            [
                "the largest field full of enemies, for a solution that tries archers in every order",
                "적으로 가득 찬 가장 큰 격자판. 궁수의 순서까지 바꿔 보는 풀이를 잡아냅니다",
            ],
            full_field,
        ),
        worst_case(
            "far-enemies",
            [
                "the longest range with enemies only in row 1, for a search that marks no cell as visited",
                "사정거리가 가장 길고 적은 1행에만 있는 격자판. 방문 표시가 없는 탐색을 잡아냅니다",
            ],
            far_enemies,
        ),
    ],
    ..Additions::NONE
};

fn full_field(_: &mut Draw) -> String {
    InputText::default().line([SIDE, SIDE, LONGEST_RANGE]).board(&Grid::filled(SIDE, SIDE, ENEMY)).finish()
}

fn far_enemies(_: &mut Draw) -> String {
    let field = Grid::from_fn(SIDE, SIDE, |(row, _)| i64::from(row == 0));
    InputText::default().line([SIDE, SIDE, LONGEST_RANGE]).board(&field).finish()
}
