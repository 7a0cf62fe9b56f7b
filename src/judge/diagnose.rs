//! Naming a mistake from behaviour alone. A wrong name is worse than none, so doubt names nothing.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::bench::{Bench, Trial};
use super::probes::Probes;
use super::verdict::{lines, same_output};
use super::{JudgeError, Verdict};
use crate::Judged;
use crate::mistake::{Advice, Evidence, Model, Trigger};
use crate::scene::Scene;

/// A model is checked on this many inputs where it departs from the right answer, and needs at least the second number.
const TELLING_PROBES: (usize, usize) = (24, 3);
/// A signature is checked on this many inputs outside its class, and needs at least the second number.
const OUTSIDE_PROBES: (usize, usize) = (60, 30);
/// The same for each part of the class.
const INSIDE_PROBES: (usize, usize) = (15, 4);
const NEAR_MISSES: usize = 16;
const RUNG_TIME_LIMIT: Duration = Duration::from_secs(10);
/// Running out of time on a shorter input than this may be a hang. On a longer one it is slowness.
const SMALL_INPUT_BYTES: usize = 2000;

pub(super) struct Diagnosis {
    pub advice: Advice,
    /// The right run and the mistaken one, on the counterexample.
    pub scenes: Option<[Box<dyn Scene>; 2]>,
}

pub(super) fn diagnose<P: Judged>(
    probes: &mut Probes<'_, P>,
    failure: &Trial<P::Case>,
) -> Result<Option<Diagnosis>, JudgeError> {
    let mistakes = probes.bench.problem.mistakes();
    let evidence =
        || mistakes.iter().flat_map(|mistake| mistake.evidence().iter().map(|evidence| (mistake.advice(), evidence)));

    let models = evidence().filter_map(|(advice, evidence)| match evidence {
        Evidence::Model(model) if prints_as(&**model, failure) => Some((advice, &**model)),
        _ => None,
    });
    if let Some((advice, model)) = probes.patiently(|probes| matching_model(probes, models.collect()))? {
        return Ok(Some(Diagnosis { advice: advice.clone(), scenes: model.scenes(&failure.case) }));
    }
    if is_disguised(probes, failure, holds_among_other_lines)? {
        return Ok(Some(Diagnosis { advice: Advice::debug_output(), scenes: None }));
    }
    let mut named: Vec<&Advice> = Vec::new();
    for (advice, evidence) in evidence() {
        let fits = match evidence {
            _ if named.contains(&advice) => false,
            Evidence::Model(_) => false,
            Evidence::Disguise(is_disguise) => is_disguised(probes, failure, *is_disguise)?,
            Evidence::Signature(trigger) => has_signature(probes, failure, *trigger)?,
            Evidence::StackOverflow(deep_case) => overflows_stack(probes, failure, *deep_case)?,
            Evidence::Growth { ladders, factor } => {
                failure.verdict == Verdict::TimeLimit && grows(probes, ladders(), *factor)?
            }
        };
        named.extend(fits.then_some(advice));
    }
    Ok(named.pop().filter(|_| named.is_empty()).map(|advice| Diagnosis { advice: advice.clone(), scenes: None }))
}

fn prints_as<C>(model: &dyn Model<C>, trial: &Trial<C>) -> bool {
    trial.has_answered() && same_output(&model.output(&trial.case), &trial.run.stdout)
}

type Suspect<'a, C> = (&'a Advice, &'a dyn Model<C>);

/// The suspect that prints what the solution prints everywhere, if all such suspects are one mistake.
fn matching_model<'a, P: Judged>(
    probes: &mut Probes<'_, P>,
    suspects: Vec<Suspect<'a, P::Case>>,
) -> Result<Option<Suspect<'a, P::Case>>, JudgeError> {
    let mut matching: Vec<Suspect<'a, P::Case>> = Vec::new();
    for (advice, model) in suspects {
        if matching.iter().any(|(named, _)| *named == advice)
            || !probes.all(&probes.sample(), |trial| prints_as(model, trial))?
        {
            continue;
        }
        let telling = probes.find(TELLING_PROBES.0, |task| model.output(&task.case) != task.expected);
        if telling.len() >= TELLING_PROBES.1 && probes.all(&telling, |trial| prints_as(model, trial))? {
            matching.push((advice, model));
        }
    }
    if let [(_, first), rivals @ ..] = &matching[..]
        && !rivals.is_empty()
    {
        let dividing = probes.find(TELLING_PROBES.0, |task| {
            rivals.iter().any(|(_, rival)| rival.output(&task.case) != first.output(&task.case))
        });
        probes.run(&dividing)?;
        matching.retain(|&(_, model)| probes.trials(&dividing).into_iter().all(|trial| prints_as(model, trial)));
    }
    Ok(matching.pop().filter(|_| matching.is_empty()))
}

fn holds_among_other_lines(expected: &str, actual: &str) -> bool {
    let mut printed = lines(actual).filter(|line| !line.is_empty());
    // Blank lines alone are a fault of format, not debugging.
    lines(expected).all(|line| printed.any(|candidate| candidate == line))
        && lines(actual).filter(|line| !line.is_empty()).count() > lines(expected).count()
}

