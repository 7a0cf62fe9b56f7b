//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 12;
const MOST_PIECES: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "endless-game",
        [
            "ten pieces that never meet, for a solution that copies the board at every move or never gives up",
            "말 열 개가 끝내 만나지 않는 입력. 움직일 때마다 판을 복사하거나 멈추지 않는 풀이를 잡아냅니다",
        ],
        endless_game,
    )],
    ..Additions::NONE
};

/// Each piece goes to and fro in a row of its own.
fn endless_game(draw: &mut Draw) -> String {
    let colours = Grid::from_fn(SIDE, SIDE, |_| draw.between(0, 1));
    let pieces = (1..=MOST_PIECES).map(|row| [row, draw.between(1, SIDE), draw.between(1, 2)]);
    InputText::default().line([SIDE, MOST_PIECES]).board(&colours).lines(pieces).finish()
}
