//! Solve, replay and judge four grid simulations from Baekjoon Online Judge:
//! [`firestorm`], [`garden`], [`bomberman`] and [`bombardment`].
//!
//! ```
//! use gridstep::{Options, Problem, firestorm::Firestorm};
//!
//! let options = Options::default();
//! let input = Firestorm.parse(b"1 1\n5 5\n5 0\n1\n", &options)?;
//! let answer = Firestorm.solve(input, &options)?;
//! assert_eq!((answer.total(), answer.largest_lump()), (12, 3));
//! # Ok::<(), gridstep::InputError>(())
//! ```
//!
//! [`Problem`] is the typed way in, and [`problems::find`] looks a problem up by name. A problem of your own gets
//! generators from [`Cases`], the judge from [`Judged`], replays from [`Replayed`] and packages from [`Packaged`].
//!
//! With `default-features = false` the crate reads, solves, validates and generates. The features `judge`,
//! `replay` and `export` each add the module of that name, and `cli` adds the program.

mod any;
pub mod cases;
#[cfg(feature = "export")]
pub mod export;
mod grid;
#[cfg(feature = "judge")]
pub mod judge;
mod lang;
mod limit;
pub mod mistake;
mod options;
mod package;
mod parallel;
mod problem;
pub mod problems;
#[cfg(feature = "replay")]
pub mod replay;
pub mod scene;
mod simd;
mod statement;
pub mod text;

#[cfg(test)]
mod tests;

pub use any::{AnswerFormat, AnyProblem, Error};
pub use cases::Cases;
pub use grid::{BitGrid, Cell, Grid};
pub use lang::{Lang, Text};
pub use limit::Limit;
pub use mistake::Judged;
pub use options::{Engine, Event, Options, Stage};
pub use package::{Packaged, Programs};
pub use problem::{Described, Info, Output, Problem};
pub use problems::{bombardment, bomberman, firestorm, garden};
pub use scene::Replayed;
pub use text::{ErrorKind, InputError};
