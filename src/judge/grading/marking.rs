//! Running a whole suite, past the first failure.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cases::Cases;
use crate::judge::data::case::Candidate;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::origin::Origin;
use crate::judge::data::outcome::{Failure, Searched, Tally};
use crate::judge::data::settings::Progress;
use crate::judge::data::trial::Trial;
use crate::judge::stages::search::Chances;
use crate::judge::stages::shared::tally;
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
    let (first_failure, cases_run) = run_until_given_up(tester, cases)?;
    let inputs: Vec<_> = cases.entries[..cases_run].iter().map(|entry| entry.input).collect();
    let of_all = tally::of(tester, &inputs);
    let marks = Marks { passed: of_all.passed, not_run: cases.entries.len() - cases_run };

    let failure = first_failure.map(|(position, trial)| {
        let entry = &cases.entries[position];
        let passed = tally::of(tester, &inputs[..position]).passed;
        let (name, is_own_test) = (entry.origin.clone(), entry.is_own_test());
        let purpose = tester.inputs.purpose_of(&name).filter(|_| !is_own_test);
        Failure { origin: Origin { name, purpose, is_own_test, passed, is_behind_masking_fault: false }, trial }
    });
    let passed = failure.as_ref().map_or(of_all.passed, |failure| failure.origin.passed);
    let tally = Tally { passed, unanswered: cases.unanswered, invalid: cases.invalid, ..of_all };
    Ok((Searched { tally, failure }, marks))
}

/// The first failure with its position, and the number of cases that were run.
fn run_until_given_up(tester: &Tester<'_>, cases: &Cases) -> Result<(Option<(usize, Trial)>, usize), NoVerdict> {
    let total = cases.entries.len();
    let Some((first_position, failure)) = first_failure(tester, cases)? else { return Ok((None, total)) };
    let (mut next, mut overruns) = (first_position + 1, usize::from(failure.is_over_a_limit()));
    while next < total && overruns < MOST_OVERRUNS {
        // The workers count together, so that their time-outs can be waited for side by side. Which of those ends the
        // batch depends on their timing, but it is never one past the last that counts.
        let seen = AtomicUsize::new(overruns);
        let is_enough = |trial: &Trial| trial.is_over_a_limit() && seen.fetch_add(1, Relaxed) + 1 >= MOST_OVERRUNS;
        let rest = candidates_from(next, tester, cases);
        let batch = tester.run_until(rest, tester.limits.time, is_enough, |trial| trial.is_over_a_limit())?;
        overruns += batch.before.iter().filter(|&&(_, is_overrun)| is_overrun).count() + 1;
        next = batch.found.map_or(total, |(position, _)| position + 1);
    }
    Ok((Some((first_position, failure)), next))
}

fn first_failure(tester: &Tester<'_>, cases: &Cases) -> Result<Option<(usize, Trial)>, NoVerdict> {
    let (mut chances, mut next) = (Chances::new(tester), 0);
    loop {
        let time_limit = |candidate: &Candidate| chances.time_for_first(candidate);
        let rest = candidates_from(next, tester, cases);
        let batch = tester.run_with_limits_until(rest, time_limit, |trial| !trial.is_right(), drop)?;
        let Some((position, trial)) = batch.found else { return Ok(None) };
        let trial = chances.second(trial)?;
        if !trial.is_right() {
            return Ok(Some((position, trial)));
        }
        next = position + 1;
    }
}

fn candidates_from(
    start: usize,
    tester: &Tester<'_>,
    cases: &Cases,
) -> impl Iterator<Item = (usize, Candidate)> + Send {
    cases.entries.iter().enumerate().skip(start).map(|(position, entry)| {
        tester.settings.tell(Progress::Testing(position, cases.entries.len()));
        (position, entry.candidate(tester.inputs))
    })
}
