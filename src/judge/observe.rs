//! What can still be said about a failure that has no name.

use std::time::Duration;

use super::bench::{Bench, Trial};
use super::probes::Probes;
use super::{JudgeError, Verdict};
use crate::{Judged, Lang, Text, text};

/// A class is reported only with this many small inputs in it.
const LEAST_MEMBERS: usize = 5;
const LARGER_MEMBERS: usize = 10;
const MOST_STEPS: usize = 24;

/// A note for a solution that fails only because it reads its input from a file.
pub(super) fn reads_a_file<P: Judged>(
    bench: &Bench<'_, P>,
    failure: &Trial<P::Case>,
) -> Result<Option<Text>, JudgeError> {
    const NAMES: [&str; 4] = ["input.txt", "in.txt", "sample_input.txt", "test.txt"];
    const MESSAGES: [&str; 4] = ["FileNotFound", "NoSuchFileException", "ENOENT", "kind: NotFound"];
    let says_so = failure.verdict == Verdict::RuntimeError && failure.run.says(&MESSAGES);
    // C's `freopen` fails in silence, so the test is whether having the file helps, and whether that is no accident.
    let is_helped = || -> Result<bool, JudgeError> {
        let (task, limit) = (|| failure.task.clone(), bench.limits.time);
        Ok(failure.input.len() < 2000 && bench.run_beside(&NAMES, task(), limit)?.is_right() && {
            let again = bench.run(task(), limit)?;
            again.verdict == failure.verdict
                && again.run.stdout == failure.run.stdout
                && bench.run_beside(&NAMES, task(), limit)?.is_right()
        })
    };
    Ok((says_so || is_helped()?).then(|| {
        text!(
            "The solution opens a file such as input.txt, but the judge gives the input on standard input. Remove that line.",
            "풀이가 input.txt 같은 파일을 열고 있습니다. 채점할 때는 입력이 표준 입력으로 들어오니 그 줄을 지우세요.",
        )
    }))
}

pub(super) fn observe<P: Judged>(
    probes: &mut Probes<'_, P>,
    failure: &Trial<P::Case>,
) -> Result<Vec<Text>, JudgeError> {
    let bench = probes.bench;
    let mut seen = Vec::new();
    match failure.verdict {
        Verdict::TimeLimit => return Ok(Vec::from_iter(growth(probes, failure)?)),
        Verdict::MemoryLimit | Verdict::OutputLimit => return Ok(seen),
        Verdict::WrongAnswer => match format_fault(&failure.expected, &failure.run.stdout) {
            Some(fault) => seen.push(fault),
            None => {
                seen.extend(bench.problem.remark(&failure.expected, &failure.run.stdout));
                seen.extend(parting(bench, failure)?);
            }
        },
        _ => {}
    }
    let wider: Vec<_> = (0..probes.tasks.len().min(2 * probes.sample().len())).collect();
    if probes.run(&wider)? {
        seen.extend(patterns(probes, &wider)?);
    }
    Ok(seen)
}

fn format_fault(expected: &str, actual: &str) -> Option<Text> {
    let [expected, actual] = [expected, actual].map(|output| output.split_whitespace().collect::<String>());
    if actual.is_empty() {
        Some(text!("It prints nothing.", "아무것도 출력하지 않습니다."))
    } else if actual == expected {
        Some(text!("Only the spaces or line breaks differ.", "공백이나 줄바꿈만 다릅니다."))
    } else {
        actual.eq_ignore_ascii_case(&expected).then(|| text!("Only the letter case differs.", "대소문자만 다릅니다."))
    }
}

/// The first step after which the answers differ, if there is more than one.
fn parting<P: Judged>(bench: &Bench<'_, P>, failure: &Trial<P::Case>) -> Result<Option<Text>, JudgeError> {
    let stopped = |steps| bench.problem.stopped_after(&failure.case, steps);
    if stopped(2).is_none() {
        return Ok(None);
    }
    let tasks = (1..=MOST_STEPS).map_while(|steps| bench.valid_task(stopped(steps)?.1));
    let search = bench.search(tasks, Ok, bench.limits.time, |trial| !trial.is_right(), drop)?;
    Ok(search.found.and(stopped(search.passed.len() + 1)).map(|(moment, _)| {
        let (en, ko) = (moment.get(Lang::En), moment.get(Lang::Ko));
        text!("On this board the answers first part at {en}.", "이 판에서는 {ko}에서 처음으로 답이 달라집니다.")
    }))
}

