//! The worst cases.

use super::{EMPTY, RIPE, UNRIPE};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "one-ripe-corner",
            [
                "a million tomatoes that ripen from one corner, for a search that marks a cell too late",
                "한 구석에서 토마토 백만 개가 익어 가는 상자. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            one_ripe_corner,
        ),
        worst_case(
            "winding-chain",
            [
                "a chain that takes over 250,000 days, for a solution that scans the stack every day",
                "다 익는 데 25만 일 넘게 걸리는 상자. 날마다 상자 전체를 훑는 풀이를 잡아냅니다",
            ],
            winding_chain,
        ),
    ],
    ..Additions::NONE
};

fn one_ripe_corner(_: &mut Draw) -> String {
    ripening_from_the_corner(Grid::filled(SIDE * SIDE, SIDE, UNRIPE))
}

/// Every second layer holds a corridor. The layers between them join the corridors' ends and starts by turns.
fn winding_chain(_: &mut Draw) -> String {
    ripening_from_the_corner(Grid::from_fn(SIDE * SIDE, SIDE, |(row, column)| {
        let (layer, cell) = (row / SIDE, (row % SIDE, column));
        let has_tomato = match layer % 4 {
            1 => cell == (SIDE - 1, 0),
            3 => cell == (0, 0),
            _ => is_in_corridor(cell, SIDE),
        };
        if has_tomato { UNRIPE } else { EMPTY }
    }))
}

fn ripening_from_the_corner(mut tomatoes: Grid<i64>) -> String {
    tomatoes[(0, 0)] = RIPE;
    InputText::default().line([SIDE; 3]).board(&tomatoes).finish()
}
