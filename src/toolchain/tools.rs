//! Finding compilers and interpreters, and running them under the same supervision as solutions.

use std::path::{self, Path, PathBuf};

use super::error::BuildError;
use super::language::Language;
use crate::process::{Abandon, Ending, Program, Run, Runner};

const PRINT_PYTHON_3_PATH: &str =
    "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";

pub(crate) struct Tools<'a> {
    pub runner: Runner,
    pub is_cancelled: Abandon<'a>,
}

impl Tools<'_> {
    pub(super) fn run(&mut self, program: &Program, folder: &Path) -> Result<Run, BuildError> {
        self.runner.run_tool(program, folder, self.is_cancelled)?.ok_or(BuildError::Cancelled)
    }

    /// The language's compiler or interpreter.
    pub(super) fn find(&mut self, language: Language) -> Result<PathBuf, BuildError> {
        for tool in language.tools().iter().filter_map(|name| which::which(name).ok()) {
            let tool = path::absolute(tool)?;
            if !matches!(language, Language::Python | Language::PyPy) {
                return Ok(tool);
            }
            // What is on the PATH may be a slow version manager's script, Python 2, or a stub that opens a shop.
            let run = self.run(&Program::new(tool, ["-I", "-c", PRINT_PYTHON_3_PATH]), &std::env::current_dir()?)?;
            if run.ending == Ending::Exited(0) && Path::new(&run.stdout).is_file() {
                return Ok(run.stdout.into());
            }
        }
        Err(BuildError::Setup(language.missing()))
    }
}
