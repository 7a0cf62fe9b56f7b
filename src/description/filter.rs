//! The one program that a description may run: a check of the user's own, for what the rules cannot say.

use std::path::Path;
use std::time::Duration;

use crate::message::{ErrorKind, InputError, Lang, Text, cause, indented, printable};
use crate::problem::conventions::Conventions;
use crate::process::{Ending, Limits, Program, RunnerPool, Scratch};
use crate::toolchain::{self, BuildError, Built, CompileFailure, Language, Solution};

const LIMITS: Limits = Limits { time: Duration::from_secs(20), memory_bytes: 2 << 30 };
const OUTPUT_BYTES: usize = 16 << 20;
const MOST_QUOTED_LINES: usize = 6;

pub(crate) struct Filter<'a> {
    /// Its file, as messages name it.
    pub name: String,
    program: Program,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
    runners: RunnerPool,
    /// Holds the program and the runners' folders, so it is dropped last.
    _scratch: Scratch,
}

/// What a filter makes of an input.
pub(crate) enum Ruling {
    Valid,
    /// With the last thing that it said.
    Invalid(String),
}

impl<'a> Filter<'a> {
    pub fn build(
        path: &Path,
        cache: Option<&Path>,
        is_cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self, BuildError> {
        let name = printable(&path.to_string_lossy());
        let program = match Language::of_file(path) {
            Some(_) => Solution::Source(path.to_owned(), None),
            // Never a bare name, which would be looked for on the PATH.
            None => Solution::Command(std::path::absolute(path)?.into(), Vec::new()),
        };
        let scratch = Scratch::new(cache)?;
        let mut tools = toolchain::tools_for_sources(&scratch, cache, LIMITS, is_cancelled)?;
        let built = toolchain::build(&program, &Conventions::USUAL, false, &mut tools)?;
        drop(tools);
        match built {
            Built::Ready(runnable) => {
                let runners = RunnerPool::new(scratch.path());
                Ok(Filter { name, program: runnable.program, is_cancelled, runners, _scratch: scratch })
            }
            Built::Failed(CompileFailure { message, .. }) => {
                let quoted = indented(message.lines().take(MOST_QUOTED_LINES));
                let message = quoted.trim_end();
                Err(BuildError::Setup(text!(
                    "the filter {name} does not compile:\n{message}",
                    "필터({name})가 컴파일되지 않습니다:\n{message}"
                )))
            }
        }
    }

    pub fn rule_on(&self, input: &str) -> Result<Ruling, BuildError> {
        let run = self
            .runners
            .with_one(|runner| runner.run(&self.program, input, LIMITS, OUTPUT_BYTES, self.is_cancelled))?;
        let run = run.ok_or(BuildError::Cancelled)?;
        match run.ending {
            Ending::Exited(0) => Ok(Ruling::Valid),
            // A failed assertion ends a C++ program with a signal.
            Ending::Exited(_) | Ending::Signalled(_) => {
                let said = [&run.stderr, &run.stdout].into_iter().find_map(|said| said.trim_end().lines().last());
                Ok(Ruling::Invalid(indented(said).trim().to_owned()))
            }
            _ => {
                let (name, seconds, gib) = (&self.name, LIMITS.time.as_secs(), LIMITS.memory_bytes >> 30);
                Err(BuildError::Setup(text!(
                    "the filter {name} did not finish within {seconds} s and {gib} GiB",
                    "필터({name})가 {seconds}초, {gib} GiB 안에 끝나지 않았습니다"
                )))
            }
        }
    }

    /// For a filter that has refused every input, with what it said last.
    pub fn refuses_all(&self, count: usize, said: &str) -> Text {
        let (name, said) = (&self.name, if said.is_empty() { String::new() } else { format!("\n  {said}") });
        text!(
            "the filter {name} refused all {count} inputs that were tried; it must exit 0 on a valid one{said}",
            "시험한 입력 {count}개를 필터({name})가 모두 거부했습니다. 올바른 입력에서는 종료 코드가 0이어야 합니다{said}"
        )
    }
}

/// Why a filter gave no ruling.
pub(super) fn trouble(error: BuildError) -> InputError {
    let message = match error {
        BuildError::Setup(message) => message,
        BuildError::Cancelled => text!("interrupted", "중단했습니다"),
        BuildError::Io(error) => {
            let cause = cause(&error, Lang::Ko);
            text!("cannot run the filter: {error}", "필터를 실행할 수 없습니다: {cause}")
        }
    };
    InputError::new(ErrorKind::Inconsistent, message)
}
