//! C#, on .NET.
//!
//! The compiler of the SDK is called directly. `dotnet build` takes many times as long, and may go to the network.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::definition::{Allowance, Definition, Errors, Files, Hints, Install, SourceFile, Variables};
use crate::problem::signature::Signature;
use crate::process::{Ending, Program, Run};
use crate::toolchain::crash::{Crash, CrashKind, CrashMeaning, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::{Checks, CrashSite, Instruments};
use crate::toolchain::recipe::{CompileCommand, Recipe, RunCommand, Word};
use crate::toolchain::slips::{Functions, Rewrite, Slip, Slips};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const CSHARP: Definition = Definition {
    id: "csharp",
    aliases: &["c#", "cs"],
    endings: &["cs"],
    line_comment: "//",
    allowance: Allowance { extra_seconds: 5, memory_factor: 2, extra_mib: 16, ..Allowance::NONE },
    start_cost: 16,
    tool: ToolSearch::named(&["dotnet"]),
    install: Install {
        debian: "apt install dotnet-sdk-8.0",
        mac: "brew install --cask dotnet-sdk",
        windows: "winget install Microsoft.DotNet.SDK.8",
        oldest: None,
    },
    variables: Variables {
        locators: &["DOTNET_ROOT"],
        switches: &["DOTNET_GC*", "DOTNET_TIERED*", "COMPLUS_*"],
        fixed: &[
            ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
            // Otherwise each run opens a socket for debuggers, in the temporary folder.
            ("DOTNET_EnableDiagnostics", "0"),
            // Otherwise the runtime maps a file far larger than a run may write.
            ("DOTNET_EnableWriteXorExecute", "0"),
            // Otherwise numbers and messages follow the user's language, and Linux needs ICU.
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
        ],
    },
    recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "System.Console.Write(\"ready\");",
    errors: Errors {
        read_crash,
        line_of_frame,
        refused_thread: &[],
        compiler_out_of_memory: &["OutOfMemoryException"],
    },
    instruments: Instruments { builds: &[with_lines], read_checks: Some(read_crash_site), ..Instruments::NONE },
    slips: SLIPS,
    warm_runtime: None,
    harness: Some(Harness { add: add_harness, check_alone: None, is_own_frame: |_, _| false, needs_lengths: false }),
    hints: Hints { ways_to_read: &["Console.Read", "Console.In", "OpenStandardInput"], ..Hints::NONE },
};

const ASSEMBLY: &str = "Main.dll";
const STARTER: &str = "Start.dll";

fn recipe(source: SourceFile<'_>, dotnet: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let sdk = newest_sdk(&dotnet, tools)?.ok_or_else(|| CSHARP.install.tool_is_missing("dotnet SDK"))?;
    // The solution runs on a thread that the starter makes, so the process itself needs no deep stack.
    let mut run = RunCommand::in_runtime(&dotnet, Word::built(ASSEMBLY), Program::USUAL_STACK_BYTES);
    run.starter = Some(Word::built(STARTER));
    let mut recipe = Recipe::new(dotnet, "Main.cs", source.text, run);
    recipe.add_source("Usings.cs", include_str!("Usings.cs"));

    // There are too many of these for a command line on Windows.
    let references: String = sdk.references.iter().map(|path| format!("-r:\"{}\"\n", path.display())).collect();
    recipe.add_file("references.rsp", &references);
    recipe.compile.add_flags([sdk.compiler.to_string_lossy()]);
    recipe.compile.add_flags(["-nologo", "-noconfig", "-warn:0", "-utf8output", "-codepage:65001", "@references.rsp"]);
    add_starter(&mut recipe, sdk.major_version);
    recipe.compile.add_flags(["-optimize", "-unsafe", "-define:ONLINE_JUDGE", &format!("-out:{ASSEMBLY}")]);
    Ok(recipe)
}

/// It is an assembly of its own, since one whose statements stand at the top of the file can have no other entry point.
fn add_starter(recipe: &mut Recipe, major_version: u32) {
    let mut command = CompileCommand { sources: vec!["Usings.cs".to_owned()], ..recipe.compile.clone() };
    command.add_flags([format!("-out:{STARTER}")]);
    recipe.compile_helpers = Some(command);
    recipe.add_helper("GridstepStart.cs", include_str!("GridstepStart.cs"));
    recipe.add_helper("GridstepCall.cs", include_str!("GridstepCall.cs"));

    let framework = json!({ "name": "Microsoft.NETCore.App", "version": format!("{major_version}.0.0") });
    let properties = json!({ "System.GC.Concurrent": false });
    let settings = json!({ "runtimeOptions": { "framework": framework, "configProperties": properties } });
    recipe.add_file("Start.runtimeconfig.json", &settings.to_string());
}

struct Sdk {
    major_version: u32,
    compiler: PathBuf,
    /// The assemblies of the standard library, as the compiler wants them.
    references: Vec<PathBuf>,
}

/// Reads the last of the lines such as `8.0.404 [/usr/lib/dotnet/sdk]`. A runtime alone lists none.
fn newest_sdk(dotnet: &Path, tools: &mut Tools<'_>) -> Result<Option<Sdk>, BuildError> {
    let listing = tools.ask(dotnet, &["--list-sdks"])?;
    Ok(listing.lines().rev().find_map(|line| {
        let (version, folder) = line.trim_end().strip_suffix(']')?.split_once(" [")?;
        let major_version = version.split('.').next()?.parse().ok()?;
        let compiler = Path::new(folder).join(version).join("Roslyn/bincore/csc.dll");
        let packs = entries(&Path::new(folder).with_file_name("packs").join("Microsoft.NETCore.App.Ref"));
        let libraries = packs.into_iter().map(|pack| pack.join(format!("ref/net{major_version}.0")));
        let mut references = entries(&libraries.rev().find(|library| library.is_dir())?);
        references.retain(|path| path.extension().is_some_and(|ending| ending == "dll"));
        Some(Sdk { major_version, compiler, references })
    }))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn add_harness(recipe: &mut Recipe, _source: &str, _: &Signature) {
    const AS_LIBRARY: &str = "-target:library";
    recipe.product.run.variables.push(("GRIDSTEP_FUNCTION".into(), "1".into()));
    recipe.compile.add_flags([AS_LIBRARY]);
    // A file with statements at its top can only be a program.
    recipe.adapt_to = |recipe, complaint| complaint.contains("CS8805") && recipe.compile.remove_flag(AS_LIBRARY);
}

/// Reads "Unhandled exception. System.Exception: message" and the frames below it, which the starter prints.
fn read_crash(run: &Run) -> Option<Crash<'_>> {
    if run.ending != Ending::Exited(1) {
        return stack_overflow(run);
    }
    let (_, report) = run.stderr.rsplit_once("Unhandled exception. ")?;
    Crash::from_heading(report.lines().next()?, None, |name, message| match name {
        "System.OutOfMemoryException" => CrashMeaning::OutOfMemory,
        "System.IO.FileNotFoundException" | "System.IO.DirectoryNotFoundException" => {
            CrashMeaning::missing_quoted_file(message)
        }
        _ => CrashMeaning::Other,
    })
}

/// The runtime ends such a run itself, and names no line.
fn stack_overflow(run: &Run) -> Option<Crash<'_>> {
    let has_overflowed = run.ending != Ending::Exited(0) && run.stderr.contains("Stack overflow.\n");
    let kind = CrashKind::Exception { name: "System.StackOverflowException", message: "" };
    has_overflowed.then_some(Crash { kind, meaning: CrashMeaning::StackOverflow, line: None })
}

