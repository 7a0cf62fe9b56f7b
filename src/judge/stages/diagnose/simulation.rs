//! The clue of a wrong simulation: the solution prints just what a simulation with a known mistake prints.

use std::time::Duration;

use crate::judge::data::case::Case;
use crate::judge::data::leniency::OutputForm;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::trial::Trial;
use crate::judge::seam::Clue;
use crate::judge::stages::shared::probes::Probes;
use crate::judge::tester::Tester;
use crate::problem::mistake::{Advice, Model};

/// A probe is telling if the wrong simulation differs on it from the right answer, or from a simulation with one
/// mistake fewer. Up to this many are run, and a mistake is named only if there are at least this many.
const MOST_TELLING: usize = 24;
const LEAST_TELLING: usize = 3;
/// Simulating a counterexample up to this long costs no more than simulating a probe.
const MOST_CHEAP_INPUT_BYTES: usize = 300;
/// This is far more time than other clues get. Only a solution that keeps matching a simulation can use it up, and
/// then the name is worth the wait.
const TIME_ALLOWED: Duration = Duration::from_secs(90);
/// A solution that is slow even on its counterexample gets the time for this many such runs.
const RUNS_TO_WAIT_FOR: u32 = 100;

/// A wrong simulation that the solution may turn out to match.
pub(super) struct Suspect<'a> {
    /// It has one mistake or two.
    pub mistakes: Vec<&'a Advice>,
    pub simulation: &'a dyn Model<Case>,
    /// A suspect with two mistakes must be told apart from these simulations, which have only one.
    simpler: Vec<&'a dyn Model<Case>>,
    form: OutputForm,
    /// Only the first line of an output is compared, since the rest has a fault of its own.
    by_first_line: bool,
}

/// The simulation that prints what the solution prints on every probe. `None` if those of different mistakes do.
pub(super) fn the_one_that_matches<'a>(
    probes: &mut Probes<'a>,
    failure: &Trial,
) -> Result<Option<Suspect<'a>>, NoVerdict> {
    if !failure.has_answered() {
        return Ok(None);
    }
    let tester = probes.tester;
    probes.with_time_allowed(TIME_ALLOWED.max(RUNS_TO_WAIT_FOR * failure.run.usage.time), |probes| {
        let single = the_only_match(probes, failure, with_one_mistake(tester))?;
        // Pairs are tried even after a match, since a second mistake that seldom shows can slip through its probes.
        let pair = the_only_match(probes, failure, with_two_mistakes(tester, single.as_ref()))?;
        let whole_output = pair.or(single);
        if whole_output.is_some() || !tester.knowledge.has_telling_first_line() {
            return Ok(whole_output);
        }
        let by_first_line = with_one_mistake(tester).into_iter().map(|it| Suspect { by_first_line: true, ..it });
        the_only_match(probes, failure, by_first_line.collect())
    })
}

fn with_one_mistake<'a>(tester: &Tester<'a>) -> Vec<Suspect<'a>> {
    let mut suspects = Vec::new();
    for (mistake, clue) in tester.knowledge.clues() {
        if let Clue::WrongSimulation(simulation) = clue {
            suspects.push(Suspect::new(vec![mistake], &**simulation, tester.leniency.form));
        }
    }
    suspects
}

/// If a single mistake has matched already, only the pairs that include it are suspects.
fn with_two_mistakes<'a>(tester: &Tester<'a>, matched: Option<&Suspect<'a>>) -> Vec<Suspect<'a>> {
    let mistake_called = |id| tester.knowledge.clues().iter().map(|(mistake, _)| mistake).find(|it| it.id() == id);
    let mut suspects = Vec::new();
    for pair in tester.knowledge.pairs_of_mistakes() {
        let mistakes: Vec<_> = pair.ids.into_iter().filter_map(mistake_called).collect();
        if matched.is_none_or(|matched| mistakes.contains(&matched.mistakes[0])) {
            let halves = pair.halves.iter().map(|half| &**half);
            let simpler = matched.map(|matched| matched.simulation).into_iter().chain(halves).collect();
            suspects.push(Suspect { simpler, ..Suspect::new(mistakes, &*pair.both, tester.leniency.form) });
        }
    }
    suspects
}

