//! How a run went wrong, as far as is known.
//!
//! A solution can print anything on standard error. So words count only where they have the form of a runtime's own
//! last report, and the run ended as that runtime would end it.

use crate::process::{Ending, Run};

const SIGABRT: i32 = 6;
const SIGSEGV: i32 = 11;
const RUST_PANIC: i32 = 101;
/// Windows reports a crash as an exit code: `abort` as one of the first two.
const WINDOWS_ABORT: i32 = 3;
const WINDOWS_FAIL_FAST: i32 = 0xc000_0409_u32.cast_signed();
const WINDOWS_STACK_OVERFLOW: i32 = 0xc000_00fd_u32.cast_signed();
/// What Node.js exits with on Windows in place of `abort`.
const NODE_ABORT: i32 = 134;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// It slept or waited for too long.
    Stalled,
    /// The runtime ended it for an exception of this name.
    Exception(String),
    /// With the C library's report, which tells one assertion from another.
    FailedAssertion(String),
    /// A Rust program panicked at this place in its source.
    Panic(String),
    ExitCode(i32),
    Signal(i32),
}

impl Cause {
    /// `None` for a run that ended well, or whose verdict says it all.
    pub fn of(run: &Run) -> Option<Self> {
        if let Some(exception) = Exception::of(run) {
            return Some(Cause::Exception(exception.name.to_owned()));
        }
        if let Some(report) = failed_assertion(run) {
            return Some(Cause::FailedAssertion(report.to_owned()));
        }
        if let Some(place) = panic_place(run) {
            return Some(Cause::Panic(place.to_owned()));
        }
        match run.ending {
            Ending::Exited(0) | Ending::Flooded | Ending::Stopped | Ending::Starved => None,
            Ending::Stalled => Some(Cause::Stalled),
            Ending::Signalled(signal) => Some(Cause::Signal(signal)),
            Ending::Exited(code) => Some(Cause::ExitCode(code)),
        }
    }
}

/// Whether the runtime ended the run because memory was refused.
pub(super) fn ran_out_of_memory(run: &Run) -> bool {
    match Exception::of(run) {
        Some(Exception { name: "MemoryError" | "std::bad_alloc", .. }) => true,
        // Java has the same name for a thread that the system refuses.
        Some(Exception { name: "java.lang.OutOfMemoryError", message }) => !message.contains("native thread"),
        Some(_) => false,
        None => has_aborted(run) && run.says(&["JavaScript heap out of memory", "memory allocation of"]),
    }
}

/// Words alone are enough here, since they only ever lead away from a verdict.
pub(super) fn was_refused_a_thread(run: &Run) -> bool {
    run.says(&["can't start new thread", "create native thread", "Resource temporarily unavailable"])
}

pub(super) fn overflowed_stack(run: &Run) -> bool {
    match Exception::of(run) {
        Some(Exception { name: "RecursionError" | "java.lang.StackOverflowError", .. }) => true,
        Some(exception) => exception.message.starts_with("Maximum call stack size"),
        None if run.ending == Ending::Exited(WINDOWS_STACK_OVERFLOW) => true,
        None => has_aborted(run) && run.says(&["has overflowed its stack"]),
    }
}

/// A stack that runs out looks like any other bad memory access, unless the runtime says what it was.
pub(super) fn may_have_overflowed_stack(run: &Run) -> bool {
    run.ending == Ending::Signalled(SIGSEGV) || (has_aborted(run) && overflowed_stack(run))
}

/// The file that the solution could not open, if that is what ended it.
pub(super) fn missing_file(run: &Run) -> Option<&str> {
    let Exception { name, message } = Exception::of(run)?;
    let in_quotes = || Some(message.split_once('\'')?.1.rsplit_once('\'')?.0);
    match name {
        "FileNotFoundError" => in_quotes(),
        "Error" if message.starts_with("ENOENT") => in_quotes(),
        // The system's reason follows in brackets.
        "java.io.FileNotFoundException" => Some(message.rsplit_once(" (")?.0),
        "java.nio.file.NoSuchFileException" => Some(message),
        _ => None,
    }
}

