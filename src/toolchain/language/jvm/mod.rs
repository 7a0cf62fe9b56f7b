//! What the languages of the Java virtual machine share: how a program is run, kept warm, called and watched.
//!
//! Our own helpers are in Java, whichever language the solution is in.

use std::path::{Path, PathBuf};

use super::definition::{Allowance, Errors, Install, WarmRuntime};
use crate::problem::signature::Signature;
use crate::process::{Ending, Limits, Program, Run};
use crate::toolchain::crash::{Crash, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::{Instruments, Profiler};
use crate::toolchain::recipe::{CompileCommand, Recipe, RunCommand, Word};

pub(super) const ALLOWANCE: Allowance =
    Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_mib: 16, stated_time: |it| it.java_time };

pub(super) const INSTALL_JDK: Install = Install {
    debian: "apt install default-jdk",
    // Homebrew's `openjdk` is not put on the PATH, so Apple's stub would still answer.
    mac: "brew install --cask temurin",
    windows: "winget install Microsoft.OpenJDK.21",
    oldest: Some("JDK 8"),
};

pub(super) const ERRORS: Errors = Errors {
    read_crash,
    line_of_frame,
    refused_thread: &["create native thread"],
    compiler_out_of_memory: &["insufficient memory for the Java Runtime", "OutOfMemoryError: "],
};

pub(super) const INSTRUMENTS: Instruments = Instruments {
    builds: &[with_watcher],
    profiler: Profiler { time: Some(with_profiler), memory: Some(with_heap_sampler), ..Profiler::NONE },
    ..Instruments::NONE
};

pub(super) const WARM_RUNTIME: WarmRuntime = WarmRuntime { make_host, host_arguments };

pub(super) const CLASS_FOLDER: &str = ".";
/// The first serves up to Java 17. Later versions print in the system's code page without the others.
pub(super) const UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const LEAST_HEAP_MIB: u64 = 16;

/// The command that runs a class in the runtime that goes with this `javac`. It has no class path yet.
pub(super) fn run_command(javac: &Path, main_class: String, limits: Limits) -> Result<RunCommand, BuildError> {
    let runtime = which::which(javac.with_file_name("java")).or_else(|_| which::which("java"));
    let runtime = runtime.map_err(|_| INSTALL_JDK.tool_is_missing("java"))?;

    // The solution runs on a thread whose stack is set by `-Xss`, so the process itself needs no deep one.
    let mut run = RunCommand::in_runtime(&runtime, Word::Plain(main_class), Program::USUAL_STACK_BYTES);
    let heap = format!("-Xmx{}m", (limits.memory_bytes >> 20).max(LEAST_HEAP_MIB));
    run.add_flags(["-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1", &heap]);
    // A full trace of deep recursion would push the exception's name out of what is kept of standard error.
    run.add_flags(["-XX:MaxJavaStackTraceDepth=64"]);
    run.add_flags(UTF8);
    Ok(run)
}

/// The command that compiles Java into the class folder. It has no sources yet.
pub(super) fn compile_command(javac: PathBuf) -> CompileCommand {
    let mut command = CompileCommand { tool: javac, ..CompileCommand::default() };
    command.add_flags(["-encoding", "UTF-8", "-d", CLASS_FOLDER]);
    command.add_flags(UTF8.map(|flag| format!("-J{flag}")));
    // The compiler ends long before the runtime's best optimiser or its parallel collector would have paid.
    command.add_flags(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]);
    command
}

/// `add` finds the class in a source, and goes on to [`add_harness`].
pub(super) const fn harness(add: fn(&mut Recipe, &str, &Signature)) -> Harness {
    Harness { add, check_alone: None, is_own_frame: is_frame_of_harness, needs_lengths: false }
}

/// Has the method `solution` of a class called. Without a class, the harness says that there is no such function.
pub(super) fn add_harness(recipe: &mut Recipe, class: Option<String>) {
    recipe.add_helper("GridstepCall.java", include_str!("GridstepCall.java"));
    recipe.product.run.add_flags(class.map(|class| format!("-Dgridstep.class={class}")));
    recipe.product.run.entry_point = Word::Plain("GridstepCall".into());
}

fn is_frame_of_harness(line: &str, _source_lines: usize) -> bool {
    line.starts_with("\tat ") && ["GridstepCall.", ".reflect.", "Class.forName"].iter().any(|name| line.contains(name))
}

