//! The array after each operation, with numbers and counts told apart.

use super::{Array, Goal, MOST_SECONDS, PADDING, goes_by_rows};
use crate::grid::Grid;
use crate::message::{Lang, Text};
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

static GIVEN: Look =
    look(Hue::Sand, ["number", "수"], ["the input gives {value}", "입력으로 주어진 값은 {value}입니다"]).numbered();
static NUMBER: Look = look(
    Hue::Sand,
    ["number", "수"],
    ["the count of {value} in this line was {a}", "이 줄에 값이 {value}인 칸이 {a}개 있었습니다"],
)
.numbered();
static COUNT: Look = look(
    Hue::Blue,
    ["count", "나온 횟수"],
    ["the count of {a} in this line was {value}", "이 줄에 값이 {a}인 칸이 {value}개 있었습니다"],
)
.numbered();
static FILLED: Look = look(
    Hue::Blank,
    ["filled with 0", "0으로 채운 칸"],
    ["this line is shorter than the longest", "가장 긴 줄보다 짧아서 0으로 채웠습니다"],
)
.numbered();
static WATCHED: Look = look(
    Hue::Purple,
    ["the cell (r, c)", "(r, c) 칸"],
    ["it holds {value}, and k is {a}", "이 칸의 값은 {value}, k는 {a}입니다"],
)
.numbered();
static FOUND: Look = look(
    Hue::Green,
    ["the cell (r, c), holding k", "값이 k인 (r, c) 칸"],
    ["it holds k, which is {value}", "이 칸의 값이 k와 같은 {value}입니다"],
)
.numbered();
static WATCHED_AT_FIRST: Look = look(
    Hue::Purple,
    ["the cell (r, c)", "(r, c) 칸"],
    ["the input gives {value}, and k is {a}", "처음 값은 {value}, k는 {a}입니다"],
)
.numbered();

pub(super) fn start(array: &Array, goal: Goal) -> Step {
    let mut tiles = array.map(|&value| Shown::new(&GIVEN, value));
    mark_the_goal(&mut tiles, array, goal, &WATCHED_AT_FIRST);
    Step { caption: with_outcome(text!("At the start", "처음"), 0, array, goal), tiles }
}

pub(super) fn after_operation(second: usize, before: &Array, after: &Array, goal: Goal) -> Step {
    let (mut tiles, event) = if goes_by_rows(before) {
        (pairs_in_rows(after), text!("Second {second}: the rows are sorted", "{second}초: 행마다 정렬한 뒤"))
    } else {
        let tiles = pairs_in_rows(&after.with_rows_as_columns());
        let tiles = after.map_cells(|(row, col)| tiles[(col, row)]);
        (tiles, text!("Second {second}: the columns are sorted", "{second}초: 열마다 정렬한 뒤"))
    };
    mark_the_goal(&mut tiles, after, goal, &WATCHED);
    Step { caption: with_outcome(event, second, after, goal), tiles }
}

fn pairs_in_rows(array: &Array) -> Grid<Shown> {
    array.map_cells(|(row, col)| match array[(row, col)] {
        PADDING => Shown::new(&FILLED, PADDING),
        number if col % 2 == 0 => Shown::new(&NUMBER, number).with_facts(array[(row, col + 1)], 0),
        count => Shown::new(&COUNT, count).with_facts(array[(row, col - 1)], 0),
    })
}

fn mark_the_goal(tiles: &mut Grid<Shown>, array: &Array, goal: Goal, unmet: &'static Look) {
    if let Some(value) = goal.found_in(array) {
        let look = if value == goal.value { &FOUND } else { unmet };
        tiles[goal.cell] = Shown::new(look, value).with_facts(goal.value, 0);
    }
}

fn with_outcome(event: Text, second: usize, array: &Array, goal: Goal) -> Text {
    let (en, ko) = (event.get(Lang::En), event.get(Lang::Ko));
    if goal.is_met_in(array) {
        text!("{en}. The cell holds k, so the answer is {second}", "{ko}. (r, c)의 값이 k이므로 답은 {second}")
    } else if second == MOST_SECONDS {
        text!("{en}. The cell never held k, so the answer is -1", "{ko}. (r, c)의 값이 끝내 k가 되지 않아 답은 -1")
    } else {
        event
    }
}
