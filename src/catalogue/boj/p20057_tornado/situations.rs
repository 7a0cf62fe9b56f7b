//! The pattern in each direction, its rounding, and the ways in which sand leaves the board.

use super::Gust;
use crate::grid::Grid;
use crate::grid::compass::Offset;
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const PATTERN: [&str; 2] = [
    "the pattern turns with the tornado: 5% lands two cells ahead, and the two 1% beside the cell that it left.",
    "비율은 토네이도의 방향에 맞추어 돌립니다. 5%는 두 칸 앞에, 1%는 방금 떠난 칸의 양옆에 떨어집니다.",
];

static TORNADO_SPIRALS: Situation = situation(
    "tornado-spirals",
    ["the tornado goes round its spiral", "토네이도가 나선을 따라 돌 때"],
    [
        "each move scatters all the sand of the cell entered. All that lands off the board counts, the rest too.",
        "들어간 칸의 모래를 모두 날립니다. 비율만큼 간 모래든 나머지든 판 밖에 떨어지면 답에 더합니다.",
    ],
)
.met_by(Spread::All);
static SCATTERS_LEFT: Situation = situation(
    "scatters-left",
    ["the tornado scatters 10 or more on a move left", "왼쪽으로 가며 모래를 10 이상 날릴 때"],
    PATTERN,
);
static SCATTERS_DOWN: Situation = situation(
    "scatters-down",
    ["the tornado scatters 10 or more on a move down", "아래로 가며 모래를 10 이상 날릴 때"],
    PATTERN,
);
static SCATTERS_RIGHT: Situation = situation(
    "scatters-right",
    ["the tornado scatters 10 or more on a move right", "오른쪽으로 가며 모래를 10 이상 날릴 때"],
    PATTERN,
);
static SCATTERS_UP: Situation = situation(
    "scatters-up",
    ["the tornado scatters 10 or more on a move up", "위로 가며 모래를 10 이상 날릴 때"],
    PATTERN,
);
static SMALLEST_SHARES: Situation = situation(
    "smallest-shares",
    [
        "the tornado scatters 100 or more, so that even 1% is some sand",
        "모래를 100 이상 날려서 1%인 칸에도 모래가 갈 때",
    ],
    [
        "on each side, 10% lands diagonally ahead, 7% beside, 2% two cells away and 1% diagonally behind.",
        "양쪽으로 대각선 앞에 10%, 바로 옆에 7%, 두 칸 옆에 2%, 대각선 뒤에 1%가 갑니다.",
    ],
);
static REST_IS_NOT_55: Situation = situation(
    "rest-is-not-55",
    ["the rest is more than 55% rounded down", "나머지가 55%를 버림한 값보다 많을 때"],
    [
        "each share is rounded down by itself, and all that is left goes one cell ahead.",
        "비율마다 따로 소수점을 버리고, 남은 모래는 모두 한 칸 앞으로 갑니다.",
    ],
);
static SHARE_LEAVES: Situation = situation(
    "share-leaves",
    ["a percentage lands off the board", "비율만큼의 모래가 판 밖에 떨어질 때"],
    [
        "it counts for the answer, and is taken off the rest like any other share.",
        "그 모래는 답에 더하고, 다른 비율과 똑같이 나머지에서 뺍니다.",
    ],
);
static SAND_IN_THE_LAST_CELL: Situation = situation(
    "sand-in-the-last-cell",
    ["the top left cell has sand when the tornado gets there", "토네이도가 마지막에 닿는 왼쪽 위 칸에 모래가 있을 때"],
    [
        "the last stretch has N - 1 moves. It scatters the top left cell too, and ends there.",
        "마지막 구간은 N - 1칸이고, 왼쪽 위 칸의 모래까지 날린 뒤 멈춥니다.",
    ],
);
static NOTHING_LEAVES: Situation = situation(
    "nothing-leaves",
    ["no sand leaves the board", "모래가 판 밖으로 전혀 나가지 않을 때"],
    ["the answer is then 0.", "이때 답은 0입니다."],
)
.met_by(Spread::Few);

pub(crate) static ALL: &[&Situation] = &[
    &TORNADO_SPIRALS,
    &SCATTERS_LEFT,
    &SCATTERS_DOWN,
    &SCATTERS_RIGHT,
    &SCATTERS_UP,
    &SMALLEST_SHARES,
    &REST_IS_NOT_55,
    &SHARE_LEAVES,
    &SAND_IN_THE_LAST_CELL,
    &NOTHING_LEAVES,
];

pub(super) fn of_a_gust(notes: &mut Notes, gust: Gust, desert: &Grid<i64>, lost: i64) {
    let Gust { number, cell, direction, sand } = gust;
    notes.board(desert, || text!("after move {number}", "{number}번째 이동 뒤"));
    let scatters = match direction {
        Direction::Left => &SCATTERS_LEFT,
        Direction::Down => &SCATTERS_DOWN,
        Direction::Right => &SCATTERS_RIGHT,
        Direction::Up => &SCATTERS_UP,
    };
    let leaves = |(offset, amount): (Offset, i64)| amount > 0 && desert.shifted(cell, offset).is_none();
    let (_, rest) = gust.rest();
    let cases = [
        (&TORNADO_SPIRALS, true),
        (scatters, sand >= 10),
        (&SMALLEST_SHARES, sand >= 100),
        (&REST_IS_NOT_55, rest > sand * 55 / 100),
        (&SHARE_LEAVES, gust.shares().into_iter().any(leaves)),
        (&SAND_IN_THE_LAST_CELL, gust.is_last() && sand > 0),
        (&NOTHING_LEAVES, gust.is_last() && lost == 0),
    ];
    for (case, _) in cases.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(case, || {
            let what = text!(
                "the tornado scatters {sand} from <1>, and {rest} of that goes one cell ahead",
                "<1>의 모래를 {sand}만큼 날리고, 그중 {rest}만큼이 한 칸 앞으로 갑니다"
            );
            Sighting::new(what, [cell]).when(text!("in move {number}", "{number}번째 이동에서"))
        });
    }
}
