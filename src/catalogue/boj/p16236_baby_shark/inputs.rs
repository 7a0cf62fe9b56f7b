//! The worst cases.

use super::SHARK;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "fish-everywhere",
        [
            "399 fish that are all eaten, for a solution that makes a search for each fish before every meal",
            "399마리를 모두 먹는 바다. 먹을 때마다 물고기마다 따로 탐색하는 풀이를 잡아냅니다",
        ],
        fish_everywhere,
    )],
    ..Additions::NONE
};

fn fish_everywhere(_: &mut Draw) -> String {
    let mut sea = Grid::filled(SIDE, SIDE, 1);
    sea[(SIDE - 1, SIDE - 1)] = SHARK;
    InputText::default().line([SIDE]).board(&sea).finish()
}
