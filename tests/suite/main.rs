//! Tests of the program and the public API. Those marked `ignore` need toolchains other than Rust's;
//! `.ci/run` installs them and runs those too.

#[cfg(unix)]
mod completions;
mod corpus;
mod export;
mod generate;
mod inputs;
mod judge;
mod layout;
#[cfg(unix)]
mod machine;
mod manual;
mod models;
mod released;
mod replay;
mod solve;
mod support;
mod unruly;
mod usage;
