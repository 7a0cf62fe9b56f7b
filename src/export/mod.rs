//! Test packages for other judges. Nothing here knows which problem it packs, or touches a file.

mod cph;
mod kattis;
mod latex;
mod oj;
mod suite;

use std::io;

use crate::message::Error;
use crate::problem::Packaged;

/// A kind of package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `test` folder for online-judge-tools.
    Oj,
    /// A file of small cases for the VS Code extension Competitive Programming Helper.
    Cph,
    /// A Kattis/ICPC problem package, version 2025-09.
    Kattis,
    /// A Kattis/ICPC problem package in the legacy format.
    KattisLegacy,
}

/// Receives each file of a package: its relative path, with `/` between the parts, and its content.
pub type Files<'a> = &'a mut dyn FnMut(&str, &str) -> io::Result<()>;

/// Makes a package, and returns the number of cases in it. One seed always gives the same files.
pub fn export<P: Packaged>(problem: &P, format: Format, seed: u64, files: Files<'_>) -> Result<usize, Error> {
    let tests = suite::tests(problem, seed, if format == Format::Cph { cph::CAPS } else { suite::PACKAGE_CAPS })?;
    match format {
        Format::Oj => oj::write(&tests, files)?,
        Format::Cph => cph::write(problem.info().name(), &tests, files)?,
        Format::Kattis => kattis::write(problem, &tests, seed, kattis::Version::Current, files)?,
        Format::KattisLegacy => kattis::write(problem, &tests, seed, kattis::Version::Legacy, files)?,
    }
    Ok(tests.len())
}
