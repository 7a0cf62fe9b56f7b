//! How a run went wrong, as far as its ending shows.

use crate::process::{Ending, Run};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The wall clock ran out before the CPU time did.
    Stalled,
    /// The runtime named this exception, and exited with this code.
    Exception {
        name: String,
        code: i32,
    },
    ExitCode(i32),
    Signal(i32),
}

impl Cause {
    /// `None` for a run that ended well, or whose verdict says it all.
    pub fn of(run: &Run) -> Option<Self> {
        match run.ending {
            Ending::Exited(0) | Ending::Flooded | Ending::Stopped => None,
            Ending::Stalled => Some(Cause::Stalled),
            Ending::Signalled(signal) => Some(Cause::Signal(signal)),
            Ending::Exited(code) => Some(match exception(&run.stderr) {
                Some(name) => Cause::Exception { name: name.to_owned(), code },
                None => Cause::ExitCode(code),
            }),
        }
    }
}

/// The last name of an exception in a runtime's message.
fn exception(stderr: &str) -> Option<&str> {
    let is_exception = |word: &&str| word.ends_with("Error") || (word.ends_with("Exception") && *word != "Exception");
    stderr.lines().rev().find_map(|line| {
        // A word with a bracket or a quote is quoted source code.
        line.split([' ', ':', '\'']).filter(|word| !word.contains(['(', '"'])).find(is_exception)
    })
}
