//! Where a simpler way of choosing than the best totals would lose points, or gain some that it must not.

use std::iter::successors;

use super::{COLUMNS, row_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};
use crate::solver::listed;

const MOST_STEPS_TOLD: usize = 16;
const ANY_COLUMN: [&str; 2] =
    ["each of the four columns may be stepped on.", "네 열 가운데 어느 열이든 밟을 수 있습니다."];

static SCORES_ARE_ADDED: Situation = situation(
    "scores-are-added",
    ["the scores are added up", "점수를 더할 때"],
    [
        "one cell of every row counts, and the answer is the largest such sum.",
        "첫 행부터 마지막 행까지 한 칸씩 골라 더한 점수의 최댓값이 답입니다.",
    ],
)
.met_by(Spread::All);
static ONE_ROW: Situation = situation(
    "one-row",
    ["the land has only one row", "땅이 한 행뿐일 때"],
    ["with one row, the answer is its largest score.", "한 행뿐이면 그 행의 가장 큰 점수가 답입니다."],
);
static SAME_COLUMN_TEMPTS: Situation = situation(
    "same-column-tempts",
    ["staying in a column would change the answer", "같은 열을 연달아 밟으면 답이 달라질 때"],
    ["two steps in a row may not be in the same column.", "바로 앞 행에서 밟은 열은 밟을 수 없습니다."],
);
static GREED_FAILS: Situation = situation(
    "greed-fails",
    [
        "taking the largest allowed score in each row would change the answer",
        "행마다 밟을 수 있는 가장 큰 점수를 고르면 답이 달라질 때",
    ],
    [
        "the whole sum counts, so a smaller score now may allow a larger one later.",
        "전체 합이 가장 커야 하므로, 다음 행을 위해 지금은 작은 점수를 밟아야 할 수도 있습니다.",
    ],
);
static GREED_FAILS_FROM_ANY_START: Situation = situation(
    "greed-fails-from-any-start",
    [
        "trying each start and then always taking the largest allowed score would change the answer",
        "시작 칸만 바꿔 보고 그 뒤로는 가장 큰 점수만 고르면 답이 달라질 때",
    ],
    [
        "a smaller score may be the better choice in any row, and not only in the first.",
        "첫 행뿐 아니라 어느 행에서든 작은 점수를 밟는 편이 나을 수 있습니다.",
    ],
);
static EQUAL_TOTALS: Situation = situation(
    "equal-totals",
    [
        "ruling out every total that equals the one above would change the answer",
        "바로 위 칸과 합계가 같은 칸까지 모두 제외하면 답이 달라질 때",
    ],
    [
        "only the same column is ruled out, and another column with an equal total is allowed.",
        "같은 열만 제외합니다. 합계가 같아도 다른 열이면 이어 밟을 수 있습니다.",
    ],
);
static FAR_COLUMN: Situation = situation(
    "far-column",
    ["stepping only to a neighbouring column would change the answer", "바로 옆 열로만 옮겨 가면 답이 달라질 때"],
    ["a step may go to any of the other three columns.", "나머지 세 열 어디로든 옮겨 갈 수 있습니다."],
);
static FIRST_COLUMN_IS_NEEDED: Situation = situation(
    "first-column-is-needed",
    ["every best way steps on the first column", "첫 열을 밟아야만 최고점이 나올 때"],
    ANY_COLUMN,
);
static LAST_COLUMN_IS_NEEDED: Situation = situation(
    "last-column-is-needed",
    ["every best way steps on the fourth column", "넷째 열을 밟아야만 최고점이 나올 때"],
    ANY_COLUMN,
);

pub(crate) static ALL: &[&Situation] = &[
    &SCORES_ARE_ADDED,
    &ONE_ROW,
    &SAME_COLUMN_TEMPTS,
    &GREED_FAILS,
    &GREED_FAILS_FROM_ANY_START,
    &EQUAL_TOTALS,
    &FAR_COLUMN,
    &FIRST_COLUMN_IS_NEEDED,
    &LAST_COLUMN_IS_NEEDED,
];

pub(super) fn of_the_path(notes: &mut Notes, land: &Grid<i64>, path: &[Cell], answer: i64) {
    let mut findings = Findings::new(notes, answer, land.values().len() * COLUMNS);
    findings.meets_always(&SCORES_ARE_ADDED);
    findings.witness(|| {
        let steps = listed(path, MOST_STEPS_TOLD, |&cell @ (_, column), lang| {
            let (number, score) = (column + 1, land[cell]);
            lang.pick(format!("column {number} ({score})"), format!("{number}열({score}점)"))
        });
        let (en, ko) = in_both(&steps);
        text!("From the top, a best way steps on: {en}.", "위에서부터 {ko} 순서로 밟으면 최고점입니다.")
    });
    findings.meets_if(&ONE_ROW, land.rows() == 1, ["N is 1", "N = 1입니다"]);

    findings.compare(&GREED_FAILS, || greedy_total(land, first_largest(row_of(0), land)));
    findings
        .compare(&GREED_FAILS_FROM_ANY_START, || row_of(0).map(|start| greedy_total(land, start)).fold(0, i64::max));
    findings.compare(&SAME_COLUMN_TEMPTS, || best_total(land, |_, _, _| true));
    findings.compare(&EQUAL_TOTALS, || best_total(land, |from, to, above| above[from] != above[to]));
    findings.compare(&FAR_COLUMN, || best_total(land, |from, to, _| from.abs_diff(to) == 1));
    for (situation, left_out) in [(&FIRST_COLUMN_IS_NEEDED, 0), (&LAST_COLUMN_IS_NEEDED, COLUMNS - 1)] {
        findings.needs(situation, || {
            // No best way takes a score that is lower than all the others together can make up for.
            let without = land.map_cells(|cell @ (_, column)| if column == left_out { -answer } else { land[cell] });
            best_total(&without, |from, to, _| from != to)
        });
    }
}

/// The answer if `may_step` said whether one column may be followed by another, given the totals of the row above.
fn best_total(land: &Grid<i64>, may_step: impl Fn(usize, usize, &[i64]) -> bool) -> i64 {
    let mut totals = land.clone();
    for (row, to) in land.cells().skip(COLUMNS) {
        let above = totals.row(row - 1);
        let best = (0..COLUMNS).filter(|&from| may_step(from, to, above)).map(|from| above[from]).max();
        totals[(row, to)] += best.unwrap_or(0);
    }
    totals.row(land.rows() - 1).iter().copied().fold(0, i64::max)
}

/// The sum of a way that takes the largest allowed score in each row after the first.
fn greedy_total(land: &Grid<i64>, start: Cell) -> i64 {
    let next = |&(row, column): &Cell| {
        let allowed = row_of(row + 1).filter(|&(_, other)| other != column);
        (row + 1 < land.rows()).then(|| first_largest(allowed, land))
    };
    successors(Some(start), next).map(|cell| land[cell]).sum()
}

/// Of equal scores this takes the leftmost, as most programs do.
fn first_largest(cells: impl Iterator<Item = Cell>, land: &Grid<i64>) -> Cell {
    cells.min_by_key(|&cell| -land[cell]).expect("a row has cells")
}
