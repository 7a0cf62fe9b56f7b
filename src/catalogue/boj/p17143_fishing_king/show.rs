//! The sharks and their sizes after each catch and each swim.

use super::{Sea, Shark, sharks_in, swim};
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const SHARK: [&str; 2] = ["shark, with its size", "상어와 그 크기"];

static WATER: Look = look(Hue::Blank, ["water", "빈칸"], ["no shark is here", "상어가 없습니다"]);
static LINE: Look = look(
    Hue::Yellow,
    ["fishing line", "낚싯줄"],
    ["the line passes here and finds no shark", "낚싯줄이 지나가지만 상어가 없습니다"],
);
static CAUGHT: Look = look(
    Hue::Red,
    ["caught", "잡은 상어"],
    ["the top shark of the column, of size {value}", "이 열에서 가장 위에 있는 상어이고 크기는 {value}입니다"],
)
.numbered();
static UP: Look =
    look(Hue::Blue, SHARK, ["size {value}, facing up, with speed {a}", "크기 {value}, 속력 {a}, 위를 봅니다"])
        .numbered();
static DOWN: Look =
    look(Hue::Blue, SHARK, ["size {value}, facing down, with speed {a}", "크기 {value}, 속력 {a}, 아래를 봅니다"])
        .numbered();
static LEFT: Look =
    look(Hue::Blue, SHARK, ["size {value}, facing left, with speed {a}", "크기 {value}, 속력 {a}, 왼쪽을 봅니다"])
        .numbered();
static RIGHT: Look =
    look(Hue::Blue, SHARK, ["size {value}, facing right, with speed {a}", "크기 {value}, 속력 {a}, 오른쪽을 봅니다"])
        .numbered();
static ARRIVED: Look = look(
    Hue::Blue,
    SHARK,
    ["size {value}; it began this second at row {a}, column {b}", "크기 {value}, {a}행 {b}열에 있던 상어입니다"],
)
.numbered();
static ATE: Look = look(
    Hue::Purple,
    ["shark that ate another", "다른 상어를 먹은 상어"],
    [
        "size {value}; it began at row {a}, column {b}, and is the largest to end here",
        "크기 {value}, {a}행 {b}열에 있던 상어이고 이 칸에 온 상어 중 가장 큽니다",
    ],
)
.numbered();

fn at_rest(sea: &Sea) -> Grid<Shown> {
    sea.map(|shark| {
        let Some(shark) = shark else { return Shown::new(&WATER, 0) };
        let look = match shark.direction {
            Direction::Up => &UP,
            Direction::Down => &DOWN,
            Direction::Left => &LEFT,
            Direction::Right => &RIGHT,
        };
        Shown::new(look, shark.size).with_facts(shark.speed as i64, 0)
    })
}

pub(super) fn start(sea: &Sea) -> Step {
    Step {
        caption: text!("The angler stands to the left of column 1", "낚시왕은 1열의 왼쪽에 서 있습니다"),
        tiles: at_rest(sea),
    }
}

pub(super) fn after_fishing(column: usize, sea: &Sea, catch: Option<(Cell, Shark)>, total: i64) -> Step {
    let mut tiles = at_rest(sea);
    let depth = catch.map_or(sea.rows(), |((row, _), _)| row);
    (0..depth).for_each(|row| tiles[(row, column)] = Shown::new(&LINE, 0));
    let second = column + 1;
    let caption = match catch {
        Some((cell, Shark { size, .. })) => {
            tiles[cell] = Shown::new(&CAUGHT, size);
            text!(
                "Second {second}: a shark of size {size} is caught, which makes {total}",
                "{second}초: 크기가 {size}인 상어를 잡아서 합은 {total}"
            )
        }
        None => text!(
            "Second {second}: column {second} is empty, so the total stays {total}",
            "{second}초: {second}열에 상어가 없어서 합은 그대로 {total}"
        ),
    };
    Step { caption, tiles }
}

pub(super) fn after_swimming(second: usize, before: &Sea, after: &Sea) -> Step {
    let mut tiles = after.map(|_| Shown::new(&WATER, 0));
    let mut arrivals = after.map(|_| 0);
    sharks_in(before).for_each(|(from, shark)| arrivals[swim(before, from, shark).0] += 1);
    for (from, shark) in sharks_in(before) {
        let (to, _) = swim(before, from, shark);
        if after[to].is_some_and(|survivor| survivor.size == shark.size) {
            tiles[to] = Shown::new(if arrivals[to] > 1 { &ATE } else { &ARRIVED }, shark.size).with_place(from);
        }
    }
    Step { caption: text!("Second {second}: the sharks swim", "{second}초: 상어가 헤엄칩니다"), tiles }
}
