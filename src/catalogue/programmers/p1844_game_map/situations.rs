//! How the search ends, and what makes a map harder than a walk down and to the right.

use itertools::Itertools;

use super::{OPEN, START, goal_of};
use crate::catalogue::shared::corner_maze_situations::{CELLS_OFF_THE_PATH, GOAL_IS_NOT_FARTHEST, LONGER_PATH};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::grid::toolkit::{Direction, Distances, moves_along};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

static MAP_IS_SEARCHED: Situation = situation(
    "map-is-searched",
    ["the map is searched", "맵을 탐색할 때"],
    [
        "a 1 is open and a 0 is a wall. The answer is the number of cells on a shortest path, or -1 if there is none.",
        "1은 길이고 0은 벽입니다. 가장 짧은 길의 칸 수가 답이고, 길이 없으면 -1입니다.",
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
    ["there is no path to the goal", "도착 칸까지 가는 길이 없을 때"],
    ["if the goal cannot be reached, the answer is -1.", "도착 칸에 갈 수 없으면 -1을 반환합니다."],
);
static START_IS_SHUT_IN: Situation = situation(
    "start-is-shut-in",
    ["no move can be made from the start", "출발 칸에서 한 칸도 움직일 수 없을 때"],
    ["the answer is -1 even if the search ends where it starts.", "탐색이 출발 칸에서 바로 끝나도 답은 -1입니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &MAP_IS_SEARCHED,
    &GOAL_IS_REACHED,
    &NO_PATH,
    &START_IS_SHUT_IN,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
    &LONGER_PATH,
    &CELLS_OFF_THE_PATH,
    &GOAL_IS_NOT_FARTHEST,
];

pub(super) fn of_the_search(notes: &mut Notes, map: &Grid<i64>, distances: &Distances, answer: i64) {
    let goal = goal_of(map);
    let mut findings = Findings::new(notes, answer, map.values().len());
    findings.meets_always(&MAP_IS_SEARCHED);
    compare_other_moves(&mut findings, |moves| {
        let moves_to_goal = moves.fewest(map, &[START], |value| value == OPEN)[goal];
        or_minus_one(moves_to_goal.map(|moves| moves + 1))
    });
    if let Some(path) = distances.path_to(goal) {
        return of_the_path(&mut findings, map, distances, &path);
    }
    findings
        .witness(|| text!("Walls cut the goal off from the start.", "출발 칸과 도착 칸 사이가 벽으로 막혀 있습니다."));
    findings.meets_at(&NO_PATH, Some(goal), ["the search never reaches <1>", "탐색이 <1>에 닿지 못합니다"]);
    let shut_in = (distances.longest() == 0).then_some(START);
    findings.meets_at(&START_IS_SHUT_IN, shut_in, ["<1> has only walls beside it", "<1>의 이웃이 모두 벽입니다"]);
}

fn of_the_path(findings: &mut Findings<'_, i64>, map: &Grid<i64>, distances: &Distances, path: &[Cell]) {
    let (cells, goal) = (path.len(), goal_of(map));
    findings.witness(|| {
        let moves = moves_along(path);
        let (en, ko) = in_both(&moves);
        text!(
            "A shortest path goes {en}. It has {cells} cells.",
            "{ko} 순서로 가는 길이 가장 짧고, 모두 {cells}칸입니다."
        )
    });
    findings.meets(&GOAL_IS_REACHED, &[START, goal], || {
        text!("the path has {cells} cells, from <1> to <2>", "<1>부터 <2>까지 {cells}칸입니다")
    });

    let mut is_on_path = map.map(|_| false);
    path.iter().for_each(|&cell| is_on_path[cell] = true);
    let aside = map.cells().find(|&cell| distances.to(cell).is_some() && !is_on_path[cell]);
    findings.meets_at(
        &CELLS_OFF_THE_PATH,
        aside,
        ["<1> can be reached, but is not on the path", "<1>은 갈 수는 있지만 가장 짧은 길에서는 지나지 않는 칸입니다"],
    );
    let farther = map.cells().find(|&cell| distances.to(cell) > distances.to(goal));
    findings.meets_at(
        &GOAL_IS_NOT_FARTHEST,
        farther,
        ["<1> is farther away than the goal", "<1>이 도착 칸보다 멉니다"],
    );

    for order in Direction::ALL.into_iter().permutations(Direction::ALL.len()) {
        findings.compare(&LONGER_PATH, || cells_of_the_first_path(map, &order) as i64);
    }
}

/// The cells of the path that a depth-first search finds, if it tries the directions in this order.
fn cells_of_the_first_path(map: &Grid<i64>, order: &[Direction]) -> usize {
    let mut is_free = map.map_cells(|cell| map[cell] == OPEN && cell != START);
    let mut path = vec![START];
    while let Some(&cell) = path.last().filter(|&&last| last != goal_of(map)) {
        let mut ahead = order.iter().filter_map(|&direction| map.step(cell, direction));
        if let Some(next) = ahead.find(|&next| is_free[next]) {
            is_free[next] = false;
            path.push(next);
        } else {
            path.pop();
        }
    }
    path.len()
}
