//! All that gridstep knows of a language, as one value.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use super::Language;
use crate::message::{Lang, Text};
use crate::problem::Site;
use crate::problem::conventions::Conventions;
use crate::process::Run;
use crate::toolchain::caveat::Caveat;
use crate::toolchain::crash::Crash;
use crate::toolchain::error::BuildError;
use crate::toolchain::harness::Harness;
use crate::toolchain::instruments::Instruments;
use crate::toolchain::recipe::{Recipe, RunCommand, Word};
use crate::toolchain::refusal::Refusal;
use crate::toolchain::slips::Slips;
use crate::toolchain::tools::{ToolSearch, Tools};

pub(in crate::toolchain) struct Definition {
    /// The name on the command line and in JSON.
    pub id: &'static str,
    /// Other names that the command line takes.
    pub aliases: &'static [&'static str],
    /// The endings of files that are taken for this language, the usual one first.
    pub endings: &'static [&'static str],
    pub line_comment: &'static str,
    pub allowance: Allowance,
    /// How many starts of a native program take as long as one start of a program in this language.
    pub start_cost: usize,

    pub tool: ToolSearch,
    pub install: Install,
    pub variables: Variables,
    /// How to compile and run a source with the tool that was found. The flags are those of the tools' site.
    pub recipe: fn(SourceFile<'_>, PathBuf, &mut Tools<'_>) -> Result<Recipe, BuildError>,
    pub files: Files,
    /// A program that prints `ready`. If even this fails, the machine is at fault and not the solution.
    pub canary: &'static str,

    pub errors: Errors,
    pub instruments: Instruments,
    pub slips: Slips,
    /// `None` for a language that starts quickly enough as it is.
    pub warm_runtime: Option<WarmRuntime>,
    /// `None` for a language in which no function can be judged.
    pub harness: Option<Harness>,
    pub hints: Hints,
}

#[derive(Clone, Copy)]
pub(in crate::toolchain) struct SourceFile<'a> {
    pub text: &'a str,
    /// The ending of its name, in lower case.
    pub ending: &'a str,
}

/// How a solution lies in files.
pub(in crate::toolchain) struct Files {
    /// The name under which a source is saved, if that is not `Main` with the language's ending.
    pub saved_name: Option<fn(&str, Site) -> String>,
    /// `None` for a language in which a solution is always one file.
    pub linking: Option<Linking>,
}

impl Files {
    pub const ONE_CALLED_MAIN: Files = Files { saved_name: None, linking: None };
}

/// How several files make one program.
pub(in crate::toolchain) struct Linking {
    pub contents: fn(&str) -> Contents,
    /// Adds the other sources to the recipe of the one that starts the program.
    pub add: fn(&mut Recipe, &[String]),
}

/// What one file offers to the others, and what it may need of them.
pub(in crate::toolchain) struct Contents {
    pub is_entry_point: bool,
    /// Full names, with `.` between their parts.
    pub declared: BTreeSet<String>,
    /// Every full name that one of its words may stand for.
    pub mentioned: BTreeSet<String>,
}

/// What Baekjoon Online Judge adds to a problem's limits: each is multiplied, and then the extra is added.
#[derive(Clone, Copy)]
pub(in crate::toolchain) struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_mib: u64,
    /// The time limit that a problem states for the language, which takes the place of all that.
    pub stated_time: fn(&Conventions) -> Option<Duration>,
}

impl Allowance {
    pub const NONE: Allowance =
        Allowance { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_mib: 0, stated_time: |_| None };
}

/// A command that installs the tool, for each system.
pub(in crate::toolchain) struct Install {
    pub debian: &'static str,
    pub mac: &'static str,
    pub windows: &'static str,
    /// The oldest version that gridstep's own scripts are made for, if it has any for the language.
    pub oldest: Option<&'static str>,
}

impl Install {
    pub fn advice(&self) -> Text {
        let how = match std::env::consts::OS {
            "windows" => self.windows,
            "macos" => self.mac,
            _ => self.debian,
        };
        match self.oldest {
            Some(oldest) => text!(
                "Install {oldest} or later and try again, for example with: {how}",
                "{oldest} 이상을 설치한 뒤 다시 시도하세요. 예: {how}"
            ),
            None => text!("Install it and try again, for example with: {how}", "설치한 뒤 다시 시도하세요. 예: {how}"),
        }
    }

