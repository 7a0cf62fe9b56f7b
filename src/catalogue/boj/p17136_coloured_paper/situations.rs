//! The stock of sheets, the edge of the paper, and why the largest sheet is not always the best.

use super::{CoverSearch, LARGEST_SHEET, SHEETS_OF_A_SIZE, SIDE, Sheet, ones_of};
use crate::grid::Grid;
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};
use crate::solver::listed;

static ONES_ARE_COVERED: Situation = situation(
    "ones-are-covered",
    ["the 1s are to be covered", "1인 칸을 덮을 때"],
    [
        "the sheets cover every 1 and no 0, and never overlap. The answer is the fewest that do so.",
        "1은 모두 덮고 0은 덮지 않으며, 색종이끼리 겹치면 안 됩니다. 이렇게 덮는 최소 장수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NOTHING_TO_COVER: Situation = situation(
    "nothing-to-cover",
    ["there is no 1", "1이 하나도 없을 때"],
    ["the answer is then 0, and not -1.", "이때 답은 -1이 아니라 0입니다."],
)
.met_by(Spread::Few);
static IMPOSSIBLE: Situation = situation(
    "impossible",
    ["the sheets cannot cover the 1s", "가진 색종이로 1을 다 덮을 수 없을 때"],
    [
        "there are five sheets of each size. If they do not do, the answer is -1.",
        "색종이는 크기마다 5장이고, 그것으로 안 되면 답은 -1입니다.",
    ],
);
static AT_THE_FAR_EDGE: Situation = situation(
    "at-the-far-edge",
    ["a cover exists, and has a sheet on the last row or column", "덮을 수 있고 마지막 행이나 열에도 색종이를 붙일 때"],
    [
        "a sheet may reach the edge of the paper, but not pass it.",
        "색종이는 종이의 끝에 닿아도 되지만 넘어가면 안 됩니다.",
    ],
);
static LAST_CELL: Situation = situation(
    "last-cell",
    ["the bottom right cell is a 1", "오른쪽 아래 칸이 1일 때"],
    ["a search is complete only after that cell too is covered.", "그 칸까지 덮어야 탐색이 끝납니다."],
);
static LARGEST_IS_USED: Situation = situation(
    "largest-is-used",
    ["a best cover has a 5 × 5 sheet", "가장 좋은 방법에 5 × 5 색종이가 쓰일 때"],
    ["the sheets have the sides 1 to 5.", "색종이의 한 변은 1부터 5까지입니다."],
);
static FIFTH_SHEET: Situation = situation(
    "fifth-sheet",
    ["every best cover uses all five sheets of some size", "어떤 크기의 색종이를 5장 다 써야만 할 때"],
    ["all five sheets of a size may be used.", "한 크기의 색종이를 5장 모두 써도 됩니다."],
);
static SIXTH_SHEET: Situation = situation(
    "sixth-sheet",
    ["a sixth sheet of each size would change the answer", "색종이가 크기마다 6장이라면 답이 달라질 때"],
    ["there are only five sheets of each size.", "색종이는 크기마다 5장뿐입니다."],
);
static LARGE_FIRST_FAILS: Situation = situation(
    "large-first-fails",
    ["placing all the largest sheets first misses the best cover", "큰 색종이부터 붙이면 최소가 되지 않을 때"],
    [
        "a smaller sheet may be better than the largest that fits, so every size must be tried.",
        "붙일 수 있는 가장 큰 색종이보다 작은 것이 나을 수 있으므로 모든 크기를 해 보아야 합니다.",
    ],
);
static FIRST_COVER_IS_WORSE: Situation = situation(
    "first-cover-is-worse",
    [
        "a search from the largest size finds a worse cover first",
        "큰 색종이부터 붙여 보는 탐색이 최소가 아닌 방법을 먼저 찾을 때",
    ],
    [
        "the search goes on after a first cover, with the paper and the stock put back as they were.",
        "한 방법을 찾은 뒤에도 종이와 남은 장수를 되돌려 놓고 탐색을 계속해야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &ONES_ARE_COVERED,
    &NOTHING_TO_COVER,
    &IMPOSSIBLE,
    &AT_THE_FAR_EDGE,
    &LAST_CELL,
    &LARGEST_IS_USED,
    &FIFTH_SHEET,
    &SIXTH_SHEET,
    &LARGE_FIRST_FAILS,
    &FIRST_COVER_IS_WORSE,
];

pub(super) fn of_the_search(notes: &mut Notes, paper: &Grid<i64>, search: &CoverSearch) {
    let (ones, answer) = (ones_of(paper).count_ones(), search.answer());
    let what = || {
        text!("the number of 1s is {ones}, and the answer is {answer}", "1인 칸은 {ones}개이고, 답은 {answer}입니다")
    };
    let tests = [(&ONES_ARE_COVERED, true), (&NOTHING_TO_COVER, ones == 0), (&IMPOSSIBLE, search.best().is_none())];
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), []));
    }
    let last = (SIDE - 1, SIDE - 1);
    if paper[last] == 1 {
        notes.meets(&LAST_CELL, || Sighting::new(text!("<1> must be covered", "<1>도 덮어야 합니다"), [last]));
    }

    for (situation, stock) in [(&FIFTH_SHEET, SHEETS_OF_A_SIZE - 1), (&SIXTH_SHEET, SHEETS_OF_A_SIZE + 1)] {
        let other_search = CoverSearch::run(paper, stock);
        notes.spend(other_search.work);
        let other = other_search.answer();
        if other != answer {
            let what = || {
                text!(
                    "with {stock} of each size, the answer would be {other}",
                    "크기마다 {stock}장이라면 답은 {other}입니다"
                )
            };
            notes.meets(situation, || Sighting::new(what(), []));
        }
    }
    if let Some(best) = search.best().filter(|best| !best.is_empty()) {
        of_the_sheets(notes, best);
        of_worse_covers(notes, paper, best.len(), search.covers[0].len());
    }
}