/// Whether a crash is one of those that follow when a reader finds no more input.
pub(super) fn may_have_run_out_of_input(stderr: &str) -> bool {
    let signs = ["NoSuchElementException", "NullPointerException", "NumberFormatException", "ReadAfterEOF"];
    signs.iter().any(|sign| stderr.contains(sign))
}

fn with_watcher(recipe: &mut Recipe) {
    recipe.add_helper("GridstepWatch.java", include_str!("GridstepWatch.java"));
    recipe.product.run.starter = Some(Word::Plain("GridstepWatch".into()));
}

fn with_profiler(recipe: &mut Recipe) {
    with_watcher(recipe);
    recipe.add_helper("GridstepProfile.java", include_str!("GridstepProfile.java"));
    recipe.product.run.starter = Some(Word::Plain("GridstepProfile".into()));
    // A thread is sampled only where it can be stopped. With these flags, that is in every call and every loop, so
    // that time is not put down to some later line.
    recipe.product.run.add_flags(["-XX:TieredStopAtLevel=1", "-XX:-Inline"]);
}

/// It cannot be built with a JDK that has no flight recorder, as early releases of 8 have not.
fn with_heap_sampler(recipe: &mut Recipe) {
    with_watcher(recipe);
    allow_all_of_the_jdk(recipe);
    recipe.add_helper("GridstepHeap.java", include_str!("GridstepHeap.java"));
    recipe.product.run.starter = Some(Word::Plain("GridstepHeap".into()));
    // Small buffers of one size give many samples.
    recipe.product.run.add_flags(["-XX:TLABSize=256k", "-XX:-ResizeTLAB", "-XX:TieredStopAtLevel=1"]);
}

fn allow_all_of_the_jdk(recipe: &mut Recipe) {
    recipe.compile.flags.retain(|flag| !flag.starts_with("--release="));
}

fn make_host(recipe: &mut Recipe) {
    recipe.remove_sources();
    if let Some(javac) = recipe.compile_helpers.take() {
        recipe.compile = CompileCommand { sources: Vec::new(), ..javac };
    }
    recipe.add_source("GridstepWarm.java", include_str!("GridstepWarm.java"));
    recipe.add_source("GridstepRun.java", include_str!("GridstepRun.java"));
    recipe.add_source("GridstepClass.java", include_str!("GridstepClass.java"));
    allow_all_of_the_jdk(recipe);
    // The first use of the newer way to join strings takes as long as starting the runtime does.
    recipe.compile.add_flags(["-XDstringConcat=inline"]);
    // Each run loads its classes anew, so the optimising compiler would only take a core from the next run.
    recipe.product.run.add_flags(["-XX:TieredStopAtLevel=1"]);
    recipe.product.run.entry_point = Word::Plain("GridstepWarm".into());
}

fn host_arguments(solution: &RunCommand) -> Option<Vec<Word>> {
    Some(vec![Word::built(CLASS_FOLDER), solution.entry_point.clone()])
}

/// Reads `Exception in thread "main" java.lang.Error: message`, and the frames below it.
fn read_crash(run: &Run) -> Option<Crash<'_>> {
    if run.ending != Ending::Exited(1) {
        return None;
    }
    let (_, report) = run.stderr.rsplit_once("Exception in thread \"")?;
    let heading = report.split_once("\" ")?.1.lines().next()?;
    // The innermost exception is told last, and its deepest frame first.
    let innermost = report.rsplit_once("Caused by: ").map_or(report, |(_, cause)| cause);
    Crash::from_heading(heading, innermost.lines().find_map(line_of_frame), meaning)
}

fn meaning<'a>(name: &'a str, message: &'a str) -> CrashMeaning<'a> {
    match name {
        // Java has the same name for a thread that the system refuses.
        "java.lang.OutOfMemoryError" if !message.contains("native thread") => CrashMeaning::OutOfMemory,
        "java.lang.StackOverflowError" => CrashMeaning::StackOverflow,
        "java.nio.file.NoSuchFileException" => CrashMeaning::MissingFile(message),
        // The system's reason follows the file's name, in brackets.
        "java.io.FileNotFoundException" if let Some((file, _)) = message.rsplit_once(" (") => {
            CrashMeaning::MissingFile(file)
        }
        _ => CrashMeaning::Other,
    }
}

fn line_of_frame(frame: &str) -> Option<usize> {
    let libraries = ["at java.", "at jdk.", "at sun.", "at kotlin.", "at Gridstep"];
    if libraries.iter().any(|start| frame.trim_start().starts_with(start)) {
        return None;
    }
    number_after(".java:", frame).or_else(|| number_after("Main.kt:", frame))
}