/// An optimised build would name a wrong line, often the first of the method. So only this one has lines at all.
fn with_lines(recipe: &mut Recipe) {
    recipe.compile.remove_flag("-optimize");
    recipe.compile.add_flags(["-debug:embedded"]);
}

fn read_crash_site(stderr: &str, _warnings: &str) -> Checks {
    let report = stderr.rsplit_once("Unhandled exception. ").map_or("", |(_, report)| report);
    let site = |line| CrashSite { line, is_abort: true, is_stack_overflow: false };
    Checks { crash_site: report.lines().find_map(line_of_frame).map(site), ..Checks::default() }
}

fn line_of_frame(frame: &str) -> Option<usize> {
    number_after("Main.cs:line ", frame)
}

const HELPER: &str = include_str!("GridstepMend.cs");

const SLIPS: Slips = Slips {
    rewrites: &[NOT_FLUSHED, MIXED_INPUT, SHARED_ROWS],
    prints: &[(r"\b[\w.]+\.Write(?:Line)?\(", "System.Console.Write(\"\")")],
    reads: r"\.Read\w*\(",
    functions: Functions { head: r"\bvoid\s+(\w+)\s*\(\s*\)", main: Some(r"\bMain\s*\([^)]*\)\s*\{"), call: "$1();" },
    exits: &[
        (r"\bEnvironment\.Exit\(", "Environment.Exit(0 * ($1) + CODE)"),
        (r"\breturn\s([^;]+)", "return 0 * ($1) + CODE"),
    ],
    slow_idioms: &[],
};

const NOT_FLUSHED: Rewrite = Rewrite {
    sites: &[
        (r"\bnew\s+(?:System\.IO\.)?StreamWriter\s*\(", "GridstepMend.FlushedAtExit($0)"),
        (r"\b(StreamWriter\s+\w+\s*=\s*)(new\s*\([^;]*\))", "$1GridstepMend.FlushedAtExit($2)"),
    ],
    helper: HELPER,
    remedy: "Flush()",
    ..Rewrite::of(Slip::NotFlushed)
};

const MIXED_INPUT: Rewrite = Rewrite {
    is_suspected: |code, _| code.count(r"OpenStandardInput") + usize::from(code.has(r"Console\.(Read|In\b)")) > 1,
    sites: &[(r"(?:System\.)?Console\.OpenStandardInput\(", "new GridstepMend()")],
    support: &[(r"(?:System\.)?Console\.(?:In\.)?(Read\w*)\b", "GridstepMend.ConsoleInput.$1")],
    helper: HELPER,
    ..Rewrite::of(Slip::MixedInput)
};

const SHARED_ROWS: Rewrite = Rewrite {
    sites: &[
        (r"\b\w+\.(?:Clone|ToArray)\(\)|\bEnumerable\.Repeat\(new [^;]*?\.ToArray\(\)", "GridstepMend.Copy($0)"),
        (r"\b(\w+\[\w+\])\s*=\s*([a-z]\w*(?:\[\w+\])?);", "$1 = GridstepMend.Copy($2);"),
    ],
    helper: HELPER,
    remedy: "board.Select(row => row.ToArray()).ToArray()",
    ..Rewrite::of(Slip::SharedRows)
};
