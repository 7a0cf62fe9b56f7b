//! The worst cases.

use super::{EMPTY, RIPE, UNRIPE};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "one-long-row",
            [
                "a winding row that takes half a million days, for a solution that scans the box every day",
                "50만 일쯤 걸리는 구불구불한 한 줄. 날마다 상자 전체를 훑는 풀이를 잡아냅니다",
            ],
            one_long_row,
        ),
        worst_case(
            "half-ripe",
            [
                "half a million ripe tomatoes at once, for a queue that is slow to take from",
                "처음부터 익은 토마토가 50만 개인 상자. 앞에서 꺼내는 데 오래 걸리는 큐를 잡아냅니다",
            ],
            half_ripe,
        ),
    ],
    ..Additions::NONE
};

fn one_long_row(_: &mut Draw) -> String {
    let mut tomatoes = Grid::from_fn(SIDE, SIDE, |cell| if is_in_corridor(cell, SIDE) { UNRIPE } else { EMPTY });
    tomatoes[(0, 0)] = RIPE;
    InputText::default().line([SIDE, SIDE]).board(&tomatoes).finish()
}

fn half_ripe(_: &mut Draw) -> String {
    let tomatoes = Grid::from_fn(SIDE, SIDE, |(row, _)| if row % 2 == 0 { RIPE } else { UNRIPE });
    InputText::default().line([SIDE, SIDE]).board(&tomatoes).finish()
}
