//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const MOST_BLOCKS: usize = 10_000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "many-dominoes",
        [
            "10000 dominoes that keep both wells busy, for a solution that keeps or copies too much for each block",
            "두 칸짜리 블록 10000개. 블록마다 너무 많이 저장하거나 복사하는 풀이를 잡아냅니다",
        ],
        many_dominoes,
    )],
    ..Additions::NONE
};

fn many_dominoes(draw: &mut Draw) -> String {
    let dominoes = (0..MOST_BLOCKS).map(|_| {
        let (across, along) = (draw.between(0, 3), draw.choose(&[0, 2]));
        draw.choose(&[[2, across, along], [3, along, across]])
    });
    InputText::default().line([MOST_BLOCKS]).lines(dominoes).finish()
}
