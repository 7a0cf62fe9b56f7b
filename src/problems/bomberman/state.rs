//! What a replay needs of the board at one second, and a form of it that takes one bit a cell.

use std::sync::Arc;

use super::fast::blast;
use super::reference::{FUSE, Fuses};
use crate::compute::Options;
use crate::grid::{BitGrid, Cell};

pub(super) trait State: PartialEq + Send + 'static {
    fn size(&self) -> (usize, usize);

    /// The seconds until a cell's bomb goes off. 0 is an empty cell.
    fn fuse(&self, cell: Cell) -> u8;

    /// What happened since `before`, if that is known without a look at each cell.
    fn events_since(&self, _before: &Self) -> Option<Events> {
        None
    }
}

/// How many bombs met each fate in one second.
pub(super) struct Events {
    pub planted: usize,
    pub went_off: usize,
    pub removed: usize,
}

impl State for Fuses {
    fn size(&self) -> (usize, usize) {
        Fuses::size(self)
    }

    fn fuse(&self, cell: Cell) -> u8 {
        self[cell]
    }
}

/// Under the right rules bombs have two ages at most, and younger ones stand on all the cells that the oldest leave.
#[derive(PartialEq)]
pub(super) struct Generations {
    oldest: Arc<BitGrid>,
    count: usize,
    /// Of the oldest. While it is 1, the younger ones are there.
    fuse: u8,
}

impl Generations {
    pub fn new(bombs: BitGrid, fuse: u8) -> Self {
        Generations { count: bombs.count(), oldest: Arc::new(bombs), fuse }
    }

    /// The state after `second`, given that this is the one before it.
    pub fn step(&self, second: u64) -> Self {
        let survivors = || {
            let mut bombs = BitGrid::clone(&self.oldest);
            blast(&mut bombs, &Options::default());
            bombs
        };
        match self.fuse {
            1 => Generations::new(survivors(), FUSE - 1),
            // With no bomb to go off, the whole board is planted anew.
            _ if second.is_multiple_of(2) && self.count == 0 => Generations::new(survivors(), FUSE),
            fuse => Generations { oldest: Arc::clone(&self.oldest), count: self.count, fuse: fuse - 1 },
        }
    }
}

impl State for Generations {
    fn size(&self) -> (usize, usize) {
        self.oldest.size()
    }

    fn fuse(&self, cell: Cell) -> u8 {
        match self.oldest.get(cell) {
            true => self.fuse,
            false if self.fuse == 1 => FUSE,
            false => 0,
        }
    }

    fn events_since(&self, before: &Self) -> Option<Events> {
        let (rows, cols) = self.size();
        let others = rows * cols - self.count;
        let planted = match self.fuse {
            FUSE => self.count,
            1 => others,
            _ => 0,
        };
        let (went_off, removed) = if before.fuse == 1 { (before.count, others - before.count) } else { (0, 0) };
        Some(Events { planted, went_off, removed })
    }
}
