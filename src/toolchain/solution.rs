//! What the user hands in.

use std::ffi::OsString;
use std::path::PathBuf;

use super::error::BuildError;
use super::language::Language;

/// A program to judge. It reads an input on standard input and prints its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Solution {
    /// One source file. Without a language, its ending decides.
    Source(PathBuf, Option<Language>),
    /// A program and its arguments, run as they are and without a shell.
    /// Arguments that name files are made absolute, since each run starts in an empty folder.
    Command(OsString, Vec<OsString>),
    /// A source that needs other files, as [`among`](Self::among) finds it. A report's lines are those of `entry`.
    #[non_exhaustive]
    Linked {
        /// The file that starts the program.
        entry: PathBuf,
        /// The files that it seems to need. They are left out if it can be built without them.
        others: Vec<PathBuf>,
        /// The language of them all.
        language: Language,
    },
}

impl Solution {
    /// What a report calls it. It is not yet safe for a terminal.
    pub(crate) fn name(&self) -> String {
        match self {
            Solution::Source(path, _) | Solution::Linked { entry: path, .. } => path.to_string_lossy().into_owned(),
            Solution::Command(program, _) => program.to_string_lossy().into_owned(),
        }
    }

    pub(crate) fn language(&self) -> Result<Option<Language>, BuildError> {
        match self {
            Solution::Source(path, given) => Language::of_source(path, *given).map(Some),
            Solution::Linked { language, .. } => Ok(Some(*language)),
            Solution::Command(..) => Ok(None),
        }
    }
}
