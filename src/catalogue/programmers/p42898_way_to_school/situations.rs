//! Where the puddles lie, and how large the number of ways grows.

use super::{MODULUS, count_ways, school_of, ways_into};
use crate::catalogue::shared::findings::Findings;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

const COLUMN_FIRST: [&str; 2] = [
    "a puddle is [column, row], as m is the width and n the height.",
    "물웅덩이는 [열, 행] 순서입니다. m이 가로, n이 세로입니다.",
];
const LARGE_TOWNS: &[&str] = &["40 40\n1\n3 2\n", "45 38\n2\n5 9\n20 4\n", "36 50\n0\n", "42 41\n1\n7 7\n"];

static WAYS_ARE_COUNTED: Situation = situation(
    "ways-are-counted",
    ["the ways are counted", "길의 수를 셀 때"],
    [
        "a move goes right or down, so the ways to a cell are those from above plus those from the left.",
        "오른쪽과 아래로만 움직이므로, 어떤 칸까지 오는 길의 수는 위 칸의 값과 왼쪽 칸의 값을 더한 것입니다.",
    ],
)
.met_by(Spread::All);
static NO_PUDDLES: Situation = situation(
    "no-puddles",
    ["there is no puddle", "물웅덩이가 하나도 없을 때"],
    ["the list of puddles may be empty.", "puddles는 빈 배열일 수도 있습니다."],
);
static PUDDLE_IN_THE_WAY: Situation = situation(
    "puddle-in-the-way",
    ["ignoring the puddles would change the answer", "물웅덩이를 무시하면 답이 달라질 때"],
    [
        "a puddle, whose place counts from 1, passes no ways on to its neighbours.",
        "물웅덩이의 좌표는 1부터 세고, 그 칸을 거쳐 오는 길은 0가지입니다.",
    ],
);
static NO_WAY: Situation = situation(
    "no-way",
    ["puddles block every way", "물웅덩이에 길이 모두 막힐 때"],
    ["if no way reaches the school, the answer is 0.", "학교까지 가는 길이 없으면 답은 0입니다."],
);
static FIRST_ROW_IS_CUT: Situation = situation(
    "first-row-is-cut",
    [
        "giving 1 way to each dry cell of the first row would change the answer",
        "첫 행에서 물웅덩이가 아닌 칸을 모두 1로 채우면 답이 달라질 때",
    ],
    [
        "in the first row, no cell to the right of a puddle can be reached.",
        "첫 행에서 물웅덩이보다 오른쪽에 있는 칸에는 갈 수 없습니다.",
    ],
);
static FIRST_COLUMN_IS_CUT: Situation = situation(
    "first-column-is-cut",
    [
        "giving 1 way to each dry cell of the first column would change the answer",
        "첫 열에서 물웅덩이가 아닌 칸을 모두 1로 채우면 답이 달라질 때",
    ],
    [
        "in the first column, no cell below a puddle can be reached.",
        "첫 열에서 물웅덩이보다 아래에 있는 칸에는 갈 수 없습니다.",
    ],
);
static ORDER_MATTERS: Situation = situation(
    "order-matters",
    ["reading the puddles as [row, column] would change the answer", "물웅덩이를 [행, 열]로 읽으면 답이 달라질 때"],
    COLUMN_FIRST,
);
static SWAPPED_IS_OUTSIDE: Situation = situation(
    "swapped-is-outside",
    [
        "a puddle that is read as [row, column] would lie outside the town",
        "물웅덩이를 [행, 열]로 읽으면 격자를 벗어날 때",
    ],
    COLUMN_FIRST,
);
static REMAINDER_MATTERS: Situation = situation(
    "remainder-matters",
    ["there are 1,000,000,007 ways or more", "길의 수가 1,000,000,007 이상일 때"],
    [
        "the answer is the remainder after dividing by 1,000,000,007.",
        "길의 수를 1,000,000,007로 나눈 나머지를 반환합니다.",
    ],
)
.stored(LARGE_TOWNS);
static LAST_SUM_IS_REDUCED: Situation = situation(
    "last-sum-is-reduced",
    [
        "the two remainders beside the school add up to 1,000,000,007 or more",
        "학교의 위 칸과 왼쪽 칸의 나머지를 더하면 1,000,000,007 이상일 때",
    ],
    ["the sum of two remainders needs its remainder taken again.", "나머지끼리 더한 값도 다시 나머지를 구해야 합니다."],
)
.stored(&["19 19\n0\n", "20 20\n0\n", "18 22\n0\n", "22 19\n0\n"]);
static BEYOND_64_BITS: Situation = situation(
    "beyond-64-bits",
    ["the number of ways does not fit in 64 bits", "길의 수가 64비트 정수의 범위를 넘을 때"],
    [
        "the full number can overflow, so the remainder is taken at every cell.",
        "길의 수는 정수의 범위를 넘을 수 있으므로 칸마다 나머지를 구합니다.",
    ],
)
.stored(LARGE_TOWNS);

