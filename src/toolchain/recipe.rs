//! How to compile and run one program.
//!
//! Both commands keep their parts apart until they are run. So a tracer or a host can be added to a recipe by
//! changing one part, with no search through a list of words.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::cache::stamp;
use super::caveat::Caveat;
use crate::process::{Limits, Program};

/// A compiler lists the files that it has read in this file, so that the cache can tell when one has changed.
pub(super) const DEPENDENCY_FILE: &str = "Main.d";
/// Where a build keeps the other files of a solution that has several.
pub(super) const FOLDER_OF_OTHERS: &str = "gridstep_others";
/// A larger stack would make the system refuse new threads, since each gets as much.
const MOST_STACK_BYTES: u64 = 1 << 30;

/// A stack that may take up all of a solution's memory, as on the real judge.
pub(super) fn deep_stack_bytes(limits: Limits) -> u64 {
    limits.memory_bytes.min(MOST_STACK_BYTES)
}

#[derive(Clone)]
pub(super) struct Recipe {
    /// Names and contents. The source is always saved as UTF-8, under a name that no tool stumbles over.
    pub files: Vec<(String, String)>,
    pub compile: CompileCommand,
    /// A second compiler, for helpers of ours that cannot be built with the solution. It runs only if it has sources.
    pub compile_helpers: Option<CompileCommand>,
    /// What the source starts with, if that is worth compiling once for all sources. It changes nothing but the wait.
    pub header: Option<Header>,
    pub keeps_warnings: bool,
    pub product: Product,
    /// Changes the recipe if the compiler's complaint may be about the recipe and not about the source, and says
    /// whether it did. It must make each change only once, since the compiler is run again after every change.
    pub adapt_to: fn(&mut Recipe, &str) -> bool,
}

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub text: &'static str,
    /// The name and the content of a file that stands in for the header where the compiler lacks it.
    pub stand_in: (&'static str, &'static str),
    /// What tells the compiler, beside the recipe's own flags, that it is given a header.
    pub flags: &'static [&'static str],
}

/// It runs in the folder that holds the recipe's files.
#[derive(Clone, Debug, Default)]
pub(super) struct CompileCommand {
    pub tool: PathBuf,
    pub flags: Vec<String>,
    pub sources: Vec<String>,
    /// These follow the sources, since a linker looks in a library only for what earlier files have asked for.
    pub link_flags: Vec<String>,
}

/// What there is to know of a finished build. The cache keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Product {
    pub run: RunCommand,
    pub caveat: Option<Caveat>,
    pub warnings: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RunCommand {
    /// The interpreter or virtual machine. A native program has none.
    pub runtime: Option<OsString>,
    pub flags: Vec<Word>,
    /// A program of ours that the runtime starts first, and that then starts the entry point.
    pub starter: Option<Word>,
    /// The executable, script or class.
    pub entry_point: Word,
    pub stack_bytes: u64,
    /// Environment variables that it gets besides the usual ones.
    pub variables: Vec<(OsString, OsString)>,
}

/// A word of a command that runs a build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Word {
    Plain(String),
    /// A path inside the build's folder. The folder is new each time that the build is taken from the cache.
    Built(String),
    /// Several such paths, joined as in the PATH.
    BuiltList(Vec<String>),
}

impl Recipe {
    /// A recipe that saves one source under this name, and gives it to the tool with no flags yet.
    pub fn new(tool: PathBuf, file_name: &str, source: &str, run: RunCommand) -> Self {
        let mut recipe = Recipe {
            files: Vec::new(),
            compile: CompileCommand { tool, ..CompileCommand::default() },
            compile_helpers: None,
            header: None,
            keeps_warnings: false,
            product: Product { run, caveat: None, warnings: String::new() },
            adapt_to: |_, _| false,
        };
        recipe.add_source(file_name, source);
        recipe
    }

    /// Adds a file that the compiler is not given by name, such as a header.
    pub fn add_file(&mut self, name: &str, content: &str) {
        self.files.push((name.to_owned(), content.to_owned()));
    }

