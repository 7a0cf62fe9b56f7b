//! A case on its way through the judge: a candidate until it has been run, and then a trial.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex};

use super::cause::Cause;
use super::error::JudgeError;
use super::seam::{Oracle, Reply, Start, Subject};
use super::settings::OwnTest;
use super::verdict::Verdict;
use crate::compute::parallel::lock;
use crate::message::InputError;
use crate::process::Run;

/// Stands for an input in the sets of those that have been seen.
pub(super) type Fingerprint = u64;

/// A case and its text. Its clones share one answer.
#[derive(Clone)]
pub(super) struct Candidate<C> {
    pub case: C,
    pub input: Arc<str>,
    pub fingerprint: Fingerprint,
    pub answer: Arc<LazyAnswer>,
    pub start: Start,
}

impl<C> Candidate<C> {
    pub fn new(subject: &dyn Subject<C>, case: C) -> Self {
        let input: Arc<str> = subject.print(&case).into();
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        Candidate { case, input, fingerprint: hasher.finish(), answer: Arc::default(), start: Start::Warm }
    }

    pub fn cold(self) -> Self {
        Candidate { start: Start::Cold, ..self }
    }

    pub fn with_answer(self, answer: impl Into<Arc<str>>) -> Self {
        let known = Some(Ok(answer.into()));
        Candidate { answer: Arc::new(LazyAnswer(Mutex::new(known))), ..self }
    }

    /// The right output, if the oracle has one. Only the first call asks it.
    pub fn expected(&self, oracle: &dyn Oracle<C>) -> Result<Reply<Arc<str>>, JudgeError> {
        let mut known = lock(&self.answer.0);
        let reply = match known.clone() {
            Some(reply) => reply,
            None => oracle.answer(&self.case, &self.input, self.start)?.map(Arc::from),
        };
        *known = Some(reply.clone());
        Ok(reply)
    }
}

/// The oracle's reply to one input, once it has been asked.
#[derive(Default)]
pub(super) struct LazyAnswer(Mutex<Option<Reply<Arc<str>>>>);

/// One of the caller's own tests.
pub(super) struct NamedCase<C> {
    pub name: String,
    pub candidate: Candidate<C>,
}

impl<C> NamedCase<C> {
    pub fn read(
        test: &OwnTest,
        read: impl Fn(&OwnTest) -> Result<Candidate<C>, InputError>,
    ) -> Result<Self, JudgeError> {
        let name = test.name.clone();
        match read(test) {
            Ok(candidate) => Ok(NamedCase { name, candidate: candidate.cold() }),
            Err(error) => Err(JudgeError::Test { name, error }),
        }
    }
}

/// A candidate, its right output, and what the solution made of it.
#[derive(Clone)]
pub(super) struct Trial<C> {
    pub candidate: Candidate<C>,
    pub expected: Arc<str>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<C> Trial<C> {
    pub fn case(&self) -> &C {
        &self.candidate.case
    }

    pub fn input(&self) -> &str {
        &self.candidate.input
    }

    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// Whether the solution ran to its end, so that its output means something.
    pub fn has_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }

    /// Whether another trial has the same verdict for the same cause.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && Cause::of(&self.run) == Cause::of(&other.run)
    }

    /// Whether the solution did the same in another trial. An endless output is cut off anywhere.
    pub fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && (self.verdict == Verdict::OutputLimit || self.run.stdout == other.run.stdout)
    }
}
