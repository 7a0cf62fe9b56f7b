//! Which cases to run, in what order, until the first failure.

use super::bench::{Bench, Task, Trial};
use super::verdict::same_output;
use super::{JudgeError, Progress, Report, Settings, Verdict};
use crate::cases::{Draw, Size};
use crate::text::decode;
use crate::{ErrorKind, InputError, Judged, Options, text};

/// The sizes of one stage's cases, and how many times each is run with each shape.
const STAGES: [(&[Size], usize); 4] = [
    (&[Size::Tiny], 14),
    (&[Size::Small], 8),
    // Thin boards reach the last row or column cheaply. Problems with square boards get their smallest.
    (
        &[
            Size::Board(1, 1),
            Size::Board(1, usize::MAX),
            Size::Board(usize::MAX, 1),
            Size::Board(4, usize::MAX),
            Size::Board(usize::MAX, 4),
        ],
        1,
    ),
    (&[Size::Max], 1),
];
/// Cases of any size up to this side follow the stages, this many for each shape.
const RANDOM_SIDE: usize = 40;
const RANDOM_ROUNDS: usize = 6;

/// The name of a test or shape, and the trial that failed on it.
type Failure<C> = (String, Trial<C>);

enum Source<C> {
    Own(String, C),
    Generated { shape: usize, draw: Draw },
}

/// The caller's tests as cases, with their names.
pub(super) fn own_tests<P: Judged>(problem: &P, settings: &Settings) -> Result<Vec<(String, P::Case)>, JudgeError> {
    let options = Options::default();
    let read = |test: &super::OwnTest| {
        let input = problem.parse(&test.input, &options)?;
        let answer = problem.solve(input.clone(), &options).map_err(|error| error.located_in(&test.input))?;
        if let Some(given) = &test.answer
            && !same_output(&problem.answer_text(&answer), &decode(given)?)
        {
            let message = text!(
                "the answer file of this test is wrong; `gridstep solve` prints the right one",
                "이 테스트의 정답 파일이 틀렸습니다. `gridstep solve`로 맞는 답을 볼 수 있습니다",
            );
            return Err(InputError::new(ErrorKind::Inconsistent, message));
        }
        problem.case_of(input)
    };
    let named = |test: &super::OwnTest| match read(test) {
        Ok(case) => Ok((test.name.clone(), case)),
        Err(error) => Err(JudgeError::Test { name: test.name.clone(), error }),
    };
    settings.tests.iter().map(named).collect()
}

/// The generated cases: how many, and the shape and draw of each.
fn generated(shapes: usize, settings: &Settings) -> (usize, impl Iterator<Item = (usize, Draw)> + Send + use<>) {
    let rounds = STAGES.iter().flat_map(|&(sizes, rounds)| std::iter::repeat_n(sizes, rounds).flatten());
    let staged: Vec<_> = rounds.flat_map(|&size| (0..shapes).map(move |shape| (shape, size))).collect();
    let total = settings.cases.unwrap_or(staged.len() + RANDOM_ROUNDS * shapes) * shapes.min(1);
    let mut seeds = Draw::new(settings.seed, Size::Tiny);
    let cases = (0..total).map(move |index| {
        // With fewer cases than the stages hold, take an even sample that ends at the largest size.
        let at = if total < staged.len() { (index + 1) * staged.len() / total - 1 } else { index };
        let (shape, size) = match staged.get(at) {
            Some(&(_, size)) if total < staged.len() => (index % shapes, size),
            Some(&planned) => planned,
            None => (index % shapes, Size::Board(seeds.between(1, RANDOM_SIDE), seeds.between(1, RANDOM_SIDE))),
        };
        (shape, Draw::new(seeds.bits(), size))
    });
    (total, cases)
}

/// Runs the plan and fills in the report's counts. Returns the first failure.
pub(super) fn first_failure<P: Judged>(
    bench: &Bench<'_, P>,
    own: Vec<(String, P::Case)>,
    report: &mut Report,
) -> Result<Option<Failure<P::Case>>, JudgeError> {
    let shapes = bench.problem.shapes();
    let sources = || {
        let own = own.iter().map(|(name, case)| Source::Own(name.clone(), case.clone()));
        own.chain(generated(shapes.len(), bench.settings).1.map(|(shape, draw)| Source::Generated { shape, draw }))
    };
    let total = own.len().saturating_add(generated(shapes.len(), bench.settings).0);
    if total == 0 {
        return Err(JudgeError::Setup(text!("there is no case to run", "실행할 케이스가 없습니다")));
    }
    let name = |source: &Source<P::Case>| match source {
        Source::Own(name, _) => name.clone(),
        Source::Generated { shape, .. } => shapes[*shape].name().to_owned(),
    };
    let prepare = |(index, source): (usize, Source<P::Case>)| -> Result<Task<P::Case>, JudgeError> {
        bench.settings.tell(Progress::Testing(index, total));
        let name = name(&source);
        let case = match source {
            Source::Own(_, case) => Some(case),
            Source::Generated { shape, draw } => shapes[shape].build(bench.problem, draw).ok(),
        };
        let broken = || {
            JudgeError::Setup(text!(
                "the shape {name} made no valid case",
                "{name} 모양이 올바른 케이스를 만들지 못했습니다"
            ))
        };
        case.and_then(|case| bench.task(case)).ok_or_else(broken)
    };
    let found = loop {
        let rest = sources().enumerate().skip(report.passed);
        let search =
            bench.search(rest, prepare, bench.limits.time, |trial| !trial.is_right(), |trial| trial.run.usage)?;
        report.passed += search.passed.len();
        report.worst = search.passed.into_iter().fold(report.worst, super::Usage::max);
        let Some(mut trial) = search.found else { break None };
        if trial.verdict == Verdict::TimeLimit && report.passed > 0 {
            // Runs that share a machine slow each other down, so this one gets a second chance alone.
            trial = bench.run(trial.task, bench.limits.time)?;
        }
        report.worst = report.worst.max(trial.run.usage);
        if !trial.is_right() {
            break Some(trial);
        }
        report.passed += 1;
    };
    report.cases = report.passed + usize::from(found.is_some());
    if report.passed < own.len()
        && found.as_ref().is_some_and(|trial| !bench.problem.validate(trial.input.as_bytes()).is_empty())
    {
        report.notes.push(text!(
            "This test of yours is outside the official limits, so a solution need not pass it.",
            "직접 넣은 이 테스트는 공식 제한을 벗어나므로 통과하지 않아도 됩니다.",
        ));
    }
    Ok(found.map(|trial| (sources().nth(report.passed).map_or_else(String::new, |source| name(&source)), trial)))
}
