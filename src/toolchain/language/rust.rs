//! Rust.

use std::path::PathBuf;

use super::definition::{Allowance, Definition, Errors, Files, Hints, Install, SourceFile, Variables};
use super::linker::{EXECUTABLE, Linker};
use crate::process::{Ending, Run};
use crate::toolchain::crash::{Crash, CrashKind, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::instruments::Instruments;
use crate::toolchain::recipe::{DEPENDENCY_FILE, Recipe, RunCommand, deep_stack_bytes};
use crate::toolchain::slips::{Functions, Rewrite, Slip, Slips};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const RUST: Definition = Definition {
    id: "rust",
    aliases: &[],
    endings: &["rs"],
    line_comment: "//",
    allowance: Allowance { extra_mib: 16, ..Allowance::NONE },
    start_cost: 1,
    tool: ToolSearch::named(&["rustc"]),
    install: Install {
        debian: "apt install rustc",
        mac: "brew install rust",
        windows: "winget install Rustlang.Rustup",
        oldest: None,
    },
    variables: Variables {
        locators: &["RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"],
        switches: &["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"],
        fixed: &[],
    },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "fn main() { println!(\"ready\") }",
    errors: Errors {
        read_crash,
        line_of_frame,
        refused_thread: &["Resource temporarily unavailable"],
        compiler_out_of_memory: &[],
    },
    instruments: Instruments::NONE,
    slips: SLIPS,
    warm_runtime: None,
    harness: None,
    hints: Hints::NONE,
};

const SLIPS: Slips = Slips {
    rewrites: &[
        // A writer is flushed when it is dropped, which an exit skips.
        Rewrite {
            is_suspected: |code, _| code.has(r"\bexit\("),
            sites: &[(r"(?:\w+::)*BufWriter::new\b", "(|output| std::io::BufWriter::with_capacity(0, output))")],
            remedy: "flush()",
            ..Rewrite::of(Slip::NotFlushed)
        },
        Rewrite {
            is_suspected: |code, _| code.count(r"\bstdin\(\)") > 1,
            sites: &[(r"(?:\w+::)*BufReader::new\b", "(|input| std::io::BufReader::with_capacity(1, input))")],
            ..Rewrite::of(Slip::MixedInput)
        },
    ],
    prints: &[(r"\bprint(?:ln)?!\(", "print!(\"\")")],
    reads: r"stdin|read_line|\.next\(\)",
    functions: Functions { head: r"\bfn (\w+)\(\)", main: Some(r"\bfn main\(\)\s*\{"), call: ";$1();" },
    exits: &[(r"\bexit\(", "exit(0 * ($1) + CODE)")],
    slow_idioms: &[],
};

const PANIC_EXIT_CODE: i32 = 101;

fn recipe(source: SourceFile<'_>, compiler: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let linker = Linker::of(&compiler, "-vV", tools)?;
    let run = RunCommand::native(EXECUTABLE, deep_stack_bytes(tools.limits));
    let mut recipe = Recipe::new(compiler, "Main.rs", source.text, run);
    recipe.compile.add_flags(["--edition", "2021", "-O"]);
    recipe.compile.add_flags([format!("--emit=link={EXECUTABLE},dep-info={DEPENDENCY_FILE}")]);
    recipe.compile.link_flags.extend(stack_flag(linker));
    Ok(recipe)
}

fn stack_flag(linker: Linker) -> Option<String> {
    // rustc calls Microsoft's linker itself, and the others through a C compiler.
    let through = if linker == Linker::Msvc { "" } else { "-Wl," };
    linker.stack_flag().map(|flag| format!("-Clink-arg={through}{flag}"))
}

fn read_crash(run: &Run) -> Option<Crash<'_>> {
    panic(run)
        .or_else(|| Crash::abort_saying(run, "memory allocation of", CrashMeaning::OutOfMemory))
        .or_else(|| Crash::abort_saying(run, "has overflowed its stack", CrashMeaning::StackOverflow))
}

/// Reads "thread 'main' panicked at Main.rs:3:5:", and the message on the next line.
fn panic(run: &Run) -> Option<Crash<'_>> {
    if run.ending != Ending::Exited(PANIC_EXIT_CODE) {
        return None;
    }
    let mut report = run.stderr.rsplit_once(" panicked at ")?.1.lines();
    let place = report.next()?.strip_suffix(':')?;
    let message = report.next().unwrap_or_default();
    Some(Crash { kind: CrashKind::Panic { place, message }, meaning: CrashMeaning::Other, line: line_of_frame(place) })
}

fn line_of_frame(frame: &str) -> Option<usize> {
    number_after("Main.rs:", frame)
}

#[cfg(test)]
mod tests {
    use super::{Linker, stack_flag};

    #[test]
    fn flags_follow_the_users_compiler_on_windows() {
        let msvc = Linker::on_windows("rustc 1.95.0\nhost: x86_64-pc-windows-msvc\n");
        assert_eq!(stack_flag(msvc).unwrap(), "-Clink-arg=/STACK:536870912");
        let gnu = Linker::on_windows("rustc 1.95.0\nhost: x86_64-pc-windows-gnu\n");
        assert_eq!(stack_flag(gnu).unwrap(), "-Clink-arg=-Wl,--stack,536870912");
    }
}
