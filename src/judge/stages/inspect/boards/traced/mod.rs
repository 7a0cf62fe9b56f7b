//! Pairing the boards in a trace's variables with the right ones.
//!
//! A program has many lists that could be the board. One is blamed only if it accounts for what was printed.

mod by_last_board;
mod by_rounds;
mod history;
#[cfg(test)]
mod tests;

use self::history::History;
use super::comparison::Comparison;
use super::trace::Trace;
use crate::problem::insight::RightBoards;

/// `answer` is what the solution printed, and `expected` is what it should have printed.
pub(super) fn compare<'a>(
    trace: &Trace,
    right: &'a RightBoards,
    answer: &str,
    expected: &str,
) -> Option<Comparison<'a>> {
    let histories = History::all(trace, right);
    if right.has_rounds {
        by_rounds::compare(&trace.loops, &histories, right, answer, expected)
    } else {
        by_last_board::compare(&histories, right, answer)
    }
}
