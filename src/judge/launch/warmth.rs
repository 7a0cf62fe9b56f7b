//! Keeping warm runs out of a result.
//!
//! All that is reported is run cold too. If a cold run ever differs from the warm run of its input, no warm run
//! can be trusted, the reference's included. Judging then starts again, cold.

use std::sync::Mutex;

use crate::compute::parallel::lock;
use crate::judge::error::JudgeError;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Trusted,
    /// A warm run has misled, and the work that may rest on it is being given up.
    Exposed,
    /// The verdict and the counterexample have been borne out.
    Settled,
    Off,
}

pub(in crate::judge) struct Warmth(Mutex<State>);

impl Warmth {
    pub fn new(is_allowed: bool) -> Self {
        Warmth(Mutex::new(if is_allowed { State::Trusted } else { State::Off }))
    }

    /// The result of `judge`, which is done a second time if a warm run misled it.
    pub fn vouch_for<R>(&self, judge: impl Fn() -> Result<R, JudgeError>) -> Result<R, JudgeError> {
        let result = judge();
        if !self.is_exposed() {
            return result;
        }
        *lock(&self.0) = State::Off;
        judge()
    }

    /// To be called before a verdict is made known, since there is no starting again after that.
    pub fn settle(&self) -> Result<(), JudgeError> {
        let mut state = lock(&self.0);
        match *state {
            State::Exposed => return Err(JudgeError::Cancelled),
            State::Trusted => *state = State::Settled,
            State::Settled | State::Off => {}
        }
        Ok(())
    }

    pub(super) fn is_allowed(&self) -> bool {
        matches!(*lock(&self.0), State::Trusted | State::Settled)
    }

    pub(super) fn is_exposed(&self) -> bool {
        *lock(&self.0) == State::Exposed
    }

    pub(super) fn has_misled(&self) {
        let mut state = lock(&self.0);
        *state = if matches!(*state, State::Trusted | State::Exposed) { State::Exposed } else { State::Off };
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Whether warm runs were allowed in each round of a judging that does `work`.
    fn rounds(work: impl Fn(&Warmth) -> Result<(), JudgeError>) -> Vec<bool> {
        let (warmth, rounds) = (Warmth::new(true), RefCell::new(Vec::new()));
        let judge = || {
            rounds.borrow_mut().push(warmth.is_allowed());
            work(&warmth)
        };
        warmth.vouch_for(judge).unwrap();
        rounds.into_inner()
    }

    #[test]
    fn judging_starts_again_only_if_it_was_misled_before_its_verdict() {
        assert_eq!(rounds(Warmth::settle), [true]);
        assert_eq!(rounds(|warmth| warmth.settle().map(|()| warmth.has_misled())), [true]);
        let misled_early = |warmth: &Warmth| {
            warmth.has_misled();
            warmth.settle()
        };
        assert_eq!(rounds(misled_early), [true, false]);
    }
}
