//! CPython and PyPy.

mod features;
mod slips;

use std::path::{Path, PathBuf};

use super::Language;
use super::definition::{
    Allowance, Definition, Errors, FasterRuntime, Files, Hints, Install, SourceFile, Variables, WarmRuntime,
};
use crate::problem::Site;
use crate::problem::conventions::Conventions;
use crate::problem::signature::Signature;
use crate::process::{Ending, Run};
use crate::toolchain::crash::{Crash, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::{Instruments, Profiler};
use crate::toolchain::recipe::{Recipe, RunCommand, Word, deep_stack_bytes};
use crate::toolchain::refusal::Refusal;
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const PYTHON: Definition = Definition {
    id: "python",
    aliases: &["python3"],
    endings: &["py"],
    line_comment: "#",
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_mib: 32,
        stated_time: |it| it.python_time,
    },
    start_cost: 6,
    tool: ToolSearch { names: &["python3", "python", "py"], ask_for_real_path: Some(PRINT_OWN_PATH) },
    install: Install {
        debian: "apt install python3",
        mac: "brew install python",
        windows: "winget install Python.Python.3.13",
        oldest: Some("Python 3.8"),
    },
    variables: Variables {
        locators: &["PYENV*"],
        switches: &["PYTHON*", "PYPY*"],
        fixed: &[
            // Otherwise Windows prints in its code page, and a character outside that is an exception.
            ("PYTHONIOENCODING", "utf-8"),
            // Otherwise the order of a set of strings changes from run to run.
            ("PYTHONHASHSEED", "0"),
        ],
    },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "print('ready')",
    errors: Errors {
        read_crash,
        line_of_frame: |frame| number_after("Main.py:", frame),
        refused_thread: &["can't start new thread"],
        compiler_out_of_memory: &[],
    },
    instruments: Instruments {
        builds: &[with_tracer],
        read_checks: None,
        traces_boards: true,
        profiler: Profiler { time: Some(with_profiler), memory: Some(with_profiler), ..Profiler::NONE },
        slip_watcher: Some(with_slip_watcher),
    },
    slips: slips::SLIPS,
    warm_runtime: Some(WarmRuntime { make_host, host_arguments: |solution| Some(vec![solution.entry_point.clone()]) }),
    harness: Some(Harness { add: add_harness, check_alone: None, is_own_frame: |_, _| false, needs_lengths: false }),
    hints: Hints {
        faster_runtime: Some(UNDER_PYPY),
        features: &[features::PYTHON_3_10, features::PYTHON_3_12],
        refusal: import_of_sys,
        ways_to_read: &["input", "stdin", "open("],
        ..Hints::NONE
    },
};

pub(super) const PYPY: Definition = Definition {
    id: "pypy",
    aliases: &["pypy3"],
    endings: &[],
    allowance: Allowance { extra_mib: 128, ..PYTHON.allowance },
    start_cost: 16,
    tool: ToolSearch { names: &["pypy3", "pypy"], ..PYTHON.tool },
    install: Install {
        debian: "apt install pypy3",
        mac: "brew install pypy3",
        windows: "pypy.org/download.html",
        oldest: None,
    },
    // PyPy tells which function is running, but not which line.
    instruments: Instruments { profiler: Profiler::NONE, ..PYTHON.instruments },
    hints: Hints { faster_runtime: None, features: &[features::PYTHON_3_10], ..PYTHON.hints },
    ..PYTHON
};

const UNDER_PYPY: FasterRuntime =
    FasterRuntime { language: Language::PyPy, name: "PyPy", offered_by: Site::Baekjoon, used_by: Site::Swea };

/// What is on the PATH may be a version manager's slow script, Python 2, or a stub that opens a shop.
const PRINT_OWN_PATH: &[&str] =
    &["-I", "-c", "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())"];
/// In a virtual environment, this prints the interpreter that the environment was made from.
const PRINT_BASE_PATH: &[&str] = &[
    "-I",
    "-c",
    "import sys; assert sys.implementation.name == 'cpython'; sys.stdout.buffer.write(sys._base_executable.encode())",
];
const SCRIPT: &str = "Main.py";

