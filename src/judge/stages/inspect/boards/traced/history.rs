//! The boards that one variable held, read in one representation.

use std::ops::Range;

use crate::grid::Cell;
use crate::judge::data::findings::Blame;
use crate::judge::stages::inspect::boards::representation::{ReadBoard, Representation};
use crate::judge::stages::inspect::boards::trace::{Moment, State, Trace};
use crate::problem::insight::RightBoards;

pub(super) struct History<'t> {
    pub variable: &'t str,
    representation: Representation,
    /// In the order of their moments. There is at least one.
    pub versions: Vec<Version<'t>>,
}

pub(super) struct Version<'t> {
    pub state: &'t State,
    pub board: ReadBoard,
}

impl<'t> History<'t> {
    /// Every variable, in every representation that can read it.
    pub fn all(trace: &'t Trace, right: &RightBoards) -> Vec<Self> {
        let mut histories = Vec::new();
        for variable in &trace.variables {
            for representation in Representation::all(right) {
                let read = |state: &'t State| Some(Version { state, board: representation.read(&state.board)? });
                // If the last state cannot be read, then the last one that can may be long out of date.
                if variable.states.last().and_then(read).is_some() {
                    let versions = variable.states.iter().filter_map(read).collect();
                    histories.push(History { variable: &variable.name, representation, versions });
                }
            }
        }
        histories
    }

    /// The version that the variable held at a moment.
    pub fn at(&self, moment: Moment) -> Option<&Version<'t>> {
        self.versions.iter().rfind(|version| version.state.moment <= moment)
    }

    /// The versions that came about in a stretch of time.
    pub fn during(&self, moments: Range<Moment>) -> impl DoubleEndedIterator<Item = &Version<'t>> {
        self.versions.iter().filter(move |version| moments.contains(&version.state.moment))
    }

    /// The line to blame for a cell of a wrong version. That is the line which wrote the cell, if one has done so since
    /// the board was last right. Otherwise it is the last line to change the board, if any has done so since `start`.
    pub fn blame(&self, wrong: &Version<'_>, cell: Cell, last_right: Moment, start: Moment) -> Option<(Blame, usize)> {
        let (writing_line, written_at) = wrong.state.writers[self.representation.place_of(cell)];
        if written_at > last_right {
            Some((Blame::WroteCell, writing_line))
        } else {
            (wrong.state.moment > start).then_some((Blame::ChangedBoard, wrong.state.line))
        }
    }
}
