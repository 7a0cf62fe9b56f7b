//! What to run, and within what limits.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How much of standard error is kept.
pub(crate) const STDERR_BYTES: usize = 16 << 10;

/// Asked now and then during a run. Once it says yes, the program is killed and the run gives `None`.
pub(crate) type Abandon<'a> = &'a dyn Fn() -> bool;

/// The CPU time and the resident memory that a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// A command line, and all else that the program gets from outside.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Program {
    pub path: OsString,
    pub args: Vec<OsString>,
    /// The whole environment. Nothing is inherited.
    pub env: Vec<(OsString, OsString)>,
    /// Where the system lets it be set for a run. glibc gives each new thread as much again, so more is not safer.
    pub stack_bytes: u64,
}

impl Program {
    /// What most systems give, and so what compilers and runtimes are made for.
    pub const USUAL_STACK_BYTES: u64 = 8 << 20;

    /// The command that starts it in `folder`, where its temporary files go too.
    pub(super) fn command(&self, folder: &OsStr) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).current_dir(folder);
        command.env_clear().envs(self.env.iter().cloned());
        for temporary in ["TMPDIR", "TMP", "TEMP"] {
            command.env(temporary, folder);
        }
        command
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
        let mut command = self.program.command(&self.folder);
        command.stdin(File::open(&self.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }

    pub fn keep_errors(&self, kept: &mut Vec<u8>, more: &[u8]) {
        kept.extend_from_slice(more);
        if self.keeps_first_errors {
            kept.truncate(STDERR_BYTES);
        }
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
}

/// A program to keep running, with its standard input and output joined to the judge.
#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    pub program: Program,
    pub folder: OsString,
    /// It is killed once it is seen to hold more than this.
    pub memory_bytes: u64,
}
