//! The words for everything that the judge finds, in both languages.

use super::slowness;
use crate::judge::data::cause::Cause;
use crate::judge::data::findings::{Note, Observation, Pattern};
use crate::judge::data::origin::Origin;
use crate::judge::data::record::Count;
use crate::judge::data::verdict::Verdict;
use crate::message::{Lang, Text, counted, printable, shortened};
use crate::problem::cases::Rewriting;

const MOST_WARNING_CHARS: usize = 200;

impl Verdict {
    /// The name for people.
    pub fn title(self) -> Text {
        match self {
            Verdict::Accepted => text!("Accepted", "맞았습니다"),
            Verdict::WrongAnswer => text!("Wrong answer", "틀렸습니다"),
            Verdict::TimeLimit => text!("Time limit exceeded", "시간 초과"),
            Verdict::MemoryLimit => text!("Memory limit exceeded", "메모리 초과"),
            Verdict::OutputLimit => text!("Output limit exceeded", "출력 초과"),
            Verdict::RuntimeError => text!("Runtime error", "런타임 에러"),
            Verdict::CompileError => text!("Compile error", "컴파일 에러"),
        }
    }
}

pub(super) fn note(note: &Note) -> Text {
    match note {
        Note::OutsideLimits => text!(
            "This test of yours is outside the official limits, so a solution need not pass it.",
            "직접 넣은 이 테스트는 공식 제한을 벗어나므로 통과하지 않아도 됩니다.",
        ),
        Note::Rest { count, over_a_limit } => rest(*count, over_a_limit.as_ref()),
        Note::AlsoFailsElsewhere { has_files: false } => text!(
            "With that mended, it still fails on another input. Mend this first, and judge again.",
            "이 점을 고쳐도 다른 입력에서 틀립니다. 이것부터 고치고 다시 채점하세요."
        ),
        Note::RightBehindSlip { inputs } => text!(
            "Without that slip, it is right on all {inputs} small inputs tried.",
            "이 실수만 없으면 시험한 작은 입력 {inputs}개를 모두 맞힙니다."
        ),
        Note::AlsoFailsElsewhere { has_files: true } => text!(
            "Given those files, it still fails on another input. Mend this first, and judge again.",
            "그 파일을 주어도 다른 입력에서 틀립니다. 이것부터 고치고 다시 채점하세요."
        ),
        Note::MemoryOnTinyInput { busy_at } => {
            let (en, ko) = busy_at.map_or_else(Default::default, |n| {
                (format!(" It was busy at line {n}."), format!(" {n}번 줄을 실행하고 있었습니다."))
            });
            text!(
                "It runs out of memory even on this tiny input.{en} \
                 Look for a queue or a recursion that grows without end, or an array that is too large.",
                "이렇게 작은 입력에서도 메모리가 넘칩니다.{ko} 끝없이 늘어나는 큐나 재귀, 너무 큰 배열이 없는지 살펴보세요."
            )
        }
        Note::Tolerated(note) => note.clone(),
        Note::Warning(line, words) => warning(*line, words),
        Note::Unsteady => text!(
            "The solution gives different outputs for this one input. \
             Look for uninitialised variables, reads out of bounds, or randomness.",
            "같은 입력인데 실행할 때마다 출력이 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 접근, 난수를 살펴보세요.",
        ),
        Note::ShrinkingCutShort => text!(
            "Shrinking stopped at its effort limit; a simpler input may fail too.",
            "반례를 끝까지 줄이지는 못했습니다. 더 단순한 입력에서도 틀릴 수 있습니다."
        ),
        Note::DiagnosisCutShort => text!(
            "Time ran out before every known mistake had been checked, so it may still be one of them.",
            "알려진 실수를 모두 확인하기 전에 시간이 다 되었습니다. 그중 하나일 수도 있습니다.",
        ),
        Note::SituationsCutShort => text!(
            "The search for the situation in which it fails stopped at its effort limit.",
            "어떤 상황에서 틀리는지는 시간이 모자라 끝까지 찾아보지 못했습니다."
        ),
        Note::SolverDisagrees { sides_with_solution: true } => text!(
            "On this input gridstep's own solver agrees with your solution, and not with the reference. Check the reference.",
            "이 입력에서 gridstep이 직접 구한 답은 기준 풀이가 아니라 내 풀이의 답과 같습니다. 기준 풀이가 맞는지 확인하세요.",
        ),
        Note::SolverDisagrees { sides_with_solution: false } => text!(
            "On this input gridstep's own solver agrees with neither your solution nor the reference. Check the reference too.",
            "이 입력에서 gridstep이 직접 구한 답은 내 풀이와도, 기준 풀이와도 다릅니다. 기준 풀이가 맞는지도 확인하세요.",
        ),
        Note::Unanswered(count) => {
            let cases = counted(count, "case");
            text!(
                "Dropped {cases}, since the reference went over its own limits at that size or below.",
                "기준 풀이가 제한 안에 끝내지 못한 케이스와 그보다 큰 케이스 {count}개는 채점에서 뺐습니다."
            )
        }
        Note::ShortReach((rows, cols)) => text!(
            "No board that was run is larger than {rows}×{cols}, so a fault that needs a larger one is not ruled out.",
            "{rows}×{cols}보다 큰 판은 실행하지 못했습니다. 더 큰 판에서만 드러나는 버그는 남아 있을 수 있습니다."
        ),
        Note::OneAnswer { inputs } => text!(
            "The reference gave the same answer to all {inputs} inputs tried. Check that it reads standard input.",
            "기준 풀이가 시험한 입력 {inputs}개에 모두 같은 답을 냈습니다. 표준 입력을 제대로 읽고 있는지 확인하세요."
        ),
        Note::OwnReference => text!(
            "The solution and the reference are the same program, so this proves nothing.",
            "내 풀이와 기준 풀이가 같은 프로그램이므로, 이 결과로는 풀이가 맞는지 알 수 없습니다."
        ),
        Note::Filtered(count) => {
            let cases = counted(count, "case");
            text!(
                "The filter refused {cases}, which were not run.",
                "필터가 거부한 케이스 {count}개는 실행하지 않았습니다."
            )
        }
    }
}

