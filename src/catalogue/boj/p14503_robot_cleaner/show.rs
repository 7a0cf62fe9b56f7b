//! The room after each move of the robot, and where it stops.

use super::{CLEAN, Move, Robot, Room, WALL, next_to};
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const ROBOT: [&str; 2] = ["robot", "로봇"];

static SOLID: Look = look(Hue::Grey, ["wall", "벽"], ["a 1, which cannot be entered", "1인 칸이라 들어갈 수 없습니다"])
    .marked(Mark::Square);
static UNCLEANED: Look =
    look(Hue::Sand, ["dirty", "더러운 칸"], ["the robot has not been here", "로봇이 온 적이 없는 칸입니다"]);
static CLEANED: Look = look(
    Hue::Green,
    ["cleaned", "청소한 칸"],
    ["the robot has cleaned it, and may back over it", "이미 청소한 칸이고, 후진할 때는 지나갈 수 있습니다"],
)
.marked(Mark::Ring);
static STARTING: Look = look(
    Hue::Blue,
    ROBOT,
    ["the robot starts here, and cleans this cell", "로봇이 여기서 출발하며 이 칸을 청소합니다"],
)
.marked(Mark::Disc);
static CLEANING: Look = look(
    Hue::Blue,
    ROBOT,
    [
        "the first dirty cell that it faced as it turned left at row {a}, column {b}",
        "{a}행 {b}열에서 왼쪽으로 돌다가 처음 마주한 더러운 칸입니다",
    ],
)
.marked(Mark::Disc);
static BACKING: Look = look(
    Hue::Purple,
    ["robot, backing up", "후진한 로봇"],
    [
        "no neighbour of row {a}, column {b} was dirty, so it backed up to here",
        "{a}행 {b}열 주변에 더러운 칸이 없어서 여기로 후진했습니다",
    ],
)
.marked(Mark::Down);
static STOPPED: Look = look(
    Hue::Blue,
    ROBOT,
    ["no neighbour is dirty and a wall is behind it, so it stops", "주변에 더러운 칸이 없고 뒤가 벽이라 멈춥니다"],
)
.marked(Mark::Disc);
static BEHIND: Look = look(
    Hue::Red,
    ["wall behind the robot", "로봇 뒤의 벽"],
    ["this wall keeps the robot from backing up", "이 벽 때문에 후진할 수 없습니다"],
)
.marked(Mark::Cross);

/// A direction as the rules name it, in English and in Korean.
pub(super) fn compass(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Direction::Up => ("north", "북쪽"),
        Direction::Right => ("east", "동쪽"),
        Direction::Down => ("south", "남쪽"),
        Direction::Left => ("west", "서쪽"),
    }
}

fn tiles_of(room: &Room, robot: Robot, shown_as: Shown) -> Grid<Shown> {
    let mut tiles = room.map(|&value| match value {
        WALL => Shown::new(&SOLID, value),
        CLEAN => Shown::new(&CLEANED, value),
        _ => Shown::new(&UNCLEANED, value),
    });
    tiles[robot.cell] = shown_as;
    tiles
}

pub(super) fn start(room: &Room, robot: Robot) -> Step {
    let (en, ko) = compass(robot.facing);
    let caption = text!("The robot faces {en}, and cleans cell 1", "로봇이 {ko}을 보고 서서 첫 번째 칸을 청소합니다");
    Step { caption, tiles: tiles_of(room, robot, Shown::new(&STARTING, CLEAN)) }
}

pub(super) fn after_move(number: usize, room: &Room, made: Move, cleaned: usize) -> Step {
    let (en, ko) = compass(made.to.facing);
    let (turns, times) = (made.turns, counted(made.turns, "time"));
    let (look, caption) = if made.is_back() {
        let caption =
            text!("Move {number}: it backs up, still facing {en}", "{number}번째 이동: {ko}을 본 채 후진합니다");
        (&BACKING, caption)
    } else {
        let caption = text!(
            "Move {number}: it turns left {times}, goes {en} and cleans cell {cleaned}",
            "{number}번째 이동: 왼쪽으로 {turns}번 돌고 {ko}으로 가서 {cleaned}번째 칸을 청소합니다"
        );
        (&CLEANING, caption)
    };
    Step { caption, tiles: tiles_of(room, made.to, Shown::new(look, CLEAN).with_place(made.from.cell)) }
}

pub(super) fn stop(room: &Room, robot: Robot, cleaned: usize) -> Step {
    let mut tiles = tiles_of(room, robot, Shown::new(&STOPPED, CLEAN));
    tiles[next_to(room, robot.cell, robot.facing.opposite())] = Shown::new(&BEHIND, WALL);
    let caption = text!(
        "It cannot back up, so it stops. Cleaned cells: {cleaned}",
        "후진할 수 없어 멈춥니다. 청소한 칸은 {cleaned}개입니다"
    );
    Step { caption, tiles }
}
