//! Making a failing case simple: the subject's own edits, and fresh searches on smaller boards where those get stuck.

mod effort;
mod hang;
mod order;
mod sizes;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use self::effort::{BYTES_A_RUN, Effort};
pub(super) use self::hang::is_light;
use self::order::Complexity;
use super::case::{Fingerprint, Trial};
use super::error::JudgeError;
use super::findings::Note;
use super::seam::Case;
use super::settings::Progress;
use super::tester::Tester;
use super::verdict::Verdict;
use crate::problem::cases::{Draw, Size};

/// Keeps the shrinker's draws apart from the plan's.
const SEED_SALT: u64 = 0x5eed;
/// A smaller case that takes this many times as long, and this much more, has met some other fault.
const MOST_SLOWDOWN: u32 = 4;
const SPARE_TIME: Duration = Duration::from_secs(1);
/// A fresh search draws each shape at each size up to this many times.
const MOST_ROUNDS: usize = 8;
/// Larger boards get one round: they are costly, and their faults seldom depend on luck.
const MOST_CELLS_FOR_ROUNDS: usize = 64 * 64;
/// How many more times the result is run, to see whether the solution always does the same. A large one runs once.
const REPEATS: usize = 4;
const MOST_BYTES_FOR_REPEATS: usize = 100_000;

/// Shrinks any failure that is not about time or memory, and adds notes on anything that the reader should know.
pub(super) fn shrink<C: Case>(
    tester: &Tester<'_, C>,
    failure: Trial<C>,
    notes: &mut Vec<Note>,
) -> Result<Trial<C>, JudgeError> {
    if failure.verdict == Verdict::TimeLimit {
        return hang::on_a_light_case(tester, failure);
    } else if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit) {
        return Ok(failure);
    }
    let mut shrinker = Shrinker::new(tester, failure);
    if tester.oracle.knows_other_cases() && shrinker.run()? == Attempt::OutOfEffort {
        notes.push(Note::ShrinkingCutShort);
    }
    let best = if shrinker.best.run.was_warm { tester.run_again(&shrinker.best)? } else { shrinker.best };
    if is_unsteady(tester, &best)? {
        notes.push(Note::Unsteady);
    }
    Ok(best)
}

fn is_unsteady<C: Case>(tester: &Tester<'_, C>, trial: &Trial<C>) -> Result<bool, JudgeError> {
    let times = if trial.input().len() < MOST_BYTES_FOR_REPEATS { REPEATS } else { 1 };
    let repeats = std::iter::repeat_n(((), trial.candidate.clone().cold()), times);
    // A run that takes too long has shown no output to compare.
    let differs = |again: &Trial<C>| again.verdict != Verdict::TimeLimit && !again.is_like(trial);
    Ok(tester.find(repeats, tester.limits.time, differs, drop)?.found.is_some())
}

/// What came of trying some cases.
#[derive(PartialEq)]
enum Attempt {
    /// The case with this number is the new best.
    Improved(usize),
    NoneFails,
    OutOfEffort,
}

/// A case that was handed to the tester.
struct Offer {
    number: usize,
    fingerprint: Fingerprint,
    input_bytes: usize,
}

struct Shrinker<'a, C> {
    tester: &'a Tester<'a, C>,
    best: Trial<C>,
    time_limit: Duration,
    tried: HashSet<Fingerprint>,
    runs_spent: usize,
    started: Duration,
    seeds: Draw,
}

impl<'a, C: Case> Shrinker<'a, C> {
    fn new(tester: &'a Tester<'a, C>, failure: Trial<C>) -> Self {
        Shrinker {
            tester,
            time_limit: tester.limits.time.min(MOST_SLOWDOWN * failure.run.usage.time + SPARE_TIME),
            best: failure,
            tried: HashSet::new(),
            runs_spent: 0,
            started: tester.clock.now(),
            seeds: Draw::new(tester.settings.seed ^ SEED_SALT, Size::Tiny),
        }
    }

    fn spent(&self) -> Effort {
        Effort { runs: self.runs_spent, time: self.tester.clock.now() - self.started }
    }

    /// Edits and fresh searches take turns. Each gets half of what is left, so that neither can starve the other.
    fn run(&mut self) -> Result<Attempt, JudgeError> {
        loop {
            let edited = self.apply_edits(self.spent().halfway_to_the_end())?;
            match self.search_afresh(self.spent().halfway_to_the_end())? {
                Attempt::Improved(_) => {}
                _ if edited == Attempt::OutOfEffort => return self.apply_edits(Effort::ALL),
                _ => return Ok(edited),
            }
        }
    }

