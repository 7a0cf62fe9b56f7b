//! Deciding when a running program must be stopped.
//!
//! A program answers for its CPU time and for the time that it sleeps, but not for waiting its turn on a busy machine.

use std::time::Duration;

use super::job::Limits;
use super::run::{Ending, Usage};

/// How often a running program is looked at.
pub(super) const TICK: Duration = Duration::from_millis(20);
/// A program may sleep for twice its CPU time, and this much more.
const SPARE_SLEEP: Duration = Duration::from_secs(2);
/// A run that has lasted this many times its allowance of sleep is getting nowhere.
const MOST_DELAY: u32 = 20;
/// A longer gap between two looks means that the watcher did not run either, as when a laptop is closed.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Where the system does not say, a program is taken to have waited for a core up to this many times as long as it ran.
const MOST_WAITING: u32 = 25;

/// One look at a running program and its descendants.
#[derive(Default)]
pub(super) struct Look {
    pub usage: Usage,
    /// Whether some thread is running, or waiting for a core or a disk. `None` if the system does not say.
    pub is_awake: Option<bool>,
}

pub(super) struct Watch {
    limits: Limits,
    /// The most that has been seen.
    pub peak: Usage,
    last_look: Duration,
    watched: Duration,
    asleep: Duration,
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        let zero = Duration::ZERO;
        Watch { limits, peak: Usage::default(), last_look: zero, watched: zero, asleep: zero }
    }

    /// Takes in a look at `elapsed` after the start. Returns why the program must be stopped, if it must.
    pub fn note(&mut self, look: Look, elapsed: Duration) -> Option<Ending> {
        let gap = (elapsed - self.last_look).min(LONGEST_GAP);
        self.last_look = elapsed;
        self.watched += gap;
        self.peak = self.peak.max(look.usage);
        match look.is_awake {
            Some(true) => {}
            Some(false) => self.asleep += gap,
            None => self.asleep = self.watched.saturating_sub(self.peak.time.saturating_mul(MOST_WAITING)),
        }

        let most_sleep = self.limits.time.saturating_mul(2).saturating_add(SPARE_SLEEP);
        if self.peak.time > self.limits.time || self.peak.memory_bytes > self.limits.memory_bytes {
            Some(Ending::Stopped)
        } else if self.asleep > most_sleep {
            Some(Ending::Stalled)
        } else {
            (self.watched > most_sleep.saturating_mul(MOST_DELAY)).then_some(Ending::Starved)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a run with a limit of one second ends, and after how many seconds, if it gets this share of a core.
    fn ending(percent: u32, is_awake: Option<bool>) -> (Ending, u64) {
        let mut watch = Watch::new(Limits { time: Duration::from_secs(1), memory_bytes: 1 });
        let end_at = |elapsed: Duration| {
            let look = Look { usage: Usage { time: elapsed * percent / 100, memory_bytes: 0 }, is_awake };
            Some((watch.note(look, elapsed)?, elapsed.as_secs()))
        };
        (1..).map(|ticks| TICK * ticks).find_map(end_at).unwrap()
    }

    #[test]
    fn only_a_programs_own_sleep_stalls_it() {
        assert_eq!([ending(0, Some(false)), ending(0, None)], [(Ending::Stalled, 4); 2]);
        assert_eq!([ending(5, Some(true)), ending(5, None)], [(Ending::Stopped, 20); 2]);
        assert_eq!(ending(1, None), (Ending::Stalled, 5));
        assert_eq!(ending(0, Some(true)), (Ending::Starved, 80));
    }

    #[test]
    fn a_machine_that_was_suspended_costs_nothing() {
        let mut watch = Watch::new(Limits { time: Duration::from_secs(1), memory_bytes: 1 });
        assert_eq!(watch.note(Look::default(), Duration::from_secs(3600)), None);
    }
}
