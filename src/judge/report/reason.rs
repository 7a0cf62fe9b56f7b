//! A report's diagnosis in a word or two, for a table.

use super::Report;
use crate::judge::findings::{Fault, Seen};
use crate::message::Text;

/// A named mistake, or a finding that says what went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// As in the report's JSON.
    pub id: &'static str,
    /// What that id means, in one line.
    pub meaning: Text,
    /// The line of the source, if it is known.
    pub line: Option<usize>,
}

impl Report {
    /// The named mistakes, or if there are none, the first finding that says what went wrong.
    pub fn reasons(&self) -> Vec<Reason> {
        if !self.mistakes.is_empty() {
            let named = self.mistakes.iter();
            return named.map(|it| Reason { id: it.id(), meaning: it.explanation().clone(), line: None }).collect();
        }
        let found = self.findings.iter().find_map(|(finding, _)| {
            Some(Reason { id: finding.seen.id(), meaning: meaning(&finding.seen)?, line: finding.line })
        });
        found.into_iter().collect()
    }
}

/// `None` unless it [is a cause](Seen::is_a_cause).
fn meaning(seen: &Seen) -> Option<Text> {
    Some(match seen {
        Seen::ExtraLines { .. } => text!("it prints more lines than the answer has.", "정답보다 많은 줄을 출력합니다."),
        Seen::MissingLines { .. } => {
            text!("it prints fewer lines than the answer has.", "정답보다 적은 줄을 출력합니다.")
        }
        Seen::OtherLayout => text!("its spaces or line breaks are wrong.", "공백이나 줄바꿈이 정답과 다릅니다."),
        Seen::ForeignCharacter { .. } | Seen::NotText => {
            text!("it prints a character that no answer has.", "정답에 없는 문자를 출력합니다.")
        }
        Seen::Exception(_) | Seen::Crash(_) | Seen::StackOverflow => {
            text!("it stops with an exception or a crash.", "예외가 발생하거나 비정상 종료합니다.")
        }
        Seen::Fault(Fault::OutOfBounds, _) => text!("it reaches outside an array.", "배열의 범위를 벗어납니다."),
        Seen::Fault(Fault::SignedOverflow, _) => text!("a signed integer overflows.", "부호 있는 정수가 넘칩니다."),
        Seen::Fault(Fault::MissingReturn, _) => {
            text!("a function ends without its return value.", "함수가 값을 반환하지 않고 끝납니다.")
        }
        Seen::EndlessLoop => text!("it does not end, even on a tiny input.", "아주 작은 입력에서도 끝나지 않습니다."),
        Seen::ReadsFile | Seen::MissingFile(_) => {
            text!("it opens a file, which the judge does not have.", "채점 환경에 없는 파일을 엽니다.")
        }
        Seen::BoardDiffers(_) => text!("its board goes wrong at some step.", "어느 단계에서 판이 틀어집니다."),
        Seen::Warning(..) | Seen::NotMain | Seen::BoardsAgree(_) | Seen::Elsewhere(_) => return None,
    })
}
