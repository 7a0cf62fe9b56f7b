//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 100;
const MOST_QUERIES: usize = 10_000;
const WIDEST_MARGIN: usize = 4;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "long-borders",
        [
            "10,000 long borders on the largest matrix, for a solution that copies it for each query",
            "가장 큰 행렬에서 긴 테두리를 10,000번 돌리는 입력. 쿼리마다 행렬 전체를 복사하는 풀이를 잡아냅니다",
        ],
        long_borders,
    )],
    ..Additions::NONE
};

fn long_borders(draw: &mut Draw) -> String {
    let mut margin = || draw.between(0, WIDEST_MARGIN);
    let queries = (0..MOST_QUERIES).map(|_| [1 + margin(), 1 + margin(), SIDE - margin(), SIDE - margin()]);
    InputText::default().line([SIDE, SIDE]).line([MOST_QUERIES]).lines(queries).finish()
}
