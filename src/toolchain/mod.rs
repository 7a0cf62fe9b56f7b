//! From a solution to a command line that runs it, the same on every machine as far as can be.
//!
//! All that is particular to one language is in `language/`. The other files treat every language alike.

mod build;
mod cache;
mod canary;
mod caveat;
mod code;
mod command;
mod compile;
mod crash;
mod error;
mod features;
mod function;
mod grouping;
mod harness;
pub(crate) mod instruments;
mod kept_build;
mod language;
mod mends;
mod precompiled;
mod recipe;
mod refusal;
mod slips;
mod solution;
mod source;
mod tools;

pub(crate) use build::{Built, CompileFailure, Runnable, build, build_instrumented, build_variant, read_source};
pub(crate) use cache::{CacheEntry, Stamp, stamp};
pub(crate) use canary::check_runtime;
pub(crate) use caveat::Caveat;
pub(crate) use compile::without_folder;
pub(crate) use crash::{Crash, CrashKind, CrashMeaning, has_aborted, may_be_an_abort};
pub(crate) use error::BuildError;
pub(crate) use features::SuspectedFeature;
pub(crate) use function::{in_one_spelling, is_no_value};
pub use language::Language;
pub(crate) use language::{FasterRuntime, deepest_line, read_crash, tools_for_sources, was_refused_a_thread};
pub(crate) use mends::{Mend, Symptoms};
pub(crate) use refusal::Refusal;
pub(crate) use slips::{Slip, SlowIdiom};
pub use solution::Solution;
pub(crate) use source::{Source, Variant, is_local_name, spellings_of_name};
pub(crate) use tools::Tools;
