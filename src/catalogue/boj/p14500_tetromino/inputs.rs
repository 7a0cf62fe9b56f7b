//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 500;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "best-comes-last",
        [
            "the largest paper with its best place last, for a search that clears all its marks at every cell",
            "가장 좋은 자리가 맨 끝에 있는 가장 큰 종이. 칸마다 방문 배열을 새로 만드는 탐색을 잡아냅니다",
        ],
        best_comes_last,
    )],
    ..Additions::NONE
};

fn best_comes_last(draw: &mut Draw) -> String {
    let mut paper = Grid::from_fn(SIDE, SIDE, |_| draw.between(900, 990));
    for column in SIDE - 4..SIDE {
        paper[(SIDE - 1, column)] = 1000;
    }
    InputText::default().line([SIDE, SIDE]).board(&paper).finish()
}
