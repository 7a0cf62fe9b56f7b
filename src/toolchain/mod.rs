//! From a solution to a command line that runs it, the same on every machine as far as can be.

mod build;
mod cache;
mod canary;
mod caveat;
mod command;
mod compile;
mod environment;
mod error;
mod language;
mod recipe;
mod solution;
mod source;
mod tokens;
mod tools;

pub(crate) use build::{Built, Runnable, build, build_instrumented, read_source};
pub(crate) use canary::check_runtime;
pub(crate) use caveat::Caveat;
pub(crate) use compile::without_folder;
pub(crate) use error::BuildError;
pub use language::Language;
pub(crate) use recipe::instruments;
pub use solution::Solution;
pub(crate) use source::{Source, is_local_name};
pub(crate) use tools::Tools;
