//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 499;
const MOST_SAND: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "full-desert",
        [
            "the most sand on the largest board, for a solution that copies the board or recurses at every move",
            "가장 큰 판에 모래가 가득한 입력. 이동마다 판을 복사하거나 재귀 호출하는 풀이를 잡아냅니다",
        ],
        full_desert,
    )],
    ..Additions::NONE
};

fn full_desert(_: &mut Draw) -> String {
    let mut desert = Grid::filled(SIDE, SIDE, MOST_SAND);
    desert[(SIDE / 2, SIDE / 2)] = 0;
    InputText::default().line([SIDE]).board(&desert).finish()
}
