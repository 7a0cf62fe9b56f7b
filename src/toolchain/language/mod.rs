//! The languages that the judge builds.
//!
//! Each is one [`Definition`], in a file or folder of its own. To add one, write that file and name it in the two
//! lists below. Nothing else in gridstep names a language.

mod c;
mod csharp;
mod go;
mod java;
mod kotlin;
mod node;
mod python;
mod rust;

// What the languages share:
mod definition;
pub(super) mod environment;
mod jvm;
mod linker;
mod tokens;

use std::io;
use std::path::Path;
use std::time::Duration;

pub(crate) use self::definition::FasterRuntime;
use self::definition::{Allowance, Definition};
pub(super) use self::definition::{Contents, Feature, SourceFile, WarmRuntime};
use super::crash::Crash;
use super::error::BuildError;
use super::harness::Harness;
use super::instruments::Instruments;
use super::recipe::Recipe;
use super::slips::Slips;
use super::tools::Tools;
use crate::message::printable;
use crate::problem::conventions::Conventions;
use crate::problem::{Info, Site};
use crate::process::{Limits, Run, Scratch};

macro_rules! languages {
    ($($name:ident, $about:literal, $definition:path;)*) => {
        /// A language whose source the judge can build and run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = $about] $name,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: &[Language] = &[$(Language::$name),*];

            pub(super) fn definition(self) -> &'static Definition {
                match self {
                    $(Language::$name => &$definition,)*
                }
            }
        }
    };
}

// A new language goes last, since a program may have stored the number of a variant.
languages! {
    C, "C99.", c::C;
    Cpp, "C++17.", c::CPP;
    Rust, "Rust 2021.", rust::RUST;
    Java, "Java.", java::JAVA;
    Python, "CPython 3.", python::PYTHON;
    PyPy, "PyPy 3.", python::PYPY;
    Node, "Node.js.", node::NODE;
    Cpp20, "C++20.", c::CPP20;
    Kotlin, "Kotlin on the Java virtual machine.", kotlin::KOTLIN;
    Go, "Go.", go::GO;
    CSharp, "C# on .NET.", csharp::CSHARP;
}

impl Language {
    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// Other names that the command line takes, such as `c++`.
    pub fn aliases(self) -> &'static [&'static str] {
        self.definition().aliases
    }

    /// The endings of files that are taken for this language, without the dot and the usual one first.
    /// A language that must be asked for by name, as PyPy must, has none.
    pub fn endings(self) -> &'static [&'static str] {
        self.definition().endings
    }

    /// Another language that takes the same source, and often runs it faster.
    pub fn faster_runtime(self) -> Option<Language> {
        self.definition().hints.faster_runtime.map(|faster| faster.language)
    }

    /// The language that a file's ending stands for.
    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = ending_of(path);
        Language::ALL.iter().copied().find(|language| language.endings().contains(&ending.as_str()))
    }

    pub(super) fn of_source(path: &Path, given: Option<Self>) -> Result<Self, BuildError> {
        given.or_else(|| Language::of_file(path)).ok_or_else(|| {
            let name = printable(&path.to_string_lossy());
            BuildError::Setup(text!(
                "cannot tell the language of {name} from its ending",
                "확장자로는 {name} 파일의 언어를 알 수 없습니다",
            ))
        })
    }

    /// A problem's limits with the allowance that its site gives the language.
    /// A finished program has no language, and gets the limits as they are.
    pub(crate) fn allowance(language: Option<Self>, info: &Info, conventions: &Conventions) -> Limits {
        let allowance = language.map_or(Allowance::NONE, |language| language.definition().allowance);
        let usual_time = match conventions.site {
            Site::Programmers => info.time_limit(),
            _ => info.time_limit() * allowance.time_factor + Duration::from_secs(allowance.extra_seconds),
        };
        Limits {
            time: (allowance.stated_time)(conventions).unwrap_or(usual_time),
            memory_bytes: (info.memory_limit_mib() * allowance.memory_factor + allowance.extra_mib) << 20,
        }
    }

    /// How many starts of a native program take as long as one start of a program in this language.
    pub(crate) fn start_cost(self) -> usize {
        self.definition().start_cost
    }

    pub(crate) fn instruments(self) -> &'static Instruments {
        &self.definition().instruments
    }

    pub(crate) fn about_faster_runtime(self) -> Option<FasterRuntime> {
        self.definition().hints.faster_runtime
    }

    /// How many more bytes of memory a faster runtime is allowed than this language is.
    pub(crate) fn more_memory_in(self, faster: Language) -> u64 {
        faster.definition().allowance.extra_mib.saturating_sub(self.definition().allowance.extra_mib) << 20
    }

    pub(super) fn slips(self) -> &'static Slips {
        &self.definition().slips
    }

    /// Whether some code shows any of the usual ways to read standard input.
    pub(crate) fn may_read_input_in(self, code: &str) -> bool {
        self.definition().hints.ways_to_read.iter().any(|words| code.contains(words))
    }

    pub(super) fn harness(self) -> Result<&'static Harness, BuildError> {
        self.definition().harness.as_ref().ok_or_else(|| {
            let with_one = Language::ALL.iter().filter(|language| language.definition().harness.is_some());
            let (language, others) = (self.id(), with_one.map(|language| language.id()).collect::<Vec<_>>().join(", "));
            BuildError::Setup(text!(
                "this problem's solution is a function, which gridstep cannot call in {language}; it can in {others}",
                "이 문제의 풀이는 함수인데, {language} 함수는 호출할 수 없습니다. 쓸 수 있는 언어: {others}"
            ))
        })
    }

    /// Finds the language's tool, and says how to compile and run a source with it.
    pub(super) fn recipe(self, source: SourceFile<'_>, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
        let definition = self.definition();
        match tools.find(definition.tool)? {
            Some(tool) => (definition.recipe)(source, tool, tools),
            None => Err(definition.install.tool_is_missing(definition.tool.names[0])),
        }
    }
}

/// Tools that build and run sources of any language, in the same environment on every machine.
pub(crate) fn tools_for_sources<'a>(
    scratch: &'a Scratch,
    cache: Option<&'a Path>,
    limits: Limits,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
) -> io::Result<Tools<'a>> {
    Tools::new(scratch, cache, limits, environment::for_source(), is_cancelled)
}

/// The ending of a file's name, in lower case. It is empty if there is none.
pub(super) fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

pub(super) fn definitions() -> impl Iterator<Item = &'static Definition> {
    Language::ALL.iter().map(|language| language.definition())
}

/// The report with which a runtime ended a run. Every language is asked, since that of a finished program is not known.
pub(crate) fn read_crash(run: &Run) -> Option<Crash<'_>> {
    definitions().find_map(|definition| (definition.errors.read_crash)(run))
}

/// The line of the first frame of a stack that is in the solution's own file, whatever the language.
pub(crate) fn deepest_line(stack: &str) -> Option<usize> {
    let line_of_frame = |frame: &str| definitions().find_map(|definition| (definition.errors.line_of_frame)(frame));
    stack.lines().find_map(line_of_frame)
}

/// Words alone are enough here, since they can only lead to an error in place of a verdict.
pub(crate) fn was_refused_a_thread(run: &Run) -> bool {
    definitions().any(|definition| run.says(definition.errors.refused_thread))
}
