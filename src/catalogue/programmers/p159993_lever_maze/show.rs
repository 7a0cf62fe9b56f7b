//! Each of the two searches as it widens, and the path that it finds. A cell's number is the second of getting there.

use super::{Maze, WALL};
use crate::grid::toolkit::Distances;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const REACHED_REASON: [&str; 2] = [
    "it is next to row {a}, column {b}, so this search gets here at second {value}",
    "{a}행 {b}열에서 한 칸 더 오면 되므로, 이번 탐색에서는 {value}초에 도달합니다",
];

static BLOCKED: Look =
    look(Hue::Grey, ["wall", "벽"], ["an X, which cannot be entered", "X인 칸이라 지나갈 수 없습니다"])
        .with_letter('X');
static PASSAGE: Look =
    look(Hue::Blank, ["passage", "통로"], ["an O, which can be entered", "O인 칸이라 지나갈 수 있습니다"]);
static START: Look = look(
    Hue::Sand,
    ["start", "시작 지점"],
    ["the start, which can be crossed again", "시작 지점입니다. 다시 지나갈 수 있습니다"],
)
.with_letter('S');
static LEVER: Look =
    look(Hue::Orange, ["lever", "레버"], ["the lever, which opens the exit", "출구를 여는 레버입니다"])
        .with_letter('L');
static EXIT: Look = look(
    Hue::Purple,
    ["exit", "출구"],
    ["the exit, which can be crossed even while it is shut", "출구입니다. 열리기 전에도 지나갈 수 있습니다"],
)
.with_letter('E');
static REACHED: Look = look(Hue::Blue, ["reached", "도달한 칸"], REACHED_REASON).numbered().shaded();
static JUST_REACHED: Look = look(Hue::Yellow, ["just reached", "방금 도달한 칸"], REACHED_REASON).numbered();
static ON_THE_PATH: Look = look(
    Hue::Green,
    ["shortest path", "가장 짧은 길"],
    ["the walk is here at second {value}", "{value}초에 이 칸을 지납니다"],
)
.numbered();
static CUT_OFF: Look = look(
    Hue::Red,
    ["out of reach", "갈 수 없는 곳"],
    ["the walk must get here, but walls cut it off", "꼭 가야 하는 칸인데 벽에 막혀 있습니다"],
)
.marked(Mark::Star);

fn tiles_of(maze: &Maze) -> Grid<Shown> {
    let look_of = |letter| match letter {
        WALL => &BLOCKED,
        'S' => &START,
        'L' => &LEVER,
        'E' => &EXIT,
        _ => &PASSAGE,
    };
    maze.cells.map(|&letter| Shown::new(look_of(letter), 0))
}

/// A search that began at second `began`, after so many steps. The start, the lever and the exit stay in view.
pub(super) fn search(maze: &Maze, distances: &Distances, began: usize, steps: usize) -> Step {
    let mut tiles = tiles_of(maze);
    for cell in maze.cells.cells().filter(|cell| ![maze.start, maze.lever, maze.exit].contains(cell)) {
        let Some(moves) = distances.to(cell).filter(|&moves| moves <= steps) else { continue };
        let previous = distances.came_from(cell).expect("no search begins in a passage");
        let look = if moves == steps { &JUST_REACHED } else { &REACHED };
        tiles[cell] = Shown::new(look, (began + moves) as i64).with_place(previous);
    }
    let second = began + steps;
    let caption = match began {
        0 => text!(
            "Second {second}: searching from the start for the lever",
            "{second}초: 시작 지점에서 레버를 찾습니다"
        ),
        _ => text!(
            "Second {second}: searching afresh from the lever for the exit",
            "{second}초: 레버에서 새로 탐색해 출구를 찾습니다"
        ),
    };
    Step { caption, tiles }
}

pub(super) fn cut_off(maze: &Maze, distances: &Distances, began: usize, goal: Cell) -> Step {
    let mut tiles = search(maze, distances, began, distances.longest() + 1).tiles;
    tiles[goal] = Shown::new(&CUT_OFF, 0);
    let caption = if goal == maze.lever {
        text!("The lever cannot be reached, so the answer is -1", "레버에 갈 수 없으므로 답은 -1입니다")
    } else {
        text!("The exit cannot be reached, so the answer is -1", "출구에 갈 수 없으므로 답은 -1입니다")
    };
    Step { caption, tiles }
}

/// The last `cells` of the walk, which the latest search has found.
pub(super) fn walked(maze: &Maze, walk: &[Cell], cells: usize) -> Step {
    let mut tiles = tiles_of(maze);
    for (second, &cell) in walk.iter().enumerate().skip(walk.len() - cells) {
        tiles[cell] = Shown::new(&ON_THE_PATH, second as i64);
    }
    let second = walk.len() - 1;
    let caption = if walk[second] == maze.lever {
        text!("The lever is pulled at second {second}", "{second}초에 레버를 당깁니다")
    } else {
        text!("The walk leaves by the exit at second {second}", "{second}초에 출구로 빠져나갑니다")
    };
    Step { caption, tiles }
}