    pub fn tool_is_missing(&self, tool: &str) -> BuildError {
        let advice = self.advice();
        let (en, ko) = (advice.get(Lang::En), advice.get(Lang::Ko));
        BuildError::Setup(text!(
            "cannot find {tool} on the PATH\n{en}",
            "PATH에서 {tool} 프로그램을 찾지 못했습니다\n{ko}"
        ))
    }
}

/// The environment variables that matter to the language. In a name, a final `*` stands for any ending.
pub(in crate::toolchain) struct Variables {
    /// The tools need these in order to find themselves, so they are passed on.
    pub locators: &'static [&'static str],
    /// These change how the runtime behaves, so they are kept from every run.
    pub switches: &'static [&'static str],
    /// These are set to the same value on every machine.
    pub fixed: &'static [(&'static str, &'static str)],
}

/// How to read what the runtime prints when a program fails.
///
/// A solution can print anything on standard error. So words may count only where they have the form of the runtime's
/// own last report, and the run ended as that runtime would end it.
pub(in crate::toolchain) struct Errors {
    pub read_crash: fn(&Run) -> Option<Crash<'_>>,
    /// The line that one frame of a stack names, if that frame is in the solution's own file.
    pub line_of_frame: fn(&str) -> Option<usize>,
    /// What the runtime says when the system refuses it a thread.
    pub refused_thread: &'static [&'static str],
    /// What the compiler says when it runs out of memory.
    pub compiler_out_of_memory: &'static [&'static str],
}

/// A host is a program of ours that keeps the runtime up, and runs the solution in it again and again.
/// It speaks the protocol of [`Resident`](crate::process::Resident).
pub(in crate::toolchain) struct WarmRuntime {
    /// Turns the solution's recipe into the host's, which keeps the runtime and its flags. The host is built apart
    /// from the solution, so that the cache can keep it.
    pub make_host: fn(&mut Recipe),
    /// The arguments that tell the host which solution to run. `None` if it cannot run this one.
    pub host_arguments: fn(&RunCommand) -> Option<Vec<Word>>,
}

/// What can be said to someone whose source may fare otherwise on the real judge.
pub(in crate::toolchain) struct Hints {
    /// A source that does not compile is also tried in this language.
    pub newer_standard: Option<Alternative>,
    /// A solution that is too slow may be in time in this language.
    pub faster_runtime: Option<FasterRuntime>,
    /// A source that fails gets the note of the first of these that it may need, and that the tool here lacks.
    pub features: &'static [Feature],
    /// What the source's text shows to differ between this machine and the real judge.
    pub caveat_of_source: fn(&str, &Conventions) -> Option<Caveat>,
    /// Why the real judge would refuse a source that runs here, and for which line.
    pub refusal: fn(&str, &Conventions) -> Option<(Refusal, usize)>,
    /// A source that holds none of these words does not read standard input.
    pub ways_to_read: &'static [&'static str],
}

impl Hints {
    pub const NONE: Hints = Hints {
        newer_standard: None,
        faster_runtime: None,
        features: &[],
        caveat_of_source: |_, _| None,
        refusal: |_, _| None,
        ways_to_read: &["stdin"],
    };
}

/// Another language in which the same source can be handed in.
#[derive(Clone, Copy)]
pub(in crate::toolchain) struct Alternative {
    pub language: Language,
    pub note: fn(Site) -> Text,
}

/// Another runtime for the same source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FasterRuntime {
    pub language: Language,
    pub name: &'static str,
    /// The site that lets a solution choose it, and the one that is reported to use it unasked.
    pub offered_by: Site,
    pub used_by: Site,
}

/// Something that the real judge's tool has, and that an older or another tool may lack.
pub(in crate::toolchain) struct Feature {
    /// A program that compiles only where the feature is there.
    pub probe: &'static str,
    /// Whether the lack of it may have led to this message of the compiler.
    pub may_explain_complaint: fn(&str) -> bool,
    /// Whether the lack of it may have led to an exception of this name and with this message.
    pub may_explain_exception: fn(&str, &str) -> bool,
    pub note: fn() -> Text,
}
