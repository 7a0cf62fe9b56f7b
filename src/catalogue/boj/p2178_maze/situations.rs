//! What makes a maze harder than a walk down and to the right.

use itertools::Itertools;

use super::OPEN;
use crate::catalogue::shared::corner_maze_situations::{CELLS_OFF_THE_PATH, GOAL_IS_NOT_FARTHEST, LONGER_PATH};
use crate::grid::moves::Moves;
use crate::grid::toolkit::{Direction, Distances, moves_along};
use crate::grid::{Cell, Grid};
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const FOUR_WAYS: [&str; 2] = ["a move may go up, down, left or right.", "상하좌우 어느 쪽으로든 움직일 수 있습니다."];

static PATH_IS_COUNTED: Situation = situation(
    "path-is-counted",
    ["the cells of the path are counted", "지나간 칸의 수를 셀 때"],
    [
        "a move goes to a cell that shares a side. The answer counts cells and not moves, so both corners are in it.",
        "변을 맞댄 칸으로만 움직입니다. 이동 횟수가 아니라 칸의 수를 세므로 출발한 칸과 도착한 칸도 포함합니다.",
    ],
)
.met_by(Spread::All);
static MUST_GO_UP: Situation = situation(
    "must-go-up",
    ["every shortest path has a move up", "가장 짧은 길로 가려면 위로도 움직여야 할 때"],
    FOUR_WAYS,
);
static MUST_GO_LEFT: Situation = situation(
    "must-go-left",
    ["every shortest path has a move left", "가장 짧은 길로 가려면 왼쪽으로도 움직여야 할 때"],
    FOUR_WAYS,
);
static WRAP_SHORTCUT: Situation = situation(
    "wrap-shortcut",
    ["leaving by the top or the left edge would be a shortcut", "위쪽이나 왼쪽 가장자리 밖으로 나가면 더 빠를 때"],
    [
        "no move leaves the maze, so an index of -1 is no cell.",
        "미로 밖으로는 나갈 수 없습니다. 인덱스 -1은 없는 칸입니다.",
    ],
);
static WALL_IN_THE_WAY: Situation = situation(
    "wall-in-the-way",
    ["walls force a detour", "벽 때문에 돌아가야 할 때"],
    [
        "a 0 cannot be entered, and a path may have to go back up or left.",
        "0인 칸은 지나갈 수 없으므로 위나 왼쪽으로 돌아가야 할 수도 있습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &PATH_IS_COUNTED,
    &MUST_GO_UP,
    &MUST_GO_LEFT,
    &WALL_IN_THE_WAY,
    &LONGER_PATH,
    &CELLS_OFF_THE_PATH,
    &GOAL_IS_NOT_FARTHEST,
    &WRAP_SHORTCUT,
];

pub(super) fn of_the_path(notes: &mut Notes, maze: &Grid<i64>, distances: &Distances, path: &[Cell]) {
    let (cells, goal) = (path.len(), path[path.len() - 1]);
    notes.witness(|| {
        let moves = moves_along(path);
        let (en, ko) = (moves.get(Lang::En), moves.get(Lang::Ko));
        text!(
            "A shortest path goes {en}. It has {cells} cells.",
            "가장 짧은 길은 {ko} 순서로 가고, 모두 {cells}칸입니다."
        )
    });
    notes.meets(&PATH_IS_COUNTED, || {
        let what = text!("the path has {cells} cells, from <1> to <2>", "<1>부터 <2>까지 {cells}칸입니다");
        Sighting::new(what, [path[0], goal])
    });
    of_turning_back(notes, maze, path);
    of_other_cells(notes, maze, distances, path);
    of_wrapping(notes, maze, path);
}

fn of_turning_back(notes: &mut Notes, maze: &Grid<i64>, path: &[Cell]) {
    for (situation, back) in [(&MUST_GO_UP, Direction::Up), (&MUST_GO_LEFT, Direction::Left)] {
        let Some(&step) = path.array_windows().find(|&&[from, to]| Direction::between(from, to) == back) else {
            continue;
        };
        let sighting = || Sighting::new(text!("the path goes from <1> to <2>", "<1>에서 <2>로 움직입니다"), step);
        notes.meets(&WALL_IN_THE_WAY, sighting);
        let other_moves = |cell| maze.neighbours(cell).filter(|&to| Direction::between(cell, to) != back).collect();
        if cells_of_a_path(notes, maze, other_moves) != Some(path.len()) {
            notes.meets(situation, sighting);
        }
    }
}

fn of_other_cells(notes: &mut Notes, maze: &Grid<i64>, distances: &Distances, path: &[Cell]) {
    let mut is_on_path = maze.map(|_| false);
    path.iter().for_each(|&cell| is_on_path[cell] = true);
    let steps = path.len() - 1;
    if let Some(cell) = maze.cells().find(|&cell| distances.to(cell).is_some() && !is_on_path[cell]) {
        let what = || {
            text!("<1> can be reached, but is not on the path", "<1>은 갈 수는 있지만 가장 짧은 길에는 없는 칸입니다")
        };
        notes.meets(&CELLS_OFF_THE_PATH, || Sighting::new(what(), [cell]));
    }
    if let Some(cell) = maze.cells().find(|&cell| distances.to(cell) > Some(steps)) {
        let what = || text!("<1> is farther away than the goal", "<1>이 도착 칸보다 멉니다");
        notes.meets(&GOAL_IS_NOT_FARTHEST, || Sighting::new(what(), [cell]));
    }
    if let Some(detour) = depth_first_detour(notes, maze, path) {
        let cells = detour.len();
        let leaves_at = detour.into_iter().find(|&cell| !is_on_path[cell]);
        let what = || text!("another path, through <1>, has {cells} cells", "<1>을 지나는 다른 길은 {cells}칸입니다");
        notes.meets(&LONGER_PATH, || Sighting::new(what(), leaves_at.or(Some(path[1]))));
    }
}

/// A longer path than the shortest, if a depth-first search finds one with any order of the four directions.
fn depth_first_detour(notes: &mut Notes, maze: &Grid<i64>, shortest: &[Cell]) -> Option<Vec<Cell>> {
    Direction::ALL.into_iter().permutations(4).find_map(|order| {
        notes.spend(maze.values().len());
        let mut is_seen = maze.map_cells(|cell| cell == shortest[0]);
        let mut path = vec![shortest[0]];
        while let Some(&cell) = path.last().filter(|&last| Some(last) != shortest.last()) {
            let mut ahead = order.iter().filter_map(|&direction| maze.step(cell, direction));
            match ahead.find(|&next| maze[next] == OPEN && !is_seen[next]) {
                Some(next) => {
                    is_seen[next] = true;
                    path.push(next);
                }
                None => drop(path.pop()),
            }
        }
        (path.len() > shortest.len()).then_some(path)
    })
}

fn of_wrapping(notes: &mut Notes, maze: &Grid<i64>, path: &[Cell]) {
    let with_wrapping = |cell| Moves::SidesAndWrapping.leaving(cell, maze.size()).collect();
    if let Some(cells) = cells_of_a_path(notes, maze, with_wrapping).filter(|&cells| cells < path.len()) {
        let what = || {
            text!(
                "coming back in on the far side would give a path of {cells} cells",
                "반대쪽으로 넘어가면 {cells}칸 만에 도착합니다"
            )
        };
        notes.meets(&WRAP_SHORTCUT, || Sighting::new(what(), []));
    }
}

/// The cells of a shortest path between the corners, if a move from a cell could lead to any of `moves(cell)`.
fn cells_of_a_path(notes: &mut Notes, maze: &Grid<i64>, moves: impl Fn(Cell) -> Vec<Cell>) -> Option<usize> {
    notes.spend(maze.values().len());
    let moves_from = |cell| moves(cell).into_iter().filter(|&next| maze[next] == OPEN);
    let moves_to_goal = maze.fewest_moves(&[(0, 0)], moves_from)[(maze.rows() - 1, maze.cols() - 1)]?;
    Some(moves_to_goal + 1)
}