fn the_only_match<'a>(
    probes: &mut Probes<'_>,
    failure: &Trial,
    suspects: Vec<Suspect<'a>>,
) -> Result<Option<Suspect<'a>>, NoVerdict> {
    let mut matching: Vec<Suspect<'a>> = Vec::new();
    for suspect in suspects {
        // One mistake can be written in several ways, each with a simulation of its own. One match is enough for it.
        let is_named = matching.iter().any(|earlier| earlier.mistakes == suspect.mistakes);
        if !is_named
            && suspect.matches_failure_and_sample(probes, failure)?
            && suspect.matches_telling_probes(probes)?
        {
            matching.push(suspect);
        }
    }
    if matching.len() > 1 {
        tell_apart(probes, &mut matching)?;
    }
    Ok(if matching.len() == 1 { matching.pop() } else { None })
}

/// Runs probes on which the rivals disagree, and keeps those rivals that still match.
fn tell_apart(probes: &mut Probes<'_>, rivals: &mut Vec<Suspect<'_>>) -> Result<(), NoVerdict> {
    let dividing = probes.choose(MOST_TELLING, |case, _| {
        let first = rivals[0].simulation.output(case);
        rivals[1..].iter().any(|rival| rival.differs_from(case, &first))
    })?;
    probes.run(&dividing)?;
    rivals.retain(|rival| probes.trials(&dividing).into_iter().all(|trial| rival.matches(trial)));
    Ok(())
}

impl<'a> Suspect<'a> {
    fn new(mistakes: Vec<&'a Advice>, simulation: &'a dyn Model<Case>, form: OutputForm) -> Self {
        Suspect { mistakes, simulation, simpler: Vec::new(), form, by_first_line: false }
    }

    fn compared_part<'t>(&self, output: &'t str) -> &'t str {
        if self.by_first_line { output.lines().next().unwrap_or_default().trim_end() } else { output }
    }

    /// Whether the solution printed in this trial what the simulation prints.
    fn matches(&self, trial: &Trial) -> bool {
        if !trial.has_answered() {
            return false;
        }
        let (simulated, printed) = (self.simulation.output(trial.case()), &trial.run.stdout);
        if self.by_first_line {
            self.compared_part(&self.form.answer_in(printed, &simulated)) == self.compared_part(&simulated)
        } else {
            self.form.says(printed, &simulated)
        }
    }

    /// Whether the simulation's output differs from `other`, in the part that the solution's output would show.
    fn differs_from(&self, case: &Case, other: &str) -> bool {
        let simulated = self.simulation.output(case);
        self.form.visible_part(self.compared_part(&simulated)) != self.form.visible_part(self.compared_part(other))
    }

    /// A wrong simulation is as slow as a textbook solution, so a large counterexample is checked last.
    fn matches_failure_and_sample(&self, probes: &mut Probes<'_>, failure: &Trial) -> Result<bool, NoVerdict> {
        let matches_failure = || self.matches(failure) && self.differs_from(failure.case(), &failure.expected);
        let is_cheap = failure.input().len() <= MOST_CHEAP_INPUT_BYTES;
        if is_cheap && !matches_failure() {
            return Ok(false);
        }
        let matches_sample = probes.all(&probes.sample(), |trial| self.matches(trial))?;
        Ok(matches_sample && (is_cheap || matches_failure()))
    }

    /// One mistake must be told apart from the right answer, and two from each of the simpler simulations.
    fn matches_telling_probes(&self, probes: &mut Probes<'_>) -> Result<bool, NoVerdict> {
        if self.simpler.is_empty() {
            return self.matches_where(probes, |case, expected| self.differs_from(case, expected));
        }
        for simpler in &self.simpler {
            if !self.matches_where(probes, |case, _| self.differs_from(case, &simpler.output(case)))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn matches_where(
        &self,
        probes: &mut Probes<'_>,
        is_telling: impl Fn(&Case, &str) -> bool,
    ) -> Result<bool, NoVerdict> {
        let telling = probes.choose(MOST_TELLING, is_telling)?;
        Ok(telling.len() >= LEAST_TELLING && probes.all(&telling, |trial| self.matches(trial))?)
    }
}