    /// Applies edits until none helps, or the effort reaches `stop`.
    fn apply_edits(&mut self, stop: Effort) -> Result<Attempt, JudgeError> {
        let subject = self.tester.subject;
        let mut last_success = 0;
        loop {
            let case = self.best.case().clone();
            let edits = subject.edits(&case);
            // Carrying on from the last success saves retrying the bold edits after every small one.
            let first = last_success.min(edits.len());
            let numbers = (first..edits.len()).chain(0..first);
            let edited = numbers.filter_map(|number| Some((number, edits[number](&case)?)));
            let attempt = self.try_each(edited, stop)?;
            let Attempt::Improved(number) = attempt else { return Ok(attempt) };
            // A board of another size has other edits.
            let is_same_size = subject.board_size(self.best.case()) == subject.board_size(&case);
            last_success = if is_same_size { number } else { 0 };
        }
    }

    /// Tries every shape on smaller boards, smallest first.
    fn search_afresh(&mut self, stop: Effort) -> Result<Attempt, JudgeError> {
        let subject = self.tester.subject;
        let (shapes, cells) = (subject.shapes().len(), subject.cells(self.best.case()));
        let mut seeds = Draw::new(self.seeds.bits(), Size::Tiny);
        let mut draw_smaller = |shape: usize, (rows, cols): (usize, usize)| {
            let case = subject.draw(shape, Draw::new(seeds.bits(), Size::Board(rows, cols)));
            case.filter(|case| subject.cells(case) < cells)
        };

        // Many sizes come to the same board, since a problem may have only square ones.
        let mut boards = HashSet::new();
        let mut sizes = if shapes == 0 { Vec::new() } else { sizes::smaller_than(cells) };
        sizes.retain(|&size| draw_smaller(0, size).is_some_and(|case| boards.insert(subject.board_size(&case))));

        let affordable_runs = stop.runs.saturating_sub(self.runs_spent) / self.tester.start_cost();
        let rounds = (affordable_runs / (sizes.len() * shapes).max(1)).clamp(1, MOST_ROUNDS);
        let requests = sizes.into_iter().flat_map(|(rows, cols)| {
            let rounds = if rows * cols <= MOST_CELLS_FOR_ROUNDS { rounds } else { 1 };
            (0..shapes).cycle().take(rounds * shapes).map(move |shape| (shape, (rows, cols)))
        });
        let cases = requests.filter_map(|(shape, size)| draw_smaller(shape, size));
        self.try_each(cases.enumerate(), stop)
    }

    /// Runs those of these numbered cases that are simpler, new and valid, until one fails as the best does.
    fn try_each(
        &mut self,
        cases: impl Iterator<Item = (usize, C)> + Send,
        stop: Effort,
    ) -> Result<Attempt, JudgeError> {
        let (tester, subject) = (self.tester, self.tester.subject);
        let (rows, cols) = subject.board_size(self.best.case());
        tester.settings.tell(Progress::Shrinking(rows, cols));

        // Workers take cases ahead of their turn, so these two are only a forecast. What really ran is charged below.
        let (mut offered, mut runs_promised) = (HashSet::new(), self.runs_spent);
        let mut is_out_of_effort = false;
        let to_beat = Complexity::of(&self.best.candidate, subject);
        let offers = cases.map_while(|(number, case)| {
            is_out_of_effort = Effort { runs: runs_promised, ..self.spent() }.has_reached(stop);
            if is_out_of_effort || tester.settings.is_cancelled() {
                return None;
            }
            let candidate = tester.candidate(case);
            let fingerprint = candidate.fingerprint;
            let is_new = !self.tried.contains(&fingerprint) && offered.insert(fingerprint);
            if !is_new || Complexity::of(&candidate, subject) >= to_beat || !subject.is_valid(&candidate.input) {
                return Some(None);
            }
            let input_bytes = candidate.input.len();
            runs_promised += self.cost(input_bytes);
            Some(Some((Offer { number, fingerprint, input_bytes }, candidate)))
        });
        let fails_alike = |trial: &Trial<C>| trial.fails_like(&self.best);
        let sweep = tester.find(offers.fuse().flatten(), self.time_limit, fails_alike, |trial| trial.expected.len())?;

        sweep.passed.iter().for_each(|(offer, answer_bytes)| self.charge(offer, *answer_bytes));
        sweep.dropped.iter().for_each(|(offer, _)| self.charge(offer, 0));
        let Some((offer, trial)) = sweep.found else {
            return Ok(if is_out_of_effort { Attempt::OutOfEffort } else { Attempt::NoneFails });
        };
        self.charge(&offer, trial.expected.len());
        self.best = trial;
        Ok(Attempt::Improved(offer.number))
    }

    fn cost(&self, bytes: usize) -> usize {
        self.tester.start_cost() + bytes / BYTES_A_RUN
    }

    fn charge(&mut self, offer: &Offer, answer_bytes: usize) {
        self.tried.insert(offer.fingerprint);
        self.runs_spent += self.cost(offer.input_bytes + answer_bytes);
    }
}
