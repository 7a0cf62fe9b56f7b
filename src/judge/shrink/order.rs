//! The one order on cases. Every step of shrinking goes down it, and it has no endless way down, so shrinking ends.

use std::sync::Arc;

use crate::judge::case::Candidate;
use crate::judge::seam::Subject;

/// Lower is simpler. The first field that differs decides.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Complexity {
    cells: usize,
    bytes: usize,
    clutter: usize,
    text: Arc<str>,
}

impl Complexity {
    pub fn of<C>(candidate: &Candidate<C>, subject: &dyn Subject<C>) -> Self {
        Complexity {
            cells: subject.cells(&candidate.case),
            bytes: candidate.input.len(),
            clutter: subject.clutter(&candidate.case),
            text: Arc::clone(&candidate.input),
        }
    }
}