/// How the solution has done apart from its masking faults.
fn rest(count: Count, over_a_limit: Option<&(Verdict, Origin)>) -> Text {
    let Count { inputs, right, .. } = count;
    let tried = counted(inputs, "input");
    if count.is_all_right() {
        return text!(
            "All else is right: apart from that, it is right on the {tried} tried.",
            "나머지는 모두 맞습니다. 이 점만 빼면 시험한 입력 {inputs}개를 모두 맞힙니다."
        );
    }
    let (en, ko) = over_a_limit.map_or_else(Default::default, |(verdict, origin)| {
        let (title, origin) = (verdict.title(), origin.in_words());
        let [(en, case_en), (ko, case_ko)] = [Lang::En, Lang::Ko].map(|lang| (title.get(lang), origin.get(lang)));
        (format!(" In {case_en} it gets: {en}."), format!(" {case_ko}에서는 {ko}입니다."))
    });
    text!(
        "Apart from that, it is right on {right} of the {tried} tried.{en} Mend this first, and judge again.",
        "이 점을 빼면 시험한 입력 {inputs}개 중 {right}개를 맞힙니다.{ko} 이것부터 고치고 다시 채점하세요."
    )
}

pub(super) fn warning(line: usize, words: &str) -> Text {
    let words = shortened(words, MOST_WARNING_CHARS);
    text!("The compiler warns of line {line}: {words}", "{line}번 줄에 컴파일러 경고가 있습니다: {words}")
}

