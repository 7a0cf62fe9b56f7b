//! The shapes that a tour may have, and which repeats rule one out.

use super::{KINDS_OF_DESSERT, Tour, are_all_different, rectangles_on};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};

static CAFES_ARE_COUNTED: Situation = situation(
    "cafes-are-counted",
    ["the cafes of a tour are counted", "투어의 카페를 셀 때"],
    [
        "a tour goes diagonally round a rectangle. For case t, print `#t` and its most cafes, each counted once.",
        "투어는 대각선으로 사각형을 그립니다. `#t` 뒤에 카페 수의 최댓값을 출력하고, 출발한 카페는 한 번만 셉니다.",
    ],
)
.met_by(Spread::All);
static NO_TOUR: Situation = situation(
    "no-tour",
    ["there is no tour", "가능한 투어가 없을 때"],
    ["if every rectangle repeats a dessert, the answer is -1.", "어느 사각형을 그려도 디저트가 겹치면 답은 -1입니다."],
);
static THERE_AND_BACK_MATTERS: Situation = situation(
    "there-and-back-matters",
    [
        "taking a line there and back for a tour would change the answer",
        "갔던 길을 되돌아오는 것도 투어로 보면 답이 달라질 때",
    ],
    ["each of the four sides is at least one move long.", "네 변에서 모두 한 칸 이상 움직여야 합니다."],
);
static SMALLEST_TOUR: Situation = situation(
    "smallest-tour",
    ["the longest tour has only four cafes", "가장 긴 투어가 카페 네 곳뿐일 때"],
    [
        "a side may be a single move, so four cafes make a tour.",
        "한 변에서 한 칸만 움직여도 되므로, 카페 네 곳으로도 투어가 됩니다.",
    ],
);
static LONG_RIGHT_MATTERS: Situation = situation(
    "long-right-matters",
    ["the answer needs a rectangle whose \\ sides are the longer", "\\ 방향의 변이 더 긴 사각형이 있어야 답이 나올 때"],
    [
        "a tour need not be square, and either pair of sides may be the longer.",
        "정사각형이 아니어도 되고, 어느 방향의 변이 더 길어도 됩니다.",
    ],
);
static LONG_LEFT_MATTERS: Situation = situation(
    "long-left-matters",
    ["the answer needs a rectangle whose / sides are the longer", "/ 방향의 변이 더 긴 사각형이 있어야 답이 나올 때"],
    [
        "a tour need not be square, and either pair of sides may be the longer.",
        "정사각형이 아니어도 되고, 어느 방향의 변이 더 길어도 됩니다.",
    ],
);
static EDGE_MATTERS: Situation = situation(
    "edge-matters",
    ["the answer needs a tour that touches the edge of the board", "판의 가장자리에 닿는 투어가 있어야 답이 나올 때"],
    [
        "a corner of a tour may lie in the first or the last row or column.",
        "사각형의 꼭짓점은 첫 행, 마지막 행, 첫 열, 마지막 열에도 올 수 있습니다.",
    ],
);
static REPEAT_MATTERS: Situation = situation(
    "repeat-matters",
    ["a repeated dessert rules out all the largest rectangles", "가장 큰 사각형은 모두 디저트가 겹쳐서 돌 수 없을 때"],
    [
        "no kind of dessert may come twice anywhere on a tour.",
        "투어 전체에서 같은 종류의 디저트가 두 번 나오면 안 됩니다.",
    ],
);
static FIRST_DESSERT_MATTERS: Situation = situation(
    "first-dessert-matters",
    [
        "forgetting the dessert of a tour's top corner would change the answer",
        "맨 위 꼭짓점의 디저트를 빼고 확인하면 답이 달라질 때",
    ],
    [
        "the first cafe's dessert is eaten too. Only that cafe ends the tour, and no other of its kind.",
        "출발한 카페의 디저트도 먹습니다. 같은 디저트를 파는 다른 카페에 닿은 것은 돌아온 것이 아닙니다.",
    ],
);
static LAST_KIND: Situation = situation(
    "last-kind",
    ["a cafe sells dessert 100", "100번 디저트를 파는 카페가 있을 때"],
    [
        "the kinds go from 1 to 100, so a table of them needs room for 100.",
        "디저트의 종류는 1부터 100까지이므로 배열에 100번 자리도 있어야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &CAFES_ARE_COUNTED,
    &NO_TOUR,
    &THERE_AND_BACK_MATTERS,
    &SMALLEST_TOUR,
    &LONG_RIGHT_MATTERS,
    &LONG_LEFT_MATTERS,
    &EDGE_MATTERS,
    &REPEAT_MATTERS,
    &FIRST_DESSERT_MATTERS,
    &LAST_KIND,
];

pub(super) fn of_a_board(notes: &mut Notes, case: usize, desserts: &Grid<i64>, tours: &[Tour], best: Option<Tour>) {
    let rectangles = rectangles_on(desserts);
    let length = best.map(Tour::length);
    let mut findings = Findings::new(notes, or_minus_one(length), rectangles.len()).in_case(case);
    findings.witness(|| in_words(best));
    findings.meets_always(&CAFES_ARE_COUNTED);
    findings.meets_if(&NO_TOUR, best.is_none(), ["the answer is -1", "답은 -1입니다"]);
    let smallest = best.filter(|tour| (tour.right, tour.left) == (1, 1)).map(|tour| tour.top);
    findings.meets_at(&SMALLEST_TOUR, smallest, ["its top corner is <1>", "맨 위 꼭짓점은 <1>입니다"]);
    let last_kind = desserts.cells().find(|&cafe| desserts[cafe] == KINDS_OF_DESSERT as i64);
    findings.meets_at(&LAST_KIND, last_kind, ["<1> holds 100", "<1>의 값이 100입니다"]);

    findings.needs(&LONG_RIGHT_MATTERS, || longest(tours, |tour| tour.right <= tour.left));
    findings.needs(&LONG_LEFT_MATTERS, || longest(tours, |tour| tour.left <= tour.right));
    findings.needs(&EDGE_MATTERS, || longest(tours, |tour| !tour.cafes().any(|cafe| desserts.is_on_border(cafe))));
    findings.needs(&REPEAT_MATTERS, || longest(&rectangles, |_| true));
    findings.compare(&FIRST_DESSERT_MATTERS, || {
        longest(&rectangles, |tour| are_all_different(desserts, tour.cafes().skip(1)))
    });
    // Only a line of two cafes repeats no dessert on its way back, and any real tour is longer than that.
    findings.compare(&THERE_AND_BACK_MATTERS, || {
        let has_a_partner = |cafe: Cell| {
            let mut below = [(1, -1), (1, 1)].into_iter().filter_map(|offset| desserts.shifted(cafe, offset));
            below.any(|other| desserts[other] != desserts[cafe])
        };
        or_minus_one(length.or_else(|| desserts.cells().any(has_a_partner).then_some(2)))
    });
}

fn longest(tours: &[Tour], is_tried: impl Fn(Tour) -> bool) -> i64 {
    or_minus_one(tours.iter().copied().filter(|&tour| is_tried(tour)).map(Tour::length).max())
}

fn in_words(best: Option<Tour>) -> Text {
    let Some(Tour { top, right, left }) = best else {
        return text!("every rectangle repeats a dessert.", "어느 사각형을 그려도 디저트가 겹칩니다.");
    };
    let top = place(top);
    let (en, ko) = in_both(&top);
    text!(
        "from {en}, go {right} down and right, then {left} down and left, and on round the rectangle.",
        "{ko}에서 오른쪽 아래로 {right}칸, 왼쪽 아래로 {left}칸 간 뒤 사각형을 마저 돕니다."
    )
}