fn of_the_sheets(notes: &mut Notes, best: &[Sheet]) {
    notes.witness(|| {
        let sheets = listed(best, best.len(), |&Sheet { corner, size }, lang| {
            format!("{} ({size} × {size})", place(corner).get(lang))
        });
        let (en, ko) = (sheets.get(Lang::En), sheets.get(Lang::Ko));
        text!(
            "The sheets of a best cover have these top left corners: {en}.",
            "가장 좋은 방법에서 색종이의 왼쪽 위 칸은 {ko}입니다."
        )
    });
    for &sheet @ Sheet { corner, size } in best {
        let what = || text!("a {size} × {size} sheet starts at <1>", "<1>부터 {size} × {size} 색종이를 붙입니다");
        if corner.0.max(corner.1) + size == SIDE {
            notes.meets(&AT_THE_FAR_EDGE, || Sighting::new(what(), sheet.cells()));
        }
        if size == LARGEST_SHEET {
            notes.meets(&LARGEST_IS_USED, || Sighting::new(what(), sheet.cells()));
        }
    }
}

fn of_worse_covers(notes: &mut Notes, paper: &Grid<i64>, fewest: usize, first_found: usize) {
    if first_found > fewest {
        let what = || {
            text!(
                "that cover has {first_found} sheets, and the best {fewest}",
                "그 방법은 {first_found}장이지만 최소는 {fewest}장입니다"
            )
        };
        notes.meets(&FIRST_COVER_IS_WORSE, || Sighting::new(what(), []));
    }
    notes.spend(LARGEST_SHEET * SIDE * SIDE);
    let what = match sheets_largest_first(paper) {
        Some(count) if count == fewest => return,
        Some(count) => {
            text!("that takes {count} sheets, not {fewest}", "그렇게 하면 {fewest}장이 아니라 {count}장이 듭니다")
        }
        None => text!(
            "that leaves a 1 bare, though {fewest} sheets can do",
            "그렇게 하면 다 덮지 못하지만, {fewest}장으로 덮을 수 있습니다"
        ),
    };
    notes.meets(&LARGE_FIRST_FAILS, || Sighting::new(what, []));
}

/// How many sheets it takes to place each size wherever it fits, from the largest down. `None` if that leaves a 1.
fn sheets_largest_first(paper: &Grid<i64>) -> Option<usize> {
    let (mut bare, mut count) = (ones_of(paper), 0);
    for size in (1..=LARGEST_SHEET).rev() {
        for _ in 0..SHEETS_OF_A_SIZE {
            let mut sheets = paper.cells().map(|corner| Sheet { corner, size });
            let Some(sheet) = sheets.find(|sheet| sheet.fits(bare)) else { break };
            bare &= !sheet.bits();
            count += 1;
        }
    }
    (bare == 0).then_some(count)
}
