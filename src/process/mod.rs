//! Running one program on one input within limits, and leaving nothing behind.

mod job;
mod run;
mod runner;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use job::{Abandon, Limits, Program};
pub use run::Usage;
pub(crate) use run::{Ending, Run};
pub(crate) use runner::Runner;
