//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "many-bridges",
        [
            "six islands with room for 28 bridges, for a solution that tries every set of bridges",
            "섬 여섯 개 사이에 다리 28개를 놓을 수 있는 지도. 다리의 모든 부분집합을 시도하는 풀이를 잡아냅니다",
        ],
        many_bridges,
    )],
    ..Additions::NONE
};

/// Two long islands lie along the top and the bottom, and four small ones between them.
fn many_bridges(_: &mut Draw) -> String {
    let is_land = |(row, column)| match row {
        0 | 9 => true,
        3 | 6 => !(4..=5).contains(&column),
        _ => false,
    };
    let map = Grid::from_fn(SIDE, SIDE, |cell| u8::from(is_land(cell)));
    InputText::default().line([SIDE, SIDE]).board(&map).finish()
}
