//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::cells;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
/// Five whole round trips. Sharks of this speed end where they began, so none of them is ever eaten.
const SPEED: usize = 5 * 2 * (SIDE - 1);

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "fast-sharks",
        [
            "10000 fast sharks that never meet, for a solution that moves them one cell at a time",
            "서로 만나지 않는 빠른 상어 10000마리. 상어를 한 칸씩 옮기는 풀이를 잡아냅니다",
        ],
        fast_sharks,
    )],
    ..Additions::NONE
};

fn fast_sharks(draw: &mut Draw) -> String {
    let mut sizes: Vec<usize> = (1..=SIDE * SIDE).collect();
    draw.shuffle(&mut sizes);
    let sharks =
        cells(SIDE, SIDE).zip(sizes).map(|((row, col), size)| [row + 1, col + 1, SPEED, draw.between(1, 4), size]);
    InputText::default().line([SIDE, SIDE, SIDE * SIDE]).lines(sharks).finish()
}
