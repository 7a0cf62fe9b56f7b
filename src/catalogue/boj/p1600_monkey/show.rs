//! The search as it widens, and then one shortest way. A cell's number counts the moves to it.

use std::mem;

use itertools::Itertools;

use super::{Field, Monkey, OPEN};
use crate::catalogue::shared::knight::{Arrivals, GOAL, UNREACHED, with_arrivals, with_the_way};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OBSTACLE: Look = look(
    Hue::Grey,
    ["obstacle", "장애물"],
    ["a 1, which can be jumped over but not entered", "뛰어넘을 수는 있지만 들어갈 수는 없습니다"],
)
.marked(Mark::Square);

/// The search comes to a cell once for each number of jumps, and only the first of those is drawn.
pub(super) fn first_arrivals(field: &Field<'_>, reached: impl Iterator<Item = (Monkey, usize)>) -> Vec<(Cell, usize)> {
    let mut is_seen = field.board.map(|_| false);
    let arrivals = reached.map(|(monkey, moves)| (monkey.cell, moves));
    arrivals.filter(|&(cell, _)| !mem::replace(&mut is_seen[cell], true)).collect()
}

/// The numbers of the moves that reach a new cell, up to the one that reaches the goal.
pub(super) fn moves_to_show(arrivals: &Arrivals, goal: Cell) -> impl Iterator<Item = usize> {
    arrivals.iter().take_while_inclusive(move |&&(cell, _)| cell != goal).map(|&(_, moves)| moves).dedup()
}

fn field_tiles(field: &Field<'_>) -> Grid<Shown> {
    let mut tiles = field.board.map(|&value| Shown::new(if value == OPEN { &UNREACHED } else { &OBSTACLE }, value));
    tiles[field.goal()] = Shown::new(&GOAL, 0);
    tiles
}

pub(super) fn reached_within(moves: usize, field: &Field<'_>, arrivals: &Arrivals) -> Step {
    let (most, jumps) = (field.most_jumps, counted(field.most_jumps, "jump"));
    let caption = match moves {
        0 => text!("The monkey starts, with {jumps} to use", "원숭이가 출발합니다. 말처럼 {most}번까지 뛸 수 있습니다"),
        _ => text!("Cells first reached by move {moves}", "{moves}번 만에 처음 닿는 칸"),
    };
    Step { caption, tiles: with_arrivals(field_tiles(field), arrivals, moves) }
}

pub(super) fn end(field: &Field<'_>, arrivals: &Arrivals, way: Option<&[Monkey]>) -> Step {
    let Some(way) = way else {
        let caption =
            text!("The goal is out of reach, so the answer is -1", "도착 칸에 닿을 수 없으므로 답은 -1입니다");
        return Step { caption, tiles: with_arrivals(field_tiles(field), arrivals, usize::MAX) };
    };
    let (count, used) = (way.len() - 1, way[way.len() - 1].jumps_used);
    let (moves, jumps) = (counted(count, "move"), counted(used, "jump"));
    let caption = text!(
        "A shortest way has {moves}, including {jumps}",
        "가장 짧은 길로 가면 {count}번 움직이고, 그중 {used}번은 말처럼 뜁니다"
    );
    let cells = way.iter().map(|monkey| monkey.cell).collect_vec();
    Step { caption, tiles: with_the_way(field_tiles(field), &cells) }
}
