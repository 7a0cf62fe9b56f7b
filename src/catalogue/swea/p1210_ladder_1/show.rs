//! The climb from the goal, rung by rung, and the start that it reaches.

use std::ops::RangeInclusive;

use super::{Crossing, LAST, Ladder, end_of};
use crate::grid::Grid;
use crate::message::{Lang, Text};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static NOTHING: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["a 0, which is no part of the ladder", "값이 0인 칸은 사다리가 아닙니다"]);
static UNWALKED: Look = look(
    Hue::Grey,
    ["ladder", "사다리"],
    ["a 1 that the climb has not passed", "값이 1이지만 올라오면서 지나지 않은 칸입니다"],
);
static CLIMBED: Look = look(
    Hue::Green,
    ["pole climbed", "올라온 막대"],
    ["the climb goes up this pole until it meets a rung", "가로선을 만날 때까지 이 막대를 올라갑니다"],
)
.marked(Mark::Up);
static CROSSED: Look = look(
    Hue::Blue,
    ["rung crossed", "건넌 가로선"],
    ["the climb crosses from x = {a} to x = {b}", "x = {a}에서 x = {b}까지 건넙니다"],
)
.marked(Mark::Wave);
static GOAL: Look =
    look(Hue::Red, ["goal", "도착점"], ["the 2, where the walk must end", "값이 2인 칸이고, 여기에 도착해야 합니다"])
        .marked(Mark::Cross);
static START: Look = look(
    Hue::Yellow,
    ["start", "출발점"],
    ["the walk from x = {a} ends at the goal", "x = {a}에서 출발하면 도착점에 닿습니다"],
)
.marked(Mark::Star);

/// The ladder, with the climb across these rungs and then on up to row `top`.
fn tiles_of(ladder: &Ladder, crossings: &[Crossing], top: usize) -> Grid<Shown> {
    let mut tiles = ladder.is_drawn.map(|&is_drawn| Shown::new(if is_drawn { &UNWALKED } else { &NOTHING }, 0));
    let mut column = ladder.goal;
    for row in (top..LAST).rev() {
        tiles[(row, column)] = Shown::new(&CLIMBED, 0);
        if let Some(&Crossing { from, to, .. }) = crossings.iter().find(|crossing| crossing.row == row) {
            let crossed = Shown::new(&CROSSED, 0).with_facts(from as i64, to as i64);
            (from.min(to)..=from.max(to)).for_each(|column| tiles[(row, column)] = crossed);
            column = to;
        }
    }
    tiles[(LAST, ladder.goal)] = Shown::new(&GOAL, 0);
    tiles
}

fn in_cases(cases: &RangeInclusive<usize>, words: Text) -> Text {
    let (first, last, en, ko) = (cases.start(), cases.end(), words.get(Lang::En), words.get(Lang::Ko));
    if first == last {
        text!("Case {first}: {en}", "{first}번 케이스: {ko}")
    } else {
        text!("Cases {first} to {last}: {en}", "{first}~{last}번 케이스: {ko}")
    }
}

pub(super) fn climbing(cases: &RangeInclusive<usize>, ladder: &Ladder, crossings: &[Crossing]) -> Step {
    let goal = ladder.goal;
    let (top, words) = match crossings.last() {
        None => (LAST, text!("the climb begins at the goal, x = {goal}", "도착점 x = {goal}에서 거꾸로 올라갑니다")),
        Some(&Crossing { row, from, to }) => {
            (row, text!("a rung leads from x = {from} to x = {to}", "가로선을 따라 x = {from}에서 x = {to}까지 갑니다"))
        }
    };
    Step { caption: in_cases(cases, words), tiles: tiles_of(ladder, crossings, top) }
}

pub(super) fn at_the_top(cases: &RangeInclusive<usize>, ladder: &Ladder, climb: &[Crossing]) -> Step {
    let start = end_of(climb, ladder.goal);
    let mut tiles = tiles_of(ladder, climb, 0);
    tiles[(0, start)] = Shown::new(&START, 0).with_facts(start as i64, 0);
    let words = text!("the start is x = {start}, counted from 0", "출발점은 x = {start}입니다(0부터 센 좌표)");
    Step { caption: in_cases(cases, words), tiles }
}
