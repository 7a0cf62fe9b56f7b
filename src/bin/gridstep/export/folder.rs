//! Writing a package as a folder, whole or not at all.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::Path;

use anyhow::Result;
use gridstep::export::Format;
use gridstep::{Text, text};

use super::{Args, Package};
use crate::console::{Console, shown};
use crate::ending::{self, Chore};
use crate::{files, guard};

/// Refuses a folder in which the package may not be put. `rehearsal` has the top-level names that the package will.
pub fn check(args: &Args, rehearsal: &Package<'_>, console: Console) -> Result<()> {
    let (name, target) = (shown(&args.output), &files::resolve_output(&args.output, console)?);
    let unwritable = |error: anyhow::Error| files::naming(&args.output, error, console);
    guard::check_file(&args.output, console)?;
    if target.exists() && !target.is_dir() {
        return Err(console.error(&text!("{name} is a file, not a folder", "폴더가 아니라 파일입니다: {name}")));
    }
    let found = names_in(target).map_err(|error| unwritable(error.into()))?;
    // A rehearsal of a whole package takes a while, so it is held only if it can end in a refusal.
    if found.is_empty() || (args.force && !guard::protects_anything()) {
        return Ok(());
    }
    let mut ours = BTreeSet::new();
    rehearsal(&mut |path, _| {
        ours.extend(path.split('/').next().map(OsString::from));
        Ok(())
    })?;
    for replaced in found.intersection(&ours) {
        guard::check_tree(&args.output.join(replaced), console).map_err(unwritable)?;
    }
    if args.force { Ok(()) } else { Err(console.error(&occupied(&name, &listed(found.intersection(&ours))))) }
}

/// Returns how many cases the package has, and what else the user should know.
pub fn write(args: &Args, package: &Package<'_>, console: Console) -> Result<(usize, Vec<Text>)> {
    let target = &files::resolve_output(&args.output, console)?;
    let unwritable = |error: anyhow::Error| files::naming(&args.output, error, console);
    let found = names_in(target).map_err(|error| unwritable(error.into()))?;
    let (cases, written) = write_package(package, target, args.force, console).map_err(unwritable)?;

    let mut notes = Vec::new();
    let kept = listed(found.difference(&written));
    if !kept.is_empty() {
        notes.push(text!(
            "not part of this package, and left in place: {kept}",
            "이 패키지의 일부가 아니어서 그대로 두었습니다: {kept}"
        ));
    }
    let folder_name = target.file_name().unwrap_or_default().as_encoded_bytes();
    let is_plain = folder_name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if matches!(args.format.into(), Format::Kattis | Format::KattisLegacy) && !is_plain {
        notes.push(text!(
            "Kattis tools want a folder name of only a-z and 0-9",
            "Kattis 도구를 쓰려면 폴더 이름에 a-z와 0-9만 있어야 합니다"
        ));
    }
    Ok((cases, notes))
}

/// Builds the package in a draft and moves it into place. Returns how many cases it has, and its top-level names.
fn write_package(
    make: &Package<'_>,
    target: &Path,
    may_replace: bool,
    console: Console,
) -> Result<(usize, BTreeSet<OsString>)> {
    let (_chore, mut draft) = Chore::after(|| {
        // On the same file system as the target, so that moving the finished package is only renaming.
        let draft = files::drafts(0o777).tempdir_in(files::nearest_existing(target))?;
        let path = draft.path().to_owned();
        Ok((draft, move || drop(fs::remove_dir_all(&path))))
    })?;
    let (package, attic) = (draft.path().join("new"), draft.path().join("old"));
    let mut write = |path: &str, content: &str| {
        let _writing = ending::hold_off();
        fs::create_dir_all(files::parent(&package.join(path)))?;
        fs::write(package.join(path), content)
    };
    let cases = make(&mut write)?;
    let written = names_in(&package)?;
    written.iter().try_for_each(|name| guard::check_tree(&target.join(name), console))?;

    let _installing = ending::hold_off();
    let installed = install(&package, target, may_replace.then_some(&attic));
    if installed.is_err() && !names_in(&attic).is_ok_and(|names| names.is_empty()) {
        draft.disable_cleanup(true);
        let attic = shown(&attic);
        console.note(&text!("the old files are kept in {attic}", "원래 파일은 {attic} 폴더에 남겨 두었습니다"));
    }
    installed?;
    Ok((cases, written))
}

/// A folder that is not there holds nothing. One that cannot be listed may hold anything.
fn names_in(folder: &Path) -> io::Result<BTreeSet<OsString>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeSet::new()),
        entries => entries?.map(|entry| Ok(entry?.file_name())).collect(),
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a OsString>) -> String {
    const MOST: usize = 8;
    let shown_names = names.take(MOST + 1).enumerate();
    shown_names
        .map(|(index, name)| if index < MOST { shown(name.as_ref()) } else { "…".into() })
        .collect::<Vec<_>>()
        .join(", ")
}

/// The refusal of a folder that holds files, with what `--force` would cost.
fn occupied(name: &str, replaced: &str) -> Text {
    if replaced.is_empty() {
        return text!(
            "{name} already holds files; give --force to add the package beside them",
            "{name} 폴더에 이미 파일이 있습니다. 기존 파일을 그대로 두고 패키지를 저장하려면 --force를 붙이세요"
        );
    }
    text!(
        "{name} already holds files; --force would delete and replace these, with all that is in them: {replaced}",
        "{name} 폴더에 이미 파일이 있습니다. --force를 붙이면 다음을 통째로 지우고 새로 만듭니다: {replaced}"
    )
}

/// Moves a finished package to `target`. What it replaces goes to `attic`, and comes back if a move fails.
/// With no attic, nothing is replaced.
fn install(package: &Path, target: &Path, attic: Option<&Path>) -> io::Result<()> {
    if !target.exists() {
        fs::create_dir_all(files::parent(target))?;
        return fs::rename(package, target);
    }
    attic.map(fs::create_dir).transpose()?;
    let mut moves = Vec::new();
    for name in names_in(package)? {
        if target.join(&name).symlink_metadata().is_ok() {
            moves.push((target.join(&name), attic.ok_or(io::ErrorKind::AlreadyExists)?.join(&name)));
        }
        moves.push((package.join(&name), target.join(&name)));
    }
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
            return Err(error);
        }
    }
    Ok(())
}
