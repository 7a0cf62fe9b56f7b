//! Judging a solution to a described problem, against a reference or against answer files.

mod oracle;
mod reference;
mod subject;

use std::time::Instant;

use self::oracle::Answers;
use self::reference::Reference;
use super::case::{Candidate, NamedCase};
use super::conclusion;
use super::error::JudgeError;
use super::launch::{Prepared, WarmLauncher, Warmth, Workshop};
use super::report::Report;
use super::settings::{OwnTest, Progress, Settings};
use super::tester::Tester;
use crate::description::{Block, Description, Filter};
use crate::message::{ErrorKind, InputError, indented, printable};
use crate::process::{Limits, Scratch};
use crate::text::decode;
use crate::toolchain::{Caveat, Language, Solution};

const MOST_COMPILER_LINES: usize = 20;

/// Like [`judge`](super::judge), for a described problem. The right answers are those of `reference`.
///
/// The reference gets its own language's allowance, or the settings' limits where those are wider. A case on which it
/// passes them is [dropped](Report::dropped). With no reference, only the settings' tests are run, and each needs its answer.
pub fn judge_against(
    description: &Description,
    solution: &Solution,
    reference: Option<&Solution>,
    settings: &Settings,
) -> Result<Report, JudgeError> {
    let settings = &Settings { cases: if reference.is_some() { settings.cases } else { Some(0) }, ..settings.clone() };
    let own_tests = read_tests(description, &settings.tests, reference.is_some())?;
    let (info, language) = (description.info(), solution.language()?);
    let limits = settings.limits(Language::allowance(language, &info));
    let blank_report = || {
        let report = Report::new(description.info(), language, settings.seed, limits);
        report.of_described(reference.map(Solution::name), description.cases.has_board())
    };

    settings.tell(Progress::Building);
    let (cache, is_cancelled) = (settings.cache.as_deref(), || settings.is_cancelled());
    let (scratch, warmth) = (&Scratch::new(cache)?, &Warmth::new(!settings.cold));
    let workshop = Workshop { scratch, cache, is_cancelled: &is_cancelled, warmth };
    let launcher = match workshop.build(solution, limits)? {
        Prepared::Ready(launcher) => launcher,
        Prepared::Rejected { message, caveat } => {
            return Ok(blank_report().with_compile_error(message).with_caveat(caveat));
        }
    };
    let built = reference.map(|reference| build_reference(reference, description, &workshop, settings)).transpose()?;
    let filter = description.filter.as_deref().filter(|_| reference.is_some());
    let filter = filter.map(|path| Filter::build(path, cache, &is_cancelled)).transpose()?;
    if let Some(Err(error)) = filter.as_ref().map(|filter| description.check_filter(filter)) {
        return Err(if is_cancelled() { JudgeError::Cancelled } else { JudgeError::Setup(error.message().clone()) });
    }

    let report = warmth.vouch_for(|| {
        let (filter, clock) = (filter.as_ref(), Instant::now());
        let reference = built.as_ref().map(|(name, it)| Reference::new(name.clone(), &**it, it.limits(), settings));
        let answers = Answers { description, filter, reference: reference.as_ref(), overlooks_crashes: false };
        let tester = Tester::new(description, &answers, &*launcher, &clock, limits, settings);
        answers
            .check_answer_files(&own_tests, settings)
            .and_then(|()| conclusion::reach(blank_report(), &tester, &own_tests, warmth))
            .map_err(|error| explained(error, &answers, &own_tests, settings))
    })?;
    Ok(report.with_caveat(launcher.caveat()))
}

fn build_reference<'a>(
    reference: &Solution,
    description: &Description,
    workshop: &Workshop<'a>,
    settings: &Settings,
) -> Result<(String, Box<WarmLauncher<'a>>), JudgeError> {
    // A limit that is tightened for the solution's sake must not cost it the large cases.
    let allowance = Language::allowance(reference.language()?, &description.info());
    let given = settings.limits(allowance);
    let limits =
        Limits { time: given.time.max(allowance.time), memory_bytes: given.memory_bytes.max(allowance.memory_bytes) };
    match workshop.build(reference, limits)? {
        Prepared::Ready(launcher) => Ok((reference.name(), launcher)),
        Prepared::Rejected { caveat: Some(Caveat::NeedsCpp20), .. } if let Solution::Source(path, _) = reference => {
            let as_cpp20 = Solution::Source(path.clone(), Some(Language::Cpp20));
            build_reference(&as_cpp20, description, workshop, settings)
        }
        Prepared::Rejected { message, .. } => {
            let (name, quoted) =
                (printable(&reference.name()), indented(message.trim().lines().take(MOST_COMPILER_LINES)));
            let quoted = quoted.trim_end();
            Err(JudgeError::Setup(text!(
                "the reference {name} does not compile:\n{quoted}",
                "기준 풀이({name})가 컴파일되지 않습니다:\n{quoted}"
            )))
        }
    }
}

/// The caller's tests as cases. A bad one is refused here, before anything is built.
fn read_tests(
    description: &Description,
    tests: &[OwnTest],
    has_reference: bool,
) -> Result<Vec<NamedCase<Block>>, JudgeError> {
    if tests.is_empty() && !has_reference {
        return Err(JudgeError::Setup(text!(
            "gridstep has no solution of its own to this problem, so it needs a reference, or tests with answers",
            "gridstep에는 이 문제의 풀이가 없어서, 기준이 될 풀이나 정답이 딸린 테스트가 필요합니다"
        )));
    }
    let read = |test: &OwnTest| -> Result<Candidate<Block>, InputError> {
        let candidate = Candidate::new(description, description.read(&test.input)?.0);
        match &test.answer {
            Some(answer) => Ok(candidate.with_answer(decode::file(answer)?.into_owned())),
            None if has_reference => Ok(candidate),
            None => {
                let message = text!(
                    "this test has no answer file, and there is no reference to ask",
                    "이 테스트에는 정답 파일이 없고, 답을 구할 기준 풀이도 없습니다"
                );
                Err(InputError::new(ErrorKind::MissingValue, message))
            }
        }
    };
    tests.iter().map(|test| NamedCase::read(test, read)).collect()
}

/// Shrinks the input on which the reference failed. If that is a test which breaks a rule, the test is to blame.
fn explained(
    error: JudgeError,
    answers: &Answers<'_>,
    own_tests: &[NamedCase<Block>],
    settings: &Settings,
) -> JudgeError {
    let JudgeError::Reference { input, .. } = &error else { return error };
    let own_test = own_tests.iter().position(|test| *test.candidate.input == **input).map(|at| &settings.tests[at]);
    let bytes = own_test.map_or(input.as_bytes(), |test| &test.input);
    let Ok((case, violations)) = answers.description.read(bytes) else { return error };
    match own_test.zip(violations.into_iter().next()) {
        Some((test, error)) => JudgeError::Test { name: test.name.clone(), error },
        None => answers.shrunk_fault(case, settings).unwrap_or_else(Some).unwrap_or(error),
    }
}
