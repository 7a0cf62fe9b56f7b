//! Go.

use std::path::PathBuf;

use super::definition::{Allowance, Definition, Errors, Files, Hints, Install, SourceFile, Variables};
use super::linker::EXECUTABLE;
use crate::problem::signature::Signature;
use crate::process::{Ending, Program, Run};
use crate::toolchain::code::Code;
use crate::toolchain::crash::{Crash, CrashKind, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::Instruments;
use crate::toolchain::recipe::{Recipe, RunCommand};
use crate::toolchain::slips::{Functions, Rewrite, Slip, Slips};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const GO: Definition = Definition {
    id: "go",
    aliases: &["golang"],
    endings: &["go"],
    line_comment: "//",
    allowance: Allowance { extra_seconds: 2, extra_mib: 512, ..Allowance::NONE },
    start_cost: 1,
    tool: ToolSearch::named(&["go"]),
    install: Install {
        debian: "apt install golang-go",
        mac: "brew install go",
        windows: "winget install GoLang.Go",
        oldest: None,
    },
    variables: Variables {
        locators: &["GOROOT", "GOCACHE"],
        switches: &["GOGC", "GOMEMLIMIT", "GODEBUG", "GOTRACEBACK", "GOMAXPROCS"],
        // With these, the build reads no settings of the user's, and fetches nothing.
        fixed: &[("GOENV", "off"), ("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")],
    },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "package main\nimport \"fmt\"\nfunc main() { fmt.Print(\"ready\") }",
    errors: Errors {
        read_crash,
        line_of_frame,
        refused_thread: &["failed to create new OS thread"],
        compiler_out_of_memory: &["runtime: out of memory", "signal: killed"],
    },
    instruments: Instruments::NONE,
    slips: SLIPS,
    warm_runtime: None,
    harness: Some(Harness {
        add: add_harness,
        check_alone: None,
        is_own_frame: is_frame_of_harness,
        needs_lengths: false,
    }),
    hints: Hints { ways_to_read: &["Stdin", "fmt.Scan"], ..Hints::NONE },
};

const CRASH_EXIT_CODE: i32 = 2;

fn recipe(source: SourceFile<'_>, go: PathBuf, _: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    // A goroutine's stack grows on the heap, so the process itself needs no deep one.
    let run = RunCommand::native(EXECUTABLE, Program::USUAL_STACK_BYTES);
    let mut recipe = Recipe::new(go, "Main.go", source.text, run);
    recipe.compile.add_flags(["build", "-trimpath", "-o", EXECUTABLE]);
    Ok(recipe)
}

fn add_harness(recipe: &mut Recipe, source: &str, _: &Signature) {
    let code = Code::new(source, "//");
    // On Programmers, a file has no package clause.
    if !code.has(r"(?m)^\s*package\s") {
        recipe.remove_sources();
        recipe.add_source("Main.go", &format!("package main;{source}"));
    }
    let function = if code.has(r"\bfunc\s+solution\s*\(") { "solution" } else { "nil" };
    let main = if code.has(r"\bfunc\s+main\s*\(") { "" } else { "func main() {}" };
    // The files are set up in the order of their names, so the solution's own `init` comes before this one.
    let call = format!("{}\nfunc init() {{ gridstepCall({function}) }}\n{main}\n", include_str!("call.go"));
    recipe.add_source("gridstep_call.go", &call);
}

fn is_frame_of_harness(line: &str, _source_lines: usize) -> bool {
    ["gridstep", "reflect.Value.", "\treflect/", "main.init."].iter().any(|name| line.contains(name))
}

/// Reads "panic: message" or "fatal error: message", and the stack of the goroutine below it.
fn read_crash(run: &Run) -> Option<Crash<'_>> {
    if run.ending != Ending::Exited(CRASH_EXIT_CODE) || !run.stderr.contains("\ngoroutine ") {
        return None;
    }
    let line = run.stderr.lines().find_map(line_of_frame);
    // The stack of an overflow is so long that it pushes its heading out of what is kept.
    let (message, meaning) =
        if run.says(&["fatal error: stack overflow", " frames elided..."]) && !run.says(&["panic: "]) {
            ("stack overflow", CrashMeaning::StackOverflow)
        } else if run.says(&["fatal error: runtime: out of memory"]) {
            ("out of memory", CrashMeaning::OutOfMemory)
        } else {
            let heading = |line| str::strip_prefix(line, "panic: ").or_else(|| line.strip_prefix("fatal error: "));
            let message = run.stderr.lines().find_map(heading)?;
            (message, missing_file(message).map_or(CrashMeaning::Other, CrashMeaning::MissingFile))
        };
    let frame = run.stderr.lines().find(|frame| line_of_frame(frame).is_some());
    let place = frame.and_then(|frame| frame.split_whitespace().next()?.rsplit('/').next()).unwrap_or("Main.go");
    Some(Crash { kind: CrashKind::Panic { place, message }, meaning, line })
}