pub(crate) static ALL: &[&Situation] = &[
    &WAYS_ARE_COUNTED,
    &NO_PUDDLES,
    &PUDDLE_IN_THE_WAY,
    &NO_WAY,
    &FIRST_ROW_IS_CUT,
    &FIRST_COLUMN_IS_CUT,
    &ORDER_MATTERS,
    &SWAPPED_IS_OUTSIDE,
    &REMAINDER_MATTERS,
    &LAST_SUM_IS_REDUCED,
    &BEYOND_64_BITS,
];

pub(super) fn of_the_ways(notes: &mut Notes, is_flooded: &Grid<bool>, ways: &Grid<i64>) {
    let school = school_of(ways);
    let (answer, (above, left)) = (ways[school], ways_into(school, ways));
    let mut findings = Findings::new(notes, answer, ways.values().len());
    findings.meets_always(&WAYS_ARE_COUNTED);
    findings.witness(|| {
        text!(
            "The ways into the school are {above} from above and {left} from the left, modulo 1,000,000,007.",
            "학교로 들어오는 길은 위에서 {above}가지, 왼쪽에서 {left}가지입니다(1,000,000,007로 나눈 나머지)."
        )
    });
    of_the_puddles(&mut findings, is_flooded);

    // This count takes no remainder, and stays at the largest number once it gets there.
    let in_full = count_ways(is_flooded, |_, above, left| above.saturating_add(left))[school];
    findings.meets_if(&NO_WAY, in_full == 0, ["the school cannot be reached", "학교에 갈 수 없습니다"]);
    let remainder = || text!("the remainder is {answer}", "나머지는 {answer}입니다");
    if in_full >= MODULUS {
        findings.meets(&REMAINDER_MATTERS, &[school], remainder);
    }
    if in_full == i64::MAX {
        findings.meets(&BEYOND_64_BITS, &[school], remainder);
    }
    findings.compare(&LAST_SUM_IS_REDUCED, || above + left);
}

fn of_the_puddles(findings: &mut Findings<'_, i64>, is_flooded: &Grid<bool>) {
    let puddles = is_flooded.cells_holding(true);
    findings.meets_if(&NO_PUDDLES, puddles.is_empty(), ["the list is empty", "puddles가 비어 있습니다"]);
    findings.compare(&PUDDLE_IN_THE_WAY, || answer_with(&is_flooded.map(|_| false), |_| false));
    findings.compare(&FIRST_ROW_IS_CUT, || answer_with(is_flooded, |(row, _)| row == 0));
    findings.compare(&FIRST_COLUMN_IS_CUT, || answer_with(is_flooded, |(_, column)| column == 0));

    let outside =
        puddles.iter().copied().find(|&(row, column)| column >= is_flooded.rows() || row >= is_flooded.cols());
    findings.meets_at(
        &SWAPPED_IS_OUTSIDE,
        outside,
        ["that is so for the puddle at <1>", "<1>의 물웅덩이가 그렇습니다"],
    );
    findings.compare(&ORDER_MATTERS, || {
        let swapped = is_flooded.map_cells(|(row, column)| puddles.contains(&(column, row)));
        answer_with(&swapped, |_| false)
    });
}

/// The answer for these puddles, if the dry cells that are `is_preset` had 1 way without being counted.
fn answer_with(is_flooded: &Grid<bool>, is_preset: impl Fn(Cell) -> bool) -> i64 {
    let ways = count_ways(is_flooded, |cell, above, left| if is_preset(cell) { 1 } else { (above + left) % MODULUS });
    ways[school_of(&ways)]
}