pub(super) fn observation(observation: &Observation, is_function: bool) -> Text {
    match observation {
        Observation::ConstantOutput { inputs } if is_function => text!(
            "It returns the same thing for all {inputs} inputs tried.",
            "시험한 입력 {inputs}개에서 입력과 상관없이 늘 같은 값을 반환합니다."
        ),
        Observation::OnlyLetterCaseDiffers => text!("Only the letter case differs.", "대소문자만 다릅니다."),
        Observation::Remark(remark) => remark.clone(),
        Observation::FirstDiffersAt(moment, _) => {
            let (en, ko) = (moment.get(Lang::En), moment.get(Lang::Ko));
            text!("On this board the answers first part at {en}.", "이 판에서는 {ko}에서 처음으로 답이 달라집니다.")
        }
        Observation::FailsOtherwiseAt(moment, verdict) => Text::compose(|lang| {
            let (moment, title) = (moment.get(lang), verdict.title());
            let title = title.get(lang);
            lang.pick(
                format!("If the same input ends at {moment}, it fails in another way: {title}."),
                format!("같은 입력을 {moment}에서 끝내면 다른 이유로 실패합니다: {title}."),
            )
        }),
        Observation::SmallInputs(count) => small_inputs(*count),
        Observation::ConstantOutput { inputs } => text!(
            "It prints the same thing for all {inputs} inputs tried.",
            "시험한 입력 {inputs}개에서 입력과 상관없이 늘 같은 내용을 출력합니다."
        ),
        Observation::Streak { class, count, is_right } => {
            let (en, ko) = (class.get(Lang::En), class.get(Lang::Ko));
            if *is_right {
                text!("It is right on all {count} inputs tried where {en}.", "{ko} {count}개는 모두 맞힙니다.")
            } else {
                text!("It fails on all {count} inputs tried where {en}.", "{ko} {count}개에서는 모두 틀립니다.")
            }
        }
        Observation::OnlyWhenTheAnswerIs { answer, inside: Count { inputs, failed, .. }, others } => text!(
            "It fails only when the right answer is {answer}: on {failed} of {inputs} such inputs, and on none of {others} others.",
            "정답이 {answer}인 입력에서만 틀립니다. 그런 입력 {inputs}개 중 {failed}개에서 틀렸고, 나머지 {others}개는 모두 맞혔습니다."
        ),
        Observation::WrongAnswers { pattern, failures } => wrong_answers(*pattern, *failures),
        Observation::Growth(growth) => slowness::growth(growth),
        Observation::Times { times, has_board } => Text::compose(|lang| {
            let each = times.iter().map(|(time, (rows, cols))| {
                let seconds = time.as_secs_f64();
                match has_board {
                    true => lang
                        .pick(format!("{seconds:.2} s on {rows}×{cols}"), format!("{rows}×{cols}에서 {seconds:.2}초")),
                    false => lang.pick(
                        format!("{seconds:.2} s on {}", counted(rows, "line")),
                        format!("{rows}줄에서 {seconds:.2}초"),
                    ),
                }
            });
            let opening = lang.pick("Its times on smaller parts of this input", "이 입력을 줄여서 잰 시간");
            format!("{opening}: {}.", each.collect::<Vec<_>>().join(", "))
        }),
    }
}

fn wrong_answers(pattern: Pattern, failures: usize) -> Text {
    let (en, ko) = match pattern {
        Pattern::Always(printed) => (printed.to_string(), format!("{printed}입니다")),
        Pattern::OffBy(excess @ 0..) => (format!("too large by {excess}"), format!("정답보다 {excess}만큼 큽니다")),
        Pattern::OffBy(excess) => (format!("too small by {}", -excess), format!("정답보다 {}만큼 작습니다", -excess)),
        Pattern::TooLarge => ("too large".to_owned(), "정답보다 큽니다".to_owned()),
        Pattern::TooSmall => ("too small".to_owned(), "정답보다 작습니다".to_owned()),
    };
    text!(
        "On all {failures} inputs that it fails, each wrong number is {en}.",
        "틀린 입력 {failures}개에서 틀린 값은 모두 {ko}."
    )
}

pub(super) fn mixed_up_axes(rewriting: Rewriting, inputs: usize) -> Text {
    let (en, ko) = match rewriting {
        Rewriting::SidesSwapped => (
            "the number of rows and the number of columns change places. Check the order in which it reads them",
            "행의 수와 열의 수를 맞바꿔 주면 시험한 입력 #개를 모두 맞힙니다. 두 값을 읽는 순서를 확인하세요",
        ),
        Rewriting::PositionsSwapped => (
            "the two values of each position change places. Check which is the row and which the column",
            "위치를 나타내는 두 값을 맞바꿔 주면 시험한 입력 #개를 모두 맞힙니다. 어느 쪽이 행이고 어느 쪽이 열인지 확인하세요",
        ),
        Rewriting::Transposed => (
            "the board's rows are written as its columns. Check where it takes a row for a column",
            "판의 행과 열을 뒤바꿔 주면 시험한 입력 #개를 모두 맞힙니다. 행과 열을 혼동한 곳이 없는지 확인하세요",
        ),
    };
    let ko = ko.replace('#', &inputs.to_string());
    text!("It is right on this input, and on all {inputs} tried, once {en}.", "{ko}.")
}

