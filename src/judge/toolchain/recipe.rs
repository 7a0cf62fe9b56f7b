//! How each language is compiled and run. The flags are those of Baekjoon Online Judge.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Language, Tools, java};
use crate::judge::process::{Ending, Program};
use crate::judge::{JudgeError, Usage};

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
        limits: Usage,
        tools: &mut Tools<'_>,
    ) -> Result<Self, JudgeError> {
        let tool = find_tool(language, tools)?;
        let only = |name: &str| vec![(name.to_owned(), source.to_owned())];
        Ok(match language {
            Language::C => native(tool, only("Main.c"), "-std=gnu99"),
            Language::Cpp => native(tool, only("Main.cpp"), "-std=gnu++17"),
            Language::Rust => {
                let mut compile = Program::new(tool, ["--edition", "2021", "-O", "-o", EXECUTABLE, "Main.rs"]);
                compile
                    .args
                    .extend(stack_flag(cfg!(target_env = "msvc")).map(|flag| format!("-Clink-arg={flag}").into()));
                Recipe { files: only("Main.rs"), compile, run: vec![Word::Built(EXECUTABLE.into())] }
            }
            Language::Java => {
                let names = java::names(source);
                let launcher = which::which(tool.with_file_name("java")).or_else(|_| which::which("java"));
                let launcher = launcher.map_err(|_| JudgeError::Setup(language.missing()))?;
                let mut compile = Program::new(tool, ["-encoding", "UTF-8", "-d", ".", &names.file]);
                if cfg!(target_os = "linux") {
                    // Class names become file names, which need a locale that can spell them.
                    compile.env.push(("LC_ALL".into(), "C.UTF-8".into()));
                }
                let heap = format!("-Xmx{}m", (limits.memory_bytes >> 20).max(16));
                let flags = [
                    "-Xss512m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1",
                    "-DBOJ=1",
                    &heap,
                    "-cp",
                ];
                let run = [plain(launcher)]
                    .into_iter()
                    .chain(flags.map(plain))
                    .chain([Word::Built(".".into()), plain(names.main_class)]);
                Recipe { files: only(&names.file), compile, run: run.collect() }
            }
            Language::Python | Language::PyPy => Recipe {
                files: vec![("Main.py".into(), without_coding_line(source))],
                compile: Program::new(&tool, ["-W", "ignore", "-m", "py_compile", "Main.py"]),
                run: vec![plain(tool), plain("-W"), plain("ignore"), Word::Built("Main.py".into())],
            },
            Language::Node => {
                let name = if path.extension().is_some_and(|ending| ending == "mjs") { "Main.mjs" } else { "Main.cjs" };
                let mut files = only(name);
                files.push(("stdin.cjs".into(), include_str!("stdin.cjs").into()));
                let mut run =
                    vec![plain(&tool), plain("--require"), Word::Built("stdin.cjs".into()), Word::Built(name.into())];
                if cfg!(unix) {
                    // In KiB. It must stay below the real stack, which macOS caps near 64 MiB.
                    let stack = if cfg!(target_os = "linux") { limits.memory_bytes / 2 } else { 48 << 20 };
                    run.insert(1, plain(format!("--stack-size={}", (stack >> 10).min(1 << 20))));
                }
                Recipe { files, compile: Program::new(tool, ["--check", name]), run }
            }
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

fn find_tool(language: Language, tools: &mut Tools<'_>) -> Result<PathBuf, JudgeError> {
    for tool in language.tools().iter().filter_map(|name| which::which(name).ok()) {
        if !matches!(language, Language::Python | Language::PyPy) {
            return Ok(std::path::absolute(tool)?);
        }
        // What is on the PATH may be a slow version manager's script, Python 2, or a stub that opens a shop.
        let ask = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";
        let run = tools.run(&Program::new(std::path::absolute(tool)?, ["-I", "-c", ask]), &std::env::current_dir()?)?;
        if run.ending == Ending::Exited(0) && Path::new(&run.stdout).is_file() {
            return Ok(run.stdout.into());
        }
    }
    Err(JudgeError::Setup(language.missing()))
}

fn native(compiler: PathBuf, mut files: Vec<(String, String)>, standard: &str) -> Recipe {
    let mut compile =
        Program::new(compiler, [&files[0].0, "-o", EXECUTABLE, "-O2", "-lm", standard, "-DONLINE_JUDGE", "-DBOJ"]);
    if cfg!(target_vendor = "apple") {
        // Apple's compiler has no static linking, and lacks the header that most contest code includes.
        files.push(("include/bits/stdc++.h".into(), include_str!("stdc++.h").into()));
        compile.args.extend(["-idirafter".into(), "include".into()]);
    } else {
        compile.args.push("-static".into());
    }
    compile.args.extend(stack_flag(false).map(OsString::from));
    Recipe { files, compile, run: vec![Word::Built(EXECUTABLE.into())] }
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
