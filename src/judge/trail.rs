//! Going on from the first failure, past each fault that would hide others.

use super::case::{NamedCase, Trial};
use super::diagnose::{self, Excuse};
use super::error::JudgeError;
use super::findings::Note;
use super::lens::Lens;
use super::seam::Case;
use super::search::{self, Failure, Tally};
use super::tester::Tester;
use super::verdict::Verdict;
use super::{cause, shrink};

pub(super) struct Trail<'a, C> {
    tester: &'a Tester<'a, C>,
    own_tests: &'a [NamedCase<C>],
    /// The last failure that was reached, and the lens through which it is one.
    pub failure: Failure<C>,
    pub lens: Lens,
    pub excuses: Vec<Excuse>,
    pub notes: Vec<Note>,
}

impl<'a, C: Case> Trail<'a, C> {
    pub fn new(tester: &'a Tester<'a, C>, own_tests: &'a [NamedCase<C>], failure: Failure<C>) -> Self {
        let (lens, excuses, notes) = Default::default();
        Trail { tester, own_tests, failure, lens, excuses, notes }
    }

    /// Looks past every excuse that it comes to.
    pub fn follow(&mut self) -> Result<(), JudgeError> {
        while let Some(excuse) = diagnose::excuse(&self.tester.through(self.lens.clone()), &self.failure.trial)? {
            if !self.look_past(excuse)? {
                break;
            }
        }
        Ok(())
    }

    /// Moves to the first failure that an excuse does not cover. False if there is none, and then a note says so.
    pub fn look_past(&mut self, excuse: Excuse) -> Result<bool, JudgeError> {
        let lens = excuse.lens.clone();
        self.excuses.push(excuse);
        let (Tally { passed, .. }, next) = search::first_failure(&self.tester.through(lens.clone()), self.own_tests)?;
        if let Some(next) = next.as_ref().filter(|next| next.trial.verdict != Verdict::WrongAnswer) {
            self.tester.launcher.check_machine(&next.trial.run)?;
        }
        let note = match next {
            None => Note::RestIsRight { cases: passed },
            // The extra lines themselves may be why.
            Some(next) if next.trial.is_over_a_limit() && lens.form.has_extra_lines() => {
                Note::RestIsRightUntilALimit { cases: passed }
            }
            Some(next) => {
                (self.failure, self.lens) = (next, lens);
                return Ok(true);
            }
        };
        self.notes.push(note);
        Ok(false)
    }

    /// The lens takes the files on only if something still fails with them.
    pub fn wants_only_files(&self) -> bool {
        self.lens.files.is_empty() && self.excuses.last().is_some_and(Excuse::is_about_files)
    }

    pub fn shrink(&mut self) -> Result<Trial<C>, JudgeError> {
        let found = self.failure.trial.clone();
        // A solution that never saw its input would do no better on another.
        if self.wants_only_files() && cause::missing_file(&found.run).is_none() {
            return Ok(found);
        }
        if let Some(tolerated) = self.tester.subject.insight().and_then(|insight| insight.tolerated.as_ref()) {
            // Otherwise a real fault could shrink into the tolerated one.
            let tolerant = Lens { tolerates: Some(tolerated.is_only_difference), ..self.lens.clone() };
            if !tolerant.overlooks(&found.expected, &found.run.stdout) {
                self.lens = tolerant;
            }
        }
        shrink::shrink(&self.tester.through(self.lens.clone()), found, &mut self.notes)
    }
}
