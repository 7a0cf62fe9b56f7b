//! The built-in problems.

pub mod bombardment;
pub mod bomberman;
pub mod firestorm;
pub mod garden;

pub(crate) mod any;
mod registry;

pub use registry::{all, find};
