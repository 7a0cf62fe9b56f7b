//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "full-board",
        [
            "a full board that O wins with two lines at once, for a search of every order of moves",
            "O가 마지막 수로 두 줄을 한꺼번에 완성한 가득 찬 판. 모든 순서를 다 두어 보는 탐색을 잡아냅니다",
        ],
        full_board,
    )],
    ..Additions::NONE
};

fn full_board(_: &mut Draw) -> String {
    InputText::default().lines([["XXO"], ["XXO"], ["OOO"]]).finish()
}
