//! The clue of a disguise: every output is the right one in another form.

use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::stages::shared::output_form::has_varied_answers;
use crate::judge::stages::shared::probes::Probes;

pub(super) fn fits(
    probes: &mut Probes<'_>,
    failure: &Trial,
    is_disguise: fn(&str, &str) -> bool,
) -> Result<bool, NoVerdict> {
    let is_right_or_disguised =
        |trial: &Trial| trial.is_right() || (trial.has_answered() && is_disguise(&trial.expected, &trial.run.stdout));
    // An output that was cut off at the limit cannot be searched for the answer, so then only the probes decide.
    let failure_fits = is_right_or_disguised(failure) || failure.verdict == Verdict::OutputLimit;
    let sample = probes.sample();
    if !failure_fits || !probes.all(&sample, is_right_or_disguised)? {
        return Ok(false);
    }
    let mut disguised = probes.trials(&sample);
    disguised.retain(|trial| !trial.is_right());
    Ok(has_varied_answers(&disguised))
}