fn small_inputs(count: Count) -> Text {
    let Count { inputs, failed, .. } = count;
    if count.is_all_right() {
        text!("It is right on all {inputs} small inputs tried.", "시험한 작은 입력 {inputs}개는 모두 맞힙니다.")
    } else if count.has_all_failed() {
        text!("It fails on all {inputs} small inputs tried.", "시험한 작은 입력 {inputs}개에서 모두 틀립니다.")
    } else {
        text!(
            "It fails on {failed} of the {inputs} small inputs tried.",
            "시험한 작은 입력 {inputs}개 중 {failed}개에서 틀립니다."
        )
    }
}

pub(super) fn cause(cause: &Cause) -> Text {
    match cause {
        Cause::Stalled => text!(
            "it slept or waited for far longer than the time limit",
            "시간 제한보다 훨씬 오래 아무 일도 하지 않고 멈춰 있었습니다"
        ),
        Cause::Exception(name) => Text::compose(|_| printable(name)),
        Cause::FailedAssertion(_) => text!("a failed assertion", "assert 실패"),
        Cause::Panic(place) => {
            let place = printable(place);
            text!("a panic at {place}", "{place}에서 panic")
        }
        Cause::ExitCode(code) => exit_code(*code),
        Cause::Signal(signal) => signal_name(*signal),
    }
}

/// Windows reports a crash as an exit code with its top bit set.
fn exit_code(code: i32) -> Text {
    let status = code.cast_unsigned();
    let (en, ko) = match status {
        0xc000_0005 => ("access violation", "액세스 위반"),
        0xc000_001d => ("illegal instruction", "잘못된 명령"),
        0xc000_0094 => ("integer division by zero", "정수를 0으로 나눔"),
        0xc000_0095 => ("integer overflow", "정수 오버플로"),
        0xc000_00fd => ("stack overflow", "스택 오버플로"),
        0xc000_0135 => ("a missing DLL", "필요한 DLL 없음"),
        0xc000_0374 => ("heap corruption", "힙 손상"),
        0xc000_0409 => ("abort", "비정상 종료"),
        // Small negative numbers are a program's own, as from `return -1`.
        0x8000_0000..0xf000_0000 => ("a crash", "비정상 종료"),
        _ => return text!("exit code {code}", "종료 코드 {code}"),
    };
    text!("{en} (0x{status:08X})", "{ko}(0x{status:08X})")
}

/// What the signal means, with no guess at what led to it.
fn signal_name(signal: i32) -> Text {
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    match signal {
        4 => text!("illegal instruction (SIGILL)", "잘못된 명령(SIGILL)"),
        5 => text!("trap (SIGTRAP)", "트랩(SIGTRAP)"),
        6 => text!("abort (SIGABRT)", "비정상 종료(SIGABRT)"),
        8 => text!("arithmetic error (SIGFPE), such as a division by zero", "0으로 나누기 같은 산술 오류(SIGFPE)"),
        11 => {
            text!("segmentation fault (SIGSEGV): a bad memory access", "세그멘테이션 오류(SIGSEGV): 잘못된 메모리 접근")
        }
        SIGBUS => text!("bus error (SIGBUS): a bad memory access", "버스 오류(SIGBUS): 잘못된 메모리 접근"),
        25 => text!("it wrote a file that is too large (SIGXFSZ)", "너무 큰 파일을 썼습니다(SIGXFSZ)"),
        _ => text!("signal {signal}", "시그널 {signal}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_windows_crash_is_never_a_negative_exit_code() {
        let words = [0xc000_0374_u32, 0xc000_0abc, 0xffff_ffff, 7].map(|code| super::exit_code(code.cast_signed()));
        assert_eq!(
            words.map(|words| words.to_string()),
            ["heap corruption (0xC0000374)", "a crash (0xC0000ABC)", "exit code -1", "exit code 7"]
        );
    }
}
