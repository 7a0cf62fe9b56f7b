//! Making a failing case small: the problem's own edits, and fresh searches at smaller sizes where those get stuck.
//!
//! Effort is counted in runs and bytes, so that a seed always gives the same result. The clock is only a backstop.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::bench::{Bench, Task, Trial};
use super::{JudgeError, Language, Progress, Verdict};
use crate::cases::{Draw, Size};
use crate::{Judged, Text, text};

/// The whole effort, in runs of a compiled program on a small input.
const BUDGET: usize = 5000;
/// Input and output of this size cost as much as one more run.
const BYTES_A_RUN: usize = 100_000;
const BACKSTOP: Duration = Duration::from_secs(20);
/// Up to this many cells, every smaller board size is tried.
const EVERY_SIZE_UP_TO: usize = 64;

/// Shrinks a wrong answer or a crash, and adds notes on anything that the reader should know.
pub(super) fn shrink<P: Judged>(
    bench: &Bench<'_, P>,
    failure: Trial<P::Case>,
    notes: &mut Vec<Text>,
) -> Result<Trial<P::Case>, JudgeError> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(failure);
    }
    let run_cost = match bench.solution.language {
        Some(Language::Java | Language::Node | Language::PyPy) => 16,
        Some(Language::Python) => 6,
        _ => 1,
    };
    let mut shrinker = Shrinker {
        bench,
        // A smaller case that is far slower has met some other fault.
        time_limit: bench.limits.time.min(Duration::from_secs(1) + 4 * failure.run.usage.time),
        best: failure,
        tried: HashSet::new(),
        run_cost,
        spent: 0,
        started: Instant::now(),
        seeds: Draw::new(bench.settings.seed ^ 0x5eed, Size::Tiny),
    };
    let mut is_done = shrinker.apply_edits(shrinker.half_of_the_rest())?;
    while shrinker.search_afresh(shrinker.half_of_the_rest())? {
        is_done = shrinker.apply_edits(shrinker.half_of_the_rest())?;
    }
    if !is_done && !shrinker.apply_edits(Allowance { runs: BUDGET, until: BACKSTOP })? {
        notes.push(text!(
            "Shrinking stopped at its effort limit; a simpler input may fail too.",
            "정해진 만큼만 줄였습니다. 더 단순한 입력에서도 틀릴 수 있습니다."
        ));
    }

    let best = shrinker.best;
    let repeats = std::iter::repeat_n(&best.task, if best.input.len() < BYTES_A_RUN { 4 } else { 1 });
    let differs = |again: &Trial<P::Case>| again.verdict != best.verdict || again.run.stdout != best.run.stdout;
    if bench.search(repeats, |task| Ok(task.clone()), bench.limits.time, differs, drop)?.found.is_some() {
        notes.push(text!(
            "The solution gives different outputs for this one input. Look for uninitialised variables, reads out of bounds, or randomness.",
            "같은 입력인데 실행할 때마다 출력이 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 접근, 난수를 살펴보세요.",
        ));
    }
    Ok(best)
}

/// The points in the budget and on the clock at which a phase must stop.
#[derive(Clone, Copy)]
struct Allowance {
    runs: usize,
    until: Duration,
}

enum Attempt {
    /// The candidate with this number is the new best.
    Improved(usize),
    NoneFails,
    OutOfEffort,
}

struct Shrinker<'a, P: Judged> {
    bench: &'a Bench<'a, P>,
    best: Trial<P::Case>,
    time_limit: Duration,
    tried: HashSet<u64>,
    run_cost: usize,
    spent: usize,
    started: Instant,
    seeds: Draw,
}

