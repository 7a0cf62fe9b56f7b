//! The board after each tilt of a shortest way. If there is no way, the cells on which red can come to rest.

use super::{HOLE, MOST_TILTS, Marbles, Puzzle, Search, Tilt, WALL};
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::message::{Lang, counted};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const RED_NAME: [&str; 2] = ["red marble", "빨간 구슬"];
const BLUE_NAME: [&str; 2] = ["blue marble", "파란 구슬"];
const AT_FIRST: [&str; 2] = ["it starts here", "처음 놓인 자리입니다"];
const AT_A_WALL: [&str; 2] =
    ["it was at row {a}, column {b}, and a wall stops it here", "{a}행 {b}열에 있던 구슬이 벽에 막혀 여기에 멈춥니다"];
const AT_A_MARBLE: [&str; 2] = [
    "it was at row {a}, column {b}, and the other marble stops it here",
    "{a}행 {b}열에 있던 구슬이 다른 구슬에 막혀 여기에 멈춥니다",
];

/// The looks of one marble.
struct MarbleLooks {
    at_first: Look,
    at_a_wall: Look,
    at_a_marble: Look,
}

const fn marble_looks(hue: Hue, name: [&'static str; 2], letter: char) -> MarbleLooks {
    MarbleLooks {
        at_first: look(hue, name, AT_FIRST).with_letter(letter),
        at_a_wall: look(hue, name, AT_A_WALL).with_letter(letter),
        at_a_marble: look(hue, name, AT_A_MARBLE).with_letter(letter),
    }
}

static RED_MARBLE: MarbleLooks = marble_looks(Hue::Red, RED_NAME, 'R');
static BLUE_MARBLE: MarbleLooks = marble_looks(Hue::Blue, BLUE_NAME, 'B');
static SOLID: Look =
    look(Hue::Grey, ["wall", "벽"], ["no marble can enter it", "구슬이 들어갈 수 없습니다"]).marked(Mark::Square);
static OPEN: Look = look(Hue::Blank, ["floor", "빈칸"], ["a marble can roll over it", "구슬이 지나갈 수 있습니다"]);
static EMPTY_HOLE: Look =
    look(Hue::Yellow, ["hole", "구멍"], ["a marble that rolls here falls in", "여기로 굴러온 구슬은 빠집니다"])
        .with_letter('O');
static RED_HAS_FALLEN: Look = look(
    Hue::Green,
    ["red is in the hole", "빨간 구슬이 빠진 구멍"],
    ["red rolled here from row {a}, column {b}", "빨간 구슬이 {a}행 {b}열에서 굴러와 빠졌습니다"],
)
.marked(Mark::Star);
static RESTING_PLACE: Look = look(
    Hue::Orange,
    ["red can rest here", "빨간 구슬이 멈출 수 있는 칸"],
    ["the fewest tilts that leave red here: {value}", "빨간 구슬을 여기에 세우려면 {value}번 기울여야 합니다"],
)
.numbered();

fn empty_board(puzzle: &Puzzle) -> Grid<Shown> {
    puzzle.board.map(|&letter| match letter {
        WALL => Shown::new(&SOLID, 0),
        HOLE => Shown::new(&EMPTY_HOLE, 0),
        _ => Shown::new(&OPEN, 0),
    })
}

fn with_marbles_at_first(mut tiles: Grid<Shown>, Marbles { red, blue }: Marbles) -> Grid<Shown> {
    tiles[red] = Shown::new(&RED_MARBLE.at_first, 0);
    tiles[blue] = Shown::new(&BLUE_MARBLE.at_first, 0);
    tiles
}

fn stopped(looks: &'static MarbleLooks, cell: Cell, direction: Direction, puzzle: &Puzzle) -> &'static Look {
    match puzzle.board.step(cell, direction) {
        _ if cell == puzzle.hole => &RED_HAS_FALLEN,
        Some(ahead) if puzzle.board[ahead] != WALL => &looks.at_a_marble,
        _ => &looks.at_a_wall,
    }
}

fn tiles_after(&Tilt { direction, before, after }: &Tilt, puzzle: &Puzzle) -> Grid<Shown> {
    let mut tiles = empty_board(puzzle);
    for (looks, from, to) in [(&RED_MARBLE, before.red, after.red), (&BLUE_MARBLE, before.blue, after.blue)] {
        tiles[to] = Shown::new(stopped(looks, to, direction, puzzle), 0).with_place(from);
    }
    tiles
}

pub(super) fn start(puzzle: &Puzzle) -> Step {
    let tiles = with_marbles_at_first(empty_board(puzzle), puzzle.start);
    Step { caption: text!("The board as it is given", "처음 판의 모습"), tiles }
}

pub(super) fn after_tilt(number: usize, tilt: &Tilt, puzzle: &Puzzle) -> Step {
    let (en, ko) = (tilt.direction.name(Lang::En), tilt.direction.name(Lang::Ko));
    Step {
        caption: text!("Tilt {number}: {en}", "{number}번째 기울이기: {ko}"), tiles: tiles_after(tilt, puzzle)
    }
}

pub(super) fn end(search: &Search, puzzle: &Puzzle) -> Step {
    let Some(way) = &search.winning_way else { return no_way(search, puzzle) };
    let (count, tilts) = (way.len(), counted(way.len(), "tilt"));
    let caption = if count <= MOST_TILTS {
        text!(
            "Red is out after {tilts}, and no way is shorter",
            "{count}번 만에 빨간 구슬을 꺼냅니다. 더 빠른 방법은 없습니다"
        )
    } else {
        text!(
            "The shortest way has {tilts}, which is more than {MOST_TILTS}, so the answer is -1",
            "적어도 {count}번 기울여야 해서 {MOST_TILTS}번을 넘으므로 답은 -1입니다"
        )
    };
    Step { caption, tiles: tiles_after(&way[count - 1], puzzle) }
}

fn no_way(search: &Search, puzzle: &Puzzle) -> Step {
    let mut tiles = empty_board(puzzle);
    // The nearest positions are drawn last, so each cell keeps its fewest tilts.
    for position in search.positions.iter().rev() {
        tiles[position.marbles.red] = Shown::new(&RESTING_PLACE, position.way.len() as i64);
    }
    let caption = text!(
        "No tilts get red out without blue, so the answer is -1",
        "어떻게 기울여도 빨간 구슬만 꺼낼 수는 없으므로 답은 -1입니다"
    );
    Step { caption, tiles: with_marbles_at_first(tiles, puzzle.start) }
}
