//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_MOVES: usize = 100;
const MOST_WATER: usize = 100;
const FARTHEST: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "overcast",
        [
            "a full board and 100 long moves, for a solution that searches a list of clouds for every cell",
            "물이 가득한 판에서 100번 멀리 움직이는 입력. 칸마다 구름 목록을 뒤지는 풀이를 잡아냅니다",
        ],
        overcast,
    )],
    ..Additions::NONE
};

fn overcast(draw: &mut Draw) -> String {
    let moves = (0..MOST_MOVES).map(|_| [draw.between(1, 8), draw.between(FARTHEST - 10, FARTHEST)]);
    InputText::default().line([SIDE, MOST_MOVES]).board(&Grid::filled(SIDE, SIDE, MOST_WATER)).lines(moves).finish()
}
