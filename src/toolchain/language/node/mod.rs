//! Node.js.

mod slips;

use std::path::PathBuf;

use super::definition::{
    Allowance, Definition, Errors, Feature, Files, Hints, Install, SourceFile, Variables, WarmRuntime,
};
use crate::problem::signature::Signature;
use crate::process::{Ending, Run};
use crate::toolchain::crash::{Crash, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::{Instruments, Profiler};
use crate::toolchain::recipe::{Recipe, RunCommand, Word};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const NODE: Definition = Definition {
    id: "node",
    aliases: &["js", "javascript", "nodejs"],
    endings: &["js", "cjs", "mjs"],
    line_comment: "//",
    allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, ..Allowance::NONE },
    start_cost: 16,
    tool: ToolSearch::named(&["node", "nodejs"]),
    install: Install {
        debian: "apt install nodejs",
        mac: "brew install node",
        windows: "winget install OpenJS.NodeJS.LTS",
        oldest: Some("Node.js 12.22"),
    },
    variables: Variables {
        locators: &["NODENV_*", "VOLTA_*"],
        switches: &["NODE_*", "V8_*", "UV_THREADPOOL_SIZE"],
        fixed: &[],
    },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "require('fs').readFileSync(0); console.log('ready')",
    errors: Errors { read_crash, line_of_frame, refused_thread: &[], compiler_out_of_memory: &[] },
    instruments: Instruments {
        builds: &[with_watcher],
        profiler: Profiler { time: Some(with_profiler), ..Profiler::NONE },
        ..Instruments::NONE
    },
    slips: slips::SLIPS,
    warm_runtime: Some(WarmRuntime { make_host, host_arguments }),
    harness: Some(Harness {
        add: add_harness,
        check_alone: Some(|recipe, source| replace_script(recipe, SCRIPT, source)),
        is_own_frame: is_frame_of_harness,
        needs_lengths: false,
    }),
    hints: Hints { features: &[NODE_16], ways_to_read: &["stdin", "readFile", "readSync", "readline"], ..Hints::NONE },
};

const NODE_16: Feature = Feature {
    probe: "class Main { static {} }",
    may_explain_complaint: |_| true,
    // As for `rows.at(-1)`, and for `require("node:fs")`.
    may_explain_exception: |_, message| message.ends_with("is not a function") || message.contains("module 'node:"),
    note: || {
        text!(
            "This Node.js is older than Baekjoon Online Judge's, and lacks some of what that has. The error may not arise there.",
            "이 Node.js는 백준에서 쓰는 버전보다 오래되어 일부 기능이 없습니다. 백준에서는 이 오류가 나지 않을 수도 있습니다.",
        )
    },
};

/// These endings leave no room for a `package.json` above the folder to decide what kind of file it is.
const SCRIPT: &str = "Main.cjs";
const MODULE: &str = "Main.mjs";
/// The real judge gives 64 MiB, but the process's own stack is 8 MiB on Windows and near 64 MiB on macOS.
const STACK_MIB: u64 = if cfg!(windows) {
    7
} else if cfg!(target_vendor = "apple") {
    48
} else {
    64
};
/// Node's own frames come on top of the script's.
const SPARE_STACK_MIB: u64 = 8;
const LEAST_HEAP_MIB: u64 = 64;

fn recipe(source: SourceFile<'_>, node: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let mut run = RunCommand::in_runtime(&node, Word::built(SCRIPT), (STACK_MIB + SPARE_STACK_MIB) << 20);
    // Left to itself, Node sizes its heap by the machine's memory.
    let heap_mib = (tools.limits.memory_bytes >> 20).max(LEAST_HEAP_MIB);
    run.add_flags([format!("--stack-size={}", STACK_MIB << 10), format!("--max-old-space-size={heap_mib}")]);

    let mut recipe = Recipe::new(node, SCRIPT, source.text, run);
    recipe.compile.add_flags(["--check"]);
    preload(&mut recipe, "as_on_linux.cjs", include_str!("as_on_linux.cjs"));
    recipe.adapt_to = |recipe, complaint| wants_module(complaint) && make_module(recipe);
    if source.ending == "mjs" {
        make_module(&mut recipe);
    }
    Ok(recipe)
}

