//! The launcher that starts a new process for each run.

use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::error::JudgeError;
use super::seam::{Launch, Launcher};
use crate::compute::parallel::lock;
use crate::process::{Abandon, Run, Runner};
use crate::toolchain::{Language, Runnable};

pub(super) struct ColdLauncher<'a> {
    solution: &'a Runnable,
    scratch: &'a Path,
    /// A worker takes one out for each run, or makes one if there is none.
    idle_runners: Mutex<Vec<Runner>>,
    runners_made: AtomicUsize,
}

impl<'a> ColdLauncher<'a> {
    pub fn new(solution: &'a Runnable, scratch: &'a Path) -> Self {
        ColdLauncher { solution, scratch, idle_runners: Mutex::default(), runners_made: AtomicUsize::new(0) }
    }

    fn take_runner(&self) -> std::io::Result<Runner> {
        if let Some(runner) = lock(&self.idle_runners).pop() {
            return Ok(runner);
        }
        let number = self.runners_made.fetch_add(1, Ordering::Relaxed);
        Runner::new(self.scratch.join(number.to_string()))
    }
}

impl Launcher for ColdLauncher<'_> {
    fn launch(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError> {
        let mut runner = self.take_runner()?;
        for name in launch.input_files {
            fs::write(runner.work_folder().join(name), launch.input)?;
        }
        let run = runner.run(&self.solution.program, launch.input, launch.limits, launch.output_bytes, abandon)?;
        lock(&self.idle_runners).push(runner);
        Ok(run.map(|run| Run { stderr: self.solution.without_build_path(&run.stderr), ..run }))
    }

    fn start_cost(&self) -> usize {
        match self.solution.language {
            Some(Language::Java | Language::Node | Language::PyPy) => 16,
            Some(Language::Python) => 6,
            Some(Language::C | Language::Cpp | Language::Rust) | None => 1,
        }
    }
}
