//! Making sure that a failure is the solution's own, and that the report shows what the real judge would see.

use crate::judge::data::findings::Note;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::outcome::{DeepestFailure, Failure, Rejection, Tally};
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::tester::Tester;

/// Fails if the machine or the oracle may be to blame for the first failure.
pub(crate) fn blame_is_the_solutions(tester: &Tester<'_>, failure: &Failure, tally: &Tally) -> Result<(), NoVerdict> {
    // A wrong answer that follows right ones shows that the machine can run the solution. Any other failure may have
    // come from a broken runtime or a full disk.
    let has_shown_that_it_runs = failure.trial.verdict == Verdict::WrongAnswer && tally.passed > 0;
    if !has_shown_that_it_runs {
        tester.launcher.check_machine(&failure.trial.run)?;
    }
    confirm_right_answer(tester, &failure.trial)
}

/// Decides which trial the report shows. `shrunk` is the deepest failure, made as simple as it could be.
pub(crate) fn counterexample(
    tester: &Tester<'_>,
    deepest: DeepestFailure,
    shrunk: Trial,
) -> Result<Rejection, NoVerdict> {
    confirm_right_answer(tester, &shrunk)?;
    let mut lenient_trial = (!deepest.fails_only_for_files()).then(|| shrunk.clone());
    let DeepestFailure { first, mut failure, leniency, masking_faults, mut notes } = deepest;

    let mut trial = shrunk;
    if !leniency.files.is_empty() {
        // The real judge supplies no files, so the verdict must come from a run without them.
        trial = tester.run_again(&trial)?;
        if trial.verdict != first.trial.verdict {
            // The shrunk case would tell another story than the one that the search found, so it is not shown.
            trial = first.trial.clone();
            failure = first;
            lenient_trial = None;
            notes.push(Note::RestFails);
        }
    }
    if failure.is_own_test && !tester.inputs.is_valid(trial.input()) {
        notes.insert(0, Note::OutsideLimits);
    }
    let size = tester.inputs.board_size(trial.case());
    let found_size = tester.inputs.board_size(failure.trial.case());
    Ok(Rejection { trial, size, origin: failure.origin, found_size, lenient_trial, leniency, masking_faults, notes })
}

/// A crash or a time-out stands whatever the right answer is, so only a wrong answer needs the oracle to be sure.
fn confirm_right_answer(tester: &Tester<'_>, trial: &Trial) -> Result<(), NoVerdict> {
    if trial.verdict == Verdict::WrongAnswer { tester.oracle.confirm(trial.input(), &trial.expected) } else { Ok(()) }
}
