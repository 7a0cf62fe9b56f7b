//! The worst cases.

use super::{DEN, HEDGEHOG, ROCK, WATER};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "open-forest",
            [
                "a race across a forest with no rocks, for a search that marks a cell too late",
                "돌 없이 끝에서 끝까지 가야 하는 숲. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            open_forest,
        ),
        worst_case(
            "long-chase",
            [
                "a way of over 1,200 minutes, for a bound on time that is too small",
                "굴까지 1,200분 넘게 걸리는 숲. 시간의 상한을 작게 잡은 풀이를 잡아냅니다",
            ],
            long_chase,
        ),
    ],
    ..Additions::NONE
};

fn open_forest(_: &mut Draw) -> String {
    with_a_race(Grid::filled(SIDE, SIDE, '.'))
}

fn long_chase(_: &mut Draw) -> String {
    with_a_race(Grid::from_fn(SIDE, SIDE, |cell| if is_in_corridor(cell, SIDE) { '.' } else { ROCK }))
}

/// The water starts just behind the hedgehog, and the den is in the far corner.
fn with_a_race(mut forest: Grid<char>) -> String {
    forest[(0, 0)] = WATER;
    forest[(0, 1)] = HEDGEHOG;
    forest[(SIDE - 1, SIDE - 1)] = DEN;
    InputText::default().line([SIDE, SIDE]).chars(&forest).finish()
}
