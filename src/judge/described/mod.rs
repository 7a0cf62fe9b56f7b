//! Judging a solution to a described problem, against a reference or against answer files.

mod oracle;
mod reference;
mod subject;

use std::cell::Cell;

use self::oracle::Answers;
use self::reference::Reference;
use super::case::{Candidate, NamedCase};
use super::error::JudgeError;
use super::launch::{Prepared, WarmLauncher, Workshop};
use super::report::Report;
use super::seam::{Oracle, Subject};
use super::search;
use super::settings::{OwnTest, Settings};
use super::task::Task;
use crate::description::{Block, Description, Filter};
use crate::message::{ErrorKind, InputError, indented, printable};
use crate::problem::Info;
use crate::process::Limits;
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
    let (described, settings) = Described::new(description, reference, settings)?;
    described.judge(solution, &settings, |tester| search::first_failure(tester, described.own_tests()))
}

pub(super) struct Described<'a> {
    description: &'a Description,
    reference: Option<&'a Solution>,
    own_tests: Vec<NamedCase<Block>>,
    /// Once is enough for a whole class.
    has_checked_answer_files: Cell<bool>,
}

impl<'a> Described<'a> {
    /// With the settings as they apply: no case is generated unless there is a reference to answer it.
    pub fn new(
        description: &'a Description,
        reference: Option<&'a Solution>,
        settings: &Settings,
    ) -> Result<(Self, Settings), JudgeError> {
        let own_tests = read_tests(description, &settings.tests, reference.is_some())?;
        let cases = if reference.is_some() { settings.cases } else { Some(0) };
        let described = Described { description, reference, own_tests, has_checked_answer_files: Cell::new(false) };
        Ok((described, Settings { cases, ..settings.clone() }))
    }

    fn build_filter<'w>(&self, workshop: &Workshop<'w>) -> Result<Option<Filter<'w>>, JudgeError> {
        let Some(path) = self.description.filter.as_deref().filter(|_| self.reference.is_some()) else {
            return Ok(None);
        };
        let filter = Filter::build(path, workshop.cache, workshop.is_cancelled)?;
        match self.description.check_filter(&filter) {
            Ok(()) => Ok(Some(filter)),
            Err(_) if (workshop.is_cancelled)() => Err(JudgeError::Cancelled),
            Err(error) => Err(JudgeError::Setup(error.message().clone())),
        }
    }

    fn check_answer_files(&self, answers: &Answers<'_>, settings: &Settings) -> Result<(), JudgeError> {
        if !self.has_checked_answer_files.get() {
            answers.check_answer_files(&self.own_tests, settings)?;
            self.has_checked_answer_files.set(true);
        }
        Ok(())
    }
}

impl Task for Described<'_> {
    type Case = Block;

    fn info(&self) -> Info {
        self.description.info()
    }

    fn subject(&self) -> &dyn Subject<Block> {
        self.description
    }

    fn own_tests(&self) -> &[NamedCase<Block>] {
        &self.own_tests
    }

    fn with_oracle<R>(
        &self,
        workshop: &Workshop<'_>,
        settings: &Settings,
        work: impl Fn(&dyn Oracle<Block>) -> Result<R, JudgeError>,
    ) -> Result<R, JudgeError> {
        let description = self.description;
        let built = self.reference.map(|it| build_reference(it, description, workshop, settings)).transpose()?;
        let filter = self.build_filter(workshop)?;
        workshop.warmth.vouch_for(|| {
            let reference = built.as_ref().map(|(name, it)| Reference::new(name.clone(), &**it, it.limits(), settings));
            let (filter, reference) = (filter.as_ref(), reference.as_ref());
            let answers = Answers { description, filter, reference, overlooks_crashes: false };
            self.check_answer_files(&answers, settings)
                .and_then(|()| work(&answers))
                .map_err(|error| explained(error, &answers, &self.own_tests, settings))
        })
    }

    fn introduce(&self, report: Report) -> Report {
        report.of_described(self.reference.map(Solution::name), self.description.cases.has_board())
    }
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
