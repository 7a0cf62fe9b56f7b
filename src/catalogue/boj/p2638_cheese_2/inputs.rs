//! The worst cases, and the plate with no cheese.

use crate::catalogue::shared::cheese::{CHEESE, largest_plate};
use crate::description::{Additions, worst_case};
use crate::solver::Input;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "solid-block",
        [
            "the largest block, melting from its corners, for deep recursion or a search that marks a cell too late",
            "모서리부터 천천히 녹는 가장 큰 치즈. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        |_| largest_plate(|_| true),
    )],
    is_left_open: Some(has_no_cheese),
    ..Additions::NONE
};

/// The statement takes for granted that there is some.
fn has_no_cheese(values: &[i64]) -> bool {
    let mut input = Input::new(values);
    let (rows, columns) = (input.count(), input.count());
    !input.board(rows, columns).values().contains(&CHEESE)
}
