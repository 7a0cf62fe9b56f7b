//! The limit of ten presses, coins that fall together, and coins that get in each other's way.

use itertools::Itertools;

use super::{Board, Coins, Findings, MOST_PRESSES, Outcome, Press, press, search};
use crate::grid::toolkit::{Direction, directions_in_words};
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static COINS_MOVE_TOGETHER: Situation = situation(
    "coins-move-together",
    ["a button moves both coins", "버튼으로 두 동전을 함께 움직일 때"],
    [
        "each press moves both coins one cell. The answer is the fewest presses after which just one has fallen.",
        "버튼을 누르면 두 동전이 한 칸씩 움직입니다. 하나만 떨어질 때까지 누르는 최소 횟수가 답입니다.",
    ],
)
.met_by(Spread::All);
static ONE_PRESS: Situation = situation(
    "one-press",
    ["the first press can drop just one coin", "한 번만 눌러도 동전이 하나만 떨어질 때"],
    ["the press that drops the coin counts too.", "동전을 떨어뜨리는 마지막 버튼도 횟수에 넣습니다."],
);
static NO_WAY: Situation = situation(
    "no-way",
    ["no presses drop just one coin", "어떻게 눌러도 동전을 하나만 떨어뜨릴 수 없을 때"],
    ["the answer is then -1.", "이때 답은 -1입니다."],
);
static TOO_MANY_PRESSES: Situation = situation(
    "too-many-presses",
    ["one coin can be dropped, but not within ten presses", "하나만 떨어뜨리려면 10번보다 많이 눌러야 할 때"],
    ["if more than ten presses are needed, the answer is -1.", "10번보다 많이 눌러야 하면 답은 -1입니다."],
)
.stored(&["1 16\n#oo.............\n", "4 14\n##############\n#o............\n#o############\n##############\n"]);
static EXACTLY_TEN: Situation = situation(
    "exactly-ten",
    ["exactly ten presses are needed", "정확히 10번 눌러야 할 때"],
    ["ten presses are still allowed.", "10번까지는 눌러도 됩니다."],
)
.stored(&["1 12\n#oo.........\n", "5 11\n###########\n#o.........\n###########\n#o..#######\n###########\n"]);
static EXACTLY_ELEVEN: Situation = situation(
    "exactly-eleven",
    ["exactly eleven presses would be needed", "정확히 11번 눌러야 할 때"],
    [
        "the press that drops the coin must be among the first ten, or the answer is -1.",
        "동전을 떨어뜨리는 버튼까지 세어 10번 이내여야 하고, 아니면 답은 -1입니다.",
    ],
)
.stored(&["1 13\n#oo..........\n", "5 12\n############\n#o..........\n############\n#o..########\n############\n"]);
static WALL_HOLDS_ONE: Situation = situation(
    "wall-holds-one",
    ["a wall must hold one coin while the other moves", "한 동전이 벽에 막힌 사이 다른 동전이 움직여야 할 때"],
    [
        "a coin that faces a wall stays, and the other still moves or falls.",
        "벽에 막힌 동전은 제자리에 있고, 다른 동전은 그대로 움직이거나 떨어집니다.",
    ],
);
static BOTH_FALL_SOONER: Situation = situation(
    "both-fall-sooner",
    ["dropping both coins would give another answer", "두 동전이 함께 떨어져도 된다면 답이 달라질 때"],
    [
        "a press that drops both coins fails, and the search goes on with the other presses.",
        "두 동전이 함께 떨어지면 실패이고, 탐색은 다른 버튼으로 계속합니다.",
    ],
);
static CROSSES_A_START: Situation = situation(
    "crosses-a-start",
    ["a coin must move onto a cell where a coin started", "동전이 처음 놓였던 칸으로 움직여야 할 때"],
    ["a cell marked o is no obstacle.", "o로 표시된 칸도 빈칸처럼 지나갈 수 있습니다."],
);
static CELL_IS_USED_TWICE: Situation = situation(
    "cell-is-used-twice",
    ["a coin comes back to a cell on the shortest way found", "찾은 최단 경로에서 동전이 지나온 칸으로 되돌아올 때"],
    [
        "a state is the places of both coins, so one coin may be in a cell more than once.",
        "상태는 두 동전의 위치를 함께 본 것이므로, 한 동전은 같은 칸에 여러 번 올 수 있습니다.",
    ],
);
static ONE_FOLLOWS: Situation = situation(
    "one-follows",
    ["a coin must move into the cell that the other is leaving", "다른 동전이 막 떠나는 칸으로 움직여야 할 때"],
    ["both coins move at once, and neither is in the other's way.", "두 동전은 동시에 움직이고, 서로를 막지 않습니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &COINS_MOVE_TOGETHER,
    &ONE_PRESS,
    &NO_WAY,
    &TOO_MANY_PRESSES,
    &WALL_HOLDS_ONE,
    &BOTH_FALL_SOONER,
    &CROSSES_A_START,
    &CELL_IS_USED_TWICE,
    &ONE_FOLLOWS,
    &EXACTLY_TEN,
    &EXACTLY_ELEVEN,
];

pub(super) fn of_the_search(notes: &mut Notes, board: &Board, start: Coins, findings: &Findings) {
    let at_start = || Sighting::new(text!("the coins start at <1> and <2>", "동전은 <1>과 <2>에서 출발합니다"), start);
    notes.meets(&COINS_MOVE_TOGETHER, at_start);
    match &findings.way {
        Some(way) => of_the_way(notes, way),
        None => notes.meets(&NO_WAY, at_start),
    }
    of_other_rules(notes, board, start, findings.answer());
}

fn of_the_way(notes: &mut Notes, way: &[Press]) {
    let presses = way.len();
    if presses <= MOST_PRESSES {
        notes.witness(|| {
            let buttons = directions_in_words(way.iter().map(|press| press.direction));
            let (en, ko) = (buttons.get(Lang::En), buttons.get(Lang::Ko));
            text!("Pressing {en} drops just one coin.", "{ko} 순서로 누르면 동전이 하나만 떨어집니다.")
        });
        of_coming_back(notes, way);
    }
    let tests = [
        (&ONE_PRESS, presses == 1),
        (&EXACTLY_TEN, presses == MOST_PRESSES),
        (&EXACTLY_ELEVEN, presses == MOST_PRESSES + 1),
        (&TOO_MANY_PRESSES, presses > MOST_PRESSES),
    ];
    let what = || {
        text!("a coin falls in press {presses} at the earliest", "빨라도 {presses}번째 버튼에서야 하나만 떨어집니다")
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), way[presses - 1].from));
    }
}

