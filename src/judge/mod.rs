//! Judging a solution offline: find a failing input, shrink it, and name the mistake.
//!
//! The solution runs with the caller's rights. This is no sandbox.
//! `examples/fifth_problem.rs` judges a solution to a problem that it defines itself.

// In reading order. First the stages, which are the core:
mod stages;

mod search;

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

use std::time::Instant;

pub use described::judge_against;
pub use error::JudgeError;
pub use report::{Counterexample, Report};
pub use settings::{OwnTest, Preview, Progress, Settings};
pub use verdict::Verdict;

use self::launch::{Prepared, Warmth, Workshop};
use self::tester::Tester;
use self::typed::Typed;
use crate::problem::Judged;
use crate::process::Scratch;
pub use crate::process::Usage;
pub use crate::toolchain::{Language, Solution};

/// Builds a solution and runs it until it fails or the cases run out.
///
/// On Unix each worker starts the running executable again as a small helper, which this crate takes over before
/// `main`. So the crate must be linked into the executable, not loaded as a shared library.
pub fn judge<P: Judged>(problem: &P, solution: &Solution, settings: &Settings) -> Result<Report, JudgeError> {
    let typed = Typed::new(problem);
    let own_tests = typed.read_tests(&settings.tests)?;
    let language = solution.language()?;
    let limits = settings.limits(Language::allowance(language, &problem.info()));
    let blank_report = || Report::new(problem.info(), language, settings.seed, limits);

    settings.tell(Progress::Building);
    let (cache, is_cancelled) = (settings.cache.as_deref(), || settings.is_cancelled());
    let (scratch, warmth) = (&Scratch::new(cache)?, &Warmth::new(!settings.cold));
    let workshop = Workshop { scratch, cache, is_cancelled: &is_cancelled, warmth };
    let launcher = match workshop.build(solution, limits)? {
        Prepared::Ready(launcher) => launcher,
        Prepared::Rejected { message, caveat } => {
            return Ok(blank_report().with_compile_error(message).with_caveat(caveat));
        }
    };

    let clock = Instant::now();
    let tester = Tester::new(&typed, &typed, &*launcher, &clock, limits, settings);
    let report = warmth.vouch_for(|| conclusion::reach(blank_report(), &tester, &own_tests, warmth))?;
    Ok(report.with_caveat(launcher.caveat()))
}
