//! What the keys and the doors make a walk do.

use itertools::Itertools;

use super::{KINDS_OF_KEY, Keys, SETS_OF_KEYS, Square, Walker, keys_on_entering, search_with};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::toolkit::moves_along;
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, situation};

static MOVES_ARE_COUNTED: Situation = situation(
    "moves-are-counted",
    ["the moves to an exit are counted", "출구까지의 이동 횟수를 셀 때"],
    [
        "the answer is the fewest moves up, down, left and right from the 0 to a 1.",
        "출발 칸(0)에서 출구(1)까지 상하좌우로 움직이는 최소 횟수가 답입니다.",
    ],
)
.met_by(Spread::All);
static WALLED_IN: Situation = situation(
    "walled-in",
    ["walls alone cut off every exit", "벽만으로 모든 출구가 막혀 있을 때"],
    ["if no exit can be reached, the answer is -1.", "어느 출구에도 갈 수 없으면 답은 -1입니다."],
);
static LOCKED_IN: Situation = situation(
    "locked-in",
    ["every way to an exit has a door whose key cannot be had", "출구로 가는 길마다 열쇠를 구할 수 없는 문이 있을 때"],
    [
        "a door opens only to the key of its own letter, and with no way out the answer is -1.",
        "문은 같은 글자의 열쇠로만 열리고, 나갈 길이 없으면 답은 -1입니다.",
    ],
);
static DOOR_IS_NEEDED: Situation = situation(
    "door-is-needed",
    ["every shortest way passes a door", "가장 짧은 길로 가려면 문을 지나야 할 때"],
    [
        "entering a key's cell picks it up, and it opens the doors of its letter.",
        "열쇠가 있는 칸에 들어가면 열쇠를 얻고, 같은 글자의 문을 지날 수 있습니다.",
    ],
);
static KEY_IS_OUT_OF_THE_WAY: Situation = situation(
    "key-is-out-of-the-way",
    ["there is a way out, but locked doors make it longer", "나갈 수는 있지만 잠긴 문 때문에 길이 길어질 때"],
    [
        "a door needs a key that this same walk has picked up, and not one that another branch of the search found.",
        "문을 지나려면 탐색의 다른 갈래가 아니라 바로 그 경로에서 열쇠를 주웠어야 합니다.",
    ],
);
static COMES_BACK: Situation = situation(
    "comes-back",
    ["a shortest way enters some cell twice", "가장 짧은 길이 같은 칸을 두 번 지날 때"],
    [
        "a cell may be entered again with other keys, so a visit is marked for each set of keys.",
        "가진 열쇠가 다르면 같은 칸에 다시 올 수 있으므로, 방문 표시는 열쇠 조합마다 따로 해야 합니다.",
    ],
);
static CROSSES_THE_START: Situation = situation(
    "crosses-the-start",
    ["every shortest way comes back over the start", "가장 짧은 길로 가려면 출발 칸을 다시 지나야 할 때"],
    ["the 0 is an open cell, and can be entered again.", "출발 칸(0)도 빈칸이므로 다시 지나갈 수 있습니다."],
);
static KEY_IS_USED_AGAIN: Situation = situation(
    "key-is-used-again",
    ["using up a key at a door would change the answer", "문을 열 때 열쇠가 없어지면 답이 달라질 때"],
    ["a key is kept, and opens any number of doors.", "열쇠는 없어지지 않으므로 몇 번이든 쓸 수 있습니다."],
);
static KEY_IS_MET_AGAIN: Situation = situation(
    "key-is-met-again",
    [
        "every shortest way steps on a key of a kind that is already held",
        "가장 짧은 길로 가려면 이미 가진 종류의 열쇠를 또 밟아야 할 때",
    ],
    [
        "such a cell can be entered, and the keys stay as they are, so a key's bit is set and not added or flipped.",
        "그 칸도 지나갈 수 있고 가진 열쇠는 그대로입니다. 열쇠 비트는 더하거나 뒤집지 말고 켜기만 해야 합니다.",
    ],
);
static LAST_KEY_IS_NEEDED: Situation = situation(
    "last-key-is-needed",
    ["every shortest way passes an f or an F", "가장 짧은 길로 가려면 f나 F를 지나야 할 때"],
    [
        "there are six kinds of key, from a to f, and so 64 sets of keys.",
        "열쇠는 a부터 f까지 여섯 종류이므로 조합은 64가지입니다.",
    ],
);
static EXIT_MUST_BE_CHOSEN: Situation = situation(
    "exit-must-be-chosen",
    [
        "keeping only the first or only the last exit would change the answer",
        "첫 출구나 마지막 출구 하나만 기억하면 답이 달라질 때",
    ],
    ["there may be several exits, and any of them will do.", "출구는 여러 개일 수 있고, 어느 출구로 나가도 됩니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &MOVES_ARE_COUNTED,
    &WALLED_IN,
    &LOCKED_IN,
    &EXIT_MUST_BE_CHOSEN,
    &DOOR_IS_NEEDED,
    &KEY_IS_OUT_OF_THE_WAY,
    &COMES_BACK,
    &CROSSES_THE_START,
    &KEY_IS_USED_AGAIN,
    &KEY_IS_MET_AGAIN,
    &LAST_KEY_IS_NEEDED,
];

pub(super) fn of_the_maze(notes: &mut Notes, maze: &Grid<Square>, way: Option<&[Walker]>) {
    let answer = or_minus_one(way.map(|way| way.len() - 1));
    let mut findings = Findings::new(notes, answer, SETS_OF_KEYS * maze.values().len());
    let cells = way.map(|way| way.iter().map(|walker| walker.cell).collect_vec());
    findings.witness(|| witness(cells.as_deref()));
    findings.meets_always(&MOVES_ARE_COUNTED);

    let exits = maze.cells_holding(Square::Exit);
    let unlocked = maze.distances_through(&maze.cells_holding(Square::Start), |cell| maze[cell] != Square::Wall);
    let with_no_locks = exits.iter().filter_map(|&exit| unlocked.to(exit)).min();
    let Some(cells) = cells else {
        let situation = if with_no_locks.is_some() { &LOCKED_IN } else { &WALLED_IN };
        return findings.meets(situation, &[], || text!("no exit can be reached", "갈 수 있는 출구가 없습니다"));
    };
    findings.needs(&KEY_IS_OUT_OF_THE_WAY, || or_minus_one(with_no_locks));
    let twice = cells.iter().copied().duplicates().next();
    findings.meets_at(&COMES_BACK, twice, ["the way enters <1> twice", "<1>을 두 번 지납니다"]);

    if exits.len() > 1 {
        let search = search_with(maze, |cell, keys| keys_on_entering(maze[cell], keys));
        for exit in [exits[0], exits[exits.len() - 1]] {
            let arrival = search.reached().find(|(walker, _)| walker.cell == exit);
            findings.compare(&EXIT_MUST_BE_CHOSEN, || or_minus_one(arrival.map(|(_, moves)| moves)));
        }
    }
    of_the_squares(&mut findings, maze, way.unwrap_or_default());
}

fn of_the_squares(findings: &mut Findings<'_, i64>, maze: &Grid<Square>, way: &[Walker]) {
    let mut needs_entering = |situation, is_such: fn(Square, Keys) -> bool| {
        // If the way that was found does without such a square, no second search is needed.
        if way.array_windows().any(|[from, to]| is_such(maze[to.cell], from.keys)) {
            let avoiding = |square, keys| keys_on_entering(square, keys).filter(|_| !is_such(square, keys));
            findings.needs(situation, || answer_with(maze, avoiding));
        }
    };
    needs_entering(&DOOR_IS_NEEDED, |square, _| matches!(square, Square::Door(_)));
    needs_entering(&CROSSES_THE_START, |square, _| square == Square::Start);
    needs_entering(&KEY_IS_MET_AGAIN, |square, keys| matches!(square, Square::Key(kind) if keys.has(kind)));
    needs_entering(
        &LAST_KEY_IS_NEEDED,
        |square, _| matches!(square, Square::Key(kind) | Square::Door(kind) if kind == KINDS_OF_KEY - 1),
    );

    if way.iter().filter(|walker| matches!(maze[walker.cell], Square::Door(_))).count() > 1 {
        let using_up = |square, keys: Keys| match square {
            Square::Door(kind) => keys.has(kind).then_some(Keys(keys.0 & !(1 << kind))),
            _ => keys_on_entering(square, keys),
        };
        findings.compare(&KEY_IS_USED_AGAIN, || answer_with(maze, using_up));
    }
}

fn answer_with(maze: &Grid<Square>, enter: impl Fn(Square, Keys) -> Option<Keys>) -> i64 {
    let search = search_with(maze, |cell, keys| enter(maze[cell], keys));
    let arrival = search.reached().find(|(walker, _)| maze[walker.cell] == Square::Exit);
    or_minus_one(arrival.map(|(_, moves)| moves))
}

fn witness(way: Option<&[Cell]>) -> Text {
    let Some(way) = way else { return text!("No walk reaches an exit.", "출구에 닿는 길이 없습니다.") };
    let moves = moves_along(way);
    let (en, ko) = in_both(&moves);
    text!("A shortest way goes {en}.", "가장 짧은 길은 {ko} 순서로 갑니다.")
}
