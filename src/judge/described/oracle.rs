//! The oracle of a described problem: first its filter, and then the reference.

use std::time::Instant;

use super::reference::{Attempt, REPEATS, Reference};
use crate::compute::parallel;
use crate::description::{Block, Description, Filter, Ruling};
use crate::judge::case::{Candidate, NamedCase};
use crate::judge::error::JudgeError;
use crate::judge::report::Distrust;
use crate::judge::seam::{Dropped, Oracle, Reply, Start, Subject};
use crate::judge::settings::Settings;
use crate::judge::shrink::shrink;
use crate::judge::tester::Tester;
use crate::judge::verdict::{Verdict, same_output};
use crate::message::{ErrorKind, InputError, printable};
use crate::problem::cases::{Draw, Size};

#[derive(Clone, Copy)]
pub(super) struct Answers<'a> {
    pub description: &'a Description,
    pub filter: Option<&'a Filter<'a>>,
    pub reference: Option<&'a Reference<'a>>,
    /// While the reference itself is on trial, its crash is left for the trial to find.
    pub overlooks_crashes: bool,
}

impl Oracle<Block> for Answers<'_> {
    fn answer(&self, case: &Block, input: &str, start: Start) -> Result<Reply<String>, JudgeError> {
        let Some(reference) = self.reference else { return Ok(Err(Dropped::Unanswered)) };
        if let Some(Ruling::Invalid(_)) = self.filter.map(|filter| filter.rule_on(input)).transpose()? {
            return Ok(Err(Dropped::Invalid));
        }
        let (rows, cols) = self.description.board_size(case);
        let size = self.description.cells(case).saturating_add(rows.saturating_mul(cols));
        match reference.attempt(input, size, start)? {
            Attempt::Answered(answer) => Ok(Ok(answer)),
            Attempt::Unfinished => Ok(Err(Dropped::Unanswered)),
            Attempt::Crashed(_) if self.overlooks_crashes => Ok(Ok(String::new())),
            Attempt::Crashed(run) => Err(reference.crash(&run, input)),
        }
    }

    fn confirm(&self, input: &str, answer: &str) -> Result<(), JudgeError> {
        let Some(reference) = self.reference else { return Ok(()) };
        reference.confirm(input, answer)?;
        if answer.trim().is_empty() && !self.prints_anything()? {
            let name = printable(&reference.name);
            return Err(JudgeError::Setup(text!(
                "the reference {name} prints nothing on any input that was tried, so there is no verdict",
                "기준 풀이({name})가 어떤 입력에서도 아무것도 출력하지 않아서 채점하지 못했습니다"
            )));
        }
        Ok(())
    }

    fn start_cost(&self) -> usize {
        self.reference.map_or(0, |reference| reference.launcher.start_cost())
    }

    fn knows_other_cases(&self) -> bool {
        self.reference.is_some()
    }
}

impl Answers<'_> {
    /// An empty answer can be right, but not for a small case of every shape.
    fn prints_anything(&self) -> Result<bool, JudgeError> {
        let shapes = 0..Subject::shapes(self.description).len();
        for case in shapes.filter_map(|shape| self.description.draw(shape, Draw::new(shape as u64, Size::Small))) {
            let answer = self.answer(&case, &self.description.print(&case), Start::Cold)?;
            if answer.is_ok_and(|answer| !answer.trim().is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fails if the reference disagrees with an answer file, since then one of them would blame a right solution.
    pub fn check_answer_files(&self, tests: &[NamedCase<Block>], settings: &Settings) -> Result<(), JudgeError> {
        let Some(reference) = self.reference else { return Ok(()) };
        let check = |NamedCase { name, candidate }: &NamedCase<Block>| {
            let Ok(given) = candidate.expected(self)? else { return Ok(()) };
            let answer = self.answer(&candidate.case, &candidate.input, Start::Cold)?;
            if !answer.is_ok_and(|answer| !same_output(&given, &answer)) {
                return Ok(());
            }
            let reference = printable(&reference.name);
            let message = text!(
                "the reference {reference} and the answer file of this test disagree, so one of them is wrong",
                "기준 풀이({reference})의 답이 이 테스트의 정답 파일과 다릅니다. 둘 중 하나는 틀렸습니다"
            );
            Err(JudgeError::Test { name: name.clone(), error: InputError::new(ErrorKind::Inconsistent, message) })
        };
        let with_files = tests.iter().zip(&settings.tests).filter(|(_, own)| own.answer.is_some());
        parallel::map(settings.worker_count(), with_files, |(test, _)| check(test)).into_iter().collect()
    }

    /// The reference's fault on the simplest input that shows it: the reference is judged against itself.
    /// `None` if it does not show again.
    pub fn shrunk_fault(&self, case: Block, settings: &Settings) -> Result<Option<JudgeError>, JudgeError> {
        let Some(reference) = self.reference else { return Ok(None) };
        let (lenient, clock) = (Answers { overlooks_crashes: true, ..*self }, Instant::now());
        let tester = Tester::new(self.description, &lenient, reference.launcher, &clock, reference.limits, settings);
        let repeats = std::iter::repeat_n(((), Candidate::new(self.description, case).cold()), REPEATS);
        let is_fault = |verdict| matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer);
        let sweep = tester.find(repeats, reference.limits.time, |trial| is_fault(trial.verdict), drop)?;
        let Some(((), trial)) = sweep.found else { return Ok(None) };

        let trial = shrink(&tester, trial, &mut Vec::new())?;
        let fault = match trial.verdict {
            Verdict::RuntimeError => Distrust::Crashed(&trial.run),
            _ => Distrust::TwoAnswers(&trial.expected, &trial.run.stdout),
        };
        Ok(Some(fault.error(&reference.name, trial.input())))
    }
}
