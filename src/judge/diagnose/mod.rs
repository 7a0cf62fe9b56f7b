//! Naming a mistake from behaviour alone. A wrong name is worse than none, so doubt names nothing.
//!
//! Each kind of clue has a file of its own. When none fits, `observe.rs` finds what can still be said.

mod disguise;
mod excuse;
mod file_input;
mod form;
mod growth;
mod model;
mod observe;
mod probes;
mod signature;
mod stack;
#[cfg(test)]
mod tests;

pub(super) use self::excuse::{Excuse, excuse, excuse_of_form};
pub(super) use self::file_input::{USUAL_NAMES, missing_file};
pub(super) use self::form::may_have_fault_of_form;
pub(super) use self::probes::Probes;
use super::case::Trial;
use super::error::JudgeError;
use super::findings::{Findings, Note};
use super::seam::{Case, Clue};
use super::verdict::Verdict;
use crate::problem::mistake::Advice;

/// An endless loop has no times worth measuring.
pub(super) fn diagnose<C: Case>(
    probes: &mut Probes<'_, C>,
    failure: &Trial<C>,
    is_endless: bool,
    findings: &mut Findings,
) -> Result<(), JudgeError> {
    let tester = probes.tester;
    if failure.verdict == Verdict::WrongAnswer {
        let alphabet = form::Alphabet::of(probes, failure)?;
        let faults = form::faults(&failure.expected, &failure.run.stdout, tester.lens.form, &alphabet);
        findings.seen.extend(faults.into_iter().map(Into::into));
    }
    let mut clues = tester.subject.clues();
    clues.retain(|(_, clue)| !is_endless || !matches!(clue, Clue::Growth { .. }));

    // A model explains every output, so it wins over the other clues.
    if let Some(suspect) = model::the_one_that_matches(probes, failure, &clues)? {
        findings.mistakes = suspect.mistakes.into_iter().cloned().collect();
        findings.comparison = suspect.model.scenes(failure.case());
    } else if disguise::fits(probes, failure, disguise::is_among_other_lines)? {
        findings.mistakes = vec![Advice::debug_output()];
    } else if let [only] = mistakes_that_fit(probes, failure, &clues)?[..] {
        findings.mistakes = vec![only.clone()];
    } else if !is_endless {
        if probes.is_out_of_time() && !clues.is_empty() {
            findings.notes.push(Note::DiagnosisCutShort);
        }
        findings.observations = observe::observe(probes, failure)?;
    }
    Ok(())
}

/// The mistakes that some clue other than a model gives away.
fn mistakes_that_fit<'a, C: Case>(
    probes: &mut Probes<'_, C>,
    failure: &Trial<C>,
    clues: &[(&'a Advice, Clue<'_, C>)],
) -> Result<Vec<&'a Advice>, JudgeError> {
    let mut fitting = Vec::new();
    for (advice, clue) in clues {
        if fitting.contains(advice) {
            continue;
        }
        let fits = match *clue {
            Clue::Model(_) => false,
            Clue::Disguise(is_disguise) => disguise::fits(probes, failure, is_disguise)?,
            Clue::Signature(trigger) => signature::fits(probes, failure, trigger)?,
            Clue::StackOverflow(deep_case) => stack::fits(probes, failure, deep_case)?,
            Clue::Growth { ladders, factor } => growth::fits(probes.tester, failure, ladders, factor)?,
        };
        if fits {
            fitting.push(*advice);
        }
    }
    Ok(fitting)
}
