//! The worst cases.

use super::EMPTY;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 8;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "most-ways-to-face",
        [
            "eight cameras of four turns each and no walls, for a search that tries them in every order",
            "벽 없이 네 방향으로 도는 CCTV만 8개인 사무실. CCTV의 순서까지 바꿔 보는 탐색을 잡아냅니다",
        ],
        most_ways_to_face,
    )],
    ..Additions::NONE
};

/// No two cameras share a row or a column, so every line of sight is as long as can be.
fn most_ways_to_face(draw: &mut Draw) -> String {
    let mut columns: Vec<usize> = (0..SIDE).collect();
    draw.shuffle(&mut columns);
    let office = Grid::from_fn(SIDE, SIDE, |(row, column)| match columns[row] == column {
        true => draw.choose(&[1, 3, 4]),
        false => EMPTY,
    });
    InputText::default().line([SIDE, SIDE]).board(&office).finish()
}
