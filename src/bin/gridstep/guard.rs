//! No run replaces or deletes a file that it reads.
//!
//! Each file of the user's is opened here, or named here if the library or another program will open it. Each write
//! asks here first. A verb also asks before its work, so that none of that is wasted.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use gridstep::text;
use same_file::{Handle, is_same_file};
use walkdir::WalkDir;

use crate::console::{Console, shown};

/// Something that this run reads. A file is kept by its path, since an editor may replace it during `--watch`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Input {
    File(PathBuf),
    Standard,
}

fn inputs() -> MutexGuard<'static, BTreeSet<Input>> {
    static INPUTS: Mutex<BTreeSet<Input>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Protects a file that something else will read. It need not be there.
pub fn protect(path: &Path) {
    inputs().insert(Input::File(path.to_owned()));
}

/// Protects the file that standard input comes from, if it does.
pub fn protect_standard_input() {
    inputs().insert(Input::Standard);
}

/// Opens a file to read it, and protects it.
pub fn open(path: &Path) -> io::Result<File> {
    protect(path);
    File::open(path)
}

/// Reads a whole file, and protects it.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    protect(path);
    fs::read(path)
}

/// Whether this run reads anything at all.
pub fn protects_anything() -> bool {
    !inputs().is_empty()
}

/// Whether this run reads the file, under this name or any other.
pub fn is_protected(path: &Path) -> bool {
    input_at(path).is_some()
}

/// Refuses to write over a file that this run reads.
pub fn check_file(output: &Path, console: Console) -> Result<()> {
    input_at(output).map_or(Ok(()), |input| Err(refusal(output, &input, console)))
}

/// Refuses to take away a file or a whole folder, if this run reads anything in it or through it.
pub fn check_tree(root: &Path, console: Console) -> Result<()> {
    if root.symlink_metadata().is_err() {
        return Ok(());
    }
    for entry in WalkDir::new(root).follow_root_links(false) {
        let entry = entry.map_err(io::Error::from)?;
        let behind_a_link = || entry.path_is_symlink().then(|| input_behind(entry.path()))?;
        if let Some(input) = input_at(entry.path()).or_else(behind_a_link) {
            return Err(refusal(root, &input, console));
        }
    }
    Ok(())
}

/// The input that is the same file as `path`.
fn input_at(path: &Path) -> Option<Input> {
    // Only plain files are compared. Merely opening a pipe can disturb whoever is at its other end.
    let size_of = |path: &Path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|about| about.len());
    let size = size_of(path)?;
    let is_same = |input: &Input| -> io::Result<bool> {
        Ok(match input {
            Input::File(file) => size_of(file) == Some(size) && is_same_file(file, path)?,
            Input::Standard => Handle::stdin()? == Handle::from_path(path)?,
        })
    };
    // A file that cannot be opened is not one that is read.
    inputs().iter().find(|input| is_same(input).unwrap_or(false)).cloned()
}

/// An input whose path goes through this link to a folder, and so would lead nowhere without it.
fn input_behind(link: &Path) -> Option<Input> {
    let is_the_link = |part: &Path| part.is_symlink() && part.is_dir() && is_same_file(part, link).unwrap_or(false);
    let is_behind = |input: &&Input| matches!(input, Input::File(file) if file.ancestors().any(is_the_link));
    link.is_dir().then(|| inputs().iter().find(is_behind).cloned())?
}

fn refusal(output: &Path, input: &Input, console: Console) -> anyhow::Error {
    let output = shown(output);
    let input = match input {
        Input::File(file) => shown(file),
        Input::Standard => "<stdin>".to_owned(),
    };
    console.error(&text!(
        "this command reads {input}, so it cannot replace {output}; choose another name for the output",
        "{output}에 저장하면 이 명령이 읽는 파일({input})이 사라집니다. 다른 이름으로 저장하세요"
    ))
}
