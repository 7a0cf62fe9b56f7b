//! How many rungs are needed, and where every best choice must put them.

use super::show::cell_of;
use super::{Ladder, MOST_NEW_RUNGS, RungSearch, has_room};
use crate::grid::Cell;
use crate::message::{Lang, Text};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

/// A search for four rungs is made only in a ladder with at most this many places.
const MOST_PLACES_FOR_FOUR: usize = 50;

static WALKERS_GO_DOWN: Situation = situation(
    "walkers-go-down",
    ["the lines are followed down", "사다리를 타고 내려갈 때"],
    [
        "rung a b joins lines b and b + 1 in row a. A walker crosses at most one rung in a row, to either side.",
        "가로선 a b는 a행에서 b번과 b + 1번 세로선을 잇습니다. 한 행에서는 어느 쪽으로든 한 번만 건너갑니다.",
    ],
)
.met_by(Spread::All);
static ALREADY_RIGHT: Situation = situation(
    "already-right",
    ["no new rung is needed", "가로선을 추가하지 않아도 될 때"],
    [
        "the ladder is tested as it is given too, and the answer is then 0.",
        "주어진 그대로도 확인해야 하고, 이때 답은 0입니다.",
    ],
);
static ONE_OR_TWO: Situation = situation(
    "one-or-two",
    ["one or two new rungs are needed", "가로선을 1개나 2개 추가해야 할 때"],
    [
        "the answer is the fewest rungs, which need not be the first choice that works.",
        "처음 찾은 방법이 아니라 가로선을 가장 적게 쓰는 방법이 답입니다.",
    ],
);
static EXACTLY_THREE: Situation = situation(
    "exactly-three",
    ["exactly three new rungs are needed", "가로선을 정확히 3개 추가해야 할 때"],
    ["three new rungs are still allowed.", "가로선은 3개까지 추가할 수 있습니다."],
);
static NO_ANSWER: Situation = situation(
    "no-answer",
    ["no choice of up to three rungs works", "가로선을 3개까지 추가해도 안 될 때"],
    ["the answer is then -1.", "이때 답은 -1입니다."],
);
static EXACTLY_FOUR: Situation = situation(
    "exactly-four",
    ["exactly four new rungs would be needed", "가로선이 정확히 4개 필요할 때"],
    ["if more than three are needed, the answer is -1.", "3개보다 많이 필요하면 답은 -1입니다."],
)
.stored(&["5 4 8\n1 1\n2 2\n3 3\n4 4\n", "8 4 2\n1 1\n1 3\n1 5\n1 7\n"]);
static PLACE_BESIDE_A_RUNG: Situation = situation(
    "place-beside-a-rung",
    [
        "the ladder is not yet right, and has a free place beside a rung",
        "고쳐야 하는 사다리에서 가로선 바로 옆에 빈자리가 있을 때",
    ],
    [
        "a new rung needs its own place, and the places left and right of it, to be free.",
        "가로선을 놓으려면 그 자리와 바로 왼쪽, 오른쪽 자리가 모두 비어 있어야 합니다.",
    ],
);
static NEEDS_THE_LAST_ROW: Situation = situation(
    "needs-the-last-row",
    ["every best choice adds a rung in row H", "H행에 가로선을 추가해야만 할 때"],
    ["a rung may be added in any of the rows 1 to H.", "가로선은 1행부터 H행까지 어디에나 놓을 수 있습니다."],
);
static NEEDS_THE_LAST_GAP: Situation = situation(
    "needs-the-last-gap",
    ["every best choice adds a rung between the last two lines", "마지막 두 세로선 사이에 가로선을 추가해야만 할 때"],
    ["b may be anything from 1 to N - 1.", "b는 1부터 N - 1까지 모두 가능합니다."],
);
static TWO_IN_ONE_ROW: Situation = situation(
    "two-in-one-row",
    ["every best choice adds two rungs in one row", "한 행에 가로선을 둘 이상 추가해야만 할 때"],
    ["a row may get several new rungs, if they do not touch.", "서로 닿지만 않으면 한 행에 여러 개를 추가해도 됩니다."],
);
static LOWER_RUNG_IS_LEFT: Situation = situation(
    "lower-rung-is-left",
    [
        "every best choice has a lower rung that is no further right",
        "추가한 가로선보다 아래 행의 같은 자리나 더 왼쪽에 또 추가해야만 할 때",
    ],
    [
        "when a search goes on to a lower row, it starts again from the first gap.",
        "탐색이 다음 행으로 넘어가면 다시 맨 왼쪽 자리부터 보아야 합니다.",
    ],
);
static ODD_GAP: Situation = situation(
    "odd-gap",
    [
        "every best choice leaves some gap with an odd number of rungs",
        "가장 적게 추가하려면 어느 두 세로선 사이의 가로선이 홀수 개여야 할 때",
    ],
    [
        "all may end on their own lines although a gap has an odd number of rungs.",
        "두 세로선 사이의 가로선이 홀수 개여도 모두 제자리에 도착할 수 있습니다.",
    ],
)
.stored(&["3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n", "4 5 7\n1 2\n2 3\n3 2\n4 3\n5 2\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &WALKERS_GO_DOWN,
    &ALREADY_RIGHT,
    &NO_ANSWER,
    &ONE_OR_TWO,
    &EXACTLY_THREE,
    &PLACE_BESIDE_A_RUNG,
    &NEEDS_THE_LAST_ROW,
    &NEEDS_THE_LAST_GAP,
    &TWO_IN_ONE_ROW,
    &LOWER_RUNG_IS_LEFT,
    &EXACTLY_FOUR,
    &ODD_GAP,
];

/// Rungs as the input would give them.
fn in_words(rungs: &[Cell]) -> Text {
    listed(rungs, rungs.len(), |&(row, gap), _| format!("(a = {}, b = {})", row + 1, gap + 1))
}

fn adding(rungs: &[Cell]) -> Sighting {
    let list = in_words(rungs);
    let (en, ko) = (list.get(Lang::En), list.get(Lang::Ko));
    let what = match rungs {
        [] => text!("all end on their own lines already", "이미 모두 제자리에 도착합니다"),
        _ => text!("adding {en} brings all home", "{ko}에 추가하면 모두 제자리에 도착합니다"),
    };
    Sighting::new(what, rungs.iter().copied().map(cell_of))
}

pub(super) fn of_the_solutions(notes: &mut Notes, ladder: &Ladder, solutions: &[Vec<Cell>]) {
    let (lines, rows) = (ladder.cols() + 1, ladder.rows());
    let what = || text!("{lines} lines lead down past row {rows}", "세로선 {lines}개를 {rows}행까지 따라 내려갑니다");
    notes.meets(&WALKERS_GO_DOWN, || Sighting::new(what(), []));
    if solutions.first().is_none_or(|added| !added.is_empty()) {
        of_barred_places(notes, ladder);
    }
    let Some(added) = solutions.first() else { return of_no_answer(notes, ladder) };
    if !added.is_empty() {
        notes.witness(|| {
            let list = in_words(added);
            let (en, ko) = (list.get(Lang::En), list.get(Lang::Ko));
            text!("A best choice adds {en}.", "가장 좋은 선택은 {ko}에 가로선을 추가하는 것입니다.")
        });
    }

    let all_add = |is_it: &dyn Fn(Cell) -> bool| solutions.iter().all(|added| added.iter().copied().any(is_it));
    let all_pair = |is_it: fn(&[Cell; 2]) -> bool| solutions.iter().all(|added| added.array_windows().any(is_it));
    let tests = [
        (&ALREADY_RIGHT, added.is_empty()),
        (&ONE_OR_TWO, (1..MOST_NEW_RUNGS).contains(&added.len())),
        (&EXACTLY_THREE, added.len() == MOST_NEW_RUNGS),
        (&NEEDS_THE_LAST_ROW, all_add(&|(row, _)| row + 1 == rows)),
        (&NEEDS_THE_LAST_GAP, all_add(&|(_, gap)| gap + 1 == ladder.cols())),
        (&TWO_IN_ONE_ROW, all_pair(|[first, next]| first.0 == next.0)),
        (&LOWER_RUNG_IS_LEFT, all_pair(|[first, next]| next.1 <= first.1)),
        (&ODD_GAP, solutions.iter().all(|added| has_an_odd_gap(ladder, added))),
    ];
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || adding(added));
    }
}

