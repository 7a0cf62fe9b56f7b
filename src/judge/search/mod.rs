//! Running the caller's tests and then the plan, until the first failure.

pub(super) mod plan;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use self::plan::Plan;
use super::case::{Candidate, Fingerprint, NamedCase, Trial};
use super::error::JudgeError;
use super::seam::{Case, Dropped};
use super::settings::Progress;
use super::tester::Tester;
use super::verdict::Verdict;
use crate::problem::cases::Size;
use crate::process::Usage;

/// No spare case starts once the search has taken this long.
const TIME_FOR_SPARE_CASES: Duration = Duration::from_secs(8);

/// The cases before the first failure.
#[derive(Default)]
pub(super) struct Tally {
    /// A case that repeats an earlier one counts, though it is not run again.
    pub passed: usize,
    /// Those that the oracle had no answer for, and those that it found invalid.
    pub unanswered: usize,
    pub invalid: usize,
    /// The most rows and the most columns that were run, if that is under half of what a valid input may have.
    pub short_reach: Option<(usize, usize)>,
    /// The most time and the most memory, with the failure's.
    pub worst: Usage,
}

#[derive(Clone)]
pub(super) struct Failure<C> {
    /// The name of the test or shape.
    pub origin: String,
    pub is_own_test: bool,
    pub trial: Trial<C>,
}

pub(super) type Searched<C> = (Tally, Option<Failure<C>>);

pub(super) fn first_failure<C: Case>(
    tester: &Tester<'_, C>,
    own_tests: &[NamedCase<C>],
) -> Result<Searched<C>, JudgeError> {
    let plan = Plan::of(tester.subject, tester.settings);
    let plan = plan.with_spare(if tester.settings.cases.is_none() { tester.subject.spare_cases() } else { 0 });
    let spare_deadline = tester.clock.now() + TIME_FOR_SPARE_CASES;
    let mut search = Search {
        tester,
        own_tests,
        plan,
        spare_deadline,
        seen: Seen::default(),
        worst: Usage::default(),
        reach: (0, 0),
    };
    let found = search.run()?;
    let end = found.as_ref().map_or(usize::MAX, |(position, _)| *position);
    let [passed, unanswered, invalid] =
        [None, Some(Dropped::Unanswered), Some(Dropped::Invalid)].map(|fate| search.seen.count_before(end, fate));
    if passed == 0 && found.is_none() {
        return Err(no_case(unanswered, invalid));
    }
    let failure = found.map(|(position, trial)| Failure {
        origin: search.name_at(position),
        is_own_test: position < own_tests.len(),
        trial,
    });
    let (rows, cols) = search.reach;
    let largest = tester.subject.largest_sides().filter(|_| search.plan.len() > 0);
    let short_reach = largest.filter(|largest| rows < largest.0 / 2 || cols < largest.1 / 2).map(|_| search.reach);
    Ok((Tally { passed, unanswered, invalid, short_reach, worst: search.worst }, failure))
}

/// Why there is no verdict, when this many cases were dropped and none is left.
pub(super) fn no_case(unanswered: usize, invalid: usize) -> JudgeError {
    JudgeError::Setup(match (unanswered, invalid) {
        (0, 0) => text!("there is no case to run", "실행할 케이스가 없습니다"),
        (0, _) => text!(
            "the filter refused all {invalid} cases, so there is no verdict",
            "필터가 케이스 {invalid}개를 모두 거부해서 채점하지 못했습니다"
        ),
        _ => text!(
            "the reference finished no case within its limits, so there is no verdict",
            "기준 풀이가 제한 안에 끝낸 케이스가 하나도 없어서 채점하지 못했습니다"
        ),
    })
}

pub(super) fn no_case_of_shape(name: &str) -> JudgeError {
    JudgeError::Setup(text!("the shape {name} made no valid case", "{name} 모양이 올바른 케이스를 만들지 못했습니다"))
}

/// A failure as it counts. Runs slow each other down, and an antivirus holds up the first. So a time-out gets a second
/// chance, alone, and so does whatever failed warm.
pub(super) fn confirmed<C: Case>(tester: &Tester<'_, C>, failure: Trial<C>) -> Result<Trial<C>, JudgeError> {
    if failure.verdict == Verdict::TimeLimit || failure.run.was_warm { tester.run_again(&failure) } else { Ok(failure) }
}

