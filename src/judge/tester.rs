//! Answering, running and comparing cases on many workers, with results that do not depend on their timing.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::case::{Candidate, Fingerprint, LazyAnswer, Trial};
use super::error::JudgeError;
use super::lens::Lens;
use super::seam::{Case, Clock, Dropped, Inspection, Launch, Launcher, Oracle, Question, Reply, Start, Subject};
use super::settings::Settings;
use super::verdict::Verdict;
use crate::compute::parallel;
use crate::problem::cases::Draw;
use crate::process::{Abandon, Limits};

/// A solution may print twice the right output, and this much more.
const SPARE_OUTPUT_BYTES: usize = 4 << 20;
/// Inputs up to this long come up in more than one stage, so their answers are kept for all stages.
const RECURRING_INPUT_BYTES: usize = 4 << 10;
/// What an instrumented run may take, the memory on top of the limit.
const INSPECTION_TIME: Duration = Duration::from_secs(5);
const SPARE_INSPECTION_BYTES: u64 = 512 << 20;

/// What every stage works with.
pub(super) struct Tester<'a, C> {
    pub subject: &'a dyn Subject<C>,
    pub oracle: &'a dyn Oracle<C>,
    pub launcher: &'a dyn Launcher,
    pub clock: &'a dyn Clock,
    pub limits: Limits,
    pub settings: &'a Settings,
    pub lens: Lens,
    answers: Arc<Mutex<HashMap<Fingerprint, Arc<LazyAnswer>>>>,
}

/// What came of [`Tester::find`]. Each entry has the tag `T` that its candidate came with.
pub(super) struct Sweep<T, K, C> {
    /// What was kept of each trial before the wanted one.
    pub passed: Vec<(T, K)>,
    /// The candidates before the wanted one that had no answer.
    pub dropped: Vec<(T, Dropped)>,
    pub found: Option<(T, Trial<C>)>,
}

/// What came of one candidate in a sweep.
enum Step<K, C> {
    Passed(K),
    Dropped(Dropped),
    Found(Trial<C>),
}

impl<'a, C: Case> Tester<'a, C> {
    pub fn new(
        subject: &'a dyn Subject<C>,
        oracle: &'a dyn Oracle<C>,
        launcher: &'a dyn Launcher,
        clock: &'a dyn Clock,
        limits: Limits,
        settings: &'a Settings,
    ) -> Self {
        Tester { subject, oracle, launcher, clock, limits, settings, lens: Lens::default(), answers: Arc::default() }
    }

    /// The same tester, but for what it overlooks.
    pub fn through(&self, lens: Lens) -> Self {
        Tester { lens, answers: Arc::clone(&self.answers), ..*self }
    }

    /// What one case costs at least, in starts of a compiled program. Two slow starts count as little more than one,
    /// since they leave few runs as it is.
    pub fn start_cost(&self) -> usize {
        self.launcher.start_cost().max(self.oracle.start_cost()) + usize::from(self.oracle.start_cost() > 0)
    }

    /// Prints a case. It shares its answer with any earlier candidate that had the same text.
    pub fn candidate(&self, case: C) -> Candidate<C> {
        let mut candidate = Candidate::new(self.subject, case);
        if candidate.input.len() <= RECURRING_INPUT_BYTES {
            candidate.answer = Arc::clone(parallel::lock(&self.answers).entry(candidate.fingerprint).or_default());
        }
        candidate
    }

    /// Like [`candidate`](Self::candidate), for a case that may have left the limits.
    pub fn checked(&self, case: C) -> Option<Candidate<C>> {
        Some(self.candidate(case)).filter(|candidate| self.subject.is_valid(&candidate.input))
    }

    pub fn drawn(&self, shape: usize, draw: Draw) -> Option<Candidate<C>> {
        self.subject.draw(shape, draw).map(|case| self.candidate(case))
    }

    /// The right outputs, without running the solution.
    pub fn answer_all(&self, candidates: &[Candidate<C>]) -> Result<Vec<Option<Arc<str>>>, JudgeError> {
        let answer = |candidate: &Candidate<C>| candidate.expected(self.oracle).map(Result::ok);
        parallel::map(self.settings.worker_count(), candidates.iter(), answer).into_iter().collect()
    }

