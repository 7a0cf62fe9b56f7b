//! The number of ways to each cell, row by row.

use super::{EMPTY, START, Ways, goal_of, ways_to_the_goal};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const COUNTED: [&str; 2] = [
    "ways to bring the front end here: {value}; horizontal in {a}, vertical in {b}, and diagonal in the rest",
    "파이프 끝이 여기 오는 방법은 {value}가지입니다. 가로가 {a}가지, 세로가 {b}가지이고 나머지는 대각선입니다",
];

static OPEN: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["no way here has been found", "여기 오는 방법을 찾지 못한 칸입니다"]);
static WALL: Look = look(Hue::Grey, ["wall", "벽"], ["the pipe may not touch it", "파이프가 닿으면 안 되는 칸입니다"])
    .marked(Mark::Square);
static PIPE: Look = look(
    Hue::Purple,
    ["pipe at the start", "처음 놓인 파이프"],
    ["the pipe starts here", "파이프가 처음 놓인 칸입니다"],
)
.marked(Mark::Disc);
static REACHED: Look = look(Hue::Blue, ["ways to here", "여기 오는 방법의 수"], COUNTED).numbered();
static JUST_COUNTED: Look = look(Hue::Yellow, ["just counted", "방금 센 칸"], COUNTED).numbered();
static GOAL: Look = look(Hue::Green, ["goal", "도착 칸"], COUNTED).numbered().marked(Mark::Star);

fn as_given(house: &Grid<i64>) -> Grid<Shown> {
    let mut tiles = house.map(|&value| Shown::new(if value == EMPTY { &OPEN } else { &WALL }, value));
    tiles[(0, 0)] = Shown::new(&PIPE, EMPTY);
    tiles[START] = Shown::new(&PIPE, EMPTY);
    tiles
}

fn count(look: &'static Look, [horizontal, diagonal, vertical]: [i64; 3]) -> Shown {
    Shown::new(look, horizontal + diagonal + vertical).with_facts(horizontal, vertical)
}

fn counted_down_to(house: &Grid<i64>, ways: &Ways, last_row: usize, newest: &'static Look) -> Grid<Shown> {
    let mut tiles = as_given(house);
    for cell in house.cells().filter(|&cell| cell.0 <= last_row && ways[cell] != [0; 3]) {
        tiles[cell] = count(if cell.0 == last_row { newest } else { &REACHED }, ways[cell]);
    }
    tiles
}

pub(super) fn start(house: &Grid<i64>) -> Step {
    let caption =
        text!("The pipe starts horizontal, in the top left corner", "파이프는 왼쪽 위에 가로로 놓여 있습니다");
    Step { caption, tiles: as_given(house) }
}

pub(super) fn down_to_row(house: &Grid<i64>, ways: &Ways, row: usize) -> Step {
    let number = row + 1;
    let caption = match ways.row(row).iter().all(|&ways| ways == [0; 3]) {
        true => text!("The pipe cannot reach row {number}", "파이프는 {number}행에 닿지 못합니다"),
        false => text!(
            "The ways to bring the front end to row {number}",
            "파이프 끝을 {number}행의 각 칸으로 옮기는 방법의 수"
        ),
    };
    Step { caption, tiles: counted_down_to(house, ways, row, &JUST_COUNTED) }
}

pub(super) fn at_the_goal(house: &Grid<i64>, ways: &Ways) -> Step {
    let (goal, total) = (goal_of(ways), ways_to_the_goal(ways));
    let mut tiles = counted_down_to(house, ways, goal.0, &REACHED);
    if house[goal] == EMPTY {
        tiles[goal] = count(&GOAL, ways[goal]);
    }
    Step {
        caption: text!("Ways to the bottom right corner: {total}", "오른쪽 아래 칸까지 가는 방법은 {total}가지입니다"),
        tiles,
    }
}
