//! The files around a run: its input, and the folder in which it starts.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::job::{Abandon, Job, Limits, Program};
use super::run::Run;
use super::scratch::{is_untouched, new_folder, remove_tree};
#[cfg(unix)]
use super::unix::Supervisor;
#[cfg(windows)]
use super::windows::Supervisor;

/// What a compiler may use.
const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_bytes: 4 << 30 };
const TOOL_OUTPUT_BYTES: usize = 1 << 20;

/// Runs programs one after another, in a scratch folder of its own.
pub(crate) struct Runner {
    supervisor: Supervisor,
    scratch: PathBuf,
    work: PathBuf,
}

impl Runner {
    /// A runner with a new folder inside `parent`.
    pub fn new(parent: &Path) -> io::Result<Self> {
        let scratch = new_folder(parent)?;
        Ok(Runner { supervisor: Supervisor::default(), work: new_folder(&scratch)?, scratch })
    }

    /// The folder in which a run starts. It is empty when the runner is lent.
    pub fn work_folder(&self) -> &Path {
        &self.work
    }

    /// Runs a solution on an input. The files that it writes stay until the pool takes the runner back.
    pub fn run(
        &mut self,
        program: &Program,
        input: &str,
        limits: Limits,
        output_bytes: usize,
        abandon: Abandon<'_>,
    ) -> io::Result<Option<Run>> {
        let job = Job { output_bytes, keeps_first_errors: false, ..self.job(program, &self.work, limits) };
        self.supervise(job, input, abandon)
    }

    pub(super) fn clear_work_folder(&mut self) -> io::Result<()> {
        if !is_untouched(&self.work) {
            // Under a new name, so that nothing that could not be removed is in the way.
            remove_tree(&self.work);
            self.work = new_folder(&self.scratch)?;
        }
        Ok(())
    }

    /// Runs a compiler or other tool in `folder`.
    pub fn run_tool(&mut self, program: &Program, folder: &Path, abandon: Abandon<'_>) -> io::Result<Option<Run>> {
        self.supervise(self.job(program, folder, TOOL_LIMITS), "", abandon)
    }

    fn job(&self, program: &Program, folder: &Path, limits: Limits) -> Job {
        let (folder, stdin) = (folder.into(), self.scratch.join("stdin").into());
        Job {
            program: program.clone(),
            folder,
            stdin,
            limits,
            output_bytes: TOOL_OUTPUT_BYTES,
            keeps_first_errors: true,
        }
    }

    fn supervise(&mut self, job: Job, input: &str, abandon: Abandon<'_>) -> io::Result<Option<Run>> {
        // A file, unlike a pipe, can be ignored, mapped, or opened again as /dev/stdin.
        // It is made anew each time, because some file systems flush a file that was truncated.
        let stdin = job.stdin.clone();
        fs::write(&stdin, input)?;
        let run = self.supervisor.run(job, abandon);
        fs::remove_file(stdin).ok();
        run
    }
}
