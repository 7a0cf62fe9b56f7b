//! How a pipe's deposits are added up, and which cells make one deposit.

use itertools::Itertools;

use super::{Field, OIL};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::catalogue::shared::region_counting::regions_under;
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, situation};
use crate::solver::listed;

const MOST_DEPOSITS_TOLD: usize = 12;

static PIPES_ARE_COMPARED: Situation = situation(
    "pipes-are-compared",
    ["the columns are compared", "열마다 뽑는 양을 비교할 때"],
    [
        "a pipe takes up one column, and yields the sum of the sizes of the deposits that it passes through.",
        "시추관은 열 하나를 뚫고, 지나는 덩어리의 크기를 모두 더한 만큼 뽑습니다.",
    ],
)
.met_by(Spread::All);
static NO_OIL: Situation = situation(
    "no-oil",
    ["there is no oil", "석유가 전혀 없을 때"],
    ["with no deposit, the answer is 0.", "덩어리가 하나도 없으면 답은 0입니다."],
);
static SEVERAL_DEPOSITS: Situation = situation(
    "several-deposits",
    ["the best pipe must pass through several deposits", "가장 많이 뽑으려면 여러 덩어리를 지나야 할 때"],
    [
        "a pipe goes down to the last row, and all the deposits on its way are added up.",
        "시추관은 마지막 행까지 내려가고, 지나는 덩어리의 크기를 모두 더합니다.",
    ],
);
static OIL_BESIDE_THE_PIPE: Situation = situation(
    "oil-beside-the-pipe",
    [
        "counting only the cells of the pipe's column would change the answer",
        "시추관이 있는 열의 칸만 세면 답이 달라질 때",
    ],
    [
        "a pipe that meets any cell of a deposit yields the whole deposit.",
        "덩어리의 한 칸만 지나도 그 덩어리 전체를 뽑습니다.",
    ],
);
static DEPOSIT_MET_TWICE: Situation = situation(
    "deposit-met-twice",
    [
        "adding a deposit for each of its cells in the column would change the answer",
        "한 열에서 만나는 칸마다 덩어리를 더하면 답이 달라질 때",
    ],
    [
        "a deposit counts once for a pipe, however many of its cells the pipe meets.",
        "한 덩어리를 여러 칸 지나더라도 한 번만 더합니다.",
    ],
);
static DEPOSIT_ENTERED_AGAIN: Situation = situation(
    "deposit-entered-again",
    [
        "adding a deposit again when the pipe comes back into it would change the answer",
        "벗어났다가 다시 만난 덩어리를 또 더하면 답이 달라질 때",
    ],
    [
        "cells that are apart in a column may belong to one deposit, which counts once.",
        "한 열에서 떨어져 있는 칸도 같은 덩어리일 수 있고, 그러면 한 번만 더합니다.",
    ],
)
.stored(&["3\n2\n1 1\n1 0\n1 1\n"]);
static EQUAL_SIZES: Situation = situation(
    "equal-sizes",
    [
        "taking deposits of equal size for one would change the answer",
        "크기가 같은 덩어리를 하나로 치면 답이 달라질 때",
    ],
    [
        "different deposits each count, even if their sizes are equal.",
        "크기가 같아도 서로 다른 덩어리는 각각 더합니다.",
    ],
);
static SHARED_BY_COLUMNS: Situation = situation(
    "shared-by-columns",
    [
        "giving each deposit only to its leftmost column would change the answer",
        "덩어리를 가장 왼쪽 열에만 더하면 답이 달라질 때",
    ],
    ["a deposit counts for every column in which it has a cell.", "덩어리는 걸쳐 있는 모든 열에서 뽑을 수 있습니다."],
);
static LAST_COLUMN_IS_BEST: Situation = situation(
    "last-column-is-best",
    ["the last column yields more than any other", "마지막 열에서만 가장 많이 뽑을 수 있을 때"],
    [
        "the pipe may be in any of the m columns, including the last.",
        "마지막 열을 포함해 m개의 열 어디에나 시추관을 설치할 수 있습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &PIPES_ARE_COMPARED,
    &NO_OIL,
    &SEVERAL_DEPOSITS,
    &OIL_BESIDE_THE_PIPE,
    &DEPOSIT_MET_TWICE,
    &DEPOSIT_ENTERED_AGAIN,
    &EQUAL_SIZES,
    &SHARED_BY_COLUMNS,
    &LAST_COLUMN_IS_BEST,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_field(notes: &mut Notes, land: &Grid<i64>, field: &Field, best_column: usize) {
    let columns = land.cols();
    let mut findings = Findings::new(notes, field.yield_of(best_column), land.values().len());
    findings.meets_always(&PIPES_ARE_COMPARED);
    findings.witness(|| pipe_in_words(field, best_column));
    findings.meets_if(&NO_OIL, field.deposits.is_empty(), ["every cell holds a 0", "모든 칸이 0입니다"]);

    let size = |deposit| field.size_of(deposit);
    findings.needs(&SEVERAL_DEPOSITS, || field.deposits.iter().map(Vec::len).max().unwrap_or(0));
    findings.needs(&LAST_COLUMN_IS_BEST, || most_of(columns - 1, |column| field.yield_of(column)));
    findings.compare(&OIL_BESIDE_THE_PIPE, || most_of(columns, |column| field.down(column).flatten().count()));
    findings.compare(&DEPOSIT_MET_TWICE, || most_of(columns, |column| field.down(column).flatten().map(size).sum()));
    findings.compare(&DEPOSIT_ENTERED_AGAIN, || {
        most_of(columns, |column| field.down(column).dedup().flatten().map(size).sum())
    });
    findings.compare(&EQUAL_SIZES, || most_of(columns, |column| field.tapped_by(column).map(size).unique().sum()));
    findings.compare(&SHARED_BY_COLUMNS, || {
        let mut yields = vec![0; columns];
        for deposit in &field.deposits {
            let leftmost = deposit.iter().map(|&(_, column)| column).min().expect("a deposit has a cell");
            yields[leftmost] += deposit.len();
        }
        most_of(columns, |column| yields[column])
    });
    compare_other_moves(&mut findings, |moves| {
        let other = Field::new(land, regions_under(moves, land, |value| value == OIL));
        most_of(columns, |column| other.yield_of(column))
    });
}

/// The largest yield of the first so many columns.
fn most_of(columns: usize, yield_of: impl Fn(usize) -> usize) -> usize {
    (0..columns).map(yield_of).max().unwrap_or(0)
}

fn pipe_in_words(field: &Field, column: usize) -> Text {
    let tapped: Vec<_> = field.tapped_by(column).collect();
    if tapped.is_empty() {
        return text!("No column has any oil.", "어느 열에도 석유가 없습니다.");
    }
    let number = column + 1;
    let sizes = listed(&tapped, MOST_DEPOSITS_TOLD, |&deposit, _| field.size_of(deposit).to_string());
    let (en, ko) = in_both(&sizes);
    text!(
        "Column {number} is best. From the top, its deposits have these sizes: {en}.",
        "{number}열에서 가장 많이 뽑습니다. 지나는 덩어리의 크기는 위에서부터 {ko}입니다."
    )
}
