//! The worst cases.

use super::{EMPTY, VIRUS};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 8;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "no-walls",
        [
            "62 empty cells, for a solution that tries the three walls in every order",
            "빈칸이 62개인 연구소. 벽 세 개의 순서까지 따져 가며 세우는 풀이를 잡아냅니다",
        ],
        no_walls,
    )],
    ..Additions::NONE
};

fn no_walls(_: &mut Draw) -> String {
    let mut lab = Grid::filled(SIDE, SIDE, EMPTY);
    lab[(2, 2)] = VIRUS;
    lab[(5, 5)] = VIRUS;
    InputText::default().line([SIDE, SIDE]).board(&lab).finish()
}
