//! What can still be said about a failure that has no name.

use std::cmp::Reverse;
use std::time::Duration;

use crate::judge::data::case::Case;
use crate::judge::data::findings::Observation;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::seam::InputClass;
use crate::judge::stages::shared::probes::{Probe, Probes};
use crate::judge::tester::Tester;

/// How many steps of a simulation are tried one by one.
const MOST_STEPS: usize = 24;
/// A streak is a class of inputs on which the solution is always right, or always wrong. It needs this many small
/// inputs of its class, and is then tried on up to this many larger ones.
const LEAST_SMALL_MEMBERS: usize = 5;
const MOST_LARGER_MEMBERS: usize = 10;
/// Only this many of the longest streaks are reported.
const MOST_STREAKS: usize = 4;
/// A streak that luck would give more often than this says nothing.
const MOST_LUCK: f64 = 0.02;
/// A slow case is timed on this many ever smaller parts, each found among its first edits.
const TIMED_PARTS: usize = 3;
const EDITS_FOR_A_PART: usize = 40;
const PART_TIME_LIMIT: Duration = Duration::from_secs(3);

pub(super) fn observe(probes: &mut Probes<'_>, failure: &Trial) -> Result<Vec<Observation>, NoVerdict> {
    let mut observations = match failure.verdict {
        Verdict::TimeLimit => return Ok(Vec::from_iter(times_on_parts(probes.tester, failure)?)),
        Verdict::MemoryLimit | Verdict::OutputLimit => return Ok(Vec::new()),
        Verdict::WrongAnswer => about_the_output(probes.tester, failure)?,
        _ => Vec::new(),
    };
    observations.extend(about_other_inputs(probes)?);
    Ok(observations)
}

fn about_the_output(tester: &Tester<'_>, failure: &Trial) -> Result<Vec<Observation>, NoVerdict> {
    let (expected, answer) =
        (&*failure.expected, tester.leniency.form.answer_in(&failure.run.stdout, &failure.expected));
    let [right, given] = [expected, &answer].map(|output| output.split_whitespace().collect::<String>());
    if given.is_empty() || given == right {
        // An empty output, or one with the right values, has a format fault. That is among the findings already.
        return Ok(Vec::new());
    } else if given.eq_ignore_ascii_case(&right) {
        return Ok(vec![Observation::OnlyLetterCaseDiffers]);
    }
    let remark = tester.knowledge.remark(expected, &answer).map(Observation::Remark);
    Ok(remark.into_iter().chain(first_wrong_step(tester, failure)?).collect())
}

/// Runs the failing case stopped after 1 step, 2 steps and so on, to find the first after which the answers differ.
/// A case of only one step has nothing to narrow down.
fn first_wrong_step(tester: &Tester<'_>, failure: &Trial) -> Result<Option<Observation>, NoVerdict> {
    let stopped_after = |steps| tester.knowledge.stopped_after(failure.case(), steps);
    if stopped_after(2).is_none() {
        return Ok(None);
    }
    let moments = (1..=MOST_STEPS).map_while(|steps| {
        let (moment, case) = stopped_after(steps)?;
        Some((moment, tester.candidate_if_valid(case)?))
    });
    let batch = tester.run_until(moments.fuse(), tester.limits.time, |trial| !trial.is_right(), drop)?;
    // If an earlier step was dropped for want of an answer, then that one may have been the first wrong one.
    let first = batch.found.filter(|_| batch.dropped.is_empty());
    if let Some((moment, trial)) = first.as_ref().filter(|(_, trial)| !trial.has_answered()) {
        return Ok(Some(Observation::FailsOtherwiseAt(moment.clone(), trial.verdict)));
    }
    let last_step = |case| Some(tester.knowledge.right_boards(case)?.checkpoints.last()?.step);
    Ok(first.as_ref().map(|(moment, trial)| Observation::FirstDiffersAt(moment.clone(), last_step(trial.case()))))
}

fn about_other_inputs(probes: &mut Probes<'_>) -> Result<Vec<Observation>, NoVerdict> {
    let small = probes.wide_sample();
    if !probes.run(&small)? {
        return Ok(Vec::new());
    }
    let trials = probes.trials(&small);
    let total = trials.len();
    if total < LEAST_SMALL_MEMBERS {
        return Ok(Vec::new());
    }
    let failed = trials.iter().filter(|trial| !trial.is_right()).count();
    let is_constant = trials.windows(2).all(|pair| pair[0].has_answered() && pair[0].run.stdout == pair[1].run.stdout);
    if failed > 0 && is_constant {
        return Ok(vec![Observation::ConstantOutput { total }]);
    }
    let mut observations = vec![Observation::SmallInputs { failed, total }];
    if failed > 0 && failed < total {
        let larger = probes.add_larger();
        let failure_rate = failed as f64 / total as f64;
        let mut streaks = Vec::new();
        for class in probes.tester.inputs.classes() {
            streaks.extend(streak(probes, &class, &small, &larger, failure_rate)?);
        }
        streaks.sort_by_key(|&(count, _)| Reverse(count));
        observations.extend(streaks.into_iter().take(MOST_STREAKS).map(|(_, streak)| streak));
    }
    Ok(observations)
}

/// Whether the solution is always right, or always wrong, within a class, and on how many inputs.
fn streak(
    probes: &mut Probes<'_>,
    class: &InputClass<'_>,
    small: &[Probe],
    larger: &[Probe],
    failure_rate: f64,
) -> Result<Option<(usize, Observation)>, NoVerdict> {
    let is_member = |probe: &Probe| (class.contains)(probes.case(*probe));
    let mut members: Vec<Probe> = small.iter().copied().filter(is_member).collect();
    let trials = probes.trials(&members);
    if trials.len() < LEAST_SMALL_MEMBERS {
        return Ok(None);
    }
    let is_right = trials[0].is_right();
    let chance_each = if is_right { 1.0 - failure_rate } else { failure_rate };
    if chance_each.powi(trials.len() as i32) >= MOST_LUCK {
        return Ok(None);
    }
    // Small boards can hide a fault, so the streak must go on where there is more room.
    members.extend(larger.iter().copied().filter(is_member).take(MOST_LARGER_MEMBERS));
    let holds = probes.all(&members, |trial| trial.is_right() == is_right && trial.verdict != Verdict::TimeLimit)?;
    let count = probes.trials(&members).len();
    Ok(holds.then(|| (count, Observation::Streak { class: class.name.clone(), count, is_right })))
}

/// The times on ever larger parts of a case that is too slow.
fn times_on_parts(tester: &Tester<'_>, failure: &Trial) -> Result<Option<Observation>, NoVerdict> {
    let inputs = tester.inputs;
    let part_of = |case: &Case| {
        let about_half = inputs.cells(case) / 5..=inputs.cells(case) * 3 / 5;
        let mut edited = inputs.edits(case).into_iter().take(EDITS_FOR_A_PART).filter_map(|edit| edit(case));
        edited.find(|part| about_half.contains(&inputs.cells(part)))
    };
    let parts: Vec<_> = std::iter::successors(part_of(failure.case()), part_of).take(TIMED_PARTS).collect();
    let mut times = Vec::new();
    for part in parts.into_iter().rev().filter_map(|part| tester.candidate_if_valid(part)) {
        let Some(trial) = tester.run_alone(part, tester.limits.time.min(PART_TIME_LIMIT))? else { continue };
        if trial.verdict == Verdict::TimeLimit {
            break;
        }
        times.push((trial.run.usage.time, inputs.board_size(trial.case())));
    }
    Ok((!times.is_empty()).then_some(Observation::Times { times, has_board: inputs.has_board() }))
}
