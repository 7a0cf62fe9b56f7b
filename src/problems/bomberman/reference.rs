//! Bomberman as the rules tell it: second by second, until the state repeats.

use super::Input;
use crate::compute::{Options, Stage};
use crate::grid::{BitGrid, Grid};

/// For each cell, the seconds until its bomb goes off. 0 is an empty cell.
pub(super) type Fuses = Grid<u8>;

pub(super) const FUSE: u8 = 3;
/// In a mistaken run, a bomb that will never go off.
pub(super) const DUD: u8 = FUSE + 1;

pub(super) fn solve(input: &Input, options: &Options) -> BitGrid {
    // The state repeats by second 7, so that is as good as a total.
    let history = History::run(input, |fuses, second| {
        options.progress(Stage::Solving, second as usize, 7);
        step(fuses, second)
    });
    bombs(history.at(input.seconds))
}

/// The state after `second`, given the one before it.
pub(super) fn step(before: &Fuses, second: u64) -> Fuses {
    Grid::from_fn(before.rows(), before.cols(), |cell| {
        // Blasts are read from the old state, so all bombs that are due go off together.
        let is_blasted = before[cell] == 1 || before.neighbours(cell).any(|next| before[next] == 1);
        match before[cell] {
            _ if is_blasted => 0,
            0 if second.is_multiple_of(2) => FUSE,
            fuse => fuse.saturating_sub(1),
        }
    })
}

pub(super) fn bombs(fuses: &Fuses) -> BitGrid {
    BitGrid::from_fn(fuses.rows(), fuses.cols(), |cell| fuses[cell] > 0)
}

/// The state at each second, up to the one that is asked for or the first repeat.
pub(super) struct History<S = Fuses> {
    pub states: Vec<S>,
    /// The second whose state would come again after the last one kept.
    pub cycle_start: Option<usize>,
}

impl History {
    pub fn run(input: &Input, step: impl Fn(&Fuses, u64) -> Fuses) -> Self {
        let start = input.bombs.to_grid().map(|&is_bomb| if is_bomb { FUSE } else { 0 });
        History::run_from(start, input.seconds, step)
    }
}

impl<S: PartialEq> History<S> {
    pub fn run_from(start: S, seconds: u64, step: impl Fn(&S, u64) -> S) -> Self {
        let mut states = vec![start];
        for second in 1..=seconds {
            let next = step(&states[states.len() - 1], second);
            // Odd and even seconds follow different rules, so only a state of the same kind counts as a repeat.
            let cycle_start = (second as usize % 2..states.len()).step_by(2).find(|&earlier| states[earlier] == next);
            if cycle_start.is_some() {
                return History { states, cycle_start };
            }
            states.push(next);
        }
        History { states, cycle_start: None }
    }

    /// The first second that has the same state as `second`.
    pub fn first_like(&self, second: u64) -> usize {
        match self.cycle_start {
            Some(start) if second >= start as u64 => {
                start + ((second - start as u64) % (self.states.len() - start) as u64) as usize
            }
            _ => second as usize,
        }
    }

    pub fn at(&self, second: u64) -> &S {
        &self.states[self.first_like(second)]
    }
}
