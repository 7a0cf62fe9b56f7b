//! Deciding what one run deserves.

use super::Usage;
use super::process::{Ending, Run};
use crate::{Text, text};

/// The outcome of judging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every case.
    Accepted,
    /// A different output.
    WrongAnswer,
    /// Too much CPU time, or far too long asleep.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// More than twice the expected output, plus 4 MiB.
    OutputLimit,
    /// A crash, or an exit code other than 0.
    RuntimeError,
    /// The source does not compile.
    CompileError,
}

impl Verdict {
    /// The name in JSON, such as `wrong-answer`.
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
            Verdict::RuntimeError => "runtime-error",
            Verdict::CompileError => "compile-error",
        }
    }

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

    pub(super) fn of(run: &Run, expected: &str, limits: Usage) -> Self {
        const OUT_OF_MEMORY: [&str; 4] =
            ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];
        let has_crashed = run.ending != Ending::Exited(0);
        if run.ending == Ending::Flooded {
            Verdict::OutputLimit
        } else if run.usage.memory_bytes > limits.memory_bytes || (has_crashed && run.says(&OUT_OF_MEMORY)) {
            Verdict::MemoryLimit
        } else if run.usage.time > limits.time || run.ending == Ending::Stalled {
            Verdict::TimeLimit
        } else if has_crashed {
            Verdict::RuntimeError
        } else if same_output(expected, &run.stdout) {
            Verdict::Accepted
        } else {
            Verdict::WrongAnswer
        }
    }
}

/// An output's lines, without white space at their ends or blank lines after the last.
pub(super) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub(super) fn same_output(expected: &str, actual: &str) -> bool {
    expected == actual || lines(expected).eq(lines(actual))
}

/// How a run ended, in words, unless it ended well.
pub(super) fn cause(run: &Run) -> Option<Text> {
    let exception = run.stderr.lines().rev().find_map(|line| {
        let mut words = line.split([' ', ':', '\'']).filter(|word| !word.contains(['(', '"']));
        words.find(|word| word.ends_with("Error") || (word.ends_with("Exception") && *word != "Exception"))
    });
    Some(match (run.ending, exception) {
        (Ending::Exited(0) | Ending::Flooded | Ending::Stopped, _) => return None,
        (Ending::Stalled, _) => {
            text!(
                "the wall clock ran out before the CPU time; it waited or slept, or the machine is very busy",
                "CPU 시간보다 실제 시간이 먼저 다 되었습니다. 풀이가 기다리거나 잠들었거나, 컴퓨터가 매우 바쁜 경우입니다"
            )
        }
        (Ending::Exited(code), Some(exception)) => {
            let exception = crate::text::printable(exception);
            text!("{exception} (exit code {code})", "{exception} (종료 코드 {code})")
        }
        (Ending::Exited(code), None) => {
            crash_words(code).unwrap_or_else(|| text!("exit code {code}", "종료 코드 {code}"))
        }
        (Ending::Signalled(signal), _) => signal_words(signal),
    })
}

/// Windows reports a crash as an exit code.
fn crash_words(code: i32) -> Option<Text> {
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

fn signal_words(signal: i32) -> Text {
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
