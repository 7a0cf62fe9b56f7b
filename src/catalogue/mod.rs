//! Every problem that gridstep knows, behind one look-up and one type.
//!
//! ```
//! use gridstep::{AnswerFormat, Options, catalogue};
//!
//! let maze = catalogue::find("2178")?;
//! let mut answer = Vec::new();
//! maze.solve(b"2 3\n110\n011\n", AnswerFormat::Judge, &mut answer, &Options::default())?;
//! assert_eq!(answer, b"4\n");
//! # Ok::<(), gridstep::Error>(())
//! ```

// First, so that `folders!` is in scope for the sites.
#[macro_use]
mod folder;

mod address;
mod boj;
#[cfg(test)]
mod contract;
mod kind;
mod look_up;
#[cfg(feature = "export")]
mod package;
mod problem;
mod programmers;
#[cfg(feature = "replay")]
mod report_page;
mod shared;
mod swea;

pub use self::kind::Kind;
pub use self::look_up::{all, find, names};
pub use self::problem::GridProblem;
