//! Choosing a suite's cases, and answering them.

use std::collections::HashSet;
use std::sync::Arc;

use crate::compute::parallel;
use crate::judge::case::{Candidate, NamedCase};
use crate::judge::error::JudgeError;
use crate::judge::seam::{Case, Dropped, Oracle, Start, Subject};
use crate::judge::search::plan::Plan;
use crate::judge::search::{no_case, no_case_of_shape};
use crate::judge::settings::{Progress, Settings};
use crate::problem::cases::{Draw, Size};

/// How many answers that may have come from a warm run are asked for again, cold.
const COLD_SAMPLE: usize = 16;

pub(super) struct Cases<C> {
    pub entries: Vec<Entry<C>>,
    /// How many were dropped, as in a [`Tally`](crate::judge::search::Tally).
    pub unanswered: usize,
    pub invalid: usize,
}

pub(super) struct Entry<C> {
    /// The name of the test or shape.
    pub origin: String,
    pub answer: Arc<str>,
    source: Source<C>,
}

enum Source<C> {
    OwnTest(Candidate<C>),
    Drawn(Candidate<C>),
    /// The largest cases together can take a gigabyte, so each is drawn again when it is needed.
    Largest(usize, Draw),
}

impl<C: Case> Source<C> {
    fn candidate(&self, subject: &dyn Subject<C>) -> Option<Candidate<C>> {
        match self {
            Source::OwnTest(candidate) | Source::Drawn(candidate) => Some(candidate.clone()),
            Source::Largest(shape, draw) => Some(Candidate::new(subject, subject.draw(*shape, draw.clone())?).cold()),
        }
    }
}

impl<C: Case> Entry<C> {
    pub fn candidate(&self, subject: &dyn Subject<C>) -> Candidate<C> {
        let candidate = self.source.candidate(subject).expect("a draw that gave a case once gives it again");
        candidate.with_answer(Arc::clone(&self.answer))
    }

    pub fn is_own_test(&self) -> bool {
        matches!(self.source, Source::OwnTest(_))
    }
}

impl<C: Case> Cases<C> {
    pub fn answered(
        subject: &dyn Subject<C>,
        oracle: &dyn Oracle<C>,
        own_tests: &[NamedCase<C>],
        settings: &Settings,
    ) -> Result<Self, JudgeError> {
        let sources = sources(subject, own_tests, settings)?;
        let total = sources.len();
        let mut seen = HashSet::new();
        let drawn = sources.into_iter().enumerate().map(|(position, (origin, source))| {
            settings.tell(Progress::Testing(position, total));
            (source.candidate(subject), origin, source)
        });
        let wanted = drawn.take_while(|_| !settings.is_cancelled());
        let fresh = wanted.filter(|(candidate, ..)| candidate.as_ref().is_none_or(|it| seen.insert(it.fingerprint)));
        let replies = parallel::map(settings.worker_count(), fresh, |(candidate, origin, source)| {
            let reply = candidate.ok_or_else(|| no_case_of_shape(&origin))?.expected(oracle)?;
            Ok::<_, JudgeError>(reply.map(|answer| Entry { origin, answer, source }))
        });
        if settings.is_cancelled() {
            return Err(JudgeError::Cancelled);
        }

        let mut cases = Cases { entries: Vec::new(), unanswered: 0, invalid: 0 };
        for reply in replies {
            match reply? {
                Ok(entry) => cases.entries.push(entry),
                Err(Dropped::Unanswered) => cases.unanswered += 1,
                Err(Dropped::Invalid) => cases.invalid += 1,
            }
        }
        if cases.entries.is_empty() {
            return Err(no_case(cases.unanswered, cases.invalid));
        }
        cases.confirm(oracle, settings)?;
        Ok(cases)
    }

    /// Finds an oracle that cannot be trusted now, before a whole class has been run against it.
    fn confirm(&self, oracle: &dyn Oracle<C>, settings: &Settings) -> Result<(), JudgeError> {
        let small = self.entries.iter().filter_map(|entry| match &entry.source {
            Source::Drawn(candidate) => Some((candidate, &entry.answer)),
            Source::OwnTest(_) | Source::Largest(..) => None,
        });
        let small: Vec<_> = small.collect();
        let Some((last, answer)) = small.last() else { return Ok(()) };
        oracle.confirm(&last.input, answer)?;
        if settings.cold || oracle.start_cost() == 0 {
            return Ok(());
        }
        // It is the launcher that compares a cold run with the warm one.
        let sample = small.iter().step_by(small.len().div_ceil(COLD_SAMPLE));
        let again = parallel::map(settings.worker_count(), sample, |(candidate, _)| {
            oracle.answer(&candidate.case, &candidate.input, Start::Cold).map(drop)
        });
        again.into_iter().collect()
    }
}

/// The caller's tests and the plan, each with its name. The largest come last, so that a solution which is given up
/// for being slow has had all the others.
fn sources<C: Case>(
    subject: &dyn Subject<C>,
    own_tests: &[NamedCase<C>],
    settings: &Settings,
) -> Result<Vec<(String, Source<C>)>, JudgeError> {
    let own = own_tests.iter().map(|test| (test.name.clone(), Source::OwnTest(test.candidate.clone())));
    let (mut sources, shapes): (Vec<_>, _) = (own.collect(), subject.shapes());
    for (shape, draw) in Plan::of(subject, settings).draws() {
        let source = if draw.size() == Size::Max {
            Source::Largest(shape, draw)
        } else {
            let case = subject.draw(shape, draw).ok_or_else(|| no_case_of_shape(shapes[shape]))?;
            Source::Drawn(Candidate::new(subject, case))
        };
        sources.push((shapes[shape].to_owned(), source));
    }
    sources.sort_by_key(|(_, source)| matches!(source, Source::Largest(..)));
    Ok(sources)
}