    pub fn add_source(&mut self, name: &str, content: &str) {
        self.add_file(name, content);
        self.compile.sources.push(name.to_owned());
    }

    /// The compiler lists the headers of only its last source for the cache, so the solution must stay last.
    pub fn add_source_in_front(&mut self, name: &str, content: &str) {
        self.add_source(name, content);
        self.compile.sources.rotate_right(1);
    }

    /// Adds a source of our own, such as a harness.
    pub fn add_helper(&mut self, name: &str, content: &str) {
        self.add_file(name, content);
        self.compile_helpers.as_mut().unwrap_or(&mut self.compile).sources.push(name.to_owned());
    }

    /// Takes the sources away and leaves the other files, so that another program can be built in the same way.
    pub fn remove_sources(&mut self) {
        let sources = std::mem::take(&mut self.compile.sources);
        self.files.retain(|(name, _)| !sources.contains(name));
    }

    /// Everything that the build's result depends on, but for the files that the source includes.
    pub fn fingerprint(&self) -> String {
        let compiler = stamp(&self.compile.tool).ok();
        let commands = (&self.compile, &self.compile_helpers);
        format!("{:?}", (&self.files, commands, self.keeps_warnings, &self.product, compiler))
    }
}

impl CompileCommand {
    pub fn add_flags(&mut self, flags: impl IntoIterator<Item = impl Into<String>>) {
        self.flags.extend(flags.into_iter().map(Into::into));
    }

    /// Removes a flag of the compiler or of the linker, and says whether it was there.
    pub fn remove_flag(&mut self, unwanted: &str) -> bool {
        let count_before = self.flags.len() + self.link_flags.len();
        self.flags.retain(|flag| flag != unwanted);
        self.link_flags.retain(|flag| flag != unwanted);
        self.flags.len() + self.link_flags.len() < count_before
    }

    pub fn arguments(&self) -> Vec<&String> {
        self.flags.iter().chain(&self.sources).chain(&self.link_flags).collect()
    }
}

impl RunCommand {
    pub fn native(executable: &str, stack_bytes: u64) -> Self {
        RunCommand {
            runtime: None,
            flags: Vec::new(),
            starter: None,
            entry_point: Word::built(executable),
            stack_bytes,
            variables: Vec::new(),
        }
    }

    pub fn in_runtime(runtime: &Path, entry_point: Word, stack_bytes: u64) -> Self {
        let runtime = Some(runtime.into());
        RunCommand { runtime, flags: Vec::new(), starter: None, entry_point, stack_bytes, variables: Vec::new() }
    }

    pub fn add_flags(&mut self, flags: impl IntoIterator<Item = impl Into<String>>) {
        self.flags.extend(flags.into_iter().map(|flag| Word::Plain(flag.into())));
    }

    /// Adds a flag whose value is a file or folder of the build.
    pub fn add_path_flag(&mut self, flag: &str, built: &str) {
        self.flags.extend([Word::Plain(flag.to_owned()), Word::built(built)]);
    }

    /// The command for a build that lies in this folder.
    pub fn program_in(&self, folder: &Path, mut env: Vec<(OsString, OsString)>) -> Program {
        let words = self.flags.iter().chain(&self.starter).chain([&self.entry_point]);
        let mut args: Vec<_> = words.map(|word| word.in_folder(folder)).collect();
        let path = self.runtime.clone().unwrap_or_else(|| args.remove(0));
        env.extend(self.variables.iter().cloned());
        Program { path, args, env, stack_bytes: self.stack_bytes }
    }
}

impl Word {
    pub fn built(name: &str) -> Self {
        Word::Built(name.to_owned())
    }

    pub fn in_folder(&self, folder: &Path) -> OsString {
        match self {
            Word::Plain(word) => word.into(),
            Word::Built(name) => folder.join(name).into(),
            Word::BuiltList(names) => {
                let separator = OsStr::new(if cfg!(windows) { ";" } else { ":" });
                let paths: Vec<OsString> = names.iter().map(|name| folder.join(name).into()).collect();
                paths.join(separator)
            }
        }
    }
}
