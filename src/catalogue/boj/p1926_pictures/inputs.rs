//! The worst cases.

use super::PAINTED;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 500;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "one-huge-picture",
            [
                "one picture of 250,000 cells, for deep recursion or a search that marks a cell too late",
                "250,000칸을 모두 칠한 그림. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            one_huge_picture,
        ),
        worst_case(
            "most-pictures",
            [
                "125,000 pictures, for a solution that makes new marks for each",
                "그림이 125,000개인 도화지. 그림마다 방문 배열을 새로 만드는 풀이를 잡아냅니다",
            ],
            most_pictures,
        ),
    ],
    ..Additions::NONE
};

fn one_huge_picture(_: &mut Draw) -> String {
    InputText::default().line([SIDE, SIDE]).board(&Grid::filled(SIDE, SIDE, PAINTED)).finish()
}

fn most_pictures(_: &mut Draw) -> String {
    let paper = Grid::from_fn(SIDE, SIDE, |(row, column)| (row + column) % 2);
    InputText::default().line([SIDE, SIDE]).board(&paper).finish()
}