fn preload(recipe: &mut Recipe, name: &str, script: &str) {
    recipe.add_file(name, script);
    recipe.product.run.add_path_flag("--require", name);
}

/// Whether a syntax error is only about syntax that an ES module may have.
fn wants_module(complaint: &str) -> bool {
    ["outside a module", "Unexpected token 'export'", "bodies of modules"].iter().any(|words| complaint.contains(words))
}

/// Has the solution run as an ES module. False if it does already.
fn make_module(recipe: &mut Recipe) -> bool {
    let Some((_, source)) = recipe.files.iter().find(|(name, _)| name == SCRIPT).cloned() else { return false };
    replace_script(recipe, MODULE, &source);
    true
}

fn replace_script(recipe: &mut Recipe, name: &str, script: &str) {
    recipe.remove_sources();
    recipe.add_source(name, script);
    recipe.product.run.entry_point = Word::built(name);
}

fn add_harness(recipe: &mut Recipe, source: &str, _: &Signature) {
    replace_script(recipe, SCRIPT, &format!("{source}\n;{}", include_str!("call.cjs")));
    // The harness is no ES module, and the site takes none.
    recipe.adapt_to = |_, _| false;
}

/// Node's own frames go too, since they only show how the harness was loaded.
fn is_frame_of_harness(line: &str, source_lines: usize) -> bool {
    let is_past_the_source = line_of_frame(line).is_some_and(|number| number > source_lines);
    line.starts_with("    at ") && (is_past_the_source || line.contains("internal/"))
}

fn with_watcher(recipe: &mut Recipe) {
    preload(recipe, "watch.cjs", include_str!("watch.cjs"));
}

fn with_profiler(recipe: &mut Recipe) {
    preload(recipe, "profile.cjs", include_str!("profile.cjs"));
    // Time in a function that has been inlined is put down to the line of its call.
    recipe.product.run.add_flags(["--no-turbo-inlining"]);
}

fn make_host(recipe: &mut Recipe) {
    replace_script(recipe, "warm.cjs", include_str!("warm.cjs"));
}

/// An ES module cannot be loaded into a context of its own without an experimental flag, so it always runs cold.
fn host_arguments(solution: &RunCommand) -> Option<Vec<Word>> {
    (solution.entry_point == Word::built(SCRIPT)).then(|| vec![solution.entry_point.clone()])
}

fn read_crash(run: &Run) -> Option<Crash<'_>> {
    match run.ending {
        Ending::Exited(1) => uncaught_exception(&run.stderr),
        _ => Crash::abort_saying(run, "JavaScript heap out of memory", CrashMeaning::OutOfMemory),
    }
}

/// Reads the last line at the margin that has a frame below it.
fn uncaught_exception(stderr: &str) -> Option<Crash<'_>> {
    // For a missing module, a list of the files that asked for it comes between the heading and the frames.
    let is_in_list = |line: &str| line == "Require stack:" || line.starts_with("- ");
    let lines: Vec<_> = stderr.lines().filter(|line| !is_in_list(line)).collect();
    let heading_at = lines.windows(2).rposition(|pair| !pair[0].starts_with(' ') && pair[1].starts_with("    at "))?;
    let line = lines[heading_at..].iter().find_map(|frame| line_of_frame(frame));
    Crash::from_heading(lines[heading_at], line, |name, message| match name {
        "Error" if message.starts_with("ENOENT") => CrashMeaning::missing_quoted_file(message),
        _ if message.starts_with("Maximum call stack size") => CrashMeaning::StackOverflow,
        _ => CrashMeaning::Other,
    })
}

fn line_of_frame(frame: &str) -> Option<usize> {
    number_after("Main.cjs:", frame).or_else(|| number_after("Main.mjs:", frame))
}
