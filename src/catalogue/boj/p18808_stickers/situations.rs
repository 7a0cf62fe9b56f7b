//! Which of several places a sticker takes, when it is turned, and when it is discarded.

use super::{FREE, Laptop, Placement, Sticker, placements};
use crate::grid;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static STICKERS_GO_IN_ORDER: Situation = situation(
    "stickers-go-in-order",
    ["the stickers are tried in order", "스티커를 차례로 붙일 때"],
    [
        "each sticker is stuck on at most once, in the first place that fits. The answer counts the covered cells.",
        "스티커는 처음으로 맞는 자리에 한 번만 붙이고, 스티커가 붙은 칸의 수가 답입니다.",
    ],
)
.met_by(Spread::All);
static LAPTOP_IS_NOT_SQUARE: Situation = situation(
    "laptop-is-not-square",
    ["N and M differ", "N과 M이 다를 때"],
    ["the laptop has N rows and M columns.", "노트북은 N행 M열입니다."],
);
static AT_THE_FAR_EDGE: Situation = situation(
    "at-the-far-edge",
    ["a sticker goes on the last row or column", "스티커가 마지막 행이나 열에 붙을 때"],
    ["a sticker may reach the edge of the laptop.", "스티커는 노트북의 끝에 딱 맞게 붙여도 됩니다."],
);
static IS_TURNED: Situation = situation(
    "is-turned",
    ["a sticker fits only after a turn", "돌려야만 붙일 수 있는 스티커가 있을 때"],
    [
        "a clockwise turn makes R × C into C × R, and the first row into the last column.",
        "시계 방향으로 돌리면 R × C가 C × R이 되고, 첫 행이 마지막 열이 됩니다.",
    ],
);
static IS_DISCARDED: Situation = situation(
    "is-discarded",
    ["a sticker fits nowhere", "어디에도 붙일 수 없는 스티커가 있을 때"],
    ["it is discarded, and covers no cell at all.", "그 스티커는 한 칸도 붙이지 않고 버립니다."],
);
static FITS_AFTER_A_DISCARD: Situation = situation(
    "fits-after-a-discard",
    ["a sticker fits after an earlier one was discarded", "스티커를 버린 뒤에 다른 스티커를 붙일 때"],
    [
        "a discarded sticker leaves no trace, and the next is still tried.",
        "버린 스티커는 흔적을 남기지 않고, 다음 스티커는 계속 붙입니다.",
    ],
);
static TOO_LARGE_UNTIL_TURNED: Situation = situation(
    "too-large-until-turned",
    ["a sticker is too long for the laptop, but fits when turned", "노트북보다 길지만 돌리면 붙는 스티커가 있을 때"],
    ["the size of a sticker is tested anew in each turn.", "스티커의 크기는 돌릴 때마다 다시 확인합니다."],
);
static INTERLOCKS: Situation = situation(
    "interlocks",
    ["a 0 of a sticker lies over an earlier sticker", "스티커의 0인 칸이 먼저 붙인 스티커 위에 놓일 때"],
    [
        "only the 1s need free cells, and a 0 changes nothing.",
        "1인 칸만 비어 있으면 되고, 0인 칸은 아무것도 바꾸지 않습니다.",
    ],
);
static TOP_BEFORE_LEFT: Situation = situation(
    "top-before-left",
    [
        "a sticker would also fit lower down and further left",
        "더 아래쪽이면서 더 왼쪽인 자리에도 스티커를 붙일 수 있을 때",
    ],
    ["the topmost place wins, and of those the leftmost.", "가장 위쪽 자리를 고르고, 그중에서 가장 왼쪽을 고릅니다."],
);
static TURN_WOULD_FIT_SOONER: Situation = situation(
    "turn-would-fit-sooner",
    [
        "a further turn would fit a sticker in an earlier place",
        "더 돌리면 우선순위가 높은 자리에 붙는 스티커가 있을 때",
    ],
    ["a sticker is turned only after all places have been tried.", "모든 자리를 다 확인한 뒤에야 스티커를 돌립니다."],
);
static SENSE_MATTERS: Situation = situation(
    "sense-matters",
    [
        "turning anticlockwise would stick a sticker on other cells",
        "반시계 방향으로 돌리면 다른 칸에 붙는 스티커가 있을 때",
    ],
    ["the turns are clockwise, by 90, 180 and 270 degrees.", "시계 방향으로 90도, 180도, 270도 순서로 돌립니다."],
);
static THIRD_TURN: Situation = situation(
    "third-turn",
    ["a sticker fits only when turned by 270 degrees", "270도 돌려야만 붙는 스티커가 있을 때"],
    ["all four turns are tried before a sticker is discarded.", "네 방향을 모두 확인한 뒤에야 스티커를 버립니다."],
)
.stored(&["2 3 2\n2 2\n1 1\n1 0\n2 2\n1 0\n1 1\n", "3 3 2\n3 3\n1 1 1\n1 1 0\n1 0 0\n2 2\n1 0\n1 1\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &STICKERS_GO_IN_ORDER,
    &LAPTOP_IS_NOT_SQUARE,
    &AT_THE_FAR_EDGE,
    &IS_DISCARDED,
    &IS_TURNED,
    &INTERLOCKS,
    &FITS_AFTER_A_DISCARD,
    &TOO_LARGE_UNTIL_TURNED,
    &TOP_BEFORE_LEFT,
    &TURN_WOULD_FIT_SOONER,
    &SENSE_MATTERS,
    &THIRD_TURN,
];

fn for_sticker(number: usize) -> Text {
    text!("for sticker {number}", "{number}번째 스티커를 붙일 때")
}

pub(super) fn of_the_laptop(notes: &mut Notes, number: usize, laptop: &Laptop) {
    let covered = laptop.map(|&sticker| i64::from(sticker != FREE));
    notes.board(&covered, || text!("after sticker {number}", "{number}번째 스티커를 처리한 뒤"));
    let (rows, columns) = laptop.size();
    let sighting =
        || Sighting::new(text!("the laptop is {rows} × {columns}", "노트북은 {rows}행 {columns}열입니다"), []);
    notes.meets(&STICKERS_GO_IN_ORDER, sighting);
    if rows != columns {
        notes.meets(&LAPTOP_IS_NOT_SQUARE, sighting);
    }
}

/// `laptop` does not have the sticker yet.
pub(super) fn of_a_sticker(
    notes: &mut Notes,
    number: usize,
    laptop: &Laptop,
    sticker: &Sticker,
    placement: Option<&Placement>,
) {
    let Some(&Placement { quarters, corner: corner @ (top, left), size, ref cells }) = placement else {
        let what = || text!("none of its four turns fits", "네 방향 모두 자리가 없습니다");
        return notes.meets(&IS_DISCARDED, || Sighting::new(what(), []).when(for_sticker(number)));
    };
    notes.spend(4 * laptop.values().len());
    let first_after = |quarters| placements(laptop, sticker, quarters).next();
    let tests = [
        (&AT_THE_FAR_EDGE, top + size.0 == laptop.rows() || left + size.1 == laptop.cols()),
        (&IS_TURNED, quarters > 0),
        (&THIRD_TURN, quarters == 3),
        (&FITS_AFTER_A_DISCARD, !notes.lacks(&IS_DISCARDED)),
        (&TOO_LARGE_UNTIL_TURNED, sticker.rows() > laptop.rows() || sticker.cols() > laptop.cols()),
        (&INTERLOCKS, grid::cells(size.0, size.1).any(|(row, column)| laptop[(top + row, left + column)] != FREE)),
        (&TOP_BEFORE_LEFT, left > 0 && placements(laptop, sticker, quarters).any(|other| other.corner.1 < left)),
        (&TURN_WOULD_FIT_SOONER, (quarters + 1..4).filter_map(first_after).any(|other| other.corner < corner)),
        (&SENSE_MATTERS, quarters > 0 && (1..4).rev().find_map(first_after).is_some_and(|other| other.cells != *cells)),
    ];
    let degrees = 90 * quarters;
    let what = || {
        text!(
            "it is turned by {degrees} degrees, and its first cell goes on <1>",
            "{degrees}도 돌린 상태로 붙이고, 첫 칸은 <1>에 놓입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), cells.iter().copied()).when(for_sticker(number)));
    }
}
