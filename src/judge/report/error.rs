//! Trouble that is not the solution's, in words.

use std::io;

use super::reference;
use crate::judge::data::no_verdict::{MachineTrouble, NoVerdict, TestFault};
use crate::message::{ErrorKind, InputError, Lang, Text, cause, printable};
use crate::toolchain::BuildError;

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The solution could not be started, as when its toolchain is missing.
    #[error("{0}")]
    Setup(Text),
    /// One of the caller's own tests is no valid input, or its answer is wrong.
    #[error("{name}: {error}")]
    Test {
        /// The test's name.
        name: String,
        /// What is wrong with it.
        error: InputError,
    },
    /// [`Settings::cancel`](crate::judge::Settings::cancel) was set.
    #[error("interrupted")]
    Cancelled,
    /// Scratch files or pipes failed.
    #[error("cannot run the solution: {0}")]
    Io(#[from] io::Error),
    /// The reference cannot be trusted, or the description allows an input that the problem does not.
    #[error("{message}")]
    #[non_exhaustive]
    Reference {
        /// What it did, and on which input.
        message: Text,
        /// That input, as small as it could be made.
        input: String,
    },
}

impl JudgeError {
    /// The error in words, with the place if it has one.
    pub fn render(&self, lang: Lang) -> String {
        match self {
            JudgeError::Setup(message) | JudgeError::Reference { message, .. } => message.get(lang).to_owned(),
            JudgeError::Test { name, error } if error.place().is_some() => error.render(name, lang),
            JudgeError::Test { name, error } => {
                format!("{}: {}", printable(name), error.render(name, lang))
            }
            JudgeError::Cancelled => lang.pick("interrupted", "중단했습니다").to_owned(),
            JudgeError::Io(error) => {
                let failure = lang.pick("cannot run the solution", "풀이를 실행할 수 없습니다");
                format!("{failure}: {}", cause(error, lang))
            }
        }
    }
}

impl From<NoVerdict> for JudgeError {
    fn from(why: NoVerdict) -> Self {
        match why {
            NoVerdict::StartAgainCold => unreachable!("`retry_cold_if_misled` wraps all work that can run warm"),
            NoVerdict::MustRunAlone => unreachable!("`grade_all` is all that judges solutions side by side"),
            NoVerdict::Cancelled | NoVerdict::Build(BuildError::Cancelled) => JudgeError::Cancelled,
            NoVerdict::Build(BuildError::Setup(message)) => JudgeError::Setup(message),
            NoVerdict::Build(BuildError::Io(error)) => JudgeError::Io(error),
            NoVerdict::Machine(trouble) => JudgeError::Setup(machine_trouble(&trouble)),
            NoVerdict::NoSourceOfAnswers => JudgeError::Setup(text!(
                "gridstep has no solution of its own to this problem, so it needs a reference, or tests with answers",
                "gridstep에는 이 문제의 풀이가 없어서, 기준 풀이나 정답이 딸린 테스트가 필요합니다"
            )),
            NoVerdict::NoCaseLeft { unanswered, invalid } => JudgeError::Setup(no_case_left(unanswered, invalid)),
            NoVerdict::ShapeFailed(name) => JudgeError::Setup(text!(
                "the shape {name} made no valid case",
                "\"{name}\" 모양으로는 조건에 맞는 케이스를 만들지 못했습니다"
            )),
            NoVerdict::SolverFailed(error) => {
                let (en, ko) = (error.message().get(Lang::En), error.message().get(Lang::Ko));
                JudgeError::Setup(text!(
                    "the problem made a case that has no answer: {en}",
                    "답이 없는 케이스가 만들어졌습니다: {ko}"
                ))
            }
            NoVerdict::FilterRefusesAll(error) => JudgeError::Setup(error.message().clone()),
            NoVerdict::Test { name, fault } => JudgeError::Test { name, error: test_fault(fault) },
            NoVerdict::Reference { name, fault } => {
                let message = reference::message(&name, &fault);
                match fault.input() {
                    Some(input) => JudgeError::Reference { message, input: input.to_owned() },
                    None => JudgeError::Setup(message),
                }
            }
        }
    }
}

fn machine_trouble(trouble: &MachineTrouble) -> Text {
    match trouble {
        MachineTrouble::TooBusy => text!(
            "the machine is too busy to run the solution; close other programs and try again",
            "컴퓨터가 너무 바빠서 풀이를 실행하지 못했습니다. 다른 프로그램을 닫고 다시 시도하세요"
        ),
        MachineTrouble::KilledBySignal(signal) => text!(
            "the solution was killed twice by signal {signal} while within its limits, so there is no verdict; \
             check the machine's free memory and `ulimit -t`",
            "제한을 넘지 않은 풀이가 {signal}번 시그널로 두 번 강제 종료되어 채점하지 못했습니다. \
             컴퓨터의 남은 메모리와 `ulimit -t` 설정을 확인하세요"
        ),
        MachineTrouble::Capped { flag, mib } => text!(
            "the solution crashed, but `ulimit -{flag}` caps it at {mib} MiB here, so there is no verdict; \
             try a shell without that cap",
            "풀이가 비정상 종료했지만 `ulimit -{flag}` 제한({mib} MiB) 때문일 수 있어 채점하지 못했습니다. \
             제한이 없는 셸에서 다시 시도하세요"
        ),
    }
}

fn no_case_left(unanswered: usize, invalid: usize) -> Text {
    match (unanswered, invalid) {
        (0, 0) => text!("there is no case to run", "실행할 케이스가 없습니다"),
        (0, _) => text!(
            "the filter refused all {invalid} cases, so there is no verdict",
            "필터가 케이스 {invalid}개를 모두 거부해서 채점하지 못했습니다"
        ),
        _ => text!(
            "the reference finished no case within its limits, so there is no verdict",
            "기준 풀이가 제한 안에 끝낸 케이스가 하나도 없어서 채점하지 못했습니다"
        ),
    }
}

fn test_fault(fault: TestFault) -> InputError {
    match fault {
        TestFault::Invalid(error) => error,
        TestFault::NoAnswerFile => InputError::new(
            ErrorKind::MissingValue,
            text!(
                "this test has no answer file, and there is no reference to ask",
                "이 테스트에는 정답 파일이 없고, 답을 구할 기준 풀이도 없습니다"
            ),
        ),
        TestFault::WrongAnswerFile => InputError::new(
            ErrorKind::Inconsistent,
            text!(
                "the answer file of this test is wrong; `gridstep solve` prints the right one",
                "이 테스트의 정답 파일이 틀렸습니다. `gridstep solve`로 맞는 답을 볼 수 있습니다",
            ),
        ),
        TestFault::DisagreesWith(reference) => {
            let reference = printable(&reference);
            let message = text!(
                "the reference {reference} and the answer file of this test disagree, so one of them is wrong",
                "기준 풀이({reference})의 답이 이 테스트의 정답 파일과 다릅니다. 둘 중 하나는 틀렸습니다"
            );
            InputError::new(ErrorKind::Inconsistent, message)
        }
    }
}
