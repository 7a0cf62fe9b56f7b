//! How the spiral ends, and how long it gets. The input is one number, so each situation is a set of sides.

use super::HEADINGS;
use crate::catalogue::shared::findings::in_both;
use crate::grid::Cell;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

/// Python allows this many calls within each other.
const USUAL_RECURSION_LIMIT: i64 = 1000;

static TRIANGLE_IS_FILLED: Situation = situation(
    "triangle-is-filled",
    ["the triangle is filled", "삼각형을 채울 때"],
    [
        "from the top, the numbers go down, right, and up the slope. The answer has the rows from the top, and \
         nothing else.",
        "맨 위에서 시작해 아래로, 오른쪽으로, 빗변을 따라 위로 채웁니다. 답에는 맨 위 행부터 삼각형의 칸만 담습니다.",
    ],
)
.met_by(Spread::All);
static ONE_CELL: Situation = situation(
    "one-cell",
    ["n is 1", "n이 1일 때"],
    ["the answer is [1], with no move and no turn.", "움직이거나 꺾을 일 없이 답은 [1]입니다."],
)
.met_by(Spread::Few);
static NOTHING_INSIDE: Situation = situation(
    "nothing-inside",
    ["n is 2 or 3", "n이 2나 3일 때"],
    [
        "the outer sides take up all the cells, and no triangle is left inside.",
        "바깥 변이 모든 칸을 차지하므로 안쪽에 남는 삼각형이 없습니다.",
    ],
)
.met_by(Spread::Few);
static ENDS_GOING_DOWN: Situation = situation(
    "ends-going-down",
    ["one cell is left in the centre (n = 4, 7, 10, …)", "n = 4, 7, 10, …이어서 한가운데에 한 칸이 남을 때"],
    [
        "each triangle is 3 shorter than the one round it, and a last single cell is filled once.",
        "안쪽 삼각형은 변이 3칸씩 짧아지고, 마지막에 남은 한 칸도 한 번만 채웁니다.",
    ],
);
static ENDS_GOING_RIGHT: Situation = situation(
    "ends-going-right",
    [
        "the innermost triangle has side 2 (n = 5, 8, 11, …)",
        "n = 5, 8, 11, …이어서 가장 안쪽 삼각형의 한 변이 2칸일 때",
    ],
    [
        "that triangle has three cells, so the spiral ends before it would go up.",
        "그 삼각형은 세 칸이므로 나선은 위로 올라가기 전에 끝납니다.",
    ],
);
static ENDS_GOING_UP: Situation = situation(
    "ends-going-up",
    [
        "the innermost triangle has side 3 (n = 6, 9, 12, …)",
        "n = 6, 9, 12, …이어서 가장 안쪽 삼각형의 한 변이 3칸일 때",
    ],
    [
        "the spiral ends with one step up the slope, and nothing is left inside.",
        "나선은 빗변을 따라 한 칸 올라가며 끝나고, 그 안쪽에는 칸이 없습니다.",
    ],
);
static OVER_A_THOUSAND_NUMBERS: Situation = situation(
    "over-a-thousand-numbers",
    ["there are more than 1000 numbers (n ≥ 45)", "n이 45 이상이어서 수가 1000개를 넘을 때"],
    [
        "there are n(n + 1)/2 numbers, up to 500,500, which is too many for one recursive call each.",
        "수는 n(n + 1)/2개로 최대 500,500개이므로, 수마다 재귀 호출을 하기에는 너무 많습니다.",
    ],
);
static BEYOND_16_BITS: Situation = situation(
    "beyond-16-bits",
    ["the numbers pass 32,767 (n ≥ 256)", "n이 256 이상이어서 32,767보다 큰 수가 나올 때"],
    [
        "n may be 1000, so the arrays need room for 1000 rows, and for numbers up to 500,500.",
        "n은 최대 1000이므로 배열은 1000행이어야 하고, 500,500까지의 수를 담을 수 있어야 합니다.",
    ],
)
.stored(&["256\n", "257\n", "258\n", "270\n", "280\n", "290\n", "300\n", "362\n", "500\n", "1000\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &TRIANGLE_IS_FILLED,
    &ONE_CELL,
    &NOTHING_INSIDE,
    &ENDS_GOING_DOWN,
    &ENDS_GOING_RIGHT,
    &ENDS_GOING_UP,
    &OVER_A_THOUSAND_NUMBERS,
    &BEYOND_16_BITS,
];

pub(super) fn of_the_triangle(notes: &mut Notes, side: usize, end: Cell, last: i64) {
    notes.witness(|| {
        let place = place(end);
        let (en, ko) = in_both(&place);
        text!(
            "The first stretch has length {side}, and each is 1 shorter than the one before. {last} goes in {en}.",
            "처음에 {side}칸을 채우고, 꺾을 때마다 한 칸씩 덜 채웁니다. 마지막 수({last})는 {ko}에 들어갑니다."
        )
    });
    let ending = match side {
        1 => &ONE_CELL,
        2 | 3 => &NOTHING_INSIDE,
        _ => [&ENDS_GOING_DOWN, &ENDS_GOING_RIGHT, &ENDS_GOING_UP][(side - 1) % HEADINGS.len()],
    };
    let tests = [
        (&TRIANGLE_IS_FILLED, true),
        (ending, true),
        (&OVER_A_THOUSAND_NUMBERS, last > USUAL_RECURSION_LIMIT),
        (&BEYOND_16_BITS, last > i16::MAX.into()),
    ];
    let what = || text!("the last number, {last}, goes in <1>", "마지막 수({last})는 <1>에 들어갑니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), [end]));
    }
}
