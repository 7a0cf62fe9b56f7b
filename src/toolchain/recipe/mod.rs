//! How each language is compiled and run. The flags are those of Baekjoon Online Judge.

pub(crate) mod instruments;
mod java;
mod java_names;
mod native;
mod node;
mod python;
pub(super) mod warm;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub(super) use self::java_names::line_against_main;
use super::caveat::Caveat;
use super::environment;
use super::error::BuildError;
use super::language::Language;
use super::tools::Tools;
use crate::process::{Limits, Program};

/// Where a compiler lists the files that it has read.
pub(super) const DEPENDENCY_FILE: &str = "Main.d";
/// A larger stack would make the system refuse new threads, since each gets as much.
const MOST_STACK_BYTES: u64 = 1 << 30;

/// A stack that may take up all of a solution's memory, as on the real judge.
pub(super) fn deep_stack_bytes(limits: Limits) -> u64 {
    limits.memory_bytes.min(MOST_STACK_BYTES)
}

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    language: Language,
    /// Names and contents. The source is always saved as UTF-8, under a name that no tool stumbles over.
    pub files: Vec<(String, String)>,
    /// Runs with `args`, in the folder that holds the files.
    pub compiler: PathBuf,
    pub args: Vec<String>,
    pub keeps_warnings: bool,
    pub product: Product,
}

/// What there is to know of a finished build.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Product {
    command: Vec<Word>,
    stack_bytes: u64,
    pub caveat: Option<Caveat>,
    pub warnings: String,
}

/// A word of the command that runs a solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Word {
    Plain(OsString),
    /// A path inside the build's folder.
    Built(String),
}

impl Recipe {
    pub fn new(language: Language, source: &str, tools: &mut Tools<'_>) -> Result<Self, BuildError> {
        let compiler = tools.find(language)?;
        let stack_bytes = deep_stack_bytes(tools.limits);
        let product = Product { command: Vec::new(), stack_bytes, caveat: None, warnings: String::new() };
        let mut recipe =
            Recipe { language, files: Vec::new(), compiler, args: Vec::new(), keeps_warnings: false, product };
        match language {
            Language::C => native::c_family(&mut recipe, "Main.c", source, "-std=gnu99", tools)?,
            Language::Cpp => native::c_family(&mut recipe, "Main.cpp", source, "-std=gnu++17", tools)?,
            // This spelling is also known to the compilers that came before the standard did.
            Language::Cpp20 => native::c_family(&mut recipe, "Main.cpp", source, "-std=gnu++2a", tools)?,
            Language::Rust => native::rust(&mut recipe, source, tools)?,
            Language::Java => java::fill(&mut recipe, source, tools.limits)?,
            Language::Python | Language::PyPy => python::fill(&mut recipe, source),
            Language::Node => node::fill(&mut recipe, source, tools.limits),
        }
        Ok(recipe)
    }

    /// Has JavaScript run as an ES module.
    pub fn make_module(&mut self) {
        node::make_module(self);
    }

    /// Changes the recipe if the compiler's complaint may be about that, and not about the source.
    /// Each change is made only once.
    pub fn adapt_to(&mut self, complaint: &str) -> bool {
        match self.language {
            Language::C => native::link_dynamically(self, complaint) || native::allow_old_c(self, complaint),
            Language::Cpp | Language::Cpp20 => native::link_dynamically(self, complaint),
            Language::Java => java::allow_any_release(self, complaint),
            Language::Node => node::wants_module(complaint) && node::make_module(self),
            Language::Rust | Language::Python | Language::PyPy => false,
        }
    }

    /// Everything that the build's result depends on, but for the files that the source includes.
    pub fn fingerprint(&self) -> String {
        let compiler_changed = fs::metadata(&self.compiler).and_then(|about| about.modified()).ok();
        format!("{:?}", (self, compiler_changed))
    }

    fn add_file(&mut self, name: &str, content: &str) {
        self.files.push((name.to_owned(), content.to_owned()));
    }

    fn add_args(&mut self, args: impl IntoIterator<Item = impl Into<String>>) {
        self.args.extend(args.into_iter().map(Into::into));
    }

    /// False if there was no such argument.
    fn remove_arg(&mut self, unwanted: &str) -> bool {
        self.args.extract_if(.., |arg| arg == unwanted).count() > 0
    }

    fn run_with(&mut self, words: impl IntoIterator<Item = impl Into<OsString>>) {
        self.product.command.extend(words.into_iter().map(|word| Word::Plain(word.into())));
    }

    fn run_with_built(&mut self, name: &str) {
        self.product.command.push(Word::Built(name.to_owned()));
    }
}

impl Product {
    pub fn program_in(&self, folder: &Path) -> Program {
        let mut words = self.command.iter().map(|word| match word {
            Word::Plain(word) => word.clone(),
            Word::Built(name) => folder.join(name).into(),
        });
        let path = words.next().unwrap_or_default();
        Program { path, args: words.collect(), env: environment::for_source(), stack_bytes: self.stack_bytes }
    }
}