/// The runtime's own error as it worded it, and the deepest line of the solution's that led to it.
pub(super) fn runtime_error(run: &Run) -> Option<(String, Option<usize>)> {
    if let Some(place) = panic_place(run) {
        let message = run.stderr.rsplit_once(place)?.1.lines().nth(1).unwrap_or_default();
        return Some((format!("panic: {message}"), line_after("Main.rs:", place)));
    }
    let Exception { name, message } = Exception::of(run)?;
    let stderr = &*run.stderr;
    let python = || number_at_start(stderr.rsplit_once("File \"Main.py\", line ")?.1);
    let heading = if stderr.contains("Exception in thread \"") { "Exception in thread \"" } else { name };
    // The innermost exception is told last, and its deepest frame first.
    let others = || deepest_line(&stderr[stderr.rfind("Caused by: ").or_else(|| stderr.rfind(heading))?..]);
    let words = if message.is_empty() { name.to_owned() } else { format!("{name}: {message}") };
    Some((words, python().or_else(others)))
}

/// The first of a stack's frames that is in the solution's own file, whatever the language.
pub(super) fn deepest_line(stack: &str) -> Option<usize> {
    let is_javas_own = |frame: &str| ["java.", "jdk.", "sun."].iter().any(|it| frame.starts_with(&format!("at {it}")));
    stack.lines().map(str::trim).find_map(|frame| {
        let in_java = || line_after(".java:", frame).filter(|_| !is_javas_own(frame));
        let files = ["Main.c:", "Main.cpp:", "Main.cjs:", "Main.mjs:", "Main.py:"];
        files.into_iter().find_map(|file| line_after(file, frame)).or_else(in_java)
    })
}

fn line_after(file: &str, text: &str) -> Option<usize> {
    number_at_start(text.split_once(file)?.1)
}

fn number_at_start(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn has_aborted(run: &Run) -> bool {
    let is_windows_abort = matches!(run.ending, Ending::Exited(WINDOWS_ABORT | WINDOWS_FAIL_FAST | NODE_ABORT));
    run.ending == Ending::Signalled(SIGABRT) || (cfg!(windows) && is_windows_abort)
}

fn failed_assertion(run: &Run) -> Option<&str> {
    /// Old Windows libraries spread the report over several lines.
    const MOST_LINES: usize = 4;
    let mut last_lines = run.stderr.lines().rev().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
    last_lines.find(|line| line.contains("Assertion")).filter(|_| has_aborted(run))
}

fn panic_place(run: &Run) -> Option<&str> {
    let (_, rest) = run.stderr.rsplit_once(" panicked at ").filter(|_| run.ending == Ending::Exited(RUST_PANIC))?;
    rest.lines().next()?.strip_suffix(':')
}

/// The uncaught exception that ended a run.
struct Exception<'a> {
    name: &'a str,
    message: &'a str,
}

impl<'a> Exception<'a> {
    fn of(run: &'a Run) -> Option<Self> {
        let stderr = &*run.stderr;
        let line = match run.ending {
            Ending::Exited(1) => python_line(stderr).or_else(|| java_line(stderr)).or_else(|| node_line(stderr)),
            _ if has_aborted(run) => cpp_line(stderr),
            _ => None,
        }?;
        let (name, message) = line.split_once(": ").unwrap_or((line, ""));
        // Node.js may add a code: "TypeError [ERR_INVALID_ARG_TYPE]".
        let name = name.split(" [").next()?.trim_end_matches(':');
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "._$:".contains(c));
        is_name.then_some(Exception { name, message })
    }
}

/// The first line at the margin after the last frame of a traceback. A long one may have lost its heading.
fn python_line(stderr: &str) -> Option<&str> {
    let (_, after_frame) = stderr.rsplit_once("  File \"")?;
    after_frame.lines().skip(1).find(|line| !line.starts_with(' '))
}

