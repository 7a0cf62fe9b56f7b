//! When a wall is worth breaking, and when the two states of a cell must be told apart.

use super::{START, Search, State, WALL, after_move};
use crate::grid::moves::Moves;
use crate::grid::toolkit::moves_along;
use crate::grid::{Cell, Grid};
use crate::message::{Lang, Text, counted};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

const NEED_NOT_BREAK: [&str; 2] = [
    "a path may break one wall, but it need not break any.",
    "벽은 한 개까지 부술 수 있을 뿐, 꼭 부숴야 하는 것은 아닙니다.",
];
const TWO_STATES: [&str; 2] = [
    "a way that has broken no wall can still break one, so a cell needs one visited mark for each of the two states.",
    "벽을 부수지 않고 온 길은 나중에 벽을 부술 수 있으므로, \
     방문 표시는 부순 경우와 부수지 않은 경우를 따로 해야 합니다.",
];

static PATH_IS_COUNTED: Situation = situation(
    "path-is-counted",
    ["a path is looked for", "길을 찾을 때"],
    [
        "the answer counts the cells of a shortest path, with both corners, and is -1 if there is none.",
        "양 끝 칸을 포함해 가장 짧은 길의 칸 수를 세고, 길이 없으면 답은 -1입니다.",
    ],
)
.met_by(Spread::All);
static GOAL_IS_REACHED: Situation = situation(
    "goal-is-reached",
    ["there is a path to the goal", "도착 칸까지 가는 길이 있을 때"],
    [
        "the answer counts cells and not moves, so both corners are in it.",
        "이동 횟수가 아니라 칸의 수를 세므로 출발한 칸과 도착한 칸도 포함합니다.",
    ],
);
static NO_PATH: Situation = situation(
    "no-path",
    ["one broken wall does not open a way to the goal", "벽을 하나 부숴도 도착할 수 없을 때"],
    ["if there is no path, the answer is -1.", "길이 없으면 답은 -1입니다."],
);
static START_IS_GOAL: Situation = situation(
    "start-is-goal",
    ["the start is the goal", "출발 칸이 곧 도착 칸일 때"],
    [
        "on a map of one cell the path is that cell, so the answer is 1.",
        "지도가 한 칸뿐이면 그 칸이 곧 길이므로 답은 1입니다.",
    ],
)
.met_by(Spread::Few)
.stored(&["1 1\n0\n"]);
static NO_WALL: Situation = situation("no-wall", ["the map has no wall", "지도에 벽이 없을 때"], NEED_NOT_BREAK);
static BREAKING_IS_NO_HELP: Situation = situation(
    "breaking-is-no-help",
    ["a shortest path breaks no wall", "벽을 부수지 않고도 가장 짧게 갈 수 있을 때"],
    NEED_NOT_BREAK,
);
static MUST_BREAK: Situation = situation(
    "must-break",
    ["the goal can be reached only by breaking a wall", "벽을 부숴야만 도착할 수 있을 때"],
    [
        "any one wall may be broken, and its cell counts like any other.",
        "어느 벽이든 하나는 부술 수 있고, 부순 칸도 다른 칸처럼 셉니다.",
    ],
);
static BREAKING_IS_SHORTER: Situation = situation(
    "breaking-is-shorter",
    ["breaking a wall is shorter than going round", "돌아가는 것보다 벽을 부수는 쪽이 빠를 때"],
    [
        "the answer is the shorter of the best path that breaks a wall and the best that does not.",
        "벽을 부수는 길과 부수지 않는 길 가운데 더 짧은 쪽이 답입니다.",
    ],
);
static MORE_WALLS_WOULD_HELP: Situation = situation(
    "more-walls-would-help",
    ["breaking more than one wall would change the answer", "벽을 둘 이상 부수면 답이 달라질 때"],
    ["a path that has broken one wall can break no other.", "벽을 한 번 부순 뒤에는 다른 벽을 부술 수 없습니다."],
);
static MUST_TURN_BACK: Situation = situation(
    "must-turn-back",
    ["there is a path, but only with a move up or left", "위나 왼쪽으로도 움직여야 도착할 수 있을 때"],
    ["a move may go up, down, left or right.", "상하좌우 어느 쪽으로든 움직일 수 있습니다."],
);
static DIAGONAL_SHORTCUT: Situation = situation(
    "diagonal-shortcut",
    ["a diagonal move would change the answer", "대각선으로 가면 답이 달라질 때"],
    [
        "a move goes to a cell that shares a side, and never across a corner.",
        "변을 맞댄 칸으로만 움직이고, 대각선으로는 갈 수 없습니다.",
    ],
);
static ONE_MARK_CAN_FAIL: Situation = situation(
    "one-mark-can-fail",
    [
        "the path must save its break through a cell that breaking a wall reaches as soon or sooner",
        "벽을 부수고 와도 더 늦지 않게 닿는 칸을, 벽을 부수지 않은 채 지나가야 할 때",
    ],
    TWO_STATES,
);
static SLOWER_WAY_WINS: Situation = situation(
    "slower-way-wins",
    [
        "the path must save its break through a cell that breaking a wall reaches sooner",
        "벽을 부수면 더 빨리 닿는 칸을, 벽을 부수지 않고 돌아서 지나가야 할 때",
    ],
    TWO_STATES,
)
.stored(&["2 6\n010010\n000110\n", "6 2\n00\n10\n00\n01\n11\n00\n", "3 7\n0100010\n0101110\n0001110\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &PATH_IS_COUNTED,
    &GOAL_IS_REACHED,
    &NO_PATH,
    &START_IS_GOAL,
    &NO_WALL,
    &BREAKING_IS_NO_HELP,
    &MUST_BREAK,
    &BREAKING_IS_SHORTER,
    &MORE_WALLS_WOULD_HELP,
    &MUST_TURN_BACK,
    &DIAGONAL_SHORTCUT,
    &ONE_MARK_CAN_FAIL,
    &SLOWER_WAY_WINS,
];

pub(super) fn of_the_search(notes: &mut Notes, search: &Search<'_>, path: Option<&[State]>) {
    let goal = search.goal();
    notes.meets(&PATH_IS_COUNTED, || {
        Sighting::new(text!("the path must lead from <1> to <2>", "<1>에서 <2>까지 가야 합니다"), [START.cell, goal])
    });
    match path {
        Some(path) => {
            of_the_path(notes, search, path);
            of_the_wall(notes, search, path);
            of_visited_marks(notes, search, path);
        }
        None => {
            notes.witness(|| {
                text!(
                    "Every way from the start to the goal goes through at least two walls.",
                    "출발 칸에서 도착 칸까지 어느 길로 가도 벽을 둘 이상 지나야 합니다."
                )
            });
            notes.meets(&NO_PATH, || Sighting::new(text!("<1> is never reached", "<1>에 닿지 못합니다"), [goal]));
        }
    }
    of_shortcuts(notes, search);
}

fn broken_wall(path: &[State]) -> Option<Cell> {
    path.iter().find(|state| state.has_broken).map(|state| state.cell)
}

fn witness(path: &[State]) -> Text {
    let cells: Vec<_> = path.iter().map(|state| state.cell).collect();
    let (length, moves) = (cells.len(), moves_along(&cells));
    let (moves_en, moves_ko) = (moves.get(Lang::En), moves.get(Lang::Ko));
    match broken_wall(path).map(place) {
        _ if length == 1 => text!("The path is the one cell of the map.", "지도의 한 칸이 곧 길입니다."),
        Some(wall) => {
            let (wall_en, wall_ko) = (wall.get(Lang::En), wall.get(Lang::Ko));
            text!(
                "A shortest path goes {moves_en}. It breaks the wall at {wall_en}, and has {length} cells.",
                "가장 짧은 길은 {moves_ko} 순서로 갑니다. {wall_ko}의 벽을 부수며, 모두 {length}칸입니다."
            )
        }
        None => text!(
            "A shortest path goes {moves_en}. It breaks no wall, and has {length} cells.",
            "가장 짧은 길은 {moves_ko} 순서로 갑니다. 벽은 부수지 않으며, 모두 {length}칸입니다."
        ),
    }
}

fn of_the_path(notes: &mut Notes, search: &Search<'_>, path: &[State]) {
    notes.witness(|| witness(path));
    let length = path.len();
    let sighting = || {
        let cells = counted(length, "cell");
        Sighting::new(text!("the path to <1> has {cells}", "<1>까지 가는 길은 {length}칸입니다"), [search.goal()])
    };
    notes.meets(&GOAL_IS_REACHED, sighting);
    if length == 1 {
        notes.meets(&START_IS_GOAL, sighting);
    }
    let mut moves = path.array_windows().map(|[from, to]| [from.cell, to.cell]);
    if let Some(back) = moves.find(|[from, to]| to < from) {
        let what = || text!("the path goes from <1> to <2>", "<1>에서 <2>로 움직입니다");
        notes.meets(&MUST_TURN_BACK, || Sighting::new(what(), back));
    }
}

fn of_the_wall(notes: &mut Notes, search: &Search<'_>, path: &[State]) {
    let length = path.len();
    match (broken_wall(path), search.length_to(search.goal(), false)) {
        (Some(wall), None) => notes.meets(&MUST_BREAK, || {
            Sighting::new(text!("the path breaks the wall at <1>", "<1>의 벽을 부수고 지나갑니다"), [wall])
        }),
        (Some(wall), Some(round)) => notes.meets(&BREAKING_IS_SHORTER, || {
            let what = text!(
                "breaking the wall at <1> gives {length} cells, and going round gives {round}",
                "<1>의 벽을 부수면 {length}칸이고, 돌아가면 {round}칸입니다"
            );
            Sighting::new(what, [wall])
        }),
        (None, _) => {
            let sighting = || {
                let what = text!("the path reaches <1> with no wall broken", "벽을 부수지 않고 <1>에 도착합니다");
                Sighting::new(what, [search.goal()])
            };
            notes.meets(&BREAKING_IS_NO_HELP, sighting);
            if !search.map.values().contains(&WALL) {
                notes.meets(&NO_WALL, sighting);
            }
        }
    }
}

fn of_shortcuts(notes: &mut Notes, search: &Search<'_>) {
    let (rows, columns) = search.map.size();
    let straight = rows + columns - 1;
    if search.answer() != Some(straight) {
        let what = || {
            text!("going through every wall would give {straight} cells", "벽을 모두 부수며 가면 {straight}칸입니다")
        };
        notes.meets(&MORE_WALLS_WOULD_HELP, || Sighting::new(what(), []));
    }
    notes.spend(2 * rows * columns);
    let with_diagonals = Search::new(search.map, Moves::SidesAndCorners).answer();
    if let Some(cells) = with_diagonals.filter(|_| with_diagonals != search.answer()) {
        let what =
            || text!("diagonal moves would give a path of {cells} cells", "대각선으로 가면 {cells}칸 만에 도착합니다");
        notes.meets(&DIAGONAL_SHORTCUT, || Sighting::new(what(), []));
    }
}

/// With one mark a cell goes to whichever state comes first. When both come together, the order of the directions
/// picks one, so the search is tried with each as the winner.
fn of_visited_marks(notes: &mut Notes, search: &Search<'_>, path: &[State]) {
    let Some(wall) = broken_wall(path) else { return };
    notes.spend(2 * search.map.values().len());
    let fails = |broken_wins_ties| length_with_one_mark(search.map, broken_wins_ties) != Some(path.len());
    let always_fails = fails(false);
    let sometimes_fails = always_fails || fails(true);

    for (situation, is_met, least_lead) in
        [(&ONE_MARK_CAN_FAIL, sometimes_fails, 0), (&SLOWER_WAY_WINS, always_fails, 1)]
    {
        let before_the_wall = path.iter().take_while(|state| !state.has_broken).zip(1..);
        let contested = before_the_wall.filter_map(|(state, unbroken)| {
            let broken = search.length_to(state.cell, true)?;
            (broken + least_lead <= unbroken).then_some((state.cell, broken, unbroken))
        });
        // The last such cell is the nearest to the wall that needs the break.
        if is_met && let Some((cell, broken, unbroken)) = contested.last() {
            notes.meets(situation, || {
                let what = text!(
                    "<1> is cell {broken} of a way that has broken a wall, and cell {unbroken} of the path, \
                     which saves its break for <2>",
                    "<1>에는 벽을 부수면 {broken}칸, 부수지 않으면 {unbroken}칸 만에 닿는데, \
                     부수지 않고 와야 <2>의 벽을 부술 수 있습니다"
                );
                Sighting::new(what, [cell, wall])
            });
        }
    }
}

/// The length of the path that a search finds if it enters each cell only once, in whichever state comes first.
fn length_with_one_mark(map: &Grid<i64>, broken_wins_ties: bool) -> Option<usize> {
    let goal = (map.rows() - 1, map.cols() - 1);
    let mut is_visited = map.map_cells(|cell| cell == START.cell);
    let (mut newest, mut length) = (vec![START], 1);
    while !is_visited[goal] && !newest.is_empty() {
        let moves_from = |&state: &State| map.neighbours(state.cell).filter_map(move |to| after_move(map, state, to));
        newest = newest.iter().flat_map(moves_from).filter(|state| !is_visited[state.cell]).collect();
        newest.sort_by_key(|state| state.has_broken != broken_wins_ties);
        newest.retain(|state| !std::mem::replace(&mut is_visited[state.cell], true));
        length += 1;
    }
    is_visited[goal].then_some(length)
}
