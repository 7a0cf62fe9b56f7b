//! The clue of a class: the solution fails on most inputs of a class, and on none outside it.

use std::collections::BTreeMap;

use crate::judge::data::case::{Candidate, Case};
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::stages::shared::probes::{Probe, Probes};
use crate::judge::tester::Tester;
use crate::problem::mistake::Trigger;

/// At most this many probes outside the class are run, and the solution must be right on at least this many.
const MOST_OUTSIDE: usize = 60;
const LEAST_OUTSIDE: usize = 30;
/// A class may have several parts. At most this many probes of each are run, and each needs at least this many.
const MOST_INSIDE: usize = 15;
const LEAST_INSIDE: usize = 4;
/// A near miss lies outside the class, one edit away from a case inside it.
const MOST_NEAR_MISSES: usize = 16;
const NEAR_MISSES_A_CASE: usize = 3;
const EDITS_A_CASE: usize = 200;
/// Running out of time on a shorter input than this may be a hang. On a longer one it is slowness.
const SMALL_INPUT_BYTES: usize = 2000;

pub(super) fn fits(
    probes: &mut Probes<'_>,
    failure: &Trial,
    trigger: &dyn Fn(&Case) -> Trigger,
) -> Result<bool, NoVerdict> {
    let is_slow = failure.verdict == Verdict::TimeLimit && failure.input().len() > SMALL_INPUT_BYTES;
    if is_slow || trigger(failure.case()) == Trigger::Outside {
        return Ok(false);
    }
    let (parts, outside) = sort_probes(probes, trigger);
    if parts.is_empty() || !is_right_outside(probes, &outside)? {
        return Ok(false);
    }
    for part in &parts {
        if !fails_on_most(probes, part)? {
            return Ok(false);
        }
    }
    // Cases that differ from the failing ones by one edit must be right, or else something other than the class is
    // what makes those fail.
    let inside = std::iter::once(failure.case()).chain(parts.iter().flatten().map(|&probe| probes.case(probe)));
    let near = inside.flat_map(|case| near_misses(probes.tester, case, trigger));
    let near: Vec<_> = near.take(MOST_NEAR_MISSES).collect();
    let near: Vec<_> = near.into_iter().map(|candidate| probes.add(candidate)).collect();
    probes.all(&near, Trial::is_right)
}

/// The probes to run in each part of the class, and those outside it.
fn sort_probes(probes: &Probes<'_>, trigger: &dyn Fn(&Case) -> Trigger) -> (Vec<Vec<Probe>>, Vec<Probe>) {
    let (mut parts, mut outside) = (BTreeMap::<u8, Vec<Probe>>::new(), Vec::new());
    for probe in probes.every() {
        match trigger(probes.case(probe)) {
            Trigger::Inside(part) => parts.entry(part).or_default().push(probe),
            Trigger::Outside => outside.push(probe),
            Trigger::Unsure => {}
        }
    }
    parts.values_mut().for_each(|part| part.truncate(MOST_INSIDE));
    outside.truncate(MOST_OUTSIDE);
    (parts.into_values().collect(), outside)
}

fn is_right_outside(probes: &mut Probes<'_>, outside: &[Probe]) -> Result<bool, NoVerdict> {
    Ok(probes.all(outside, Trial::is_right)? && probes.trials(outside).len() >= LEAST_OUTSIDE)
}

fn fails_on_most(probes: &mut Probes<'_>, part: &[Probe]) -> Result<bool, NoVerdict> {
    let has_run_all = probes.run(part)?;
    let trials = probes.trials(part);
    let failures = trials.iter().filter(|trial| !trial.is_right()).count();
    Ok(has_run_all && trials.len() >= LEAST_INSIDE && 2 * failures > trials.len())
}

fn near_misses(tester: &Tester<'_>, inside: &Case, trigger: &dyn Fn(&Case) -> Trigger) -> Vec<Candidate> {
    let edited = tester.inputs.edits(inside).into_iter().take(EDITS_A_CASE).filter_map(|edit| edit(inside));
    let outside = edited.filter(|case| trigger(case) == Trigger::Outside);
    outside.filter_map(|case| tester.candidate_if_valid(case)).take(NEAR_MISSES_A_CASE).collect()
}
