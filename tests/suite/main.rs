//! Tests of the program and the public API. Those marked `ignore` need toolchains other than Rust's;
//! `.ci/run` installs them and runs those too.

mod against;
mod boards;
mod by_student;
mod catalogue;
#[cfg(unix)]
mod completions;
mod corpus;
mod demonstrations;
mod descriptions;
mod export;
mod files;
mod finding_problems;
mod findings;
mod functions;
mod generate;
mod grade;
mod inputs;
#[cfg(target_os = "linux")]
mod interrupts;
mod judge;
#[cfg(target_os = "linux")]
mod kept_work;
#[cfg(target_os = "linux")]
mod kotlin_go_csharp;
mod languages;
mod layout;
mod library;
#[cfg(unix)]
mod machine;
mod manual;
mod models;
mod names;
mod pictures;
mod planted;
mod reasons;
mod released;
mod replay;
mod report_pages;
mod signatures;
mod sites;
mod situations;
mod slips;
#[cfg(target_os = "linux")]
mod slowness;
mod solve;
mod streams;
mod support;
#[cfg(target_os = "linux")]
mod troubles;
mod unruly;
mod usage;
#[cfg(target_os = "linux")]
mod versions;
mod warm;
