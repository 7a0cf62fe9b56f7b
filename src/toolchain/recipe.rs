//! How each language is compiled and run. The flags are those of Baekjoon Online Judge.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::error::BuildError;
use super::java;
use super::language::Language;
use super::tools::Tools;
use crate::process::{Limits, Program};

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };
/// Linked into programs where the system cannot set it for each run.
const STACK_BYTES: u64 = 512 << 20;

/// An argument of the command that runs a solution.
enum Word {
    Plain(OsString),
    /// A path inside the build's folder.
    Built(String),
}

fn plain(word: impl Into<OsString>) -> Word {
    Word::Plain(word.into())
}

pub(super) struct Recipe {
    /// Names and contents. The source is always saved as UTF-8, under a name that no tool stumbles over.
    pub files: Vec<(String, String)>,
    /// Runs in the folder that holds the files.
    pub compile: Program,
    run: Vec<Word>,
}

impl Recipe {
    pub fn new(
        language: Language,
        source: &str,
        path: &Path,
        limits: Limits,
        tools: &mut Tools<'_>,
    ) -> Result<Self, BuildError> {
        let tool = tools.find(language)?;
        Ok(match language {
            Language::C => native(tool, file("Main.c", source), "-std=gnu99"),
            Language::Cpp => native(tool, file("Main.cpp", source), "-std=gnu++17"),
            Language::Rust => rust(tool, source),
            Language::Java => java(tool, source, limits)?,
            Language::Python | Language::PyPy => python(tool, source),
            Language::Node => node(tool, source, path.extension().is_some_and(|ending| ending == "mjs"), limits),
        })
    }

    /// Everything that the build's result depends on.
    pub fn fingerprint(&self) -> String {
        let tool_changed = std::fs::metadata(&self.compile.path).and_then(|tool| tool.modified()).ok();
        format!("{:?}", (&self.compile, tool_changed, &self.files))
    }

    pub fn run_in(&self, folder: &Path) -> Program {
        let mut words = self.run.iter().map(|word| match word {
            Word::Plain(word) => word.clone(),
            Word::Built(name) => folder.join(name).into(),
        });
        Program { path: words.next().unwrap_or_default(), args: words.collect(), env: self.compile.env.clone() }
    }
}

fn file(name: &str, content: &str) -> (String, String) {
    (name.to_owned(), content.to_owned())
}

fn native(compiler: PathBuf, source: (String, String), standard: &str) -> Recipe {
    let mut compile =
        Program::new(compiler, [&source.0, "-o", EXECUTABLE, "-O2", "-lm", standard, "-DONLINE_JUDGE", "-DBOJ"]);
    let mut files = vec![source];
    if cfg!(target_vendor = "apple") {
        // Apple's compiler has no static linking, and lacks the header that most contest code includes.
        files.push(file("include/bits/stdc++.h", include_str!("stdc++.h")));
        compile.args.extend(["-idirafter".into(), "include".into()]);
    } else {
        compile.args.push("-static".into());
    }
    compile.args.extend(stack_flag(false).map(OsString::from));
    Recipe { files, compile, run: vec![Word::Built(EXECUTABLE.into())] }
}

fn rust(compiler: PathBuf, source: &str) -> Recipe {
    let mut compile = Program::new(compiler, ["--edition", "2021", "-O", "-o", EXECUTABLE, "Main.rs"]);
    compile.args.extend(stack_flag(cfg!(target_env = "msvc")).map(|flag| format!("-Clink-arg={flag}").into()));
    Recipe { files: vec![file("Main.rs", source)], compile, run: vec![Word::Built(EXECUTABLE.into())] }
}

fn java(compiler: PathBuf, source: &str, limits: Limits) -> Result<Recipe, BuildError> {
    /// The first serves up to Java 17. Later versions print in the system's code page without the others.
    const UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
    let names = java::names(source);
    let launcher = which::which(compiler.with_file_name("java")).or_else(|_| which::which("java"));
    let launcher = launcher.map_err(|_| BuildError::Setup(Language::Java.missing()))?;
    let mut compile = Program::new(compiler, ["-encoding", "UTF-8", "-d", ".", &names.file]);
    compile.args.extend(UTF8.map(|flag| format!("-J{flag}").into()));
    if cfg!(target_os = "linux") {
        // Class names become file names, which need a locale that can spell them.
        compile.env.push(("LC_ALL".into(), "C.UTF-8".into()));
    }
    let heap = format!("-Xmx{}m", (limits.memory_bytes >> 20).max(16));
    let flags = ["-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1", &heap];
    let mut run = vec![plain(launcher)];
    run.extend(flags.into_iter().chain(UTF8).map(plain));
    run.extend([plain("-cp"), Word::Built(".".into()), plain(names.main_class)]);
    Ok(Recipe { files: vec![file(&names.file, source)], compile, run })
}

fn python(interpreter: PathBuf, source: &str) -> Recipe {
    let mut files = vec![file("Main.py", &without_coding_line(source))];
    if cfg!(windows) {
        files.insert(0, file("deep_stack.py", include_str!("deep_stack.py")));
    }
    let mut compile = Program::new(&interpreter, ["-W", "ignore", "-m", "py_compile", "Main.py"]);
    // Otherwise Windows prints in its code page, and a character outside that is an exception.
    compile.env.push(("PYTHONIOENCODING".into(), "utf-8".into()));
    let mut run = vec![plain(interpreter), plain("-W"), plain("ignore")];
    run.extend(files.iter().map(|(name, _)| Word::Built(name.clone())));
    Recipe { files, compile, run }
}

fn node(interpreter: PathBuf, source: &str, is_module: bool, limits: Limits) -> Recipe {
    let name = if is_module { "Main.mjs" } else { "Main.cjs" };
    // It must stay below the real stack, which is 8 MiB on Windows and near 64 MiB on macOS.
    let stack_bytes = match std::env::consts::OS {
        "linux" => (limits.memory_bytes / 2).min(1 << 30),
        "windows" => 7 << 20,
        _ => 48 << 20,
    };
    let stack = plain(format!("--stack-size={}", stack_bytes >> 10));
    let preload = [plain("--require"), Word::Built("stdin.cjs".into())];
    Recipe {
        files: vec![file(name, source), file("stdin.cjs", include_str!("stdin.cjs"))],
        run: [plain(&interpreter), stack].into_iter().chain(preload).chain([Word::Built(name.into())]).collect(),
        compile: Program::new(interpreter, ["--check", name]),
    }
}

fn stack_flag(is_msvc: bool) -> Option<String> {
    match std::env::consts::OS {
        "windows" if is_msvc => Some(format!("/STACK:{STACK_BYTES}")),
        "windows" => Some(format!("-Wl,--stack,{STACK_BYTES}")),
        "macos" => Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}")),
        _ => None,
    }
}

/// The source has been decoded already, so a declaration such as `# coding: cp949` would now be wrong.
fn without_coding_line(source: &str) -> String {
    let is_declaration =
        |line: &str| line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    source
        .split_inclusive('\n')
        .enumerate()
        .map(|(at, line)| if at < 2 && is_declaration(line) { "\n" } else { line })
        .collect()
}
