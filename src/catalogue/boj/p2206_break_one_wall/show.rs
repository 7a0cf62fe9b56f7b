//! The search as it widens, and then one shortest path. A cell's number counts the cells of the shortest way to it.

use super::{START, Search, State, WALL};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const UNBROKEN_NAME: [&str; 2] = ["reached with no wall broken", "벽을 부수지 않고 도달한 칸"];

static STANDING_WALL: Look = look(
    Hue::Grey,
    ["wall", "벽"],
    ["a 1, which can be entered only by breaking it", "1인 칸이라 부숴야만 들어갑니다"],
)
.marked(Mark::Square);
static UNREACHED: Look = look(
    Hue::Blank,
    ["open", "지나갈 수 있는 칸"],
    ["open, and the search has not reached it", "지나갈 수 있는 칸이고, 탐색이 닿지 않았습니다"],
);
static FIRST_CELL: Look =
    look(Hue::Blue, UNBROKEN_NAME, ["the start, which counts as cell 1", "출발하는 칸도 세므로 1입니다"]).numbered();
static UNBROKEN: Look = look(
    Hue::Blue,
    UNBROKEN_NAME,
    ["a shortest way here has {value} cells, and breaks no wall", "벽을 부수지 않고 {value}칸 만에 옵니다"],
)
.numbered();
static BREAKABLE_WALL: Look = look(
    Hue::Sand,
    ["wall that can be broken", "부술 수 있는 벽"],
    ["a way that breaks this wall enters it as cell {value}", "이 벽을 부수면 여기가 길의 {value}번째 칸이 됩니다"],
)
.numbered()
.marked(Mark::Square);
static BROKEN: Look = look(
    Hue::Orange,
    ["reached by breaking a wall", "벽을 부수고 도달한 칸"],
    [
        "a way of {value} cells leads here, but it can break no other wall",
        "벽을 부수고 {value}칸 만에 왔으므로 더는 벽을 부술 수 없습니다",
    ],
)
.numbered()
.marked(Mark::Ring);
static REACHED_AGAIN: Look = look(
    Hue::Purple,
    ["reached again, with no wall broken", "벽을 부수지 않고 다시 도달한 칸"],
    [
        "{value} cells by breaking a wall, or {a} with the break still in hand; the search goes on from both",
        "벽을 부수면 {value}칸, 부수지 않으면 {a}칸 만에 옵니다. 두 경우 모두 탐색을 이어 갑니다",
    ],
)
.numbered()
.marked(Mark::Disc);
static ON_THE_PATH: Look = look(
    Hue::Green,
    ["shortest path", "가장 짧은 길"],
    ["cell {value} of a shortest path", "가장 짧은 길의 {value}번째 칸입니다"],
)
.numbered()
.marked(Mark::Star);
static BROKEN_WALL: Look = look(
    Hue::Red,
    ["the broken wall", "부순 벽"],
    ["the path breaks this wall, which is its cell {value}", "이 벽을 부수고 지나가며, 길의 {value}번째 칸입니다"],
)
.numbered()
.marked(Mark::Cross);

/// A cell once the search has followed all ways of at most so many cells.
fn tile_within(cells: usize, cell: Cell, search: &Search<'_>) -> Shown {
    let length = |has_broken| search.length_to(cell, has_broken).filter(|&length| length <= cells);
    let is_wall = search.map[cell] == WALL;
    match (length(false), length(true)) {
        _ if cell == START.cell => Shown::new(&FIRST_CELL, 1),
        (Some(unbroken), Some(broken)) if broken < unbroken => {
            Shown::new(&REACHED_AGAIN, broken as i64).with_facts(unbroken as i64, 0)
        }
        (Some(unbroken), _) => Shown::new(&UNBROKEN, unbroken as i64),
        (None, Some(broken)) => Shown::new(if is_wall { &BREAKABLE_WALL } else { &BROKEN }, broken as i64),
        (None, None) => Shown::new(if is_wall { &STANDING_WALL } else { &UNREACHED }, 0),
    }
}

fn tiles_within(cells: usize, search: &Search<'_>) -> Grid<Shown> {
    search.map.map_cells(|cell| tile_within(cells, cell, search))
}

pub(super) fn reached_within(cells: usize, search: &Search<'_>) -> Step {
    let caption = match cells {
        1 => text!("The search starts in the top left corner", "왼쪽 위 칸에서 탐색을 시작합니다"),
        _ => text!("Where a path of up to {cells} cells can lead", "출발 칸을 포함해 {cells}칸 안에 닿는 곳"),
    };
    Step { caption, tiles: tiles_within(cells, search) }
}

pub(super) fn end(path: Option<&[State]>, search: &Search<'_>) -> Step {
    let Some(path) = path else {
        let caption = text!(
            "One broken wall does not open a way to the goal, so the answer is -1",
            "벽을 하나 부숴도 도착할 수 없으므로 답은 -1입니다"
        );
        return Step { caption, tiles: tiles_within(search.longest, search) };
    };
    let (length, cells) = (path.len(), counted(path.len(), "cell"));
    let mut tiles = tiles_within(length, search);
    for (number, &State { cell, .. }) in (1..).zip(path) {
        tiles[cell] = Shown::new(if search.map[cell] == WALL { &BROKEN_WALL } else { &ON_THE_PATH }, number);
    }
    let caption =
        text!("A shortest path has {cells}, counting both ends", "가장 짧은 길은 양 끝 칸을 포함해 {length}칸입니다");
    Step { caption, tiles }
}