fn patterns<P: Judged>(probes: &mut Probes<'_, P>, small: &[usize]) -> Result<Vec<Text>, JudgeError> {
    let trials = probes.trials(small);
    let (total, failed) = (trials.len(), trials.iter().filter(|trial| !trial.is_right()).count());
    if failed == 0 {
        return Ok(vec![text!(
            "It is right on {total} other small inputs, so the fault needs a large or unusual one.",
            "다른 작은 입력 {total}개는 모두 맞힙니다. 크거나 특수한 입력에서만 드러나는 문제입니다.",
        )]);
    } else if trials.windows(2).all(|pair| pair[0].has_answered() && pair[0].run.stdout == pair[1].run.stdout) {
        return Ok(vec![text!(
            "Its output is the same for all {total} inputs tried.",
            "시험한 입력 {total}개에서 출력이 모두 같습니다."
        )]);
    } else if failed == total {
        return Ok(vec![text!(
            "It fails on all {total} small inputs. Is it for this problem, and does it keep to the input and output formats?",
            "작은 입력 {total}개에서 모두 틀립니다. 이 문제의 풀이가 맞는지, 입출력 형식을 지키는지 확인하세요.",
        )]);
    }
    let mut seen =
        vec![text!("It fails on {failed} of {total} small inputs.", "작은 입력 {total}개 중 {failed}개에서 틀립니다.")];
    let larger = probes.add_larger();
    for class in probes.bench.problem.classes() {
        let members = |among: &[usize]| -> Vec<usize> {
            among.iter().copied().filter(|&probe| class.contains(&probes.tasks[probe].case)).collect()
        };
        let mut inside = members(small);
        let Some(is_right) = probes.trials(&inside).first().map(|trial| trial.is_right()) else { continue };
        // Only a streak that chance would seldom give says anything, and it must hold on larger boards too.
        let chance = (if is_right { total - failed } else { failed } as f64 / total as f64).powi(inside.len() as i32);
        let is_telling = inside.len() >= LEAST_MEMBERS && chance < 0.02;
        inside.extend(members(&larger).into_iter().take(LARGER_MEMBERS));
        if is_telling
            && probes.all(&inside, |trial| trial.is_right() == is_right && trial.verdict != Verdict::TimeLimit)?
        {
            let (count, en, ko) = (inside.len(), class.name().get(Lang::En), class.name().get(Lang::Ko));
            seen.push(match is_right {
                true => text!("It is right on all {count} inputs tried where {en}.", "{ko} {count}개는 모두 맞힙니다."),
                false => {
                    text!("It fails on all {count} inputs tried where {en}.", "{ko} {count}개에서는 모두 틀립니다.")
                }
            });
        }
    }
    Ok(seen)
}

/// The times on ever smaller parts of a case that is too slow.
fn growth<P: Judged>(probes: &Probes<'_, P>, failure: &Trial<P::Case>) -> Result<Option<Text>, JudgeError> {
    let bench = probes.bench;
    let smaller = |case: &P::Case| {
        let wanted = bench.cells(case) / 5..=bench.cells(case) * 3 / 5;
        bench
            .problem
            .edits(case)
            .into_iter()
            .take(40)
            .filter_map(|edit| edit(case))
            .find(|edited| wanted.contains(&bench.cells(edited)))
    };
    let parts: Vec<_> = std::iter::successors(smaller(&failure.case), smaller).take(3).collect();
    let mut times = Vec::new();
    for task in parts.into_iter().rev().filter_map(|case| bench.valid_task(case)) {
        let trial = bench.run(task, bench.limits.time.min(Duration::from_secs(3)))?;
        if trial.verdict == Verdict::TimeLimit {
            break;
        }
        times.push(format!(
            "{:.2} s ({})",
            trial.run.usage.time.as_secs_f64(),
            trial.input.lines().next().unwrap_or_default()
        ));
    }
    let times = times.join(", ");
    Ok((!times.is_empty()).then(|| {
        text!(
            "Its times on smaller parts of this input, with their first lines: {times}.",
            "이 입력을 줄여서 잰 시간(괄호 안은 첫 줄): {times}."
        )
    }))
}
