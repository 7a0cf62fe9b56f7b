//! Running a whole suite, past the first failure.

use super::cases::Cases;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::outcome::{Failure, Searched, Tally};
use crate::judge::data::settings::Progress;
use crate::judge::data::trial::Trial;
use crate::judge::stages::search::second_chance;
use crate::judge::tester::Tester;

/// A solution is given up once it has gone over a limit this often. Each such run can take seconds, so an endless loop
/// would otherwise hold up the class for an hour.
const MOST_OVERRUNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Marks {
    pub passed: usize,
    pub not_run: usize,
}

pub(super) fn run_all(tester: &Tester<'_>, cases: &Cases) -> Result<(Searched, Marks), NoVerdict> {
    let total = cases.entries.len();
    let mut tally = Tally { passed: total, unanswered: cases.unanswered, invalid: cases.invalid, ..Tally::default() };
    let mut first_failure = None;
    let (mut next, mut passed, mut overruns) = (0, 0, 0);
    while next < total && overruns < MOST_OVERRUNS {
        let candidates = cases.entries.iter().enumerate().skip(next).map(|(position, entry)| {
            tester.settings.tell(Progress::Testing(position, total));
            (position, entry.candidate(tester.inputs))
        });
        let has_failed = first_failure.is_some();
        // The batch stops at the first failure, which the report is about. After that it stops only at a run that goes
        // over a limit, so that those can be counted.
        let needs_a_look = |trial: &Trial| if has_failed { trial.is_over_a_limit() } else { !trial.is_right() };
        let batch =
            tester.run_until(candidates, tester.limits.time, needs_a_look, |it| (it.is_right(), it.run.usage))?;
        for (_, (is_right, usage)) in batch.before {
            passed += usize::from(is_right);
            tally.worst = tally.worst.max(usage);
        }
        let Some((position, trial)) = batch.found else {
            next = total;
            break;
        };

        next = position + 1;
        let trial = if has_failed { trial } else { second_chance(tester, trial)? };
        passed += usize::from(trial.is_right());
        overruns += usize::from(trial.is_over_a_limit());
        tally.worst = tally.worst.max(trial.run.usage);
        if !has_failed && !trial.is_right() {
            let entry = &cases.entries[position];
            tally.passed = position;
            first_failure = Some(Failure { origin: entry.origin.clone(), is_own_test: entry.is_own_test(), trial });
        }
    }
    Ok((Searched { tally, failure: first_failure }, Marks { passed, not_run: total - next }))
}