fn has_an_odd_gap(ladder: &Ladder, added: &[Cell]) -> bool {
    let rungs_in = |gap| (0..ladder.rows()).filter(|&row| ladder[(row, gap)] || added.contains(&(row, gap))).count();
    (0..ladder.cols()).any(|gap| rungs_in(gap) % 2 == 1)
}

fn of_barred_places(notes: &mut Notes, ladder: &Ladder) {
    if let Some(place) = ladder.cells().find(|&place| !ladder[place] && !has_room(ladder, place)) {
        let (a, b) = (place.0 + 1, place.1 + 1);
        let what = || {
            text!("a rung at a = {a}, b = {b} would touch another", "a = {a}, b = {b}에 놓으면 다른 가로선과 닿습니다")
        };
        notes.meets(&PLACE_BESIDE_A_RUNG, || Sighting::new(what(), [cell_of(place)]));
    }
}

fn of_no_answer(notes: &mut Notes, ladder: &Ladder) {
    let what = || text!("some walker always ends on another line", "어떻게 해도 다른 곳에 도착하는 세로선이 남습니다");
    notes.meets(&NO_ANSWER, || Sighting::new(what(), []));
    if ladder.values().len() <= MOST_PLACES_FOR_FOUR {
        let mut search = RungSearch::new(ladder);
        search.try_adding(MOST_NEW_RUNGS + 1);
        notes.spend(search.work);
        if let Some(added) = search.solutions.first() {
            notes.meets(&EXACTLY_FOUR, || adding(added));
        }
    }
}
