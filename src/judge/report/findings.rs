//! The words for what was seen on the counterexample, in both languages.

use super::{boards, fails_when, function, slips, slowness, wording};
use crate::judge::data::findings::{Finding, FindingKind};
use crate::message::{Lang, Text, counted, printable, shortened};
use crate::problem::Site;
use crate::toolchain::Refusal;
use crate::toolchain::instruments::UndefinedBehaviour;

const MOST_QUOTED_CHARS: usize = 260;

pub(super) fn message(Finding { kind, line }: &Finding) -> Text {
    let (at_line, in_line) =
        line.map_or_else(Default::default, |n| (format!(" at line {n}"), format!("{n}번 줄에서 ")));
    let quoted = |words: &str| shortened(words, MOST_QUOTED_CHARS);
    match kind {
        FindingKind::ExtraLines { extra, holds_answer } => {
            let lines = counted(extra, "line");
            let (en, ko) = match holds_answer {
                Some(true) => (" The answer is among its lines.", " 정답은 그 안에 들어 있습니다."),
                Some(false) => (" The answer is not among its lines.", " 그 안에 정답은 없습니다."),
                None => ("", ""),
            };
            text!("The output has {lines} more than the answer.{en}", "출력이 정답보다 {extra}줄 많습니다.{ko}")
        }
        FindingKind::MissingLines { given: 0, wanted, .. } => {
            let lines = counted(wanted, "line");
            text!("It prints nothing, but the answer has {lines}.", "정답은 {wanted}줄인데 아무것도 출력하지 않습니다.")
        }
        FindingKind::MissingLines { given, wanted, is_from_answer } => {
            let (missing, lines) = (wanted - given, counted(wanted - given, "line"));
            let (en, ko) = match is_from_answer {
                true => ("What it prints is among the answer's lines.", "출력한 줄은 모두 정답에 있습니다."),
                false => (
                    "Not all that it prints is in the answer, either.",
                    "출력한 줄 가운데에도 정답과 다른 것이 있습니다.",
                ),
            };
            text!("The output has {lines} fewer than the answer. {en}", "출력이 정답보다 {missing}줄 적습니다. {ko}")
        }
        FindingKind::OtherLayout => text!(
            "The values are right, but the spaces or line breaks are not.",
            "값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다."
        ),
        FindingKind::NotText => text!(
            "The output holds bytes that are not text, such as a NUL or a number printed as a character.",
            "출력에 글자가 아닌 바이트가 들어 있습니다. 널 문자나, 문자로 출력한 숫자일 수 있습니다."
        ),
        FindingKind::ForeignCharacter { character: '-', answers: None } => {
            text!(
                "The output holds a minus sign, which no answer can.",
                "정답에는 나올 수 없는 음수 부호를 출력합니다."
            )
        }
        FindingKind::ForeignCharacter { character, answers } => {
            let character = format!("\"{}\" (U+{:04X})", printable(&character.to_string()), u32::from(*character));
            match answers {
                None => text!(
                    "The output holds {character}, which no answer can.",
                    "정답에는 나올 수 없는 문자를 출력합니다: {character}."
                ),
                Some(count) => text!(
                    "The output holds {character}, which is in none of {count} right answers.",
                    "정답에는 쓰이지 않는 문자를 출력합니다: {character}. 확인해 본 정답 {count}개에는 이 문자가 한 번도 나오지 않습니다."
                ),
            }
        }
        FindingKind::Elsewhere(elsewhere) => {
            let there = message(&Finding { kind: (**elsewhere).clone(), line: *line });
            Text::compose(|lang| format!("{} {}", lang.pick("On another input:", "다른 입력에서는"), there.get(lang)))
        }
        FindingKind::Exception(words) => {
            let words = quoted(words);
            text!("It stops{at_line} with {words}", "{in_line}예외가 발생합니다: {words}")
        }
        FindingKind::Crash(cause) => {
            let cause = wording::cause(cause);
            let (en, ko) = (cause.get(Lang::En), cause.get(Lang::Ko));
            text!("It crashes{at_line}: {en}.", "{in_line}비정상 종료합니다: {ko}.")
        }
        FindingKind::StackOverflow => text!("Its stack runs out{at_line}.", "{in_line}스택 오버플로가 일어납니다."),
        FindingKind::FailedCheck(fault, words) => {
            let words = quoted(words);
            let (en, ko) = match fault {
                UndefinedBehaviour::OutOfBounds => ("an access out of bounds", "배열의 범위를 벗어난 곳에 접근합니다"),
                UndefinedBehaviour::SignedOverflow => ("a signed overflow", "정수 오버플로가 일어납니다"),
                UndefinedBehaviour::MissingReturn => {
                    ("a function that ends without its return value", "시작하는 함수가 값을 반환하지 않고 끝납니다")
                }
            };
            let ko = if line.is_some() { ko } else { ko.trim_start_matches("시작하는 ") };
            text!(
                "A checked build finds {en}{at_line} ({words}).",
                "오류 검사 옵션을 켜고 실행해 보니 {in_line}{ko} ({words})."
            )
        }
        FindingKind::Warning(_, words) => wording::warning(line.unwrap_or_default(), words),
        FindingKind::EndlessLoop => {
            let (en, ko) = line.map_or_else(Default::default, |n| {
                (format!(" It was spinning at line {n}."), format!(" {n}번 줄에서 계속 돌고 있었습니다."))
            });
            text!(
                "It does not end even on this tiny input, which points to an endless loop.{en}",
                "이렇게 작은 입력에서도 끝나지 않습니다. 무한 루프로 보입니다.{ko}"
            )
        }
        FindingKind::Slip(seen) => slips::message(seen, *line),
        FindingKind::EndsBadly { cause, exception } => slips::ends_badly(cause, exception.as_deref(), *line),
        FindingKind::HotLine(hot) => slowness::message(hot, line.unwrap_or_default()),
        FindingKind::ReadsFile => text!(
            "The solution opens a file such as input.txt or output.txt{at_line}. Use only standard input and output.",
            "풀이가 {in_line}input.txt나 output.txt 같은 파일을 열고 있습니다. 표준 입력과 표준 출력만 쓰세요.",
        ),
        FindingKind::MissingFile(name) => {
            let name = quoted(name);
            text!(
                "The solution opens \"{name}\"{at_line}, which the judge does not have. Use only standard input and output.",
                "풀이가 {in_line}채점 환경에 없는 파일(\"{name}\")을 열고 있습니다. 표준 입력과 표준 출력만 쓰세요.",
            )
        }
        FindingKind::Refused(refusal) => refused(refusal),
        FindingKind::WrongForm(form) => function::wrong_form(form),
        FindingKind::NoReturn { has_printed } => function::no_return(*has_printed),
        FindingKind::WrongType { wanted, found, is_within_array } => {
            function::wrong_type(*wanted, found, *is_within_array)
        }
        FindingKind::FailingCase { case, cases } => text!(
            "The first case that fails is case {case} of {cases}.",
            "케이스 {cases}개 중 {case}번 케이스에서 처음으로 틀립니다."
        ),
        FindingKind::StateNotReset { case } => state_not_reset(*case),
        FindingKind::MixedUpAxes { rewriting, inputs } => wording::mixed_up_axes(*rewriting, *inputs),
        FindingKind::FailsWhen(found) => fails_when::message(found),
        FindingKind::BoardDiffers(difference) => Text::compose(|lang| boards::differs(difference, *line, lang)),
        FindingKind::BoardsAgree(name) => Text::compose(|lang| boards::agree(name.as_deref(), lang)),
    }
}

