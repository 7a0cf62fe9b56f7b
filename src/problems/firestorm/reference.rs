//! Firestorm as the rules tell it. Each cast visits every cell.

use super::{Answer, Input, Lump};
use crate::compute::{Options, Stage};
use crate::grid::{Cell, Grid};

pub(super) type Ice = Grid<i32>;

pub(super) fn solve(input: Input, options: &Options) -> Answer {
    let mut ice = start(&input);
    for (cast, &level) in input.levels.iter().enumerate() {
        options.progress(Stage::Solving, cast, input.levels.len());
        ice = melt(&turn(&ice, level));
    }
    let lump = largest_lump(&ice);
    Answer { total: total(&ice) as u64, lump: lump.first().map(|&first| Lump { size: lump.len(), first }) }
}

pub(super) fn start(input: &Input) -> Ice {
    input.ice.map(|&amount| amount.into())
}

pub(super) fn total(ice: &Ice) -> i64 {
    ice.values().iter().map(|&amount| i64::from(amount)).sum()
}

/// Turns every block of 2^level × 2^level a quarter clockwise.
pub(super) fn turn(ice: &Ice, level: u8) -> Ice {
    Grid::from_fn(ice.rows(), ice.cols(), |cell| ice[source(cell, level)])
}

/// The cell whose ice a turn brings to `(row, col)`: a block's left column, read upwards, becomes its top row.
pub(super) fn source((row, col): Cell, level: u8) -> Cell {
    let side = 1 << level;
    let (top, left) = (row - row % side, col - col % side);
    (top + side - 1 - (col - left), left + (row - top))
}

/// Takes one unit from every exposed cell. All are judged on the old board, so they melt at the same moment.
pub(super) fn melt(ice: &Ice) -> Ice {
    Grid::from_fn(ice.rows(), ice.cols(), |cell| if melts(ice, cell) { ice[cell] - 1 } else { ice[cell] })
}

fn melts(ice: &Ice, cell: Cell) -> bool {
    ice[cell] > 0 && icy_neighbours(ice, cell) < 3
}

pub(super) fn icy_neighbours(ice: &Ice, cell: Cell) -> usize {
    ice.neighbours(cell).filter(|&next| ice[next] > 0).count()
}

/// The cells of the largest lump. Among equals it is the one that starts first.
pub(super) fn largest_lump(ice: &Ice) -> Vec<Cell> {
    let mut unvisited = ice.map(|&amount| amount > 0);
    let mut largest = Vec::new();
    for start in ice.cells() {
        if unvisited[start] {
            let lump = flood(&mut unvisited, start);
            if lump.len() > largest.len() {
                largest = lump;
            }
        }
    }
    largest
}

/// Visits `start` and all the unvisited ice connected to it.
pub(super) fn flood(unvisited: &mut Grid<bool>, start: Cell) -> Vec<Cell> {
    unvisited[start] = false;
    let mut lump = vec![start];
    let mut explored = 0;
    while let Some(&cell) = lump.get(explored) {
        explored += 1;
        for next in unvisited.neighbours(cell) {
            if unvisited[next] {
                unvisited[next] = false;
                lump.push(next);
            }
        }
    }
    lump
}
