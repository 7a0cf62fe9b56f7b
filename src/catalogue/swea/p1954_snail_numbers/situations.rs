//! How a spiral ends, how its numbers are printed, and what one case leaves behind.

use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::Grid;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};

const LARGEST_SIDE: usize = 10;

static SNAIL_IS_PRINTED: Situation = situation(
    "snail-is-printed",
    ["a snail is printed", "달팽이를 출력할 때"],
    [
        "#t stands on a line of its own, before the rows. The numbers start with 1 in the top left corner and go \
         clockwise.",
        "#t를 한 줄에 따로 출력한 뒤 행을 출력합니다. 수는 왼쪽 위 칸의 1에서 시작해 시계 방향으로 돕니다.",
    ],
)
.met_by(Spread::All);
static ONE_CELL: Situation = situation(
    "one-cell",
    ["N is 1", "N이 1일 때"],
    ["the snail is a single 1, with no move and no turn.", "움직이거나 꺾을 일 없이 1 하나만 출력합니다."],
);
static NEVER_GOES_UP: Situation = situation(
    "never-goes-up",
    ["N is 2", "N이 2일 때"],
    [
        "the spiral ends in the bottom left corner, before it would go up.",
        "나선은 위로 올라가기 전에 왼쪽 아래 칸에서 끝납니다.",
    ],
);
static MEETS_A_FILLED_CELL: Situation = situation(
    "meets-a-filled-cell",
    ["N is 3 or more", "N이 3 이상일 때"],
    [
        "the spiral turns before a filled cell, just as it does before an edge.",
        "가장자리에서처럼 이미 채운 칸 앞에서도 꺾습니다.",
    ],
);
static ENDS_IN_THE_CENTRE: Situation = situation(
    "ends-in-the-centre",
    ["N is odd and at least 3", "N이 3 이상의 홀수일 때"],
    ["one cell is left in the centre, and it gets N × N.", "한가운데에 한 칸이 남고, 그 칸에 N × N이 들어갑니다."],
);
static ENDS_IN_A_SQUARE: Situation = situation(
    "ends-in-a-square",
    ["N is even and at least 4", "N이 4 이상의 짝수일 때"],
    [
        "the innermost ring is 2 × 2, and N × N goes in its bottom left cell.",
        "가장 안쪽은 2 × 2이고, 그 왼쪽 아래 칸에 N × N이 들어갑니다.",
    ],
);
static SECOND_RING: Situation = situation(
    "second-ring",
    ["N is 4 or more", "N이 4 이상일 때"],
    [
        "an inner ring turns like the outer one, and is one cell shorter at each end of a side.",
        "안쪽 겹도 바깥과 같은 순서로 돌고, 변의 양 끝이 한 칸씩 짧아집니다.",
    ],
);
static LARGEST_SNAIL: Situation = situation(
    "largest-snail",
    ["N is 10", "N이 10일 때"],
    [
        "N may be 10, so the array needs room for that, and the last number is 100.",
        "N은 최대 10이므로 배열도 그만큼 커야 하고, 마지막 수는 100입니다.",
    ],
);
static SMALLER_AFTER_LARGER: Situation = situation(
    "smaller-after-larger",
    ["a snail is smaller than an earlier one", "앞의 케이스보다 작은 달팽이가 있을 때"],
    ["each case starts on an empty board of its own size.", "케이스마다 그 크기의 빈 판에서 시작합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &SNAIL_IS_PRINTED,
    &ONE_CELL,
    &NEVER_GOES_UP,
    &MEETS_A_FILLED_CELL,
    &ENDS_IN_THE_CENTRE,
    &ENDS_IN_A_SQUARE,
    &SECOND_RING,
    &LARGEST_SNAIL,
    &SMALLER_AFTER_LARGER,
];

/// The last of the sides is that of this case.
pub(super) fn of_a_case(notes: &mut Notes, sides: &[usize], snail: &Grid<i64>) {
    let side = snail.rows();
    let last = side * side;
    let end = snail.cells_holding(last as i64)[0];
    let mut findings = Findings::new(notes, last, last).in_case(sides.len());
    findings.witness(|| {
        let place = place(end);
        let (en, ko) = in_both(&place);
        text!("the spiral ends with {last} in {en}.", "나선은 {ko}에서 끝나고, 마지막 수는 {last}입니다.")
    });
    let tests = [
        (&SNAIL_IS_PRINTED, true),
        (&ONE_CELL, side == 1),
        (&NEVER_GOES_UP, side == 2),
        (&MEETS_A_FILLED_CELL, side >= 3),
        (&ENDS_IN_THE_CENTRE, side >= 3 && !side.is_multiple_of(2)),
        (&ENDS_IN_A_SQUARE, side >= 4 && side.is_multiple_of(2)),
        (&SECOND_RING, side >= 4),
        (&LARGEST_SNAIL, side == LARGEST_SIDE),
        (&SMALLER_AFTER_LARGER, sides.iter().any(|&earlier| earlier > side)),
    ];
    let what = || text!("N is {side}, and {last} goes in <1>", "N = {side}이고, 마지막 수({last})는 <1>에 들어갑니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        findings.meets(situation, &[end], what);
    }
}
