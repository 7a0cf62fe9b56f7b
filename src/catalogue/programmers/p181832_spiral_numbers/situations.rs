//! How a spiral ends. The input is one number, so each situation is a set of sides.

use crate::catalogue::shared::findings::in_both;
use crate::grid::Cell;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

/// From this side on, the last number is more than a byte holds.
const SIDE_BEYOND_A_BYTE: usize = 16;

static SPIRAL_IS_FILLED: Situation = situation(
    "spiral-is-filled",
    ["the spiral is filled", "나선을 채울 때"],
    [
        "the numbers start with 1 in the top left corner, and go right, down, left and up. They turn before an edge \
         or a filled cell.",
        "왼쪽 위 칸의 1에서 시작해 오른쪽, 아래, 왼쪽, 위 순서로 돕니다. 가장자리나 이미 채운 칸 앞에서 꺾습니다.",
    ],
)
.met_by(Spread::All);
static ONE_CELL: Situation = situation(
    "one-cell",
    ["n is 1", "n이 1일 때"],
    ["the answer is [[1]], with no move and no turn.", "움직이거나 꺾을 일 없이 답은 [[1]]입니다."],
)
.met_by(Spread::Few);
static NEVER_GOES_UP: Situation = situation(
    "never-goes-up",
    ["n is 2", "n이 2일 때"],
    [
        "the spiral ends in the bottom left corner, before it would go up.",
        "나선은 위로 올라가기 전에 왼쪽 아래 칸에서 끝납니다.",
    ],
)
.met_by(Spread::Few);
static ENDS_IN_THE_CENTRE: Situation = situation(
    "ends-in-the-centre",
    ["n is odd and at least 3", "n이 3 이상의 홀수일 때"],
    ["one cell is left in the centre, and it gets n × n.", "한가운데에 한 칸이 남고, 그 칸에 n × n이 들어갑니다."],
);
static ENDS_IN_A_SQUARE: Situation = situation(
    "ends-in-a-square",
    ["n is even and at least 4", "n이 4 이상의 짝수일 때"],
    [
        "the innermost ring is 2 × 2, and n × n goes in its bottom left cell.",
        "가장 안쪽은 2 × 2이고, 그 왼쪽 아래 칸에 n × n이 들어갑니다.",
    ],
);
static BEYOND_A_BYTE: Situation = situation(
    "beyond-a-byte",
    ["n is 16 or more", "n이 16 이상일 때"],
    [
        "n may be 30, so the array needs 30 rows and columns, and room for numbers up to 900.",
        "n은 최대 30이므로 배열은 30행 30열이어야 하고, 900까지의 수를 담을 수 있어야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] =
    &[&SPIRAL_IS_FILLED, &ONE_CELL, &NEVER_GOES_UP, &ENDS_IN_THE_CENTRE, &ENDS_IN_A_SQUARE, &BEYOND_A_BYTE];

pub(super) fn of_the_spiral(notes: &mut Notes, side: usize, end: Cell) {
    let (last, rings) = (side * side, side.div_ceil(2));
    notes.witness(|| {
        let place = place(end);
        let (en, ko) = in_both(&place);
        text!(
            "The spiral ends in ring {rings} from the outside, with {last} in {en}.",
            "나선은 바깥에서 {rings}번째 겹의 {ko}에서 끝나고, 마지막 수는 {last}입니다."
        )
    });
    let ending = match side {
        1 => &ONE_CELL,
        2 => &NEVER_GOES_UP,
        _ if side % 2 == 1 => &ENDS_IN_THE_CENTRE,
        _ => &ENDS_IN_A_SQUARE,
    };
    let of_the_size = (side >= SIDE_BEYOND_A_BYTE).then_some(&BEYOND_A_BYTE);
    for situation in [&SPIRAL_IS_FILLED, ending].into_iter().chain(of_the_size) {
        let what = || text!("the last number, {last}, goes in <1>", "마지막 수({last})는 <1>에 들어갑니다");
        notes.meets(situation, || Sighting::new(what(), [end]));
    }
}
