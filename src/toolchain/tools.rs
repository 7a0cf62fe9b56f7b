//! Finding compilers and interpreters, and running them under the same supervision as solutions.

use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};

use super::environment;
use super::error::BuildError;
use super::language::Language;
use crate::process::{Ending, Limits, Program, Run, Runner, Scratch};

const PRINT_PYTHON_3_PATH: &str =
    "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";

/// All that building needs.
pub(crate) struct Tools<'a> {
    pub(super) scratch: &'a Scratch,
    pub(super) cache: Option<&'a Path>,
    /// The solution's, which some runtimes must be told.
    pub(super) limits: Limits,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
    runner: Runner,
    /// Finding a Python takes a run of it.
    found: Option<(Language, PathBuf)>,
}

impl<'a> Tools<'a> {
    pub fn new(
        scratch: &'a Scratch,
        cache: Option<&'a Path>,
        limits: Limits,
        is_cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> io::Result<Self> {
        Ok(Tools { scratch, cache, limits, is_cancelled, runner: Runner::new(scratch.path())?, found: None })
    }

    /// For a second build at the same time.
    pub(super) fn another(&self) -> io::Result<Self> {
        Tools::new(self.scratch, self.cache, self.limits, self.is_cancelled)
    }

    pub(super) fn run(&mut self, tool: &Path, args: &[impl AsRef<str>], folder: &Path) -> Result<Run, BuildError> {
        let args = args.iter().map(|arg| OsString::from(arg.as_ref())).collect();
        let env = environment::for_source();
        self.run_program(&Program { path: tool.into(), args, env, stack_bytes: Program::USUAL_STACK_BYTES }, folder)
    }

    pub(super) fn run_program(&mut self, program: &Program, folder: &Path) -> Result<Run, BuildError> {
        self.runner.run_tool(program, folder, self.is_cancelled)?.ok_or(BuildError::Cancelled)
    }

    /// What a tool prints when it is asked about itself, or nothing if it fails.
    pub(super) fn ask(&mut self, tool: &Path, args: &[&str]) -> Result<String, BuildError> {
        // A version manager chooses by the user's folder, unless that has been removed.
        let folder = std::env::current_dir().unwrap_or_else(|_| self.scratch.path().to_owned());
        let run = self.run(tool, args, &folder)?;
        Ok(if run.ending == Ending::Exited(0) { run.stdout } else { String::new() })
    }

    /// The language's compiler or interpreter.
    pub(super) fn find(&mut self, language: Language) -> Result<PathBuf, BuildError> {
        if let Some((_, tool)) = self.found.as_ref().filter(|(known, _)| *known == language) {
            return Ok(tool.clone());
        }
        let tool = self.search(language)?;
        self.found = Some((language, tool.clone()));
        Ok(tool)
    }

    fn search(&mut self, language: Language) -> Result<PathBuf, BuildError> {
        for tool in language.tools().iter().filter_map(|name| which::which(name).ok()) {
            let tool = path::absolute(tool)?;
            if !matches!(language, Language::Python | Language::PyPy) {
                return Ok(tool);
            }
            // What is on the PATH may be a slow version manager's script, Python 2, or a stub that opens a shop.
            let real = PathBuf::from(self.ask(&tool, &["-I", "-c", PRINT_PYTHON_3_PATH])?);
            if real.is_file() {
                return Ok(real);
            }
        }
        Err(BuildError::Setup(language.missing()))
    }
}
