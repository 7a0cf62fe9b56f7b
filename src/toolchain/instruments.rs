//! A second build of a failing solution, which says where it goes wrong. It never decides a verdict.
//!
//! The environment of a run tells it what to look for. With [`SPIN_VARIABLE`] it prints [`SPIN_MARK`] and its stack on
//! standard error after half a second. With [`BOARD_VARIABLE`], a language that can trace boards writes [`TRACE_FILE`].

use super::recipe::Recipe;

pub(crate) const SPIN_VARIABLE: &str = "GRIDSTEP_SPIN";
pub(crate) const SPIN_MARK: &str = "gridstep: still running";
/// Its value is the rows and the columns of the input's board.
pub(crate) const BOARD_VARIABLE: &str = "GRIDSTEP_BOARD";
pub(crate) const TRACE_FILE: &str = "gridstep-trace.jsonl";

/// What a language has for looking inside a run.
pub(crate) struct Instruments {
    /// Each turns the usual recipe into an instrumented one. The first that the machine can build is used.
    pub(super) builds: &'static [fn(&mut Recipe)],
    /// Reads the standard error of an instrumented run and the warnings of its compiler. `None` for a language whose
    /// runtime reports its faults without help.
    pub read_checks: Option<fn(&str, &str) -> Checks>,
    pub traces_boards: bool,
}

impl Instruments {
    pub(super) const NONE: Instruments = Instruments { builds: &[], read_checks: None, traces_boards: false };
}

/// What the checks of an instrumented build have found.
#[derive(Default)]
pub(crate) struct Checks {
    pub failed: Option<FailedCheck>,
    /// Where the run crashed, whether or not a check says why.
    pub crash_site: Option<CrashSite>,
    pub warnings: Vec<Warning>,
}

pub(crate) struct FailedCheck {
    pub fault: UndefinedBehaviour,
    /// The checker's own description.
    pub words: String,
    pub line: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct CrashSite {
    pub line: usize,
    pub is_abort: bool,
    pub is_stack_overflow: bool,
}

/// A compiler's warning, of a kind that seldom fires on right code.
pub(crate) struct Warning {
    pub line: usize,
    pub words: String,
    pub fault: Option<UndefinedBehaviour>,
}

/// A fault after which a program may do anything, so that its output alone would never reveal it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UndefinedBehaviour {
    OutOfBounds,
    SignedOverflow,
    MissingReturn,
}
