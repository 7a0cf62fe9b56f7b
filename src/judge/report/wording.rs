//! The words for everything that the judge finds, in both languages.

use crate::judge::cause::Cause;
use crate::judge::findings::{Note, Observation};
use crate::message::{Lang, Text, printable};

pub(super) fn note(note: &Note) -> Text {
    match note {
        Note::OutsideLimits => text!(
            "This test of yours is outside the official limits, so a solution need not pass it.",
            "직접 넣은 이 테스트는 공식 제한을 벗어나므로 통과하지 않아도 됩니다.",
        ),
        Note::ReadsFile => text!(
            "The solution opens a file such as input.txt, but the judge gives the input on standard input. \
             Remove that line.",
            "풀이가 input.txt 같은 파일을 열고 있습니다. 채점할 때는 입력이 표준 입력으로 들어오니 그 줄을 지우세요.",
        ),
        Note::Unsteady => text!(
            "The solution gives different outputs for this one input. \
             Look for uninitialised variables, reads out of bounds, or randomness.",
            "같은 입력인데 실행할 때마다 출력이 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 접근, 난수를 살펴보세요.",
        ),
        Note::ShrinkingCutShort => text!(
            "Shrinking stopped at its effort limit; a simpler input may fail too.",
            "정해진 만큼만 줄였습니다. 더 단순한 입력에서도 틀릴 수 있습니다."
        ),
        Note::DiagnosisCutShort => text!(
            "Time ran out before every known mistake had been checked, so it may still be one of them.",
            "알려진 실수를 모두 확인하기 전에 시간이 다 되었습니다. 그중 하나일 수도 있습니다.",
        ),
        Note::TryPyPy => text!(
            "Many right Python solutions pass only under PyPy.",
            "맞는 파이썬 풀이도 PyPy에서만 통과하는 경우가 많습니다.",
        ),
    }
}

pub(super) fn observation(observation: &Observation) -> Text {
    match observation {
        Observation::PrintsNothing => text!("It prints nothing.", "아무것도 출력하지 않습니다."),
        Observation::OnlySpacingDiffers => {
            text!("Only the spaces or line breaks differ.", "공백이나 줄바꿈만 다릅니다.")
        }
        Observation::OnlyLetterCaseDiffers => text!("Only the letter case differs.", "대소문자만 다릅니다."),
        Observation::Remark(remark) => remark.clone(),
        Observation::FirstDiffersAt(moment) => {
            let (en, ko) = (moment.get(Lang::En), moment.get(Lang::Ko));
            text!("On this board the answers first part at {en}.", "이 판에서는 {ko}에서 처음으로 답이 달라집니다.")
        }
        Observation::SmallInputs { failed: 0, total } => text!(
            "It is right on {total} other small inputs, so the fault needs a large or unusual one.",
            "다른 작은 입력 {total}개는 모두 맞힙니다. 크거나 특수한 입력에서만 드러나는 문제입니다.",
        ),
        Observation::SmallInputs { failed, total } if failed == total => text!(
            "It fails on all {total} small inputs. \
             Is it for this problem, and does it keep to the input and output formats?",
            "작은 입력 {total}개에서 모두 틀립니다. 이 문제의 풀이가 맞는지, 입출력 형식을 지키는지 확인하세요.",
        ),
        Observation::SmallInputs { failed, total } => {
            text!("It fails on {failed} of {total} small inputs.", "작은 입력 {total}개 중 {failed}개에서 틀립니다.")
        }
        Observation::ConstantOutput { total } => text!(
            "Its output is the same for all {total} inputs tried.",
            "시험한 입력 {total}개에서 출력이 모두 같습니다."
        ),
        Observation::Streak { class, count, is_right } => {
            let (en, ko) = (class.get(Lang::En), class.get(Lang::Ko));
            if *is_right {
                text!("It is right on all {count} inputs tried where {en}.", "{ko} {count}개는 모두 맞힙니다.")
            } else {
                text!("It fails on all {count} inputs tried where {en}.", "{ko} {count}개에서는 모두 틀립니다.")
            }
        }
        Observation::Times(times) => {
            let each = times.iter().map(|(time, first_line)| format!("{:.2} s ({first_line})", time.as_secs_f64()));
            let times = each.collect::<Vec<_>>().join(", ");
            text!(
                "Its times on smaller parts of this input, with their first lines: {times}.",
                "이 입력을 줄여서 잰 시간(괄호 안은 첫 줄): {times}."
            )
        }
    }
}

pub(super) fn cause(cause: &Cause) -> Text {
    match cause {
        Cause::Stalled => text!(
            "the wall clock ran out before the CPU time; it waited or slept, or the machine is very busy",
            "CPU 시간보다 실제 시간이 먼저 다 되었습니다. 풀이가 기다리거나 잠들었거나, 컴퓨터가 매우 바쁜 경우입니다"
        ),
        Cause::Exception { name, code } => {
            let name = printable(name);
            text!("{name} (exit code {code})", "{name} (종료 코드 {code})")
        }
        Cause::ExitCode(code) => crash_code(*code).unwrap_or_else(|| text!("exit code {code}", "종료 코드 {code}")),
        Cause::Signal(signal) => signal_name(*signal),
    }
}

/// Windows reports a crash as an exit code.
fn crash_code(code: i32) -> Option<Text> {
    Some(match code.cast_unsigned() {
        3 if cfg!(windows) => text!(
            "exit code 3, as from abort: a failed assertion or an uncaught exception",
            "종료 코드 3(abort): assert 실패 또는 잡지 않은 예외"
        ),
        0xc000_0005 => {
            text!("access violation: an index or pointer out of bounds", "액세스 위반: 범위를 벗어난 인덱스나 포인터")
        }
        0xc000_0094 => text!("integer division by zero", "정수를 0으로 나눔"),
        0xc000_00fd => text!("stack overflow", "스택 오버플로"),
        0xc000_0135 => text!("a DLL that the program needs is missing", "프로그램에 필요한 DLL이 없습니다"),
        0xc000_0409 => {
            text!("abort: a failed check or an uncaught exception", "비정상 종료: 검사 실패 또는 잡지 않은 예외")
        }
        _ => return None,
    })
}

fn signal_name(signal: i32) -> Text {
    const BUS_ERROR: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    match signal {
        4 | 5 => text!(
            "illegal instruction (signal {signal}): often a function that lacks its return",
            "잘못된 명령(시그널 {signal}): 흔히 return이 빠진 함수"
        ),
        6 => text!(
            "abort (SIGABRT): a failed assertion or an uncaught exception",
            "비정상 종료(SIGABRT): assert 실패 또는 잡지 않은 예외"
        ),
        8 => text!("arithmetic error (SIGFPE): usually a division by zero", "산술 오류(SIGFPE): 대개 0으로 나눔"),
        9 => text!("killed (SIGKILL)", "강제 종료(SIGKILL)"),
        11 => text!(
            "segmentation fault (SIGSEGV): an index or pointer out of bounds",
            "세그멘테이션 오류(SIGSEGV): 범위를 벗어난 인덱스나 포인터"
        ),
        BUS_ERROR => text!("bus error (SIGBUS): a bad memory access", "버스 오류(SIGBUS): 잘못된 메모리 접근"),
        25 => text!("it wrote a file that is too large (SIGXFSZ)", "너무 큰 파일을 썼습니다(SIGXFSZ)"),
        _ => text!("signal {signal}", "시그널 {signal}"),
    }
}
