//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 300;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "corner-to-corner",
        [
            "trips between opposite corners of the largest board, for a search that marks a square too late",
            "가장 큰 판의 한 구석에서 맞은편 구석까지 가는 케이스. 방문 표시를 늦게 하는 탐색을 잡아냅니다",
        ],
        corner_to_corner,
    )],
    ..Additions::NONE
};

fn corner_to_corner(_: &mut Draw) -> String {
    let last = SIDE - 1;
    let trips = [[[0, 0], [last, last]], [[last, 0], [0, last]]];
    let with_trip = |text: InputText, ends| text.line([SIDE]).lines(ends);
    trips.into_iter().fold(InputText::default().line([trips.len()]), with_trip).finish()
}
