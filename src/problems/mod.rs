//! The problems that have tuned engines. They need no feature, while the whole `catalogue` needs `judge`.

pub mod bombardment;
pub mod bomberman;
pub mod firestorm;
pub mod garden;

pub(crate) mod any;
pub(crate) mod registry;

pub use registry::{all, find};