fn recipe(source: SourceFile<'_>, interpreter: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let mut run = RunCommand::in_runtime(&interpreter, Word::built(SCRIPT), deep_stack_bytes(tools.limits));
    run.add_flags(["-W", "ignore"]);
    if cfg!(windows) && is_in_virtual_environment(&interpreter) {
        let base = PathBuf::from(tools.ask(&interpreter, PRINT_BASE_PATH)?);
        if base.is_file() {
            skip_launcher(&mut run, &interpreter, &base);
        }
    }
    let mut recipe = Recipe::new(interpreter, SCRIPT, &without_coding_line(source.text), run);
    recipe.compile.add_flags(["-W", "ignore", "-m", "py_compile"]);
    if cfg!(windows) {
        // Windows cannot give a process a deeper stack, so this starter runs the solution on a thread that has one.
        start_with(&mut recipe, "deep_stack.py", include_str!("deep_stack.py"));
    }
    Ok(recipe)
}

fn is_in_virtual_environment(interpreter: &Path) -> bool {
    interpreter.ancestors().nth(2).is_some_and(|root| root.join("pyvenv.cfg").is_file())
}

/// On Windows, a virtual environment's interpreter is only a launcher, which starts the real one. With two processes
/// it is committed memory that counts, and that would charge the solution for all of the deep stack that we give it.
fn skip_launcher(run: &mut RunCommand, launcher: &Path, base: &Path) {
    run.runtime = Some(base.into());
    // The launcher sets this too. It is how the real interpreter finds the environment's packages.
    run.variables.push(("__PYVENV_LAUNCHER__".into(), launcher.into()));
}

/// The source has been decoded already, so a declaration such as `# coding: cp949` would now be wrong.
fn without_coding_line(source: &str) -> String {
    let is_declaration =
        |line: &str| line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    // Python looks for one only in the first two lines.
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && is_declaration(line) { "\n" } else { line }).collect()
}

fn start_with(recipe: &mut Recipe, name: &str, script: &str) {
    recipe.add_file(name, script);
    recipe.product.run.starter = Some(Word::built(name));
}

fn with_tracer(recipe: &mut Recipe) {
    start_with(recipe, "gridstep_trace.py", include_str!("gridstep_trace.py"));
}

fn with_profiler(recipe: &mut Recipe) {
    start_with(recipe, "gridstep_profile.py", include_str!("gridstep_profile.py"));
}

fn with_slip_watcher(recipe: &mut Recipe) {
    recipe.add_file("gridstep_guards.py", include_str!("gridstep_guards.py"));
    recipe.add_file("gridstep_rewrite.py", include_str!("gridstep_rewrite.py"));
    start_with(recipe, "gridstep_slips.py", include_str!("gridstep_slips.py"));
}

fn add_harness(recipe: &mut Recipe, _source: &str, _: &Signature) {
    const HARNESS: &str = "gridstep_call.py";
    recipe.add_file(HARNESS, include_str!("gridstep_call.py"));
    recipe.product.run.entry_point = Word::built(HARNESS);
}

fn import_of_sys(source: &str, conventions: &Conventions) -> Option<(Refusal, usize)> {
    let imports_sys = |line: &str| {
        let code = line.split('#').next().unwrap_or(line);
        let words: Vec<_> = code.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        matches!(words[..], ["from", "sys", ..]) || (words.first() == Some(&"import") && words.contains(&"sys"))
    };
    let index = source.lines().position(imports_sys).filter(|_| conventions.site == Site::Swea)?;
    Some((Refusal::ImportsSys, index + 1))
}

fn make_host(recipe: &mut Recipe) {
    const HOST: &str = "gridstep_warm.py";
    recipe.remove_sources();
    recipe.add_source(HOST, include_str!("gridstep_warm.py"));
    recipe.product.run.starter = None;
    recipe.product.run.entry_point = Word::built(HOST);
}

/// Reads the first line at the margin after the last frame of a traceback. A long traceback may have lost its heading.
fn read_crash(run: &Run) -> Option<Crash<'_>> {
    if run.ending != Ending::Exited(1) {
        return None;
    }
    let (_, last_frame) = run.stderr.rsplit_once("  File \"")?;
    let heading = last_frame.lines().skip(1).find(|line| !line.starts_with(' '))?;
    let line = run.stderr.lines().rev().find_map(|frame| number_after("File \"Main.py\", line ", frame));
    Crash::from_heading(heading, line, |name, message| match name {
        "MemoryError" => CrashMeaning::OutOfMemory,
        "RecursionError" => CrashMeaning::StackOverflow,
        "FileNotFoundError" => CrashMeaning::missing_quoted_file(message),
        _ => CrashMeaning::Other,
    })
}
