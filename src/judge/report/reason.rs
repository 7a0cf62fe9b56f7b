//! A report's diagnosis in a word or two, for a table.

use super::{Report, fails_when, slips};
use crate::judge::data::findings::{Finding, FindingKind};
use crate::judge::data::slips::{HotLine, Resource};
use crate::judge::data::wrong_form::WrongForm;
use crate::message::Text;
use crate::toolchain::instruments::UndefinedBehaviour;

/// A named mistake, or a finding that says what went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// As in the report's JSON, or `cannot-start` for a program with no entry point that its runtime takes.
    pub id: &'static str,
    /// What that id means, in one line.
    pub meaning: Text,
    /// The line of the source, if it is known.
    pub line: Option<usize>,
    /// For the id `fails-when`, the ids of the situations in which the solution fails.
    pub situations: Vec<&'static str>,
    /// Whether it was right on every input that avoids those situations.
    pub fails_only_there: bool,
    /// The rule that applies in the first of those situations.
    pub rule: Option<Text>,
}

impl Report {
    /// The named mistakes, or if there are none, the first finding that says what went wrong.
    /// If that is a situation in which the solution fails, or a lack of lines, any further situations follow it.
    pub fn reasons(&self) -> Vec<Reason> {
        if !self.mistakes.is_empty() {
            return self.mistakes.iter().map(|it| Reason::new(it.id(), it.explanation().clone())).collect();
        }
        if self.cannot_be_started {
            let meaning = text!("it has no main method that can be started.", "실행할 수 있는 main 메서드가 없습니다.");
            return vec![Reason::new("cannot-start", meaning)];
        }
        let mut found: Vec<_> = self.findings.iter().filter_map(|(finding, _)| Reason::of_finding(finding)).collect();
        // A search that misses its goal often prints nothing, and then the situation says more than the missing line.
        let missing_lines = usize::from(found.first().is_some_and(|reason| reason.id == "missing-lines"));
        let situations = found[missing_lines..].iter().take_while(|reason| !reason.situations.is_empty()).count();
        found.truncate((missing_lines + situations).max(1));
        found
    }
}

impl Reason {
    fn new(id: &'static str, meaning: Text) -> Self {
        Reason { id, meaning, line: None, situations: Vec::new(), fails_only_there: false, rule: None }
    }

    fn of_finding(Finding { kind, line }: &Finding) -> Option<Self> {
        let reason = Reason { line: *line, ..Reason::new(kind.id(), meaning(kind)?) };
        let FindingKind::FailsWhen(found) = kind else { return Some(reason) };
        let rule = found.occurrences.first().map(|occurrence| occurrence.rule.clone());
        Some(Reason { situations: found.ids(), fails_only_there: found.is_the_only_one(), rule, ..reason })
    }
}

/// `None` unless it [is a cause](FindingKind::is_a_cause).
fn meaning(kind: &FindingKind) -> Option<Text> {
    Some(match kind {
        FindingKind::ExtraLines { .. } => {
            text!("it prints more lines than the answer has.", "정답보다 많은 줄을 출력합니다.")
        }
        FindingKind::MissingLines { .. } => {
            text!("it prints fewer lines than the answer has.", "정답보다 적은 줄을 출력합니다.")
        }
        FindingKind::OtherLayout => text!("its spaces or line breaks are wrong.", "공백이나 줄바꿈이 정답과 다릅니다."),
        FindingKind::ForeignCharacter { .. } | FindingKind::NotText => {
            text!("it prints a character that no answer has.", "정답에 없는 문자를 출력합니다.")
        }
        FindingKind::Exception(_) | FindingKind::Crash(_) | FindingKind::StackOverflow => {
            text!("it stops with an exception or a crash.", "예외가 발생하거나 비정상 종료합니다.")
        }
        FindingKind::FailedCheck(UndefinedBehaviour::OutOfBounds, _) => {
            text!("it reaches outside an array.", "배열의 범위를 벗어납니다.")
        }
        FindingKind::FailedCheck(UndefinedBehaviour::SignedOverflow, _) => {
            text!("a signed integer overflows.", "정수 오버플로가 일어납니다.")
        }
        FindingKind::FailedCheck(UndefinedBehaviour::MissingReturn, _) => {
            text!("a function ends without its return value.", "함수가 값을 반환하지 않고 끝납니다.")
        }
        FindingKind::EndlessLoop => {
            text!("it does not end, even on a tiny input.", "아주 작은 입력에서도 끝나지 않습니다.")
        }
        FindingKind::Slip(seen) => slips::meaning(seen.slip),
        FindingKind::EndsBadly { .. } => {
            text!("it ends badly after it has printed the answer.", "답을 출력한 뒤에 비정상 종료합니다.")
        }
        FindingKind::HotLine(HotLine { resource: Resource::Time, .. }) => {
            text!("it takes too long on a large input.", "큰 입력에서 너무 오래 걸립니다.")
        }
        FindingKind::HotLine(_) => {
            text!("it allocates too much on a large input.", "큰 입력에서 메모리를 너무 많이 씁니다.")
        }
        FindingKind::ReadsFile | FindingKind::MissingFile(_) => {
            text!("it opens a file, which the judge does not have.", "채점 환경에 없는 파일을 엽니다.")
        }
        FindingKind::MixedUpAxes { .. } => text!("it mixes rows up with columns.", "행과 열을 혼동합니다."),
        FindingKind::FailsWhen(found) => fails_when::meaning(found),
        FindingKind::BoardDiffers(_) => {
            text!("its board goes wrong at some step.", "진행 도중에 판의 내용이 틀립니다.")
        }
        FindingKind::WrongForm(WrongForm::NeedsProgram) => {
            text!("it is a function, and not a program.", "프로그램이 아니라 함수만 있습니다.")
        }
        FindingKind::WrongForm(WrongForm::NeedsFunction(_)) => {
            text!("it lacks the function \"solution\".", "문제에 맞는 solution 함수가 없습니다.")
        }
        FindingKind::NoReturn { .. } => text!("its function returns no value.", "함수가 값을 반환하지 않습니다."),
        FindingKind::WrongType { .. } => {
            text!("its function returns another type.", "함수가 다른 자료형의 값을 반환합니다.")
        }
        FindingKind::StateNotReset { .. } => text!(
            "a case is right alone, and wrong after another.",
            "따로 실행하면 맞는 케이스를 다른 케이스 다음에는 틀립니다."
        ),
        FindingKind::Warning(..)
        | FindingKind::Refused(_)
        | FindingKind::FailingCase { .. }
        | FindingKind::BoardsAgree(_)
        | FindingKind::Elsewhere(_) => {
            return None;
        }
    })
}
