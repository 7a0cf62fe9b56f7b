//! Kotlin, on the Java virtual machine.

use std::path::PathBuf;

use super::definition::{Definition, Files, Hints, Install, SourceFile, Variables};
use super::jvm;
use crate::problem::signature::Signature;
use crate::toolchain::code::Code;
use crate::toolchain::error::BuildError;
use crate::toolchain::recipe::{Recipe, Word};
use crate::toolchain::slips::{Functions, Rewrite, Slip, Slips, SlowIdiom};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const KOTLIN: Definition = Definition {
    id: "kotlin",
    aliases: &["kt"],
    endings: &["kt"],
    line_comment: "//",
    allowance: jvm::ALLOWANCE,
    start_cost: 16,
    tool: ToolSearch::named(&["kotlinc", "kotlinc-jvm"]),
    install: Install {
        // Debian's own Kotlin is too old for today's solutions.
        debian: "sdk install kotlin",
        mac: "brew install kotlin",
        windows: "scoop install kotlin",
        oldest: None,
    },
    // conda's `kotlinc` finds the real one by its prefix.
    variables: Variables { locators: &["KOTLIN_HOME", "CONDA_PREFIX"], switches: &[], fixed: &[] },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "fun main() = print(\"ready\")",
    errors: jvm::ERRORS,
    instruments: jvm::INSTRUMENTS,
    slips: SLIPS,
    warm_runtime: Some(jvm::WARM_RUNTIME),
    harness: Some(jvm::harness(add_harness)),
    hints: Hints { ways_to_read: &["System.`in`", "readLine", "readln"], ..Hints::NONE },
};

const JAR: &str = "Main.jar";

fn recipe(source: SourceFile<'_>, compiler: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let javac = which::which("javac").map_err(|_| jvm::INSTALL_JDK.tool_is_missing("javac"))?;
    let mut run = jvm::run_command(&javac, main_class(source.text), tools.limits)?;
    run.add_flags(["-cp"]);
    run.flags.push(Word::BuiltList(vec![JAR.to_owned(), jvm::CLASS_FOLDER.to_owned()]));

    let mut recipe = Recipe::new(compiler, "Main.kt", source.text, run);
    recipe.compile_helpers = Some(jvm::compile_command(javac));
    // The library for reflection would make each build in the cache three times as large.
    recipe.compile.add_flags(["-nowarn", "-include-runtime", "-no-reflect", "-d", JAR]);
    // The compiler runs for too short a time to gain from being optimised itself.
    recipe.compile.add_flags((!cfg!(windows)).then_some("-J-XX:TieredStopAtLevel=1"));
    Ok(recipe)
}

fn main_class(source: &str) -> String {
    let code = Code::new(source, "//");
    let static_main = code.places(r"\bJvmStatic\b[^{}]*?\bfun\s+main\b").pop();
    let owner = static_main.and_then(|main| type_around(&code, main.range.start));
    package_of(&code) + owner.unwrap_or(class_of_file(&code))
}

/// The class that holds the functions at the top of the file.
fn class_of_file<'a>(code: &Code<'a>) -> &'a str {
    code.places(r#"@file:\s*JvmName\(\s*"( *)""#).first().map_or("MainKt", |place| place.groups[1])
}

fn add_harness(recipe: &mut Recipe, source: &str, _: &Signature) {
    let code = Code::new(source, "//");
    let functions = code.places(r"\bfun\s+solution\s*\(");
    let owners =
        functions.iter().map(|function| type_around(&code, function.range.start).unwrap_or(class_of_file(&code)));
    let owner = owners.min_by_key(|&name| name != "Solution");
    jvm::add_harness(recipe, owner.map(|name| package_of(&code) + name));
}

/// The package with its final dot, or nothing.
fn package_of(code: &Code<'_>) -> String {
    let declaration = code.places(r"(?m)^\s*package\s+([^\s;]+)");
    declaration.first().map(|place| format!("{}.", place.groups[1].replace('`', ""))).unwrap_or_default()
}