fn refused(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::ClassName(site) => {
            let class = if *site == Site::Baekjoon { "Main" } else { "Solution" };
            let (en, ko) = (site.name(Lang::En), site.name(Lang::Ko));
            text!(
                "{en} would refuse this: it needs a class called {class}, and no package line.",
                "이대로는 {ko}에 제출할 수 없습니다. 클래스 이름은 {class}이어야 하고 package 줄이 없어야 합니다."
            )
        }
        Refusal::ImportsSys => text!(
            "SW Expert Academy is reported to refuse `import sys`. Take it out before you submit, and read with input().",
            "SW Expert Academy에서는 `import sys`를 쓸 수 없다고 알려져 있습니다. 제출하기 전에 지우고 input()으로 읽으세요."
        ),
        Refusal::NamesFile(name) => {
            let name = shortened(name, MOST_QUOTED_CHARS);
            text!(
                "The source names the file \"{name}\", so gridstep has supplied it. SW Expert Academy has only standard \
                 input and output, so no file may be opened there.",
                "소스에 파일 이름(\"{name}\")이 있어서 그 파일도 만들어 주고 채점했습니다. \
                 SW Expert Academy에서는 표준 입출력만 쓸 수 있으니, 제출할 때는 파일을 열지 않아야 합니다."
            )
        }
    }
}

fn state_not_reset(case: usize) -> Text {
    let (en, ko) = match case - 1 {
        1 => ("case 1".to_owned(), "1번".to_owned()),
        earlier => (format!("cases 1 to {earlier}"), format!("1~{earlier}번")),
    };
    text!(
        "Case {case} is right alone, and wrong after {en}. Look for a variable or an array that is not reset between \
         cases, or for input that a case leaves unread.",
        "{case}번 케이스는 따로 실행하면 맞지만, {ko} 케이스 다음에 실행하면 틀립니다. \
         케이스마다 초기화하지 않는 변수나 배열, 다 읽지 않고 넘어가는 입력이 없는지 살펴보세요."
    )
}