/// A case's position counts the caller's tests first, and then the plan.
struct Search<'a, C> {
    tester: &'a Tester<'a, C>,
    own_tests: &'a [NamedCase<C>],
    plan: Plan,
    spare_deadline: Duration,
    seen: Seen,
    worst: Usage,
    /// The most rows and the most columns so far.
    reach: (usize, usize),
}

impl<C: Case> Search<'_, C> {
    /// The first failure and its position.
    fn run(&mut self) -> Result<Option<(usize, Trial<C>)>, JudgeError> {
        let mut start = 0;
        while let Some((position, trial)) = self.sweep_from(start)? {
            let trial = confirmed(self.tester, trial)?;
            self.worst = self.worst.max(trial.run.usage);
            if !trial.is_right() {
                return Ok(Some((position, trial)));
            }
            start = position + 1;
        }
        Ok(None)
    }

    /// Runs the cases from this position on, side by side, until one fails.
    fn sweep_from(&mut self, start: usize) -> Result<Option<(usize, Trial<C>)>, JudgeError> {
        let (tester, own_count) = (self.tester, self.own_tests.len());
        let total = own_count.saturating_add(self.plan.len());
        let own = self.own_tests.iter().skip(start).map(|test| Some(test.candidate.clone()));
        let draws = self.plan.draws().enumerate().skip(start.saturating_sub(own_count));
        let in_time =
            draws.take_while(|&(index, _)| !self.plan.is_spare(index) || tester.clock.now() < self.spare_deadline);
        let drawn = in_time.map(|(_, (shape, draw))| match draw.size() {
            Size::Max => tester.drawn(shape, draw).map(Candidate::cold),
            _ => tester.drawn(shape, draw),
        });

        let mut undrawable = None;
        let candidates = (start..).zip(own.chain(drawn)).map_while(|(position, candidate)| {
            tester.settings.tell(Progress::Testing(position, total));
            undrawable = candidate.is_none().then_some(position);
            Some((position, candidate?))
        });
        let fresh = candidates.fuse().filter(|(position, candidate)| self.seen.is_first(*position, candidate));
        let measure = |trial: Trial<C>| (trial.run.usage, tester.subject.board_size(trial.case()));
        let sweep = tester.find(fresh, tester.limits.time, |trial| !trial.is_right(), measure)?;

        for &(_, (usage, (rows, cols))) in &sweep.passed {
            self.worst = self.worst.max(usage);
            self.reach = (self.reach.0.max(rows), self.reach.1.max(cols));
        }
        sweep.dropped.into_iter().for_each(|(position, why)| self.seen.drop_at(position, why));
        if let (None, Some(position)) = (&sweep.found, undrawable) {
            return Err(no_case_of_shape(&self.name_at(position)));
        }
        Ok(sweep.found)
    }

    fn name_at(&self, position: usize) -> String {
        let Some(in_plan) = position.checked_sub(self.own_tests.len()) else {
            return self.own_tests[position].name.clone();
        };
        let shapes = self.tester.subject.shapes();
        self.plan.draws().nth(in_plan).map_or_else(String::new, |(shape, _)| shapes[shape].to_owned())
    }
}

/// The inputs that have come up so far.
#[derive(Default)]
struct Seen {
    by_position: Vec<Fingerprint>,
    first_positions: HashMap<Fingerprint, usize>,
    /// Those that had no answer.
    dropped: HashMap<Fingerprint, Dropped>,
}

impl Seen {
    /// Records a case, and says whether no earlier one has its input. A sweep may go back over positions.
    fn is_first<C>(&mut self, position: usize, candidate: &Candidate<C>) -> bool {
        self.by_position.truncate(position);
        self.by_position.push(candidate.fingerprint);
        *self.first_positions.entry(candidate.fingerprint).or_insert(position) == position
    }

    fn drop_at(&mut self, position: usize, why: Dropped) {
        self.dropped.insert(self.by_position[position], why);
    }

    /// How many cases before a position were dropped for this reason, or with `None`, were not.
    fn count_before(&self, position: usize, fate: Option<Dropped>) -> usize {
        self.by_position.iter().take(position).filter(|input| self.dropped.get(input).copied() == fate).count()
    }
}
