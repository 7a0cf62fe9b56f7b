//! One step of a replay, as a solver draws it.

use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::scene::{Hue, Look};

pub(crate) struct Step {
    pub caption: Text,
    pub tiles: Grid<Shown>,
}

/// One cell of a step. The replay collects the looks that it meets, so a solver need not list them.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    pub(super) look: &'static Look,
    pub(super) value: i64,
    pub(super) facts: [i64; 2],
}

/// A look with its name in the legend, and its reason for a cell's value. Each is in English and then in Korean.
/// In the reason, `{value}` stands for the cell's value, and `{a}` and `{b}` for its facts.
pub(crate) const fn look(hue: Hue, name: [&'static str; 2], reason: [&'static str; 2]) -> Look {
    Look::new(Text::fixed(name[0], name[1]), Text::fixed(reason[0], reason[1]), hue)
}

impl Shown {
    pub fn new(look: &'static Look, value: i64) -> Self {
        Shown { look, value, facts: [0, 0] }
    }

    pub fn with_facts(self, a: i64, b: i64) -> Self {
        Shown { facts: [a, b], ..self }
    }

    /// Makes `{a}` and `{b}` the row and the column of a cell, counted from 1.
    pub fn with_place(self, (row, col): Cell) -> Self {
        self.with_facts(row as i64 + 1, col as i64 + 1)
    }
}
