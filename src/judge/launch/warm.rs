//! The launcher that runs a case in a runtime that is up already, and starts it cold whenever it is in doubt.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::cold::ColdLauncher;
use super::warmth::Warmth;
use crate::compute::parallel::lock;
use crate::judge::cause::{self, Cause};
use crate::judge::error::JudgeError;
use crate::judge::seam::{Inspection, Launch, Launcher, Question, Start};
use crate::process::{Abandon, Limits, Program, Resident, Run, Usage};
use crate::toolchain::{Caveat, Source};

/// On a longer input, starting is not what takes the time.
const MOST_INPUT_BYTES: usize = 64 << 10;
/// A warm run counts only if it stays far within the limits: under these parts of them.
const TIME_DIVISOR: u32 = 4;
const MEMORY_DIVISOR: u64 = 2;
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// Warm runs are given up once those that came to nothing have cost this much more than the others have saved.
const MOST_LOSS: Duration = Duration::from_millis(300);

pub(in crate::judge) struct WarmLauncher<'a> {
    cold: ColdLauncher<'a>,
    /// `None` for a solution that has no runtime.
    runtime: Option<Program>,
    scratch: &'a Path,
    warmth: &'a Warmth,
    idle: Mutex<Vec<Resident>>,
    ledger: Mutex<Ledger>,
    /// What each input gave warm. Both are hashed.
    outcomes: Mutex<HashMap<u64, u64>>,
    hasher: RandomState,
}

/// What runs have cost, by the wall clock.
#[derive(Default)]
struct Ledger {
    quickest_cold: Option<Duration>,
    slowest_cold: Duration,
    warm_runs: u32,
    wasted: Duration,
    has_failed_to_start: bool,
}

impl Ledger {
    fn note_cold(&mut self, time: Duration) {
        self.quickest_cold = Some(self.quickest_cold.map_or(time, |quickest| quickest.min(time)));
        self.slowest_cold = self.slowest_cold.max(time);
    }

    fn is_worth_it(&self) -> bool {
        let saved = self.quickest_cold.unwrap_or_default().saturating_mul(self.warm_runs);
        !self.has_failed_to_start && self.wasted < saved + MOST_LOSS
    }
}

impl<'a> WarmLauncher<'a> {
    pub(super) fn new(cold: ColdLauncher<'a>, runtime: Option<Program>, scratch: &'a Path, warmth: &'a Warmth) -> Self {
        let (idle, ledger, outcomes, hasher) = Default::default();
        WarmLauncher { cold, runtime, scratch, warmth, idle, ledger, outcomes, hasher }
    }

    pub fn limits(&self) -> Limits {
        self.cold.limits
    }

    /// How the build differs from the real judge's.
    pub fn caveat(&self) -> Option<Caveat> {
        self.cold.caveat()
    }

    /// `None` if the case must be run cold.
    fn launch_warm(&self, runtime: &Program, launch: &Launch<'_>, abandon: Abandon<'_>) -> Option<Run> {
        let started = Instant::now();
        let Ok(Some(run)) = self.run_in_resident(runtime, launch, abandon) else {
            lock(&self.ledger).wasted += started.elapsed();
            return None;
        };
        // The runtime's own frames and objects count towards these limits.
        if cause::overflowed_stack(&run) || cause::ran_out_of_memory(&run) {
            return None;
        }
        lock(&self.outcomes).insert(self.hasher.hash_one(launch.input), self.outcome(&run));
        let mut ledger = lock(&self.ledger);
        ledger.warm_runs += 1;
        // The slowest run is reported, so one that may be it is repeated cold. That also checks the very first.
        (run.usage.time < ledger.slowest_cold).then(|| Run { usage: Usage::default(), ..run })
    }

    fn run_in_resident(&self, runtime: &Program, launch: &Launch<'_>, abandon: Abandon<'_>) -> io::Result<Option<Run>> {
        let Limits { time, memory_bytes } = launch.limits;
        let idle = lock(&self.idle).pop();
        let resident =
            idle.map_or_else(|| Resident::start(runtime, self.scratch, memory_bytes, abandon), |it| Ok(Some(it)));
        let resident = resident.inspect_err(|_| lock(&self.ledger).has_failed_to_start = true)?;
        let Some(mut resident) = resident else { return Ok(None) };

        let patience = LONGEST_RUN.min(time / TIME_DIVISOR);
        let run = resident.run(launch.input, patience, abandon)?;
        let run =
            run.filter(|run| run.usage.time <= patience && run.usage.memory_bytes <= memory_bytes / MEMORY_DIVISOR);
        lock(&self.idle).extend(run.is_some().then_some(resident));
        Ok(run)
    }

    fn launch_cold(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError> {
        let started = Instant::now();
        let Some(run) = self.cold.launch(launch, abandon)? else { return Ok(None) };
        if launch.input_files.is_empty() {
            lock(&self.ledger).note_cold(started.elapsed());
            let warm_outcome = lock(&self.outcomes).get(&self.hasher.hash_one(launch.input)).copied();
            if warm_outcome.is_some_and(|outcome| outcome != self.outcome(&run)) {
                self.warmth.has_misled();
            }
        }
        Ok(Some(run))
    }

    /// A hash of all in a run that the judge goes by, but for its usage.
    fn outcome(&self, run: &Run) -> u64 {
        self.hasher.hash_one((run.ending, &run.stdout, Cause::of(run)))
    }
}

impl Launcher for WarmLauncher<'_> {
    fn launch(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError> {
        let Some(runtime) = &self.runtime else { return self.cold.launch(launch, abandon) };
        let is_suited =
            launch.start == Start::Warm && launch.input_files.is_empty() && launch.input.len() <= MOST_INPUT_BYTES;
        let is_promising = is_suited && self.warmth.is_allowed() && lock(&self.ledger).is_worth_it();
        let run = match is_promising.then(|| self.launch_warm(runtime, launch, abandon)).flatten() {
            Some(run) => Some(run),
            None => self.launch_cold(launch, &|| abandon() || self.warmth.is_exposed())?,
        };
        Ok(run.filter(|_| !self.warmth.is_exposed()))
    }

    fn check_machine(&self, run: &Run) -> Result<(), JudgeError> {
        self.cold.check_machine(run)
    }

    /// It decides how far shrinking goes, so it must not depend on how runs start.
    fn start_cost(&self) -> usize {
        self.cold.start_cost()
    }

    fn source(&self) -> Option<&Source> {
        self.cold.source()
    }

    fn inspect(&self, launch: &Launch<'_>, question: Question, abandon: Abandon<'_>) -> Option<Inspection> {
        self.cold.inspect(launch, question, abandon)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warm_runs_go_on_for_as_long_as_they_have_paid() {
        let mut ledger = Ledger { wasted: 2 * MOST_LOSS, ..Ledger::default() };
        ledger.note_cold(MOST_LOSS / 10);
        ledger.note_cold(MOST_LOSS);
        ledger.warm_runs = 10;
        assert!(!ledger.is_worth_it());
        ledger.warm_runs = 11;
        assert!(ledger.is_worth_it());
    }
}
