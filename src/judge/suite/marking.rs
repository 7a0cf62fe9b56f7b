//! Running a whole suite, past the first failure.

use super::cases::Cases;
use crate::judge::case::Trial;
use crate::judge::error::JudgeError;
use crate::judge::seam::Case;
use crate::judge::search::{Failure, Searched, Tally, confirmed};
use crate::judge::settings::Progress;
use crate::judge::tester::Tester;

/// A run that goes over a limit can take seconds, so an endless loop would otherwise hold up the class for an hour.
const MOST_OVERRUNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Marks {
    pub passed: usize,
    pub not_run: usize,
}

pub(super) fn run_all<C: Case>(tester: &Tester<'_, C>, cases: &Cases<C>) -> Result<(Searched<C>, Marks), JudgeError> {
    let total = cases.entries.len();
    let mut tally = Tally { passed: total, unanswered: cases.unanswered, invalid: cases.invalid, ..Tally::default() };
    let mut first_failure = None;
    let (mut next, mut passed, mut overruns) = (0, 0, 0);
    while next < total && overruns < MOST_OVERRUNS {
        let candidates = cases.entries.iter().enumerate().skip(next).map(|(position, entry)| {
            tester.settings.tell(Progress::Testing(position, total));
            (position, entry.candidate(tester.subject))
        });
        let has_failed = first_failure.is_some();
        let needs_a_look = |trial: &Trial<C>| if has_failed { trial.is_over_a_limit() } else { !trial.is_right() };
        let sweep = tester.find(candidates, tester.limits.time, needs_a_look, |it| (it.is_right(), it.run.usage))?;
        for (_, (is_right, usage)) in sweep.passed {
            passed += usize::from(is_right);
            tally.worst = tally.worst.max(usage);
        }
        let Some((position, trial)) = sweep.found else {
            next = total;
            break;
        };

        next = position + 1;
        let trial = if has_failed { trial } else { confirmed(tester, trial)? };
        passed += usize::from(trial.is_right());
        overruns += usize::from(trial.is_over_a_limit());
        tally.worst = tally.worst.max(trial.run.usage);
        if !has_failed && !trial.is_right() {
            let entry = &cases.entries[position];
            tally.passed = position;
            first_failure = Some(Failure { origin: entry.origin.clone(), is_own_test: entry.is_own_test(), trial });
        }
    }
    Ok(((tally, first_failure), Marks { passed, not_run: total - next }))
}
