//! Recognising a solution that takes its input from a file, or writes its answer to one.

use super::Recognised;
use crate::judge::data::cause;
use crate::judge::data::findings::{Finding, FindingKind};
use crate::judge::data::leniency::{Leniency, input_file_names};
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::outcome::MaskingFault;
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::same_output;
use crate::judge::stages::shared::probes::Probes;
use crate::judge::tester::Tester;
use crate::toolchain::Source;

/// A solution that never reads its input fails long before the inputs are this large.
const MOST_INPUT_BYTES: usize = 2000;
/// If the source names files further apart than this many lines, some may be unused, so no line is blamed.
const MOST_LINES_APART: usize = 3;
/// A solution that tosses a coin passes this many runs with the files and as many without once in 65,000 times.
const REPEATS: usize = 8;

/// Runs the failing case again with its input in files too, and sees whether that changes what the solution does.
pub(super) fn recognise(tester: &Tester<'_>, failure: &Trial) -> Result<Option<Recognised>, NoVerdict> {
    let missing = cause::missing_file(&failure.run);
    let source = tester.launcher.source();
    let had_its_files = source.is_some_and(Source::is_given_its_files);
    // Another run over a limit would take seconds, which needs more of a reason.
    let is_too_costly = failure.is_over_a_limit() && source.is_some_and(|source| source.file_names().is_empty());
    if missing.is_none() && (had_its_files || is_too_costly || failure.input().len() >= MOST_INPUT_BYTES) {
        return Ok(None);
    }
    let leniency = Leniency { files: input_file_names(source, missing), ..tester.leniency.clone() };
    let with_files = tester.with_leniency(leniency.clone());

    let finding = match Finding::of_missing_file(&failure.run) {
        Some(finding) => {
            let is_mended = cause::missing_file(&with_files.run_again(failure)?.run).is_none();
            is_mended.then_some(finding)
        }
        // C's `freopen` fails in silence, so no crash need show that a file is wanted.
        None => {
            let finding = Finding { kind: FindingKind::ReadsFile, line: source.and_then(line_that_opens) };
            files_matter(tester, &with_files, failure)?.then_some(finding)
        }
    };
    Ok(finding.map(|finding| Recognised { fault: MaskingFault::UsesFiles(finding), leniency }))
}

/// Whether the solution always does one thing with the files, and never without them. A solution that is merely
/// unsteady would also differ from run to run, so both halves must repeat.
fn files_matter(without_files: &Tester<'_>, with_files: &Tester<'_>, failure: &Trial) -> Result<bool, NoVerdict> {
    let given_files = with_files.run_again(failure)?;
    let does_the_same = |trial: &Trial| trial.prints_like(&given_files) && trial.fails_like(&given_files);
    // A run that goes over a limit takes seconds, and luck seldom leads to one.
    let times = if failure.is_over_a_limit() || given_files.is_over_a_limit() { 1 } else { REPEATS };
    let repeats = || std::iter::repeat_n(failure.candidate.clone().cold(), times);
    let differs_with_files = !does_the_same(failure)
        && with_files.first_trial(repeats(), |trial| !does_the_same(trial))?.is_none()
        && without_files.first_trial(repeats(), does_the_same)?.is_none();
    // Many solutions open a file, and print more, only if it is there. That is no fault, since without it they read
    // standard input.
    Ok(differs_with_files && (given_files.is_right() || ignores_its_input(without_files, failure, times)?))
}

/// Whether the solution does on this many other inputs just what it did on the failing one.
fn ignores_its_input(tester: &Tester<'_>, failure: &Trial, inputs: usize) -> Result<bool, NoVerdict> {
    let mut probes = Probes::new(tester);
    let others: Vec<_> = probes.every().take(inputs).collect();
    let ends_alike = |trial: &Trial| trial.run.ending == failure.run.ending;
    let prints_alike = |trial: &Trial| !failure.has_answered() || same_output(&trial.run.stdout, &failure.run.stdout);
    probes.all(&others, |trial| ends_alike(trial) && prints_alike(trial))
}

fn line_that_opens(source: &Source) -> Option<usize> {
    let mut mentioned = source.file_names();
    // The other files of a solution have no lines.
    mentioned.retain(|&(_, line)| line > 0);
    let (&(_, first_line), &(_, last_line)) = (mentioned.first()?, mentioned.last()?);
    (last_line - first_line <= MOST_LINES_APART).then_some(first_line)
}
