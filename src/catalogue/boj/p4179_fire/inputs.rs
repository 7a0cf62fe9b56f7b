//! The worst cases.

use super::{FIRE, JIHUN};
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
                "빈칸 백만 개를 가로질러야 하는 미로. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
            ],
            |_| input_of(&open_hall(JIHUN, FIRE)),
        ),
        worst_case(
            "long-chase",
            [
                "an escape of half a million minutes, for a solution that scans the maze every minute",
                "탈출에 50만 분쯤 걸리는 미로. 매분 미로 전체를 훑는 풀이를 잡아냅니다",
            ],
            |_| input_of(&long_chase(JIHUN, FIRE)),
        ),
    ],
    ..Additions::NONE
};

fn input_of(maze: &Grid<char>) -> String {
    InputText::default().line([maze.rows(), maze.cols()]).chars(maze).finish()
}
