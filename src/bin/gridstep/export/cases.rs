//! The cases of a package, and the answers to them.

use std::sync::Arc;

use anyhow::Result;
use gridstep::judge::{OwnTest, Progress};
use gridstep::{AnswerFormat, Options, text};

use super::Args;
use crate::console::Console;
use crate::judging;
use crate::problem::Problem;
use crate::progress::Meter;

/// About as many as a problem with a tuned engine has in its package, once those that repeat are gone.
const USUAL_CASES: usize = 48;

/// Each case as its name, its input and its answer. The answers are the reference's, or else the solver's.
pub fn answered(args: &Args, problem: &Problem, console: Console) -> Result<Vec<[String; 3]>> {
    let reference = args.reference.solution();
    if reference.is_none() && !problem.has_solver() {
        let name = problem.name();
        return Err(console.error(&text!(
            "gridstep has no solver for {name}; add --against FILE with an accepted solution",
            "gridstep에는 {name} 문제의 풀이가 없습니다. 맞은 풀이를 --against FILE로 주세요"
        )));
    }
    let mut settings = judging::default_settings()?;
    (settings.seed, settings.cases) = (args.seed, Some(args.cases.map_or(USUAL_CASES, usize::from)));
    let as_test = |(name, input): (&str, String)| OwnTest::new(name, input.into(), None);
    settings.tests = problem.covering_inputs(args.seed).into_iter().map(as_test).collect();
    // No later run checks these answers, so none may come from a warm one.
    settings.cold = true;
    if let Some(meter) = Meter::start(console.lang) {
        let label = console.lang.pick("Making the tests", "테스트를 만드는 중");
        settings.observer = Some(Arc::new(move |progress| {
            if let Progress::Testing(done, total) = progress {
                meter.show(label, done as u64, total as u64);
            }
        }));
    }
    let suite = problem.suite(reference.as_ref(), &settings);
    let answered = suite.map(|suite| (suite.cases().collect(), suite.dropped(), suite.gaps()));
    // This takes the bar away.
    drop(settings);
    let (cases, dropped, gaps) =
        answered.map_err(|error| judging::failure(error, args.reference.tip_for_setup(), console))?;
    args.reference.note_dropped(dropped, console);
    gaps.iter().for_each(|gap| console.note(gap));
    Ok(cases)
}

/// A whole package holds gridstep's statement, examples and solution, which other answers would contradict. So it is
/// written for a reference only if that gives gridstep's answers.
pub fn require_agreement(cases: &[[String; 3]], problem: &Problem, console: Console) -> Result<()> {
    for [shape, input, theirs] in cases {
        let mut ours = Vec::new();
        let solved = problem.solve(input.as_bytes(), AnswerFormat::Judge, &mut ours, &Options::default());
        solved.map_err(|error| console.failure(error, ""))?;
        if !String::from_utf8_lossy(&ours).split_whitespace().eq(theirs.split_whitespace()) {
            return Err(console.error(&text!(
                "the reference and gridstep give different answers to the case {shape}, \
                 and this format holds gridstep's own statement and answers\n\
                 --format zip, oj and cph take the reference's answers.",
                "{shape} 케이스에서 기준 풀이와 gridstep의 답이 다릅니다. \
                 이 형식에는 gridstep의 문제 설명과 정답이 들어가므로 저장하지 않았습니다\n\
                 --format zip, oj, cph에는 기준 풀이의 답이 들어갑니다."
            )));
        }
    }
    let count = cases.len();
    console.note(&text!(
        "this format holds gridstep's own answers; the reference gave the same on all {count} cases that were tried",
        "이 형식에는 gridstep의 정답이 들어갑니다. 시험한 케이스 {count}개에서 기준 풀이의 답도 모두 같았습니다"
    ));
    Ok(())
}