fn java_line(stderr: &str) -> Option<&str> {
    let (_, thread) = stderr.rsplit_once("Exception in thread \"")?;
    thread.split_once("\" ")?.1.lines().next()
}

/// The last line at the margin that has a frame below it.
fn node_line(stderr: &str) -> Option<&str> {
    let lines: Vec<_> = stderr.lines().collect();
    let heading = lines.windows(2).rfind(|pair| !pair[0].starts_with(' ') && pair[1].starts_with("    at "))?;
    Some(heading[0])
}

/// In the words of GCC's library, or of Clang's.
fn cpp_line(stderr: &str) -> Option<&str> {
    let (_, rest) =
        stderr.rsplit_once("after throwing an instance of '").or(stderr.rsplit_once("exception of type "))?;
    rest.split(['\'', '\n']).next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::fake::crashes;

    const TRACEBACK: &str = "Traceback (most recent call last):\n  File \"Main.py\", line 2, in <module>\n    f(x)\n";

    fn aborts(stderr: &str) -> Run {
        Run { ending: Ending::Signalled(SIGABRT), ..crashes(stderr) }
    }

    #[test]
    fn only_the_runtimes_last_report_names_an_exception() {
        let named = [
            (crashes(&format!("MemoryError\n{TRACEBACK}IndexError: MemoryError\n")), "IndexError"),
            (crashes(&format!("{TRACEBACK}KeyError: 0\n\nDuring handling…\n\n{TRACEBACK}Oops\n")), "Oops"),
            (crashes("Exception in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:1)\n"), "java.lang.Error"),
            (
                crashes("null.x\n^\n\nTypeError [ERR_X]: no\n    at f (Main.cjs:1:6)\n    at g\n\nNode.js v20\n"),
                "TypeError",
            ),
            (aborts("terminate called after throwing an instance of 'std::out_of_range'\n"), "std::out_of_range"),
            (aborts("terminating due to uncaught exception of type std::length_error: vector\n"), "std::length_error"),
        ];
        for (run, name) in named {
            assert_eq!((Cause::of(&run), ran_out_of_memory(&run)), (Some(Cause::Exception(name.into())), false));
        }
        let words =
            "MemoryError\nstd::bad_alloc\nmemory allocation of\nRecursionError\nAssertion\nFileNotFoundError: 'a'\n";
        let run = crashes(words);
        assert_eq!((Cause::of(&run), missing_file(&run)), (Some(Cause::ExitCode(1)), None));
        assert!(!ran_out_of_memory(&run) && !overflowed_stack(&run));
        let segfault = Run { ending: Ending::Signalled(SIGSEGV), ..crashes(&format!("{TRACEBACK}MemoryError\n")) };
        assert_eq!((Cause::of(&segfault), ran_out_of_memory(&segfault)), (Some(Cause::Signal(SIGSEGV)), false));
    }

    #[test]
    fn panics_and_assertions_are_told_apart_by_their_place() {
        let panic = |line| {
            let stderr = format!("thread 'main' ({line}) panicked at Main.rs:{line}:5:\nindex out of bounds\n");
            Cause::of(&Run { ending: Ending::Exited(RUST_PANIC), ..crashes(&stderr) })
        };
        assert_eq!(panic(3), Some(Cause::Panic("Main.rs:3:5".into())));
        let assertion = |line| Cause::of(&aborts(&format!("Main: Main.c:{line}: main: Assertion `x' failed.\n")));
        assert!(assertion(3) == assertion(3) && assertion(3) != assertion(4));
    }

    #[test]
    fn a_runtime_that_is_refused_memory_is_believed() {
        assert!(ran_out_of_memory(&crashes(&format!("{TRACEBACK}MemoryError\n"))));
        assert!(ran_out_of_memory(&aborts("terminate called after throwing an instance of 'std::bad_alloc'\n")));
        assert!(ran_out_of_memory(&aborts("memory allocation of 8000000000000 bytes failed\n")));
    }
}
