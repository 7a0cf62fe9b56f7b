//! Running one program within limits, and leaving nothing behind.

#[cfg(unix)]
mod helper;
#[cfg(unix)]
mod tree;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(unix)]
use self::unix::Supervisor;
#[cfg(windows)]
use self::windows::Supervisor;
use super::Usage;

/// How often a running program's time and memory are looked at.
const TICK: Duration = Duration::from_millis(20);
/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 16 << 10;

/// A command line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Program {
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
struct Job {
    program: Program,
    folder: OsString,
    stdin: OsString,
    limits: Usage,
    output_bytes: usize,
    /// Keeps the start of standard error, where a compiler's first complaint is, and not its end.
    keeps_first_errors: bool,
}

impl Job {
    fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(&self.program.path);
        command.args(&self.program.args).current_dir(&self.folder).envs(self.program.env.iter().cloned());
        for temporary in ["TMPDIR", "TMP", "TEMP"] {
            command.env(temporary, &self.folder);
        }
        command.stdin(File::open(&self.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }

    /// Why a program that is still running must be stopped.
    fn overrun(&self, usage: Usage, elapsed: Duration) -> Option<Ending> {
        if usage.time > self.limits.time || usage.memory_bytes > self.limits.memory_bytes {
            return Some(Ending::Stopped);
        }
        // Generous, so that a busy machine does not fail a program that only had to wait for a core.
        (elapsed > self.limits.time.saturating_mul(2).saturating_add(Duration::from_secs(2))).then_some(Ending::Stalled)
    }

    fn keep_errors(&self, kept: &mut Vec<u8>, more: &[u8]) {
        kept.extend_from_slice(more);
        if self.keeps_first_errors {
            kept.truncate(STDERR_BYTES);
        }
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
}

/// How a run came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Stopped for its time or memory, as its usage shows.
    Stopped,
    /// Stopped by the wall clock.
    Stalled,
    /// Stopped for printing too much.
    Flooded,
}

/// A finished run. Bytes that are not text have become U+FFFD.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Whether standard error holds any of these phrases.
    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.stderr.contains(phrase))
    }
}

fn into_text(bytes: Vec<u8>) -> String {
    // Korean Windows programs print CP949. Elsewhere, such bytes are more likely to be junk.
    let fallback = if cfg!(windows) { crate::text::decode_cp949 } else { String::from_utf8_lossy };
    String::from_utf8(bytes).unwrap_or_else(|error| fallback(error.as_bytes()).into_owned())
}

/// Asked now and then during a run. Once it says yes, the program is killed and the run gives `None`.
pub(super) type Abandon<'a> = &'a dyn Fn() -> bool;

/// Runs programs one after another, in a scratch folder of its own.
pub(super) struct Runner {
    supervisor: Supervisor,
    scratch: PathBuf,
}

impl Runner {
    pub fn new(scratch: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(scratch.join("work"))?;
        Ok(Runner { supervisor: Supervisor::default(), scratch })
    }

    /// The folder in which the next run starts. It is empty again after each run.
    pub fn work_folder(&self) -> PathBuf {
        self.scratch.join("work")
    }

    /// Runs a solution on an input.
    pub fn run(
        &mut self,
        program: &Program,
        input: &str,
        limits: Usage,
        output_bytes: usize,
        abandon: Abandon<'_>,
    ) -> io::Result<Option<Run>> {
        let work = self.work_folder();
        let run = self.supervise(
            Job { output_bytes, keeps_first_errors: false, ..self.job(program, &work, limits) },
            input,
            abandon,
        );
        if fs::read_dir(&work).map_or(true, |mut entries| entries.next().is_some()) {
            // The solution may have removed the folder itself; creating it shows any real failure.
            fs::remove_dir_all(&work).ok();
            fs::create_dir(&work)?;
        }
        run
    }

    /// Runs a compiler or other tool in `folder`.
    pub fn run_tool(&mut self, program: &Program, folder: &Path, abandon: Abandon<'_>) -> io::Result<Option<Run>> {
        let limits = Usage { time: Duration::from_secs(60), memory_bytes: 4 << 30 };
        self.supervise(self.job(program, folder, limits), "", abandon)
    }

    fn job(&self, program: &Program, folder: &Path, limits: Usage) -> Job {
        let (folder, stdin) = (folder.into(), self.scratch.join("stdin").into());
        Job { program: program.clone(), folder, stdin, limits, output_bytes: 1 << 20, keeps_first_errors: true }
    }

    fn supervise(&mut self, job: Job, input: &str, abandon: Abandon<'_>) -> io::Result<Option<Run>> {
        // A file, unlike a pipe, can be ignored, mapped, or opened again as /dev/stdin.
        // It is made anew each time, because some file systems flush a file that was truncated.
        fs::write(&job.stdin, input)?;
        let run = self.supervisor.run(&job, abandon);
        fs::remove_file(&job.stdin).ok();
        run
    }
}