/// Whether every output is right or in disguise, with several different answers in disguise.
fn is_disguised<P: Judged>(
    probes: &mut Probes<'_, P>,
    failure: &Trial<P::Case>,
    is_disguise: fn(&str, &str) -> bool,
) -> Result<bool, JudgeError> {
    let fits = |trial: &Trial<P::Case>| {
        trial.is_right() || (trial.has_answered() && is_disguise(&trial.expected, &trial.run.stdout))
    };
    let sample = probes.sample();
    if !(fits(failure) || failure.verdict == Verdict::OutputLimit) || !probes.all(&sample, fits)? {
        return Ok(false);
    }
    let mut disguised = probes.trials(&sample);
    disguised.retain(|trial| !trial.is_right() && trial.expected.split_whitespace().any(|word| word != "0"));
    let answers: HashSet<_> = disguised.iter().map(|trial| &trial.expected).collect();
    // One output that holds every answer would otherwise pass.
    let outputs: HashSet<_> = disguised.iter().map(|trial| &trial.run.stdout).collect();
    Ok(answers.len().min(outputs.len()) >= 3)
}

fn has_signature<P: Judged>(
    probes: &mut Probes<'_, P>,
    failure: &Trial<P::Case>,
    trigger: fn(&P::Case) -> Trigger,
) -> Result<bool, JudgeError> {
    let is_slow = failure.verdict == Verdict::TimeLimit && failure.input.len() > SMALL_INPUT_BYTES;
    if is_slow || trigger(&failure.case) == Trigger::Outside {
        return Ok(false);
    }
    let mut classes: BTreeMap<Trigger, Vec<usize>> = BTreeMap::new();
    for (probe, task) in probes.tasks.iter().enumerate() {
        classes.entry(trigger(&task.case)).or_default().push(probe);
    }
    classes.remove(&Trigger::Unsure);
    let mut outside = classes.remove(&Trigger::Outside).unwrap_or_default();
    outside.truncate(OUTSIDE_PROBES.0);
    if classes.is_empty() || outside.len() < OUTSIDE_PROBES.1 || !probes.all(&outside, Trial::is_right)? {
        return Ok(false);
    }
    for inside in classes.values_mut() {
        inside.truncate(INSIDE_PROBES.0);
        let is_whole = probes.run(inside)?;
        let trials = probes.trials(inside);
        let failures = trials.iter().filter(|trial| !trial.is_right()).count();
        if !is_whole || trials.len() < INSIDE_PROBES.1 || 2 * failures <= trials.len() {
            return Ok(false);
        }
    }
    // Near misses are one edit away from a case inside the class.
    let (bench, inside) = (probes.bench, classes.values().flatten().map(|&probe| &probes.tasks[probe].case));
    let edited = std::iter::once(&failure.case).chain(inside).flat_map(|case| {
        let edited = bench.problem.edits(case).into_iter().take(200).filter_map(move |edit| edit(case));
        edited.filter(|case| trigger(case) == Trigger::Outside).filter_map(|case| bench.valid_task(case)).take(3)
    });
    let near: Vec<_> = edited.take(NEAR_MISSES).collect();
    let near: Vec<_> = near.into_iter().map(|task| probes.add(task)).collect();
    probes.all(&near, Trial::is_right)
}

fn overflows_stack<P: Judged>(
    probes: &mut Probes<'_, P>,
    failure: &Trial<P::Case>,
    deep_case: fn() -> P::Case,
) -> Result<bool, JudgeError> {
    const MESSAGES: [&str; 5] =
        ["RecursionError", "StackOverflowError", "Maximum call stack size", "overflowed its stack", "stack overflow"];
    // Endless recursion fails on small inputs too, and is a different fault.
    if !failure.run.says(&MESSAGES) || !probes.all(&probes.sample(), Trial::is_right)? {
        return Ok(false);
    }
    let Some(deep) = probes.bench.task(deep_case()) else { return Ok(false) };
    Ok(probes.bench.run(deep, probes.bench.limits.time)?.run.says(&MESSAGES))
}

fn grows<P: Judged>(probes: &Probes<'_, P>, ladders: Vec<Vec<P::Case>>, factor: f64) -> Result<bool, JudgeError> {
    /// Less than this on the lower rung, or on the upper, is noise.
    const MEASURABLE: (f64, f64) = (0.012, 0.25);
    let is_steep = |lower: f64, upper: f64| lower >= MEASURABLE.0 && upper >= MEASURABLE.1 && upper >= factor * lower;
    for ladder in ladders {
        let mut times: Vec<f64> = Vec::new();
        for (rung, case) in ladder.iter().enumerate() {
            let Some(time) = seconds(probes.bench, case)?.filter(|_| !probes.is_out_of_time()) else { break };
            times.push(time);
            // A near miss is measured again too, since noise on the lower rung flattens the step.
            if rung >= 2 && is_steep(0.8 * (times[rung - 1] - times[0]), time - times[0]) {
                // Noise only adds time, so the better of two runs is the truer.
                for at in
                    [0, rung - 1, rung].into_iter().filter(|&at| at < rung || time < RUNG_TIME_LIMIT.as_secs_f64())
                {
                    times[at] = seconds(probes.bench, &ladder[at])?.map_or(times[at], |again| again.min(times[at]));
                }
                if is_steep(times[rung - 1] - times[0], times[rung] - times[0]) {
                    return Ok(true);
                }
            }
            if time * factor > RUNG_TIME_LIMIT.as_secs_f64() {
                break;
            }
        }
    }
    Ok(false)
}

/// The CPU time of a right answer. For a run that had to be stopped, it is the time so far.
fn seconds<P: Judged>(bench: &Bench<'_, P>, case: &P::Case) -> Result<Option<f64>, JudgeError> {
    let trial = bench.task(case.clone()).map(|task| bench.run(task, RUNG_TIME_LIMIT)).transpose()?;
    let is_timed = |trial: &Trial<P::Case>| trial.is_right() || trial.run.usage.time > RUNG_TIME_LIMIT;
    Ok(trial.filter(is_timed).map(|trial| trial.run.usage.time.as_secs_f64()))
}
