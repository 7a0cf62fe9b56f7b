//! A pool of small, varied inputs on which to question a solution. Each is run at most once.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::JudgeError;
use super::bench::{Bench, Task, Trial};
use crate::Judged;
use crate::cases::{Draw, Size};

const POOL_DRAWS: usize = 800;
/// The first probes are a sample of every shape, and every diagnosis looks at them.
const SAMPLE: usize = 44;
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// No probe starts after this, and evidence that is incomplete names nothing.
const BACKSTOP: Duration = Duration::from_secs(20);
/// Only a solution that keeps printing what a model prints can use this up, and then its name is worth the wait.
const MODEL_BACKSTOP: Duration = Duration::from_secs(90);

pub(super) struct Probes<'a, P: Judged> {
    pub bench: &'a Bench<'a, P>,
    pub tasks: Vec<Task<P::Case>>,
    trials: Vec<Option<Trial<P::Case>>>,
    started: Instant,
    backstop: Duration,
}

impl<'a, P: Judged> Probes<'a, P> {
    pub fn new(bench: &'a Bench<'a, P>) -> Self {
        let shapes = bench.problem.shapes();
        let (mut seeds, mut seen) = (Draw::new(bench.settings.seed ^ 0xd1a6, Size::Tiny), HashSet::new());
        let cases = shapes.iter().cycle().take(POOL_DRAWS).enumerate().filter_map(|(index, shape)| {
            let size = [Size::Small, Size::Tiny][index / shapes.len() % 2];
            shape.build(bench.problem, Draw::new(seeds.bits(), size)).ok()
        });
        let tasks: Vec<_> = cases.filter_map(|case| bench.task(case)).filter(|task| seen.insert(task.hash())).collect();
        Probes { bench, trials: vec![None; tasks.len()], tasks, started: Instant::now(), backstop: BACKSTOP }
    }

    /// Adds a probe, and returns its number.
    pub fn add(&mut self, task: Task<P::Case>) -> usize {
        self.tasks.iter().position(|known| known.input == task.input).unwrap_or_else(|| {
            self.tasks.push(task);
            self.trials.push(None);
            self.tasks.len() - 1
        })
    }

    /// Adds probes of every shape on boards a little larger than the pool's, and returns their numbers.
    pub fn add_larger(&mut self) -> Vec<usize> {
        let (bench, shapes) = (self.bench, self.bench.problem.shapes());
        let mut seeds = Draw::new(bench.settings.seed ^ 0xb16, Size::Tiny);
        let cases = shapes.iter().cycle().take(2 * SAMPLE).filter_map(|shape| {
            let size = Size::Board(seeds.between(16, 24), seeds.between(16, 24));
            shape.build(bench.problem, Draw::new(seeds.bits(), size)).ok()
        });
        cases.filter_map(|case| bench.task(case)).map(|task| self.add(task)).collect()
    }

    pub fn sample(&self) -> Vec<usize> {
        (0..SAMPLE.min(self.tasks.len())).collect()
    }

    /// The first `most` probes for which `wanted` holds.
    pub fn find(&self, most: usize, wanted: impl Fn(&Task<P::Case>) -> bool) -> Vec<usize> {
        (0..self.tasks.len()).filter(|&probe| wanted(&self.tasks[probe])).take(most).collect()
    }

    /// The trials of those of these probes that have been run.
    pub fn trials(&self, probes: &[usize]) -> Vec<&Trial<P::Case>> {
        probes.iter().filter_map(|&probe| self.trials[probe].as_ref()).collect()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.started.elapsed() > self.backstop
    }

    /// Does `work` with the longer backstop that models get.
    pub fn patiently<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.backstop = MODEL_BACKSTOP;
        let result = work(self);
        self.backstop = BACKSTOP;
        result
    }

    /// Whether `holds` is true of the trial of every one of these probes. It runs no more of them than it must.
    pub fn all(
        &mut self,
        probes: &[usize],
        holds: impl Fn(&Trial<P::Case>) -> bool + Sync,
    ) -> Result<bool, JudgeError> {
        if !self.trials(probes).into_iter().all(&holds) {
            return Ok(false);
        }
        let pending: Vec<_> = probes.iter().copied().filter(|&probe| self.trials[probe].is_none()).collect();
        let tasks = pending.iter().take_while(|_| !self.is_out_of_time()).map(|&probe| self.tasks[probe].clone());
        let time_limit = self.bench.limits.time.min(TIME_LIMIT);
        let search = self.bench.search(tasks, Ok, time_limit, |trial| !holds(trial), |trial| trial)?;
        let held = search.passed.len() == pending.len();
        for (probe, mut trial) in pending.into_iter().zip(search.passed.into_iter().chain(search.found)) {
            if !trial.has_answered() {
                trial.run.stdout = String::new();
            }
            self.trials[probe] = Some(trial);
        }
        Ok(held)
    }

    /// Runs these probes, unless the solution is too slow for that.
    pub fn run(&mut self, probes: &[usize]) -> Result<bool, JudgeError> {
        self.all(probes, |trial| trial.verdict != super::Verdict::TimeLimit)
    }
}
