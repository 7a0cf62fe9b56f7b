//! Running the reference, and checking that it stands by its answers.

use std::sync::Mutex;

use crate::compute::parallel::{self, lock};
use crate::judge::data::case::Start;
use crate::judge::data::cause::missing_file;
use crate::judge::data::leniency::USUAL_INPUT_FILES;
use crate::judge::data::no_verdict::{NoVerdict, ReferenceFault};
use crate::judge::data::settings::Settings;
use crate::judge::data::verdict::{Verdict, same_output};
use crate::judge::seam::{Launch, Launcher};
use crate::process::{Limits, Run};

const MOST_OUTPUT_BYTES: usize = 256 << 20;
/// An answer is asked for this many more times before a solution is blamed. That of a large input is asked for once.
pub(super) const REPEATS: usize = 8;
const MOST_BYTES_FOR_REPEATS: usize = 100_000;
/// A case is not tried once the time-outs on smaller cases outnumber the answers to larger ones by this many.
const ENOUGH_TIME_OUTS: usize = 4;

pub(super) struct ReferenceProgram<'a> {
    pub name: String,
    pub launcher: &'a dyn Launcher,
    pub settings: &'a Settings,
    limits: Limits,
    /// The size of each case that it has run, and whether it was in time.
    history: Mutex<Vec<(usize, bool)>>,
}

pub(super) enum Attempt {
    Answered(String),
    /// It went over a limit, or was not even tried.
    Unfinished,
    Crashed(Run),
}

impl<'a> ReferenceProgram<'a> {
    pub fn new(name: String, launcher: &'a dyn Launcher, limits: Limits, settings: &'a Settings) -> Self {
        ReferenceProgram { name, launcher, limits, settings, history: Mutex::default() }
    }

    /// Runs it, unless it has been too slow for cases of this size before. Each such run would cost the whole limit.
    pub fn attempt(&self, input: &str, size: usize, start: Start) -> Result<Attempt, NoVerdict> {
        if self.is_hopeless(size) {
            return Ok(Attempt::Unfinished);
        }
        let (run, verdict) = match self.run(input, &[], start)? {
            // A crash is reported, so it must come from a cold run.
            (run, Verdict::RuntimeError) if run.was_warm => self.run(input, &[], Start::Cold)?,
            result => result,
        };
        lock(&self.history).push((size, verdict != Verdict::TimeLimit));
        Ok(match verdict {
            Verdict::Accepted => Attempt::Answered(run.stdout),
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

    /// There is no answer to compare the output with, so the verdict is "accepted" for any run that ends well.
    fn run(&self, input: &str, input_files: &[&str], start: Start) -> Result<(Run, Verdict), NoVerdict> {
        let launch = Launch { input, input_files, limits: self.limits, output_bytes: MOST_OUTPUT_BYTES, start };
        let run = self.launcher.launch(&launch, &|| self.settings.is_cancelled())?.ok_or(NoVerdict::Cancelled)?;
        let verdict = Verdict::of(&run, &run.stdout, self.limits);
        Ok((run, verdict))
    }

    pub fn distrusted(&self, fault: ReferenceFault) -> NoVerdict {
        NoVerdict::Reference { name: self.name.clone(), fault }
    }

    /// The error for a run that crashed. It is the machine's, if the machine may be to blame.
    pub fn crashed(&self, run: Run, input: &str) -> NoVerdict {
        match self.launcher.check_machine(&run) {
            Ok(()) if missing_file(&run).is_some() => self.distrusted(ReferenceFault::OpensAFile),
            Ok(()) => self.distrusted(ReferenceFault::Crashed { input: input.to_owned(), run: Box::new(run) }),
            Err(machine_trouble) => machine_trouble,
        }
    }

    /// Fails unless it gives this answer again and again, whether or not the input is in a file too.
    pub fn confirm(&self, input: &str, answer: &str) -> Result<(), NoVerdict> {
        let is_small = input.len() < MOST_BYTES_FOR_REPEATS;
        let repeats = 0..if is_small { REPEATS } else { 1 };
        for again in parallel::map(self.settings.worker_count(), repeats, |_| self.run(input, &[], Start::Cold)) {
            match again? {
                (run, Verdict::RuntimeError) => return Err(self.crashed(run, input)),
                (run, Verdict::Accepted) if !same_output(answer, &run.stdout) => {
                    let answers = [answer.to_owned(), run.stdout];
                    return Err(self.distrusted(ReferenceFault::TwoAnswers { input: input.to_owned(), answers }));
                }
                _ => {}
            }
        }
        // C's `freopen` fails in silence, and the program then answers an input that it never saw.
        let differs_with_files = || -> Result<bool, NoVerdict> {
            let (run, verdict) = self.run(input, &USUAL_INPUT_FILES, Start::Cold)?;
            Ok(verdict == Verdict::Accepted && !same_output(answer, &run.stdout))
        };
        // It must differ twice, so that one unsteady answer is not put down to the files.
        if is_small && differs_with_files()? && differs_with_files()? {
            return Err(self.distrusted(ReferenceFault::OpensAFile));
        }
        Ok(())
    }
}
