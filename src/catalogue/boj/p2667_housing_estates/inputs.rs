//! The worst cases.

use super::HOUSE;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 25;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "one-huge-estate",
            [
                "a house in every cell, for a search that marks a cell too late",
                "모든 칸에 집이 있는 지도. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            one_huge_estate,
        ),
        worst_case(
            "most-estates",
            [
                "313 estates, for a list of sizes that is too short",
                "단지가 313개인 지도. 크기를 담는 배열이 작은 풀이를 잡아냅니다",
            ],
            most_estates,
        ),
    ],
    ..Additions::NONE
};

fn one_huge_estate(_: &mut Draw) -> String {
    InputText::default().line([SIDE]).chars(&Grid::filled(SIDE, SIDE, HOUSE)).finish()
}

fn most_estates(_: &mut Draw) -> String {
    let map = Grid::from_fn(SIDE, SIDE, |(row, column)| (row + column + 1) % 2);
    InputText::default().line([SIDE]).chars(&map).finish()
}
