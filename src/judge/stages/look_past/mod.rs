//! Looking past the faults that would hide all others.
//!
//! A solution that prints debugging lines fails on every input, so its first failure says nothing about its logic.
//! This stage recognises such a masking fault, makes the tester lenient about it, and searches again. The report can
//! then tell of the masking fault and of the bug behind it at once, or say that all else is right.

mod ending;
mod files;
mod output;
mod slips;

use super::search;
use super::shared::output_form::may_have_format_fault;
use crate::judge::data::findings::{Finding, Note};
use crate::judge::data::leniency::Leniency;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::outcome::{DeepestFailure, Failure, MaskingFault, Rest, Searched};
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::tester::Tester;
use crate::toolchain::Slip;

/// A masking fault, and the leniency that overlooks it as well as those before it.
struct Recognised {
    fault: MaskingFault,
    leniency: Leniency,
}

/// Looks past one masking fault after another, until a failure is not a masking fault or nothing fails.
///
/// Each search can take as long as judging a right solution does. The use of files settles the verdict whatever lies
/// behind it, so `on_files` hears of that fault before the search.
pub(crate) fn masking_faults(
    tester: &Tester<'_>,
    first: Failure,
    on_files: impl Fn(&Finding),
) -> Result<DeepestFailure, NoVerdict> {
    let mut deepest = DeepestFailure {
        failure: first.clone(),
        first,
        leniency: Leniency::default(),
        masking_faults: Vec::new(),
        rest: None,
        notes: Vec::new(),
    };
    while let Some(recognised) = recognise(&tester.with_leniency(deepest.leniency.clone()), &deepest)? {
        recognised.fault.use_of_files().inspect(|finding| on_files(finding));
        let has_moved_on = search_behind(tester, &mut deepest, recognised)?;
        if !has_moved_on {
            break;
        }
    }
    Ok(deepest)
}

/// Shrinking can turn a wrong value into a format fault that the first failure did not show, such as a missing line.
/// This looks past that fault too. It returns true if another failure lies behind it, which must then be shrunk anew.
pub(crate) fn format_fault_after_shrinking(
    tester: &Tester<'_>,
    deepest: &mut DeepestFailure,
    shrunk: &Trial,
) -> Result<bool, NoVerdict> {
    let was_form_looked_at =
        !deepest.masking_faults.is_empty() || may_have_format_fault(tester, &deepest.failure.trial);
    if was_form_looked_at {
        return Ok(false);
    }
    let Some(recognised) = output::recognise(&tester.with_leniency(deepest.leniency.clone()), shrunk)? else {
        return Ok(false);
    };
    let has_moved_on = search_behind(tester, deepest, recognised)?;
    if has_moved_on {
        // The notes so far came from shrinking the earlier failure, which the report will no longer show.
        deepest.notes.clear();
    }
    Ok(has_moved_on)
}

/// The masking fault that the deepest failure shows, if the tester does not overlook that one yet.
fn recognise(tester: &Tester<'_>, deepest: &DeepestFailure) -> Result<Option<Recognised>, NoVerdict> {
    let failure = &deepest.failure.trial;
    // A function reads nothing, and what it prints is kept apart from its answer.
    if tester.inputs.signature().is_some() {
        return Ok(None);
    }
    if let Some(recognised) = tolerated_reading(tester, failure) {
        return Ok(Some(recognised));
    }
    // A solution that has been seen to answer its input, in whatever form, does not take it from a file.
    if tester.leniency.is_strict()
        && let Some(recognised) = files::recognise(tester, failure)?
    {
        return Ok(Some(recognised));
    }
    if let Some(recognised) = ending::recognise(tester, failure)? {
        return Ok(Some(recognised));
    }
    // A slip shows as a fault of form too, and says more than that does.
    if let Some(recognised) = slips::recognise(tester, failure, &deepest.masking_faults)? {
        return Ok(Some(recognised));
    }
    output::recognise(tester, failure)
}

fn tolerated_reading(tester: &Tester<'_>, failure: &Trial) -> Option<Recognised> {
    let tolerated = tester.knowledge.tolerated_reading()?;
    let leniency = Leniency { tolerates: Some(tolerated.is_only_difference), ..tester.leniency.clone() };
    let is_only_fault =
        failure.verdict == Verdict::WrongAnswer && leniency.overlooks(&failure.expected, &failure.run.stdout);
    let fault = MaskingFault::ToleratedReading(Note::Tolerated(tolerated.note.clone()));
    is_only_fault.then_some(Recognised { fault, leniency })
}

/// Searches again with the new leniency, and moves `deepest` on to the failure that this finds.
/// If there is none to move on to, it returns false.
fn search_behind(tester: &Tester<'_>, deepest: &mut DeepestFailure, recognised: Recognised) -> Result<bool, NoVerdict> {
    let Recognised { fault, leniency } = recognised;
    deepest.masking_faults.push(fault);
    let Searched { failure, .. } = search::first_failure(&tester.with_leniency(leniency.clone()))?;
    let Some(failure) = failure else {
        deepest.rest = Some(Rest { leniency, over_a_limit: None });
        return Ok(false);
    };
    if failure.trial.verdict != Verdict::WrongAnswer {
        tester.launcher.check_machine(&failure.trial.run)?;
    }
    // Printing the extra lines may itself be what takes too long, and so may our way of sharing the input between
    // readers. Such a failure is no sign of a second fault.
    let shares_input = deepest.masking_faults.iter().any(|fault| fault.slip() == Some(Slip::MixedInput));
    if failure.trial.is_over_a_limit() && (leniency.form.has_extra_lines() || shares_input) {
        deepest.rest = Some(Rest { leniency, over_a_limit: Some((failure.trial.verdict, failure.origin)) });
        return Ok(false);
    }
    deepest.failure = failure;
    deepest.leniency = leniency;
    Ok(true)
}
