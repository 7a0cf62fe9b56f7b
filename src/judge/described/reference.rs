//! Someone else's solution, which gives the right answers for as long as it can be trusted.

use std::sync::Mutex;

use crate::compute::parallel::{self, lock};
use crate::judge::diagnose::USUAL_NAMES;
use crate::judge::error::JudgeError;
use crate::judge::report::Distrust;
use crate::judge::seam::{Launch, Launcher, Start};
use crate::judge::settings::Settings;
use crate::judge::verdict::{Verdict, same_output};
use crate::process::{Limits, Run};

const MOST_OUTPUT_BYTES: usize = 256 << 20;
/// How often an answer is asked for again before a solution is blamed. A large input is run once.
pub(super) const REPEATS: usize = 8;
const MOST_BYTES_FOR_REPEATS: usize = 100_000;
/// A case is not tried once this many more smaller ones have run out of time than larger ones have finished.
const ENOUGH_TIME_OUTS: usize = 4;

pub(super) struct Reference<'a> {
    pub name: String,
    pub launcher: &'a dyn Launcher,
    pub limits: Limits,
    settings: &'a Settings,
    /// The size of each case that it has run, and whether it was in time.
    history: Mutex<Vec<(usize, bool)>>,
}

pub(super) enum Attempt {
    Answered(String),
    Unfinished,
    Crashed(Run),
}

impl<'a> Reference<'a> {
    pub fn new(name: String, launcher: &'a dyn Launcher, limits: Limits, settings: &'a Settings) -> Self {
        Reference { name, launcher, limits, settings, history: Mutex::default() }
    }

    /// Runs it, unless cases of this size have been seen to be hopeless. Each of those would cost the whole time limit.
    pub fn attempt(&self, input: &str, size: usize, start: Start) -> Result<Attempt, JudgeError> {
        if self.is_hopeless(size) {
            return Ok(Attempt::Unfinished);
        }
        let (run, verdict) = match self.run(input, &[], start)? {
            (run, Verdict::RuntimeError) if run.was_warm => self.run(input, &[], Start::Cold)?,
            result => result,
        };
        lock(&self.history).push((size, verdict != Verdict::TimeLimit));
        Ok(match verdict {
            Verdict::Accepted | Verdict::WrongAnswer => Attempt::Answered(run.stdout),
            Verdict::RuntimeError => Attempt::Crashed(run),
            _ => Attempt::Unfinished,
        })
    }

    fn is_hopeless(&self, size: usize) -> bool {
        let history = lock(&self.history);
        let smaller_time_outs = history.iter().filter(|&&(other, was_in_time)| other <= size && !was_in_time).count();
        let larger_answers = history.iter().filter(|&&(other, was_in_time)| other >= size && was_in_time).count();
        smaller_time_outs >= ENOUGH_TIME_OUTS + larger_answers
    }

    /// With no answer to compare, a run that ends well is accepted or a wrong answer alike.
    fn run(&self, input: &str, input_files: &[&str], start: Start) -> Result<(Run, Verdict), JudgeError> {
        let launch = Launch { input, input_files, limits: self.limits, output_bytes: MOST_OUTPUT_BYTES, start };
        let run = self.launcher.launch(&launch, &|| self.settings.is_cancelled())?.ok_or(JudgeError::Cancelled)?;
        let verdict = Verdict::of(&run, "", self.limits);
        Ok((run, verdict))
    }

    pub fn crash(&self, run: &Run, input: &str) -> JudgeError {
        self.launcher.check_machine(run).err().unwrap_or_else(|| Distrust::Crashed(run).error(&self.name, input))
    }

    /// Fails unless it gives this answer again and again, whether or not the input is in a file too.
    pub fn confirm(&self, input: &str, answer: &str) -> Result<(), JudgeError> {
        let is_small = input.len() < MOST_BYTES_FOR_REPEATS;
        let repeats = 0..if is_small { REPEATS } else { 1 };
        for again in parallel::map(self.settings.worker_count(), repeats, |_| self.run(input, &[], Start::Cold)) {
            match again? {
                (run, Verdict::RuntimeError) => return Err(self.crash(&run, input)),
                (run, Verdict::Accepted | Verdict::WrongAnswer) if !same_output(answer, &run.stdout) => {
                    return Err(Distrust::TwoAnswers(answer, &run.stdout).error(&self.name, input));
                }
                _ => {}
            }
        }
        // C's `freopen` fails in silence, and the program then answers an input that it never saw.
        let differs_with_files = || -> Result<bool, JudgeError> {
            let (run, verdict) = self.run(input, &USUAL_NAMES, Start::Cold)?;
            Ok(matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) && !same_output(answer, &run.stdout))
        };
        if is_small && differs_with_files()? && differs_with_files()? {
            return Err(Distrust::opens_a_file(&self.name));
        }
        Ok(())
    }
}
