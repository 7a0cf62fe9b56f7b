//! Running one solution on many cases at once, with results that do not depend on the timing.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::process::{Abandon, Run, Runner};
use super::toolchain::Runnable;
use super::{JudgeError, Settings, Usage, Verdict};
use crate::{Judged, Options, parallel, text};

const MOST_WORKERS: usize = 8;
const SPARE_OUTPUT_BYTES: usize = 4 << 20;

/// A case with its text and its right answer.
#[derive(Clone)]
pub(super) struct Task<C> {
    pub case: C,
    pub input: String,
    pub expected: String,
}

impl<C> Task<C> {
    pub fn hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.input.hash(&mut hasher);
        hasher.finish()
    }
}

/// A task, and what the solution made of it.
#[derive(Clone)]
pub(super) struct Trial<C> {
    pub task: Task<C>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<C> std::ops::Deref for Trial<C> {
    type Target = Task<C>;

    fn deref(&self) -> &Task<C> {
        &self.task
    }
}

impl<C> Trial<C> {
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the solution ran to its end, so that its output means something.
    pub fn has_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }
}

/// What a search kept of each trial before the one that it looked for, and that one.
pub(super) struct Search<K, C> {
    pub passed: Vec<K>,
    pub found: Option<Trial<C>>,
}

pub(super) struct Bench<'a, P> {
    pub problem: &'a P,
    pub solution: Runnable,
    pub limits: Usage,
    pub settings: &'a Settings,
    /// One for each worker; a worker takes one out while it works.
    runners: Mutex<Vec<Runner>>,
}

impl<'a, P: Judged> Bench<'a, P> {
    pub fn new(
        problem: &'a P,
        solution: Runnable,
        limits: Usage,
        settings: &'a Settings,
        scratch: &Path,
    ) -> Result<Self, JudgeError> {
        let workers = if settings.workers == 0 { parallel::cores().min(MOST_WORKERS) } else { settings.workers };
        let runners =
            (0..workers).map(|worker| Runner::new(scratch.join(worker.to_string()))).collect::<Result<_, _>>()?;
        Ok(Bench { problem, solution, limits, settings, runners: Mutex::new(runners) })
    }

    /// Works out a case's text and answer. `None` if it has no answer.
    pub fn task(&self, case: P::Case) -> Option<Task<P::Case>> {
        let input = self.problem.input_of(&case);
        let text = self.problem.input_text(&input);
        let answer = self.problem.solve(input, &Options::default().with_threads(1)).ok()?;
        Some(Task { case, input: text, expected: self.problem.answer_text(&answer) })
    }

    /// Like [`task`](Self::task), for a case that may have left the official limits.
    pub fn valid_task(&self, case: P::Case) -> Option<Task<P::Case>> {
        self.task(case).filter(|task| self.problem.validate(task.input.as_bytes()).is_empty())
    }

    pub fn cells(&self, case: &P::Case) -> usize {
        let (rows, cols) = self.problem.board_size(case);
        rows * cols
    }

    /// Runs tasks until one gives a trial that `is_wanted`. The result is as if they had run one by one.
    pub fn search<T: Send, K: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        prepare: impl Fn(T) -> Result<Task<P::Case>, JudgeError> + Sync,
        time_limit: Duration,
        is_wanted: impl Fn(&Trial<P::Case>) -> bool + Sync,
        keep: impl Fn(Trial<P::Case>) -> K + Sync,
    ) -> Result<Search<K, P::Case>, JudgeError> {
        let last_needed = AtomicUsize::new(usize::MAX);
        let is_needless = |index| index > last_needed.load(Relaxed) || self.settings.is_cancelled();
        let items = items.enumerate().take_while(|&(index, _)| !is_needless(index));
        let workers = parallel::lock(&self.runners).len();
        let results = parallel::map(workers, items, |(index, item)| {
            let trial = prepare(item).and_then(|task| {
                self.with_runner(|runner| self.attempt(runner, task, time_limit, &|| is_needless(index)))
            });
            let result = trial
                .map(|trial| trial.map(|trial| if is_wanted(&trial) { Break(trial) } else { Continue(keep(trial)) }));
            if !matches!(result, Ok(Some(Continue(_)))) {
                last_needed.fetch_min(index, Relaxed);
            }
            result
        });
        let mut search = Search { passed: Vec::new(), found: None };
        for result in results {
            match result?.ok_or(JudgeError::Cancelled)? {
                Continue(kept) => search.passed.push(kept),
                Break(trial) => return Ok(Search { found: Some(trial), ..search }),
            }
        }
        if self.settings.is_cancelled() { Err(JudgeError::Cancelled) } else { Ok(search) }
    }

    /// Runs one task with nothing beside it.
    pub fn run(&self, task: Task<P::Case>, time_limit: Duration) -> Result<Trial<P::Case>, JudgeError> {
        self.run_beside(&[], task, time_limit)
    }

    /// Runs one task in a folder that holds copies of the input under these names.
    pub fn run_beside(
        &self,
        names: &[&str],
        task: Task<P::Case>,
        time_limit: Duration,
    ) -> Result<Trial<P::Case>, JudgeError> {
        self.with_runner(|runner| {
            names.iter().try_for_each(|name| std::fs::write(runner.work_folder().join(name), &task.input))?;
            self.attempt(runner, task, time_limit, &|| self.settings.is_cancelled())?.ok_or(JudgeError::Cancelled)
        })
    }

    fn with_runner<R>(&self, work: impl FnOnce(&mut Runner) -> Result<R, JudgeError>) -> Result<R, JudgeError> {
        let idle = parallel::lock(&self.runners).pop();
        let mut runner =
            idle.ok_or_else(|| JudgeError::Setup(text!("no worker is free", "쉬고 있는 작업자가 없습니다")))?;
        let result = work(&mut runner);
        parallel::lock(&self.runners).push(runner);
        result
    }

    fn attempt(
        &self,
        runner: &mut Runner,
        task: Task<P::Case>,
        time_limit: Duration,
        abandon: Abandon<'_>,
    ) -> Result<Option<Trial<P::Case>>, JudgeError> {
        let (limits, output_bytes) =
            (Usage { time: time_limit, ..self.limits }, 2 * task.expected.len() + SPARE_OUTPUT_BYTES);
        let run = runner.run(&self.solution.program, &task.input, limits, output_bytes, abandon)?;
        Ok(run.map(|run| Trial { verdict: Verdict::of(&run, &task.expected, limits), task, run }))
    }
}
