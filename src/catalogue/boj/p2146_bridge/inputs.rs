//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "far-corners",
            [
                "the longest bridge, across an empty sea, for a search that marks a cell too late",
                "빈 바다를 가로지르는 가장 긴 다리. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            far_corners,
        ),
        worst_case(
            "two-continents",
            [
                "two islands of 4,000 cells, for deep recursion or a solution that compares every pair of cells",
                "4,000칸짜리 섬이 둘인 지도. 너무 깊은 재귀나 모든 칸의 쌍을 비교하는 풀이를 잡아냅니다",
            ],
            two_continents,
        ),
    ],
    ..Additions::NONE
};

fn far_corners(_: &mut Draw) -> String {
    let map = Grid::from_fn(SIDE, SIDE, |cell| u8::from(cell == (0, 0) || cell == (SIDE - 1, SIDE - 1)));
    InputText::default().line([SIDE]).board(&map).finish()
}

fn two_continents(_: &mut Draw) -> String {
    let map = Grid::from_fn(SIDE, SIDE, |(row, _)| u8::from(!(40..60).contains(&row)));
    InputText::default().line([SIDE]).board(&map).finish()
}
