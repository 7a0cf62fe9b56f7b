//! Running programs on Unix, by way of a helper process.
//!
//! Unix counts a child's peak memory from its parent's at the time of the spawn, and the judge can be large.
//! So programs are started by a helper that stays small. The helper also outlives a judge that is killed,
//! just long enough to kill the solution.

#[cfg_attr(target_os = "linux", path = "census_linux.rs")]
mod census;
mod helper;
mod relay;
mod supervisor;
mod tree;

pub(super) use supervisor::{Host, Supervisor};