/// The name of the outermost class or object that holds a position.
fn type_around<'a>(code: &Code<'a>, position: usize) -> Option<&'a str> {
    let types = code.places(r"\b(?:class|object)\s+(\w+)(?:\([^(){}]*\)|[^(){}\n])*\s*\{");
    types.into_iter().find(|place| place.range.contains(&position)).map(|place| place.groups[1])
}

const HELPER: &str = include_str!("mend.kt");

const SLIPS: Slips = Slips {
    rewrites: &[NOT_FLUSHED, MIXED_INPUT, SHARED_ROWS],
    prints: &[(r"\b(?:[\w.]+\.)?(?:print|println|write)\(", "kotlin.io.print(\"\")")],
    reads: r"\bread(Line|ln)|\.next\w*\(|System\.`in`",
    functions: Functions { head: r"\bfun\s+(\w+)\(\)", main: Some(r"\bfun\s+main\s*\([^)]*\)[^{]*\{"), call: ";$1();" },
    exits: &[(r"\b(exitProcess|System\.exit)\(", "$1(0 * ($2) + CODE)")],
    slow_idioms: &[
        (SlowIdiom::TakesFromTheFront, r"\.removeAt\(0\)", "ArrayDeque"),
        (SlowIdiom::SearchesAList, r"\.(contains|indexOf)\(", "HashSet"),
    ],
};

const NOT_FLUSHED: Rewrite = Rewrite {
    sites: &[(
        r"\b(?:(?:java\.io\.)?(?:BufferedWriter|PrintWriter|OutputStreamWriter)|System\.out\.(?:bufferedWriter|writer))\(",
        "$0.also(::gridstepFlushAtExit)",
    )],
    helper: "fun gridstepFlushAtExit(writer: java.io.Flushable) =\n\
        Runtime.getRuntime().addShutdownHook(Thread { runCatching { writer.flush() } })",
    remedy: "flush()",
    ..Rewrite::of(Slip::NotFlushed)
};

const MIXED_INPUT: Rewrite = Rewrite {
    is_suspected: |code, stderr| code.count(r"System\.`in`") > 1 || jvm::may_have_run_out_of_input(stderr),
    sites: &[(r"System\.`in`", "GridstepInput")],
    helper: HELPER,
    ..Rewrite::of(Slip::MixedInput)
};

const SHARED_ROWS: Rewrite = Rewrite {
    sites: &[
        (r"\b\w+\.(?:clone|copyOf|toList|toMutableList|toTypedArray)\(\)", "$0.let(::gridstepCopy)"),
        (r"\b(?:Array|List|MutableList)\([^()]*\)\s*\{\s*(?:[a-z]\w*|\w+\[it\])\s*\}", "$0.let(::gridstepCopy)"),
        (r"(?m)\b(\w+\[\w+\]) *= *([a-z]\w*(?:\[\w+\])?) *$", "$1 = gridstepCopy($2)"),
    ],
    helper: HELPER,
    remedy: "Array(n) { board[it].copyOf() }",
    ..Rewrite::of(Slip::SharedRows)
};

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_class_that_holds_main() {
        let cases = [
            ("data class P(val r: Int)\nfun main() {}", "MainKt"),
            ("// package a\npackage boj.`1000`\nfun main() {}", "boj.1000.MainKt"),
            ("@file:JvmName(\"Main\")\nfun main() {}", "Main"),
            ("class P(val r: Int)\nobject Q { @JvmStatic\n fun main(a: Array<String>) {} }", "Q"),
            ("object S { @kotlin.jvm.JvmStatic @Throws(E::class) public fun main(a: Array<String>) {} }", "S"),
            ("class R { companion object { @JvmStatic fun main(a: Array<String>) {} } }", "R"),
        ];
        for (source, class) in cases {
            assert_eq!(super::main_class(source), class, "{source}");
        }
    }
}
