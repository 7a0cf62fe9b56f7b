//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const MOST_PUDDLES: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "largest-town",
        [
            "the largest town, for a solution that walks every way or takes the remainder too late",
            "가장 큰 격자. 길을 하나씩 다 가 보거나 나머지를 너무 늦게 구하는 풀이를 잡아냅니다",
        ],
        largest_town,
    )],
    ..Additions::NONE
};

/// Each puddle has a column of its own, and none is on the border, so a way always remains.
fn largest_town(draw: &mut Draw) -> String {
    const COLUMNS_APART: usize = 9;
    let puddles = (1..=MOST_PUDDLES).map(|number| [number * COLUMNS_APART, draw.between(2, SIDE - 1)]);
    InputText::default().line([SIDE, SIDE]).line([MOST_PUDDLES]).lines(puddles).finish()
}
