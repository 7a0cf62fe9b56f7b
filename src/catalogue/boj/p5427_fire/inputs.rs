//! The worst cases.

use super::{FIRE, RUNNER};
use crate::catalogue::shared::fire::{long_chase, open_hall};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::solver::InputText;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "open-hall",
            [
                "a race across a million open cells, for a search that marks a cell too late",
                "빈칸 백만 개를 가로질러야 하는 건물. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            |_| one_case(&open_hall(RUNNER, FIRE)),
        ),
        worst_case(
            "long-chase",
            [
                "an escape of half a million seconds, for a solution that scans the building every second",
                "탈출에 50만 초쯤 걸리는 건물. 매초 건물 전체를 훑는 풀이를 잡아냅니다",
            ],
            |_| one_case(&long_chase(RUNNER, FIRE)),
        ),
    ],
    ..Additions::NONE
};

fn one_case(building: &Grid<char>) -> String {
    InputText::default().line([1]).line([building.cols(), building.rows()]).chars(building).finish()
}
