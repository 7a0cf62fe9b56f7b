//! What to run, and when to stop it.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::{Ending, Usage};

/// How often a running program's time and memory are looked at.
pub(super) const TICK: Duration = Duration::from_millis(20);
/// How much of standard error is kept.
const STDERR_BYTES: usize = 16 << 10;
/// The wall clock allows twice the CPU time, and this much more.
const WALL_CLOCK_GRACE: Duration = Duration::from_secs(2);

/// Asked now and then during a run. Once it says yes, the program is killed and the run gives `None`.
pub(crate) type Abandon<'a> = &'a dyn Fn() -> bool;

/// The CPU time and the resident memory that a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// A command line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Program {
    pub path: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
}

impl Program {
    pub fn new(path: impl Into<OsString>, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Program { path: path.into(), args: args.into_iter().map(Into::into).collect(), env: Vec::new() }
    }
}

/// One run to make.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub program: Program,
    pub folder: OsString,
    pub stdin: OsString,
    pub limits: Limits,
    pub output_bytes: usize,
    /// Keeps the start of standard error, where a compiler's first complaint is, and not its end.
    pub keeps_first_errors: bool,
}

impl Job {
    pub fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(&self.program.path);
        command.args(&self.program.args).current_dir(&self.folder).envs(self.program.env.iter().cloned());
        for temporary in ["TMPDIR", "TMP", "TEMP"] {
            command.env(temporary, &self.folder);
        }
        command.stdin(File::open(&self.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }

    /// Why a program that is still running must be stopped.
    pub fn overrun(&self, usage: Usage, elapsed: Duration) -> Option<Ending> {
        if usage.time > self.limits.time || usage.memory_bytes > self.limits.memory_bytes {
            return Some(Ending::Stopped);
        }
        // Generous, so that a busy machine does not fail a program that only had to wait for a core.
        let wall_clock_limit = self.limits.time.saturating_mul(2).saturating_add(WALL_CLOCK_GRACE);
        (elapsed > wall_clock_limit).then_some(Ending::Stalled)
    }

    pub fn keep_errors(&self, kept: &mut Vec<u8>, more: &[u8]) {
        kept.extend_from_slice(more);
        if self.keeps_first_errors {
            kept.truncate(STDERR_BYTES);
        }
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
}
