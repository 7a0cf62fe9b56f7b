//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 49;
const HIGHEST_VALUE: i64 = 5;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "richest-farm",
        [
            "the largest farm with a 5 in every cell, for a solution that reads a row as one number",
            "모든 칸이 5인 가장 큰 농장. 한 줄을 수 하나로 읽는 풀이를 잡아냅니다",
        ],
        richest_farm,
    )],
    ..Additions::NONE
};

fn richest_farm(_: &mut Draw) -> String {
    InputText::default().line([1]).line([SIDE]).chars(&Grid::filled(SIDE, SIDE, HIGHEST_VALUE)).finish()
}
