//! The worst cases.

use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "every-set-of-keys",
            [
                "an open maze with all six keys and no way out, so that a search must visit every state",
                "열쇠 여섯 개가 모두 있고 출구는 막힌 넓은 미로. 탐색이 모든 상태를 방문해야 합니다",
            ],
            every_set_of_keys,
        ),
        worst_case(
            "back-and-forth",
            [
                "a corridor that must be walked seven times, for a bound on the moves that is too small",
                "긴 복도를 일곱 번 오가야 하는 미로. 이동 횟수의 상한을 작게 잡은 풀이를 잡아냅니다",
            ],
            back_and_forth,
        ),
    ],
    ..Additions::NONE
};

fn every_set_of_keys(_: &mut Draw) -> String {
    let mut maze = Grid::filled(SIDE, SIDE, '.');
    for (key, column) in ('a'..='f').zip((5..).step_by(8)) {
        maze[(SIDE / 2, column)] = key;
    }
    maze[(0, 0)] = '0';
    maze[(SIDE - 1, SIDE - 1)] = '1';
    maze[(SIDE - 2, SIDE - 1)] = '#';
    maze[(SIDE - 1, SIDE - 2)] = '#';
    InputText::default().line([SIDE, SIDE]).chars(&maze).finish()
}

/// Each key lies behind a door whose own key is at the other end of the corridor.
fn back_and_forth(_: &mut Draw) -> String {
    let mut maze = Grid::from_fn(SIDE, SIDE, |cell| if is_in_corridor(cell, SIDE) { '.' } else { '#' });
    for (column, square) in "fEdCbA0".chars().enumerate() {
        maze[(0, column)] = square;
    }
    for (column, square) in (SIDE - 7..).zip("aBcDeF1".chars()) {
        maze[(SIDE - 2, column)] = square;
    }
    InputText::default().line([SIDE, SIDE]).chars(&maze).finish()
}
