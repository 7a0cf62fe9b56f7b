//! What follows the search for a failure, from top to bottom: shrink it, and then explain it.

use super::case::{NamedCase, Trial};
use super::diagnose::{self, Excuse};
use super::error::JudgeError;
use super::findings::{Findings, Note, Seen};
use super::inspect;
use super::lens::{Form, Lens};
use super::seam::Case;
use super::search::{Failure, Searched, Tally};
use super::settings::Progress;
use super::tester::Tester;
use super::trail::Trail;
use super::verdict::Verdict;

/// What searching and shrinking found, as data.
pub(super) struct Outcome<C> {
    pub tally: Tally,
    pub rejection: Option<Rejection<C>>,
}

pub(super) struct Rejection<C> {
    /// The shape or test from which the counterexample comes.
    pub origin: String,
    /// The rows and columns of that case.
    pub found_size: (usize, usize),
    /// The simplest failure that was found, as the real judge would see it.
    pub trial: Trial<C>,
    /// The rows and columns of its case.
    pub size: (usize, usize),
    /// The same case through `lens`, unless the solution wants files and fails for that alone.
    deeper: Option<Trial<C>>,
    lens: Lens,
    /// The faults that were looked past, and what is known so far.
    excuses: Vec<Excuse>,
    notes: Vec<Note>,
}

/// Makes sure that the failure of a search is the solution's own, and shrinks it.
pub(super) fn narrow<C: Case>(
    tester: &Tester<'_, C>,
    own_tests: &[NamedCase<C>],
    (tally, failure): Searched<C>,
) -> Result<Outcome<C>, JudgeError> {
    let Some(failure) = failure else { return Ok(Outcome { tally, rejection: None }) };
    if failure.trial.verdict != Verdict::WrongAnswer || tally.passed == 0 {
        // Nothing has shown yet that a right solution would have fared better here.
        tester.launcher.check_machine(&failure.trial.run)?;
    }
    confirm_expected(tester, &failure.trial)?;
    Ok(Outcome { tally, rejection: Some(simplest(tester, own_tests, failure)?) })
}

pub(super) fn explain<C: Case>(tester: &Tester<'_, C>, rejection: Rejection<C>) -> Result<Findings, JudgeError> {
    let Rejection { trial, deeper, lens, excuses, notes, .. } = rejection;
    let mut findings = Findings { notes, ..Findings::default() };
    if let Some(deeper) = &deeper {
        tester.settings.tell(Progress::Diagnosing);
        let tester = &tester.through(lens);
        let mut probes = diagnose::Probes::new(tester);
        let is_endless = inspect::is_endless(tester, deeper)?;
        diagnose::diagnose(&mut probes, deeper, is_endless, &mut findings)?;
        inspect::inspect(&mut probes, deeper, is_endless, &mut findings)?;
        findings.has_unexplained_rest = has_unexplained_rest(&tester.lens, &findings);
        if deeper.verdict == Verdict::WrongAnswer {
            findings.bare_answer = tester.lens.form.wrong_bare_answer(&deeper.run.stdout, &deeper.expected);
        }
        if !tester.lens.files.is_empty() {
            findings.with_files = Some((deeper.verdict, deeper.run.clone()));
        }
    }
    // The earliest excuse ends up first.
    excuses.into_iter().rev().for_each(|excuse| excuse.add_to(&mut findings, &trial));
    Ok(findings)
}

fn has_unexplained_rest(lens: &Lens, findings: &Findings) -> bool {
    let is_past_form = lens.form != Form::Exact;
    let explains = |seen: &Seen| seen.is_a_cause() && !(is_past_form && seen.is_about_form());
    let is_explained = !findings.mistakes.is_empty() || findings.seen.iter().any(|finding| explains(&finding.seen));
    (is_past_form || !lens.files.is_empty()) && !is_explained
}

/// Looks past faults that would hide others, and shrinks the last failure that it comes to.
fn simplest<C: Case>(
    tester: &Tester<'_, C>,
    own_tests: &[NamedCase<C>],
    first: Failure<C>,
) -> Result<Rejection<C>, JudgeError> {
    let mut trail = Trail::new(tester, own_tests, first.clone());
    trail.follow()?;
    let mut shrunk = trail.shrink()?;
    // A failure can shrink into a fault of form that it did not show.
    if trail.excuses.is_empty()
        && !diagnose::may_have_fault_of_form(tester, &trail.failure.trial)
        && let Some(excuse) = diagnose::excuse_of_form(&tester.through(trail.lens.clone()), &shrunk)?
        && trail.look_past(excuse)?
    {
        // So far they are about a case that is no longer shown.
        trail.notes.clear();
        shrunk = trail.shrink()?;
    }
    confirm_expected(tester, &shrunk)?;

    let mut trial = shrunk.clone();
    let mut deeper = (!trail.wants_only_files()).then_some(shrunk);
    let Trail { mut failure, lens, excuses, mut notes, .. } = trail;
    if !lens.files.is_empty() {
        // The verdict is the one that it gets without files.
        trial = tester.run_again(&trial)?;
        if trial.verdict != first.trial.verdict {
            (trial, failure, deeper) = (first.trial.clone(), first, None);
            notes.push(Note::RestFails);
        }
    }
    if failure.is_own_test && !tester.subject.is_valid(trial.input()) {
        notes.insert(0, Note::OutsideLimits);
    }
    let [found_size, size] = [&failure.trial, &trial].map(|trial| tester.subject.board_size(trial.case()));
    Ok(Rejection { origin: failure.origin, found_size, trial, size, deeper, lens, excuses, notes })
}

/// Only a wrong answer rests on what the oracle said.
fn confirm_expected<C: Case>(tester: &Tester<'_, C>, trial: &Trial<C>) -> Result<(), JudgeError> {
    if trial.verdict == Verdict::WrongAnswer { tester.oracle.confirm(trial.input(), &trial.expected) } else { Ok(()) }
}
