//! The worst cases.

use crate::catalogue::shared::cheese::largest_plate;
use crate::description::{Additions, worst_case};

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "solid-block",
        [
            "the largest block, which lasts 49 hours, for deep recursion or a search that marks a cell too late",
            "녹는 데 49시간이 걸리는 가장 큰 치즈. 너무 깊은 재귀나 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        |_| largest_plate(|_| true),
    )],
    ..Additions::NONE
};
