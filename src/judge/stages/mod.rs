//! The steps of the [pipeline](super::pipeline), in their order. Each sees the world only through a tester.

// Runs the caller's tests and then generated cases, until one fails.
pub(super) mod search;
// Goes on past faults that hide all others, such as debugging lines in the output.
pub(super) mod look_past;
// Makes the failing case as simple as it can.
pub(super) mod shrink;
// Makes sure that neither the machine nor the reference is to blame: after the search, and again after shrinking.
pub(super) mod confirm;
// Finds out why the case fails, with the modules after it.
pub(super) mod explain;
// Tells of the masking faults that were looked past.
mod masking_findings;
// Names a known mistake from the solution's answers to other inputs.
mod diagnose;
// Looks inside the failing run, for a line of the source or a board that goes wrong.
mod inspect;
// Finds a slip in how the solution indexes or copies its boards.
mod board_slips;
// Finds what still fails once such a slip is undone.
mod next_bug;
// Tries a slow solution in a faster runtime.
mod faster_runtime;
// Finds which of the input's test cases fails.
mod failing_case;
// Finds the situation in which the solution fails, such as a tie.
mod fails_when;
// Reads from the record what holds of many runs at once.
mod claims;

// What several stages use.
pub(super) mod shared;
