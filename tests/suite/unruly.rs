//! Judging `tests/programs/unruly.rs`, a solution to bomberman that misbehaves on request.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Ran, feed, gridstep, is_under_wine, repository};

pub static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("unruly{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    if is_under_wine() {
        // Cargo's path has no drive letter, and temporary folders are on another drive.
        return std::path::absolute(program).unwrap();
    }
    // Test runners that use one process a test build it side by side, so each renames its own into place.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = Command::new("rustc")
        .args(["--edition=2021", "-O", "-o"])
        .arg(folder.path().join(&name))
        .arg(repository("tests/programs/unruly.rs"))
        .status();
    assert!(built.unwrap().success());
    fs::rename(folder.path().join(&name), &program).unwrap();
    program
});

pub fn command(flags: &[&str], words: &[&str]) -> Command {
    let mut command = gridstep(["judge", "bomberman"]);
    command.args(flags).arg("--").arg(&*UNRULY).args(words);
    command
}

pub fn judge(flags: &[&str], mode: &str) -> Ran {
    feed(&mut command(flags, &[mode]), "")
}

pub fn report(flags: &[&str], mode: &str) -> Value {
    judge(&[flags, &["--json"]].concat(), mode).json()
}