    /// Runs tagged candidates until one gives a trial that `is_wanted`. The result is as if they had run one by one,
    /// though a few more may have been taken from the iterator.
    pub fn find<T: Send, K: Send>(
        &self,
        candidates: impl Iterator<Item = (T, Candidate<C>)> + Send,
        time_limit: Duration,
        is_wanted: impl Fn(&Trial<C>) -> bool + Sync,
        keep: impl Fn(Trial<C>) -> K + Sync,
    ) -> Result<Sweep<T, K, C>, JudgeError> {
        let last_needed = AtomicUsize::new(usize::MAX);
        let is_needless = |index: usize| index > last_needed.load(Relaxed) || self.settings.is_cancelled();
        let needed = (0..).take_while(|&index| !is_needless(index)).zip(candidates);
        let steps = parallel::map(self.settings.worker_count(), needed, |(index, (tag, candidate))| {
            let step = self.attempt(candidate, time_limit, &|| is_needless(index)).map(|trial| match trial {
                Ok(trial) if is_wanted(&trial) => Step::Found(trial),
                Ok(trial) => Step::Passed(keep(trial)),
                Err(why) => Step::Dropped(why),
            });
            if matches!(step, Ok(Step::Found(_)) | Err(_)) {
                last_needed.fetch_min(index, Relaxed);
            }
            (tag, step)
        });

        let mut sweep = Sweep { passed: Vec::new(), dropped: Vec::new(), found: None };
        for (tag, step) in steps {
            match step? {
                Step::Passed(kept) => sweep.passed.push((tag, kept)),
                Step::Dropped(why) => sweep.dropped.push((tag, why)),
                Step::Found(trial) => return Ok(Sweep { found: Some((tag, trial)), ..sweep }),
            }
        }
        if self.settings.is_cancelled() { Err(JudgeError::Cancelled) } else { Ok(sweep) }
    }

    /// Runs one candidate cold, with nothing beside it. `None` if it has no answer.
    pub fn run_alone(&self, candidate: Candidate<C>, time_limit: Duration) -> Result<Option<Trial<C>>, JudgeError> {
        self.attempt(candidate.cold(), time_limit, &|| self.settings.is_cancelled()).map(Result::ok)
    }

    /// Runs a trial's input again, cold and with nothing beside it.
    pub fn run_again(&self, trial: &Trial<C>) -> Result<Trial<C>, JudgeError> {
        let (candidate, expected) = (trial.candidate.clone().cold(), Arc::clone(&trial.expected));
        self.launch(candidate, expected, self.limits.time, &|| self.settings.is_cancelled())
    }

    /// Runs a trial's input in an instrumented build.
    pub fn inspect(&self, trial: &Trial<C>, question: Question) -> Option<Inspection> {
        let memory_bytes = self.limits.memory_bytes.saturating_add(SPARE_INSPECTION_BYTES);
        let limits = Limits { time: INSPECTION_TIME, memory_bytes };
        let (input_files, output_bytes) = (&self.lens.file_names(), output_bytes(&trial.expected));
        let launch = Launch { input: trial.input(), input_files, limits, output_bytes, start: Start::Cold };
        self.launcher.inspect(&launch, question, &|| self.settings.is_cancelled())
    }

    fn attempt(
        &self,
        candidate: Candidate<C>,
        time_limit: Duration,
        abandon: Abandon<'_>,
    ) -> Result<Reply<Trial<C>>, JudgeError> {
        match candidate.expected(self.oracle)? {
            Ok(expected) => self.launch(candidate, expected, time_limit, abandon).map(Ok),
            Err(why) => Ok(Err(why)),
        }
    }

    fn launch(
        &self,
        candidate: Candidate<C>,
        expected: Arc<str>,
        time_limit: Duration,
        abandon: Abandon<'_>,
    ) -> Result<Trial<C>, JudgeError> {
        let limits = Limits { time: time_limit, ..self.limits };
        let (input_files, output_bytes) = (&self.lens.file_names(), output_bytes(&expected));
        let launch = Launch { input: &candidate.input, input_files, limits, output_bytes, start: candidate.start };
        let run = self.launcher.launch(&launch, abandon)?.ok_or(JudgeError::Cancelled)?;
        let verdict = match Verdict::of(&run, &expected, limits) {
            Verdict::WrongAnswer if self.lens.overlooks(&expected, &run.stdout) => Verdict::Accepted,
            verdict => verdict,
        };
        Ok(Trial { candidate, expected, run, verdict })
    }
}

fn output_bytes(expected: &str) -> usize {
    2 * expected.len() + SPARE_OUTPUT_BYTES
}
