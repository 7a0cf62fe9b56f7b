//! The reference engine's steps as replaceable parts. A replay runs them; a model swaps one for a wrong one.

use super::reference::{self, Ice};
use crate::grid::Cell;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub turn: fn(&Ice, u8) -> Ice,
    pub melt: fn(&Cast<'_>) -> Ice,
    pub total: fn(&Ice) -> i64,
    pub largest_lump: fn(&Ice) -> Vec<Cell>,
}

/// A cast between its turn and its melt.
pub(super) struct Cast<'a> {
    pub before: &'a Ice,
    pub turned: &'a Ice,
    pub level: u8,
}

pub(super) const RIGHT: Rules = Rules {
    turn: reference::turn,
    melt: |cast| reference::melt(cast.turned),
    total: reference::total,
    largest_lump: reference::largest_lump,
};

impl Rules {
    /// The board after a cast's turn, and after its melt.
    pub fn cast(&self, before: &Ice, level: u8) -> (Ice, Ice) {
        let turned = (self.turn)(before, level);
        let melted = (self.melt)(&Cast { before, turned: &turned, level });
        (turned, melted)
    }

    pub fn run(&self, ice: Ice, levels: &[u8]) -> Ice {
        levels.iter().fold(ice, |ice, &level| self.cast(&ice, level).1)
    }
}