fn of_coming_back(notes: &mut Notes, way: &[Press]) {
    for coin in 0..2 {
        if let Some(cell) = way.iter().map(|press| press.from[coin]).dedup().duplicates().next() {
            let what = || text!("a coin leaves <1> and comes back", "동전이 <1>을 떠났다가 돌아옵니다");
            notes.meets(&CELL_IS_USED_TWICE, || Sighting::new(what(), [cell]));
        }
    }
}

/// Searches again with one rule changed, and notes each change that gives another answer.
fn of_other_rules(notes: &mut Notes, board: &Board, start: Coins, answer: i64) {
    let mut compare = |situation, [en, ko]: [&str; 2], changed: &dyn Fn(Coins, Outcome) -> Outcome| {
        let outcome_of = |coins, direction: Direction| changed(coins, press(board, coins, direction));
        let findings = search(board, start, outcome_of);
        notes.spend(board.values().len() + 4 * findings.places.len());
        let other = findings.answer();
        if other != answer {
            let what =
                || text!("the answer is {answer}; {en}, it would be {other}", "답은 {answer}인데, {ko} {other}입니다");
            notes.meets(situation, || Sighting::new(what(), start));
        }
    };
    compare(&BOTH_FALL_SOONER, ["if both could fall", "함께 떨어져도 된다면"], &|from, to| match to {
        [None, None] => [None, Some(from[1])],
        _ => to,
    });
    compare(
        &WALL_HOLDS_ONE,
        ["if a wall held both coins", "하나가 벽에 막힐 때 둘 다 멈춘다면"],
        &|from, to| {
            if to[0] == Some(from[0]) || to[1] == Some(from[1]) { from.map(Some) } else { to }
        },
    );
    compare(&ONE_FOLLOWS, ["if one blocked the other", "서로 막는다면"], &|from, to| {
        if to[0] == Some(from[1]) || to[1] == Some(from[0]) { from.map(Some) } else { to }
    });
    compare(&CROSSES_A_START, ["without such moves", "그렇게 움직일 수 없다면"], &|from, to| {
        let enters_a_start = |coin: usize| to[coin].is_some_and(|cell| cell != from[coin] && start.contains(&cell));
        if enters_a_start(0) || enters_a_start(1) { from.map(Some) } else { to }
    });
}
