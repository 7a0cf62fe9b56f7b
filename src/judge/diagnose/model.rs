//! The clue of a model: the solution prints just what a wrong simulation prints.

use std::time::Duration;

use super::probes::Probes;
use crate::judge::case::Trial;
use crate::judge::error::JudgeError;
use crate::judge::seam::{Case, Clue};
use crate::judge::verdict::same_output;
use crate::problem::mistake::{Advice, Model};

/// A probe is telling if the model departs from the right answer on it.
const MOST_TELLING: usize = 24;
const LEAST_TELLING: usize = 3;
/// Only a solution that keeps printing what a model prints can use this up, and then its name is worth the wait.
const BACKSTOP: Duration = Duration::from_secs(90);
/// A solution that is slow even on its counterexample gets the time for this many such runs.
const RUNS_TO_WAIT_FOR: u32 = 100;

pub(super) struct Suspect<'a, C> {
    pub advice: &'a Advice,
    pub model: &'a dyn Model<C>,
}

impl<C: Case> Suspect<'_, C> {
    fn explains(&self, trial: &Trial<C>) -> bool {
        trial.has_answered() && same_output(&self.model.output(trial.case()), &trial.run.stdout)
    }

    fn explains_every_probe(&self, probes: &mut Probes<'_, C>) -> Result<bool, JudgeError> {
        if !probes.all(&probes.sample(), |trial| self.explains(trial))? {
            return Ok(false);
        }
        let telling = probes.choose(MOST_TELLING, |case, expected| self.model.output(case) != expected)?;
        Ok(telling.len() >= LEAST_TELLING && probes.all(&telling, |trial| self.explains(trial))?)
    }
}

/// The model that prints what the solution prints everywhere, if all such models are of one mistake.
pub(super) fn the_one_that_matches<'a, C: Case>(
    probes: &mut Probes<'_, C>,
    failure: &Trial<C>,
    clues: &[(&'a Advice, Clue<'a, C>)],
) -> Result<Option<Suspect<'a, C>>, JudgeError> {
    let suspects = clues.iter().filter_map(|(advice, clue)| match *clue {
        Clue::Model(model) => Some(Suspect { advice, model }),
        _ => None,
    });
    probes.with_backstop(BACKSTOP.max(RUNS_TO_WAIT_FOR * failure.run.usage.time), |probes| {
        let mut matching: Vec<Suspect<'a, C>> = Vec::new();
        for suspect in suspects.filter(|suspect| suspect.explains(failure)) {
            let is_named = matching.iter().any(|earlier| earlier.advice == suspect.advice);
            if !is_named && suspect.explains_every_probe(probes)? {
                matching.push(suspect);
            }
        }
        if matching.len() > 1 {
            tell_apart(probes, &mut matching)?;
        }
        Ok(if matching.len() == 1 { matching.pop() } else { None })
    })
}

/// Runs probes on which the rivals disagree, and keeps those rivals that still match.
fn tell_apart<C: Case>(probes: &mut Probes<'_, C>, rivals: &mut Vec<Suspect<'_, C>>) -> Result<(), JudgeError> {
    let dividing = probes.choose(MOST_TELLING, |case, _| {
        let first = rivals[0].model.output(case);
        rivals[1..].iter().any(|rival| rival.model.output(case) != first)
    })?;
    probes.run(&dividing)?;
    rivals.retain(|rival| probes.trials(&dividing).into_iter().all(|trial| rival.explains(trial)));
    Ok(())
}
