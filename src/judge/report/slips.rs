//! The words for the everyday slips, in both languages. Each says what was seen, and then how to mend it.

use super::wording;
use crate::judge::data::cause::Cause;
use crate::judge::data::slips::SeenSlip;
use crate::message::{Lang, Text, shortened};
use crate::toolchain::Slip;

const MOST_SUBJECT_CHARS: usize = 60;
const MOST_EXCEPTION_CHARS: usize = 200;

pub(super) fn message(SeenSlip { slip, subject, remedy }: &SeenSlip, line: Option<usize>) -> Text {
    let subject = shortened(subject, MOST_SUBJECT_CHARS);
    let remedy = shortened(remedy, MOST_SUBJECT_CHARS);
    let (at_line, in_line, of_line) = line
        .map_or_else(Default::default, |n| (format!(" at line {n}"), format!("{n}번 줄에서 "), format!("{n}번 줄의 ")));
    match slip {
        Slip::NotFlushed => text!(
            "Output is still in a buffer{at_line} when the program ends, and is lost. Call `{remedy}` before every way out.",
            "{of_line}버퍼에 출력이 남은 채 프로그램이 끝나 버립니다. 어느 경로로 끝나든 그 전에 `{remedy}` 호출이 있어야 합니다."
        ),
        Slip::Prompt if subject.is_empty() => text!(
            "It prints a question{at_line} as it reads, and the judge takes that for part of the answer. Read without one.",
            "{in_line}입력을 받으며 출력하는 안내 문구까지 답으로 채점됩니다. 안내 문구 없이 바로 입력을 받으세요."
        ),
        Slip::Prompt => text!(
            "It prints \"{subject}\"{at_line} before it reads, and the judge takes that for part of the answer. \
             Read without printing a question.",
            "{in_line}입력을 받기 전에 출력하는 안내 문구(\"{subject}\")까지 답으로 채점됩니다. 안내 문구 없이 바로 입력을 받으세요."
        ),
        Slip::NeverCalled if subject.is_empty() => text!(
            "The condition{at_line} never holds, so the program does nothing. Write `{remedy}`.",
            "{of_line}조건이 참이 되는 일이 없어서 아무것도 실행되지 않습니다. 이렇게 쓰세요: `{remedy}`"
        ),
        Slip::NeverCalled => text!(
            "The function `{subject}`{at_line} is never called, so its work is never done. Call it, and then print the answer.",
            "{of_line}`{subject}` 함수는 정의만 되어 있고 한 번도 실행되지 않습니다. 이 함수를 호출한 뒤 답을 출력하세요."
        ),
        Slip::MixedInput => text!(
            "Input goes through two buffers, one of them{at_line}, so one reader takes what the other should get. \
             Read all of it in one way, through one reader.",
            "{of_line}입력 방식이 다른 입력 방식과 버퍼를 따로 써서, 한쪽이 다른 쪽에서 읽을 내용까지 가져갑니다. \
             입력은 처음부터 끝까지 한 가지 방법으로만 읽으세요."
        ),
        Slip::NegativeIndex => text!(
            "An index{at_line} is {subject}, which Python takes from the far end, and that is what makes this run go wrong. \
             Check that the index is at least 0 before you use it.",
            "{in_line}인덱스가 음수({subject})가 되어 반대쪽 끝을 가리키고, 그 때문에 이 입력에서 틀립니다. \
             인덱스를 쓰기 전에 0 이상인지도 확인하세요."
        ),
        Slip::SharedRows => text!(
            "The board that is made{at_line} shares its rows, so writing one cell changes another row or another board. \
             Make each row anew, as in `{remedy}`.",
            "{in_line}만든 배열이 행을 공유하고 있어서, 한 칸을 바꾸면 다른 행이나 다른 배열도 함께 바뀝니다. \
             `{remedy}`처럼 행마다 새로 만드세요."
        ),
    }
}

/// The slip in a few words, for a tally.
pub(super) fn meaning(slip: Slip) -> Text {
    match slip {
        Slip::NotFlushed => text!("its output is never flushed.", "출력 버퍼를 비우지 않습니다."),
        Slip::Prompt => text!("it prints a question before it reads.", "입력 안내 문구를 출력합니다."),
        Slip::NeverCalled => text!("its function is never called.", "함수를 정의만 하고 호출하지 않습니다."),
        Slip::MixedInput => text!("it reads its input in two ways.", "입력 방식 두 가지를 섞어 씁니다."),
        Slip::NegativeIndex => text!("a negative index wraps round.", "음수 인덱스가 반대쪽 끝을 가리킵니다."),
        Slip::SharedRows => text!("its boards share their rows.", "배열이 행을 공유합니다."),
    }
}

pub(super) fn ends_badly(cause: &Cause, exception: Option<&str>, line: Option<usize>) -> Text {
    let (at_line, in_line) =
        line.map_or_else(Default::default, |n| (format!(" at line {n}"), format!("{n}번 줄에서 ")));
    if let Cause::ExitCode(code) = cause
        && cause.is_own_exit()
    {
        return text!(
            "It prints the right answer, but then ends with exit code {code}{at_line}, which the judge takes for a crash. \
             End with 0.",
            "답은 맞게 출력했지만 {in_line}0이 아닌 종료 코드({code})로 끝나서 런타임 에러가 됩니다. 종료 코드 0으로 끝내세요."
        );
    }
    let words = |lang| {
        exception.map_or_else(|| wording::cause(cause).get(lang).to_owned(), |it| shortened(it, MOST_EXCEPTION_CHARS))
    };
    let (en, ko) = (words(Lang::En), words(Lang::Ko));
    text!(
        "It prints the right answer, and only then crashes{at_line} ({en}). \
         End the program once the answer is out, or mend what runs after it.",
        "답은 맞게 출력했지만 그 뒤에 {in_line}비정상 종료합니다({ko}). 답을 출력하면 바로 끝내거나, 그 뒤에 실행되는 코드를 고치세요."
    )
}
