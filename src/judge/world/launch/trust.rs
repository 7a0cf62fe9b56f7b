//! Keeping warm runs out of a result.
//!
//! Every run that a report shows is run cold too. If a cold run ever differs from the warm run of its input, then no
//! warm run can be trusted, not even one of the reference's. Judging then starts again, with every run cold.

use std::sync::Mutex;

use crate::compute::parallel::lock;
use crate::judge::data::no_verdict::NoVerdict;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Trusted,
    /// A warm run has differed from a cold one, and the work that may rest on it is being given up.
    Misled,
    /// The verdict and the counterexample have been borne out by cold runs, and the user may have heard them.
    Committed,
    Off,
}

pub(crate) struct WarmTrust(Mutex<State>);

impl WarmTrust {
    pub fn new(allows_warm_runs: bool) -> Self {
        WarmTrust(Mutex::new(if allows_warm_runs { State::Trusted } else { State::Off }))
    }

    /// Does the work. If a warm run has misled it, the result is thrown away and the work is done again, cold.
    pub fn retry_cold_if_misled<R>(&self, work: impl Fn() -> Result<R, NoVerdict>) -> Result<R, NoVerdict> {
        let result = work();
        // The work usually ends in `StartAgainCold`, but it may also have ended just before it could notice.
        if !self.is_misled() {
            return result;
        }
        *lock(&self.0) = State::Off;
        work()
    }

    /// This must be called before a verdict is made known, since there is no starting again after that.
    pub fn commit_to_verdict(&self) -> Result<(), NoVerdict> {
        let mut state = lock(&self.0);
        match *state {
            State::Misled => return Err(NoVerdict::StartAgainCold),
            State::Trusted => *state = State::Committed,
            State::Committed | State::Off => {}
        }
        Ok(())
    }

    pub(super) fn allows_warm_runs(&self) -> bool {
        matches!(*lock(&self.0), State::Trusted | State::Committed)
    }

    pub(super) fn is_misled(&self) -> bool {
        *lock(&self.0) == State::Misled
    }

    /// Records that a cold run has differed from a warm one. After the verdict, this only ends the warm runs.
    pub(super) fn note_mismatch(&self) {
        let mut state = lock(&self.0);
        *state = match *state {
            State::Trusted | State::Misled => State::Misled,
            State::Committed | State::Off => State::Off,
        };
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Whether warm runs were allowed in each round of a judging that does `work`.
    fn rounds(work: impl Fn(&WarmTrust) -> Result<(), NoVerdict>) -> Vec<bool> {
        let (trust, rounds) = (WarmTrust::new(true), RefCell::new(Vec::new()));
        let judge = || {
            rounds.borrow_mut().push(trust.allows_warm_runs());
            work(&trust)
        };
        trust.retry_cold_if_misled(judge).unwrap();
        rounds.into_inner()
    }

    #[test]
    fn judging_starts_again_only_if_it_was_misled_before_its_verdict() {
        assert_eq!(rounds(WarmTrust::commit_to_verdict), [true]);
        assert_eq!(rounds(|trust| trust.commit_to_verdict().map(|()| trust.note_mismatch())), [true]);
        let misled_early = |trust: &WarmTrust| {
            trust.note_mismatch();
            trust.commit_to_verdict()
        };
        assert_eq!(rounds(misled_early), [true, false]);
    }
}
