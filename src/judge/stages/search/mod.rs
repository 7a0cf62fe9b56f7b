//! Running the caller's tests and then the [plan](plan::Plan), until the first failure.
//!
//! Every case has a position: the caller's tests are counted first, and then the cases of the plan.
//! No clock has a say in which cases there are, so a seed gives the same ones on every machine.

mod chances;
mod history;
pub(crate) mod plan;
#[cfg(test)]
mod tests;

pub(crate) use self::chances::Chances;
use self::history::History;
use self::plan::{Plan, Planned};
use super::shared::tally;
use crate::compute::parallel;
use crate::judge::data::case::Candidate;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::origin::Origin;
use crate::judge::data::outcome::{Failure, Searched};
use crate::judge::data::settings::Progress;
use crate::judge::data::trial::Trial;
use crate::judge::situations::STEERED;
use crate::judge::tester::Tester;
use crate::problem::cases::Size;

/// This many small cases are drawn at a time for each worker. One of the largest counts as that many.
const SMALL_CASES_A_GROUP: usize = 16;

pub(crate) fn first_failure(tester: &Tester<'_>) -> Result<Searched, NoVerdict> {
    let mut search = Search::new(tester);
    let found = search.run()?;
    let tally = tally::of(tester, search.history.up_to(found.as_ref().map(|(position, _)| *position)));
    if tally.passed == 0 && found.is_none() {
        return Err(NoVerdict::NoCaseLeft { unanswered: tally.unanswered, invalid: tally.invalid });
    }
    let failure = found.map(|(position, trial)| {
        let (name, is_own_test) = (search.name_at(position), position < tester.own_tests.len());
        let origin = Origin {
            purpose: tester.inputs.purpose_of(&name).filter(|_| !is_own_test),
            name,
            is_own_test,
            passed: tally.passed,
            is_behind_masking_fault: !tester.leniency.is_strict(),
        };
        Failure { origin, trial }
    });
    Ok(Searched { tally, failure })
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    plan: Plan,
    history: History,
    chances: Chances<'a>,
}

impl<'a> Search<'a> {
    fn new(tester: &'a Tester<'a>) -> Self {
        // A caller who asks for a number of cases gets just that many.
        let spare_cases = if tester.settings.cases.is_none() { tester.inputs.spare_cases() } else { 0 };
        Search {
            tester,
            plan: Plan::of(tester.inputs, tester.settings).with_spare(spare_cases),
            history: History::default(),
            chances: Chances::new(tester),
        }
    }

    /// The position of the first case that also fails its second chance, and that trial.
    fn run(&mut self) -> Result<Option<(usize, Trial)>, NoVerdict> {
        let mut start = 0;
        while let Some((position, trial)) = self.next_failure(start)? {
            let trial = self.chances.second(trial)?;
            if !trial.is_right() {
                return Ok(Some((position, trial)));
            }
            start = position + 1;
        }
        Ok(None)
    }

    /// Runs the cases from this position on, side by side, until one fails. A repeated input is not run again.
    fn next_failure(&mut self, start: usize) -> Result<Option<(usize, Trial)>, NoVerdict> {
        let tester = self.tester;
        let mut position_without_case = None;
        let candidates = cases_from(start, tester, &self.plan).map_while(|(position, candidate)| {
            position_without_case = candidate.is_none().then_some(position);
            Some((position, candidate?))
        });
        let new_inputs = candidates.fuse().filter(|(position, candidate)| self.history.add(*position, candidate));
        let time_limit = |candidate: &Candidate| self.chances.time_for_first(candidate);
        let batch = tester.run_with_limits_until(new_inputs, time_limit, |trial| !trial.is_right(), drop)?;
        match (batch.found, position_without_case) {
            (None, Some(position)) => Err(NoVerdict::ShapeFailed(self.name_at(position))),
            (found, _) => Ok(found),
        }
    }

    /// The name of the test or the shape at a position.
    fn name_at(&self, position: usize) -> String {
        let Some(in_plan) = position.checked_sub(self.tester.own_tests.len()) else {
            return self.tester.own_tests[position].name.clone();
        };
        match self.plan.cases(self.tester.examiner()).nth(in_plan) {
            Some(Planned::Drawn { shape, .. }) => self.tester.inputs.shape_name(shape).to_owned(),
            Some(Planned::Steered(_)) | None => STEERED.to_owned(),
        }
    }
}

/// The cases from a position on, each with its position. A case is `None` if its shape could not make one.
fn cases_from<'a>(
    start: usize,
    tester: &'a Tester<'a>,
    plan: &'a Plan,
) -> impl Iterator<Item = (usize, Option<Candidate>)> + Send + 'a {
    let own = tester.own_tests.iter().skip(start).map(|test| Some(test.candidate.clone()));
    let planned = plan.cases(tester.examiner()).skip(start.saturating_sub(tester.own_tests.len()));
    let drawn = drawn_in_groups(tester, planned);
    let total = move || plan.len().saturating_add(tester.own_tests.len() + tester.examiner().steered_so_far().len());
    (start..)
        .zip(own.chain(drawn))
        .inspect(move |&(position, _)| tester.settings.tell(Progress::Testing(position, total())))
}

/// Drawing can take longer than running, and the workers take their cases one at a time. So when they run out, the next
/// few are drawn on all cores. No more than that are drawn ahead, since most wrong solutions fail early.
fn drawn_in_groups<'a>(
    tester: &'a Tester<'a>,
    mut planned: impl Iterator<Item = Planned> + Send + 'a,
) -> impl Iterator<Item = Option<Candidate>> + Send + 'a {
    let workers = tester.settings.worker_count();
    let draw = |case| match case {
        Planned::Drawn { shape, draw, start } => tester.drawn(shape, draw).map(|drawn| Candidate { start, ..drawn }),
        Planned::Steered(case) => Some(tester.candidate(case)),
    };
    let next_group = move || {
        let (mut group, mut weight) = (Vec::new(), 0);
        while weight < workers * SMALL_CASES_A_GROUP
            && let Some(case) = planned.next()
        {
            let is_largest = matches!(&case, Planned::Drawn { draw, .. } if draw.size() == Size::Max);
            weight += if is_largest { SMALL_CASES_A_GROUP } else { 1 };
            group.push(case);
        }
        (!group.is_empty()).then(|| parallel::map(workers, group.into_iter(), draw))
    };
    std::iter::from_fn(next_group).flatten()
}
