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
mod tokens;
mod tools;

pub(crate) use build::{Built, Runnable, build};
pub(crate) use canary::check_runtime;
pub(crate) use caveat::Caveat;
pub(crate) use compile::without_folder;
pub(crate) use error::BuildError;
pub use language::Language;
pub use solution::Solution;
pub(crate) use tools::Tools;
