//! For each case, the search as it widens, and then one shortest way. A square's number counts the moves to it.

use super::Trip;
use crate::catalogue::shared::knight::{Arrivals, GOAL, UNREACHED, with_arrivals, with_the_way};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::solver::{Shown, Step};

fn board_tiles(trip: &Trip) -> Grid<Shown> {
    trip.board.map_cells(|square| Shown::new(if square == trip.goal { &GOAL } else { &UNREACHED }, 0))
}

pub(super) fn reached_within(case: usize, moves: usize, trip: &Trip, arrivals: &Arrivals) -> Step {
    let caption = match moves {
        0 => text!("Case {case}: the knight and its goal", "{case}번 케이스: 나이트와 도착 칸"),
        _ => {
            text!("Case {case}: squares first reached by move {moves}", "{case}번 케이스: {moves}번 만에 처음 닿는 칸")
        }
    };
    Step { caption, tiles: with_arrivals(board_tiles(trip), arrivals, moves) }
}

pub(super) fn shortest_way(case: usize, trip: &Trip, way: &[Cell]) -> Step {
    let count = way.len() - 1;
    let moves = counted(count, "move");
    let caption =
        text!("Case {case}: a shortest way has {moves}", "{case}번 케이스: 가장 짧은 길로 가면 {count}번 움직입니다");
    Step { caption, tiles: with_the_way(board_tiles(trip), way) }
}