/// Reads "open input.txt: no such file or directory".
fn missing_file(message: &str) -> Option<&str> {
    Some(message.strip_prefix("open ")?.rsplit_once(": ")?.0)
}

fn line_of_frame(frame: &str) -> Option<usize> {
    number_after("Main.go:", frame)
}

const SLIPS: Slips = Slips {
    rewrites: &[NOT_FLUSHED, MIXED_INPUT, SHARED_ROWS],
    prints: &[(r"\bfmt\.(?:Print|Fprint)(?:f|ln)?\(", "fmt.Print()")],
    reads: r"\b[FS]s?can|\.Read|Stdin",
    functions: Functions { head: r"\bfunc\s+(\w+)\(\)", main: Some(r"\bfunc\s+main\(\)\s*\{"), call: ";$1();" },
    exits: &[(r"\bos\.Exit\(", "os.Exit(0*($1) + CODE)")],
    slow_idioms: &[],
};

const NOT_FLUSHED: Rewrite = Rewrite {
    sites: &[(r"\bbufio\.NewWriter(?:Size)?\(", "gridstepKeep($0)")],
    support: &[
        (r"\bfunc\s+main\b", "func main() { gridstepMain(); gridstepFlush() }; func gridstepMain"),
        (r"\bos\.Exit\(", "gridstepFlush(); $0"),
    ],
    helper: "var gridstepWriters []*bufio.Writer\n\
        func gridstepKeep(it *bufio.Writer) *bufio.Writer { gridstepWriters = append(gridstepWriters, it); return it }\n\
        func gridstepFlush() { for _, it := range gridstepWriters { it.Flush() } }",
    remedy: "Flush()",
    ..Rewrite::of(Slip::NotFlushed)
};

/// A reader that gets one byte at a time takes nothing that is meant for another.
const MIXED_INPUT: Rewrite = Rewrite {
    is_suspected: |code, _| code.count(r"\bos\.Stdin\b") + usize::from(code.has(r"\bfmt\.Scan")) > 1,
    sites: &[(r"\bos\.Stdin\b", "gridstepInput{}")],
    helper: "type gridstepInput struct{}\n\
        func (gridstepInput) Read(bytes []byte) (int, error) { return os.Stdin.Read(bytes[:1]) }",
    ..Rewrite::of(Slip::MixedInput)
};

const SHARED_ROWS: Rewrite = Rewrite {
    sites: &[
        (r"\bcopy\((\w+),\s*\w+\)", "$0; gridstepOwn($1)"),
        (r"\bappend\(\[\]\[\]\w+(?:\{\}|\(nil\)),\s*\w+\.\.\.\)|\bslices\.Clone\(\w+\)", "gridstepOwn($0)"),
        (r"(?m)\b(\w+\[\w+\]) *= *([a-z]\w*(?:\[\w+\])?) *$", "$1 = append($2[:0:0], $2...)"),
    ],
    helper: "func gridstepOwn[Cell any](rows [][]Cell) [][]Cell {\n\
        for at, row := range rows { rows[at] = append([]Cell(nil), row...) }\n\
        return rows }",
    remedy: "append([]int(nil), board[i]...)",
    ..Rewrite::of(Slip::SharedRows)
};
