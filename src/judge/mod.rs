//! Judging a solution offline: find a failing input, shrink it, and name the mistake.
//!
//! The solution runs with the caller's rights. This is no sandbox.
//! `examples/fifth_problem.rs` judges a solution to a problem that it defines itself.

mod bench;
mod diagnose;
mod diff;
mod observe;
mod plan;
mod probes;
mod process;
mod report;
mod settings;
mod shrink;
mod toolchain;
mod verdict;

use std::io;

pub use report::{Counterexample, Report, Usage};
pub use settings::{OwnTest, Progress, Settings, Solution};
pub use toolchain::Language;
pub use verdict::Verdict;

use self::bench::{Bench, Trial};
use self::process::Runner;
use self::toolchain::Built;
use crate::{InputError, Judged, Lang, Text, text};

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The solution could not be started, as when its toolchain is missing.
    #[error("{0}")]
    Setup(Text),
    /// One of the caller's own tests is no valid input, or its answer is wrong.
    #[error("{name}: {error}")]
    Test {
        /// The test's name.
        name: String,
        /// What is wrong with it.
        error: InputError,
    },
    /// [`Settings::cancel`] was set.
    #[error("interrupted")]
    Cancelled,
    /// Scratch files or pipes failed.
    #[error("cannot run the solution: {0}")]
    Io(#[from] io::Error),
}

impl JudgeError {
    /// The error in words, with the place if it has one.
    pub fn render(&self, lang: Lang) -> String {
        match self {
            JudgeError::Setup(message) => message.get(lang).to_owned(),
            JudgeError::Test { name, error } if error.place().is_some() => error.render(name, lang),
            JudgeError::Test { name, error } => {
                format!("{}: {}", crate::text::printable(name), error.render(name, lang))
            }
            JudgeError::Cancelled => lang.pick("interrupted", "중단했습니다").to_owned(),
            JudgeError::Io(error) => {
                let failure = lang.pick("cannot run the solution", "풀이를 실행할 수 없습니다");
                format!("{failure}: {}", crate::text::cause(error, lang))
            }
        }
    }
}

/// Builds a solution and runs it until it fails or the cases run out.
///
/// On Unix each worker starts the running executable again as a small helper, which this crate takes over before
/// `main`. So the crate must be linked into the executable, not loaded as a shared library.
pub fn judge<P: Judged>(problem: &P, solution: &Solution, settings: &Settings) -> Result<Report, JudgeError> {
    let scratch = tempfile::Builder::new().prefix("gridstep-").tempdir()?;
    let own_tests = plan::own_tests(problem, settings)?;
    settings.tell(Progress::Building);
    let mut report = Report::new(problem.info(), solution, settings)?;
    let program =
        match toolchain::build(solution, report.limits, settings, &mut Runner::new(scratch.path().join("build"))?)? {
            Built::Ready(program) => program,
            Built::Rejected(message) => {
                return Ok(Report { verdict: Verdict::CompileError, compiler_message: Some(message), ..report });
            }
        };
    let bench = Bench::new(problem, program, report.limits, settings, scratch.path())?;

    let Some((origin, failure)) = plan::first_failure(&bench, own_tests, &mut report)? else { return Ok(report) };
    report.verdict = failure.verdict;
    let found_size = problem.board_size(&failure.case);
    let failure = if let Some(note) = observe::reads_a_file(&bench, &failure)? {
        report.notes.push(note);
        failure
    } else {
        let failure = shrink::shrink(&bench, failure, &mut report.notes)?;
        explain(&bench, &failure, &mut report)?;
        failure
    };
    report.counterexample = Some(Counterexample::new(&bench, failure, origin, found_size));
    Ok(report)
}

fn explain<P: Judged>(bench: &Bench<'_, P>, failure: &Trial<P::Case>, report: &mut Report) -> Result<(), JudgeError> {
    bench.settings.tell(Progress::Diagnosing);
    let mut probes = probes::Probes::new(bench);
    match diagnose::diagnose(&mut probes, failure)? {
        Some(diagnosis) => {
            report.mistakes.push(diagnosis.advice);
            report.comparison = diagnosis.scenes;
        }
        None => {
            report.is_diagnosis_cut_short = probes.is_out_of_time();
            if report.is_diagnosis_cut_short {
                report.notes.push(text!(
                    "Time ran out before every known mistake had been checked, so it may still be one of them.",
                    "알려진 실수를 모두 확인하기 전에 시간이 다 되었습니다. 그중 하나일 수도 있습니다.",
                ));
            }
            report.observations = observe::observe(&mut probes, failure)?;
        }
    }
    if failure.verdict == Verdict::TimeLimit && report.language == Some(Language::Python) {
        report.notes.push(text!(
            "Many right Python solutions pass only under PyPy: try --language pypy.",
            "맞는 파이썬 풀이도 PyPy에서만 통과하는 경우가 많습니다. --language pypy로 다시 채점해 보세요.",
        ));
    }
    Ok(())
}
