//! From a solution to a command line that runs it.

mod build;
mod cache;
mod error;
mod java;
mod language;
mod recipe;
mod solution;
mod tools;

pub(crate) use build::{Built, Runnable, build};
pub(crate) use error::BuildError;
pub use language::Language;
pub use solution::Solution;
pub(crate) use tools::Tools;
