//! Running the reference, and checking that it stands by its answers.

use std::sync::Mutex;

use crate::compute::parallel::{self, lock};
use crate::judge::data::case::Start;
use crate::judge::data::cause::missing_file;
use crate::judge::data::leniency::input_file_names;
use crate::judge::data::no_verdict::{NoVerdict, ReferenceFault};
use crate::judge::data::settings::Settings;
use crate::judge::data::verdict::{Verdict, same_output};
use crate::judge::data::wrong_form::WrongForm;
use crate::judge::seam::{Inspection, Launch, Launcher, Question};
use crate::judge::tester::inspection_limits;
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
        if let Some(form) = WrongForm::of_call(self.launcher.source(), &run) {
            return Err(self.distrusted(ReferenceFault::WrongForm(form)));
        }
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
        let launch = Launch {
            input,
            expected: None,
            input_files,
            variant: None,
            limits: self.limits,
            output_bytes: MOST_OUTPUT_BYTES,
            start,
        };
        let run = self.launcher.launch(&launch, &|| self.settings.is_cancelled())?.ok_or(NoVerdict::Cancelled)?;
        let verdict = Verdict::of(&run, &run.stdout, self.limits);
        Ok((run, verdict))
    }

    pub fn run_if_it_ends_well(&self, input: &str) -> Option<Run> {
        let (run, verdict) = self.run(input, &[], Start::Warm).ok()?;
        (verdict == Verdict::Accepted).then_some(run)
    }

    pub fn inspect(&self, input: &str, question: Question) -> Option<Inspection> {
        let limits = inspection_limits(self.limits);
        let launch = Launch {
            variant: None,
            input,
            expected: None,
            input_files: &[],
            limits,
            output_bytes: MOST_OUTPUT_BYTES,
            start: Start::Cold,
        };
        self.launcher.inspect(&launch, question, &|| self.settings.is_cancelled())
    }

    pub fn distrusted(&self, mut fault: ReferenceFault) -> NoVerdict {
        if let (ReferenceFault::Crashed { run, .. }, Some(source)) = (&mut fault, self.launcher.source()) {
            run.stderr = source.with_own_name(&run.stderr);
        }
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

    /// Fails unless it gives this answer again and again.
    pub fn confirm(&self, input: &str, answer: &str) -> Result<(), NoVerdict> {
        if input.len() >= MOST_BYTES_FOR_REPEATS {
            return self.ask_again(input, answer, Start::Cold);
        }
        let ask = |_| self.ask_again(input, answer, Start::Cold);
        parallel::map(self.settings.worker_count(), 0..REPEATS, ask).into_iter().collect()
    }

    /// Fails if it now crashes on an input that it has answered, or gives another answer.
    pub fn ask_again(&self, input: &str, answer: &str, start: Start) -> Result<(), NoVerdict> {
        let (run, verdict) = self.run(input, &[], start)?;
        let has_changed = verdict == Verdict::Accepted && !same_output(answer, &run.stdout);
        if !has_changed && verdict != Verdict::RuntimeError {
            Ok(())
        } else if run.was_warm {
            // A fault is reported, so it must come from a cold run.
            self.ask_again(input, answer, Start::Cold)
        } else if has_changed {
            let answers = [answer.to_owned(), run.stdout];
            Err(self.distrusted(ReferenceFault::TwoAnswers { input: input.to_owned(), answers }))
        } else {
            Err(self.crashed(run, input))
        }
    }

    /// Fails if it gives another answer when the input is in a file too. C's `freopen` fails in silence, and the program
    /// then answers an input that it never saw.
    pub fn rule_out_files(&self, input: &str, answer: &str) -> Result<(), NoVerdict> {
        let names = input_file_names(self.launcher.source(), None);
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        // It must differ every time, so that an unsteady answer is not put down to the files.
        for repeat in 0..REPEATS {
            let (run, verdict) = self.run(input, &names, Start::Cold)?;
            if verdict != Verdict::Accepted || same_output(answer, &run.stdout) {
                return if repeat == 0 { Ok(()) } else { self.confirm(input, answer) };
            }
        }
        self.confirm(input, answer)?;
        Err(self.distrusted(ReferenceFault::OpensAFile))
    }
}
