//! Judging a solution offline: find a failing input, shrink it, and name the mistake.
//!
//! The solution runs with the caller's rights. This is no sandbox.
//! `examples/fifth_problem.rs` judges a solution to a problem that it defines itself.

// In reading order. First the stages, which are the core:
mod task;

mod search;

mod stages;

mod trail;

mod shrink;

mod diagnose;

mod inspect;

// What they work with:
mod case;
mod cause;
mod error;
mod findings;
mod lens;
mod settings;
mod tester;
mod verdict;

// The seam, which is all that the core sees of the world, and what stands behind it:
mod seam;

mod described;
#[cfg(test)]
mod fake;
mod launch;
mod typed;

// The result, for people and programs:
mod conclusion;
mod report;

// The same for a whole class:
mod suite;

pub use described::judge_against;
pub use error::JudgeError;
pub use report::{Counterexample, Reason, Report};
pub use settings::{OwnTest, Preview, Progress, Settings};
pub use suite::{Grade, Suite};
pub use verdict::Verdict;

use self::task::Task;
use self::typed::Typed;
use crate::problem::Judged;
pub use crate::process::Usage;
pub use crate::toolchain::{Language, Solution};

/// Builds a solution and runs it until it fails or the cases run out.
///
/// On Unix each worker starts the running executable again as a small helper, which this crate takes over before
/// `main`. So the crate must be linked into the executable, not loaded as a shared library.
pub fn judge<P: Judged>(problem: &P, solution: &Solution, settings: &Settings) -> Result<Report, JudgeError> {
    let typed = Typed::new(problem, &settings.tests)?;
    typed.judge(solution, settings, |tester| search::first_failure(tester, typed.own_tests()))
}
