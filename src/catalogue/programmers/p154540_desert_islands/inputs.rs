//! The worst cases.

use super::MOST_FOOD;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "all-land",
            [
                "one island of 10,000 cells, for deep recursion or a search that marks a cell too late",
                "10,000칸이 모두 땅인 지도. 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            all_land,
        ),
        worst_case(
            "most-islands",
            [
                "5,000 islands of one cell, for a list that is too short",
                "한 칸짜리 섬이 5,000개인 지도. 결과 배열을 작게 만든 풀이를 잡아냅니다",
            ],
            most_islands,
        ),
    ],
    ..Additions::NONE
};

fn all_land(_: &mut Draw) -> String {
    InputText::default().line([SIDE]).line([SIDE]).chars(&Grid::filled(SIDE, SIDE, MOST_FOOD)).finish()
}

fn most_islands(draw: &mut Draw) -> String {
    let digits: Vec<char> = ('1'..='9').collect();
    let map =
        Grid::from_fn(SIDE, SIDE, |(row, column)| if (row + column) % 2 == 0 { draw.choose(&digits) } else { 'X' });
    InputText::default().line([SIDE]).line([SIDE]).chars(&map).finish()
}