impl<P: Judged> Shrinker<'_, P> {
    fn half_of_the_rest(&self) -> Allowance {
        Allowance { runs: self.spent.midpoint(BUDGET), until: (self.started.elapsed() + BACKSTOP) / 2 }
    }

    /// Applies edits until none helps. False if the allowance ran out first.
    fn apply_edits(&mut self, allowance: Allowance) -> Result<bool, JudgeError> {
        let mut first = 0;
        loop {
            let (case, problem) = (self.best.case.clone(), self.bench.problem);
            let edits = problem.edits(&case);
            // Carrying on from the last success saves retrying the bold edits after every small one.
            let order = (first.min(edits.len())..edits.len()).chain(0..first.min(edits.len()));
            match self.try_each(order.filter_map(|index| Some((index, edits[index](&case)?))), allowance)? {
                Attempt::Improved(index) => {
                    first = if problem.board_size(&self.best.case) == problem.board_size(&case) { index } else { 0 }
                }
                Attempt::NoneFails => return Ok(true),
                Attempt::OutOfEffort => return Ok(false),
            }
        }
    }

    /// Tries every shape on smaller boards, smallest first. True if one fails.
    fn search_afresh(&mut self, allowance: Allowance) -> Result<bool, JudgeError> {
        let (bench, shapes) = (self.bench, self.bench.problem.shapes());
        let cells = bench.cells(&self.best.case);
        let mut seeds = Draw::new(self.seeds.bits(), Size::Tiny);
        let mut build = |shape: usize, (rows, cols)| {
            shapes[shape].build(bench.problem, Draw::new(seeds.bits(), Size::Board(rows, cols))).ok()
        };

        // Many requests come to the same board, since a problem may have only square ones.
        let mut seen = HashSet::new();
        let mut sizes = smaller_sizes(cells);
        sizes.retain(|&size| {
            build(0, size)
                .is_some_and(|case| bench.cells(&case) < cells && seen.insert(bench.problem.board_size(&case)))
        });
        let affordable = allowance.runs.saturating_sub(self.spent) / self.run_cost;
        let rounds = (affordable / (sizes.len() * shapes.len()).max(1)).clamp(1, 8);
        let requests = sizes.iter().flat_map(|&size| (0..rounds * shapes.len()).map(move |turn| (turn, size)));
        // Large boards are costly, and their faults seldom depend on luck.
        let requests = requests.filter(|&(turn, (rows, cols))| turn < shapes.len() || rows * cols <= 4096);
        let cases = requests
            .filter_map(|(turn, size)| build(turn % shapes.len(), size))
            .filter(|case| bench.cells(case) < cells);
        Ok(matches!(self.try_each(cases.enumerate(), allowance)?, Attempt::Improved(_)))
    }

    /// Runs numbered candidates until one fails as the best does.
    fn try_each(
        &mut self,
        candidates: impl Iterator<Item = (usize, P::Case)> + Send,
        allowance: Allowance,
    ) -> Result<Attempt, JudgeError> {
        let (bench, verdict) = (self.bench, self.best.verdict);
        let (rows, cols) = bench.problem.board_size(&self.best.case);
        bench.settings.tell(Progress::Shrinking(rows, cols));
        // Each offered task's number and hash, and the effort spent once it has run.
        let (mut offered, mut fresh, mut spent, mut is_cut_short) = (Vec::new(), HashSet::new(), self.spent, false);
        let tasks = candidates.map_while(|(number, case)| {
            is_cut_short =
                spent >= allowance.runs || self.started.elapsed() >= allowance.until || bench.settings.is_cancelled();
            (!is_cut_short).then(|| {
                let task: Task<_> = bench.valid_task(case)?;
                let hash = task.hash();
                (!self.tried.contains(&hash) && fresh.insert(hash)).then(|| {
                    spent += self.run_cost + (task.input.len() + task.expected.len()) / BYTES_A_RUN;
                    offered.push((number, hash, spent));
                    task
                })
            })
        });
        let search = bench.search(tasks.flatten(), Ok, self.time_limit, |trial| trial.verdict == verdict, drop)?;

        offered.truncate(search.passed.len() + 1);
        self.tried.extend(offered.iter().map(|&(_, hash, _)| hash));
        let (number, _, spent) = offered.last().copied().unwrap_or((0, 0, self.spent));
        self.spent = spent;
        Ok(match search.found {
            Some(trial) => {
                self.best = trial;
                Attempt::Improved(number)
            }
            None if is_cut_short => Attempt::OutOfEffort,
            None => Attempt::NoneFails,
        })
    }
}

/// Board sizes with fewer cells than this, smallest first: all of them if they are few, and otherwise
/// square, wide and tall ones whose areas lie close enough together to end within twice the smallest.
fn smaller_sizes(cells: usize) -> Vec<(usize, usize)> {
    let mut sizes = Vec::new();
    if cells <= EVERY_SIZE_UP_TO {
        sizes.extend((1..cells).flat_map(|rows| (1..=(cells - 1) / rows).map(move |cols| (rows, cols))));
    } else {
        for area in std::iter::successors(Some(cells * 3 / 4), |&area| (area > 1).then_some(area * 3 / 5)) {
            let side = area.isqrt();
            for short in [side, side / 2, side / 4, 1].into_iter().filter(|&short| short > 0) {
                sizes.extend([(short, area / short), (area / short, short)]);
            }
        }
    }
    sizes.sort_by_key(|&(rows, cols)| (rows * cols, rows.abs_diff(cols)));
    sizes
}
