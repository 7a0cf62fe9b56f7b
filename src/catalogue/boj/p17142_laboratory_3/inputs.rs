//! The worst cases.

use super::{EMPTY, VIRUS};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_VIRUSES: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-choices",
            [
                "252 choices in a laboratory with no walls, for a solution that scans it every second",
                "벽 없는 연구소에서 252가지를 고르는 입력. 매초 연구소 전체를 훑는 풀이를 잡아냅니다",
            ],
            |draw| open_laboratory(5, draw),
        ),
        worst_case(
            "all-ten-active",
            [
                "all ten viruses to activate, for a solution that tries them in every order",
                "바이러스 열 개를 모두 고르는 입력. 조합 대신 순열을 시도하는 풀이를 잡아냅니다",
            ],
            |draw| open_laboratory(MOST_VIRUSES, draw),
        ),
    ],
    ..Additions::NONE
};

/// The viruses are all near one corner, so every choice takes long.
fn open_laboratory(active: usize, draw: &mut Draw) -> String {
    let mut map = Grid::filled(SIDE, SIDE, EMPTY);
    for row in 0..MOST_VIRUSES {
        map[(row, draw.between(0, 4))] = VIRUS;
    }
    InputText::default().line([SIDE, active]).board(&map).finish()
}
