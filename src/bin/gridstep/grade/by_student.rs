//! A class as a school's system hands it over: each folder, zip or file at the top is one student's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::{Lang, Text, text};
use same_file::is_same_file;

use super::archive::{Allowance, Unpacker};
use super::class::{Class, Student};
use super::skipped::{Skipped, Why};
use super::walk::{self, Found, FoundFile};
use super::{handed_in, names, programs};
use crate::console::{Console, shown};
use crate::guard;

/// The class, and a tip if it looks as if it lies one folder further down.
///
/// `commands_paths` are what the command reads or writes besides. They are no student's, even if they lie in the folder.
pub fn read(
    download: &Path,
    commands_paths: &[&Path],
    unpacker: &mut Unpacker,
    console: Console,
) -> Result<(Class, Option<Text>)> {
    let found = match download.is_dir() {
        true => of_folder(download, commands_paths, console)?,
        false => of_zip(download, unpacker, console)?,
    };
    let (shares, mut skipped) = shares(found);
    if shares.is_empty() {
        let name = shown(download);
        return Err(console.error(&text!("{name} holds no student's work", "{name}에 제출물이 하나도 없습니다")));
    }

    let (mut students, mut all_programs, mut with_sources) = (Vec::new(), Vec::new(), Vec::new());
    let mut named: Vec<_> = student_names(&shares, console).into_iter().zip(shares.into_values()).collect();
    named.sort_by(|(one, _), (other, _)| one.cmp(other));
    for (name, mut share) in named {
        programs::open_zips(&mut share, unpacker)?;
        let sources = share.files.iter().filter(|file| handed_in::language_of(&file.within).is_some()).count();
        with_sources.extend((sources > 0).then(|| (name.clone(), sources)));
        let attempts = programs::take_all(&mut share);
        let unread = share.skipped.iter().filter(|it| it.why != Why::Hidden).cloned().collect();
        students.push(Student { name, attempts: attempts.len(), unread });
        all_programs.extend(attempts);
        skipped.append(&mut share.skipped);
    }
    let within: Vec<_> = all_programs.iter().map(|program| program.file.within.as_path()).collect();
    let named = names::distinct(&within, console).into_iter().zip(all_programs);
    let submissions = named.map(|(name, program)| program.into_submission(name)).collect();
    // Unpacking a download often puts one more folder around the students.
    let tip = match &with_sources[..] {
        [(name, count @ 2..)] => Some(text!(
            "all {count} source files are in {name}, which counts as one student; if it holds the whole class, give that as the folder",
            "소스 파일 {count}개가 모두 {name} 안에 있어서 한 학생의 것으로 채점했습니다. 반 전체가 그 안에 있다면 그 폴더나 zip을 직접 지정하세요"
        )),
        _ => None,
    };
    Ok((Class { submissions, students: Some(students), skipped }, tip))
}

fn of_folder(folder: &Path, commands_paths: &[&Path], console: Console) -> Result<Found> {
    let why_skip = |path: &Path, within: &Path| {
        // Comparing opens the file, which a pipe would not survive.
        let can_compare = path.is_file() || path.is_dir();
        let is_the_commands =
            |other: &&Path| (other.is_file() || other.is_dir()) && is_same_file(path, other).unwrap_or(false);
        // A student's solution that serves as the reference is still that student's.
        let is_read_as_data = handed_in::language_of(within).is_none() && guard::is_protected(path);
        if can_compare && (is_read_as_data || commands_paths.iter().any(is_the_commands)) {
            return Some(Why::PartOfCommand);
        }
        handed_in::is_tools_folder(within).then_some(Why::MadeByTool)
    };
    let found = walk::folder(folder, why_skip, console)?;
    found.files.iter().for_each(|file| guard::protect(&file.path));
    Ok(found)
}

fn of_zip(zip: &Path, unpacker: &mut Unpacker, console: Console) -> Result<Found> {
    let name = shown(zip);
    if !handed_in::is_zip(zip) {
        return Err(console.error(&text!(
            "{name} is neither a folder nor a zip; use `gridstep judge` for one solution",
            "{name}: 폴더도 zip 파일도 아닙니다. 풀이 하나는 `gridstep judge`로 채점하세요"
        )));
    }
    let whole = FoundFile { within: PathBuf::new(), path: zip.to_owned() };
    let found = unpacker.unpack(&whole, &mut { Allowance::CLASS })?.map_err(|why| {
        let (en, ko) = (why.get(Lang::En), why.get(Lang::Ko));
        console.error(&text!("cannot unpack {name}: {en}", "{name}의 압축을 풀 수 없습니다: {ko}"))
    })?;
    Ok(without_wrappers(found, console))
}

/// Zipping the class's folder puts that folder at the top, with the students below it.
fn without_wrappers(mut found: Found, console: Console) -> Found {
    let visible_skipped = found.skipped.iter().filter(|it| it.why != Why::Hidden).map(|it| &it.within);
    let paths: Vec<_> = found.files.iter().map(|file| &file.within).chain(visible_skipped).collect();
    let Some(wrapper) = paths.first().map(|path| top_of(path)) else { return found };
    let is_below = |path: &&PathBuf| path.starts_with(&wrapper) && **path != wrapper;
    if !paths.iter().all(is_below) || found.folders.iter().any(|folder| !folder.starts_with(&wrapper)) {
        return found;
    }
    let name = shown(&wrapper);
    console.note(&text!(
        "the zip holds only the folder {name}, so the students are sought in that",
        "zip 안에 {name} 폴더 하나뿐이어서, 그 폴더 안에서 학생을 찾습니다"
    ));
    let files = found.files.iter_mut().map(|file| &mut file.within);
    for path in files.chain(found.skipped.iter_mut().map(|it| &mut it.within)).chain(&mut found.folders) {
        *path = path.strip_prefix(&wrapper).unwrap_or(path).to_owned();
    }
    found.folders.retain(|folder| !folder.as_os_str().is_empty());
    without_wrappers(found, console)
}

fn top_of(within: &Path) -> PathBuf {
    within.iter().take(1).collect()
}

/// Each student's part under its name at the top, and what is skipped at the top and is nobody's.
fn shares(found: Found) -> (BTreeMap<PathBuf, Found>, Vec<Skipped>) {
    let mut shares = BTreeMap::<PathBuf, Found>::new();
    for folder in found.folders {
        shares.entry(top_of(&folder)).or_default().folders.push(folder);
    }
    for file in found.files {
        shares.entry(top_of(&file.within)).or_default().files.push(file);
    }
    let mut nobodys = Vec::new();
    for skipped in found.skipped {
        let top = top_of(&skipped.within);
        match skipped.why {
            Why::Hidden | Why::PartOfCommand if top == skipped.within => nobodys.push(skipped),
            _ => shares.entry(top).or_default().skipped.push(skipped),
        }
    }
    (shares, nobodys)
}

/// A folder's name, or a file's without its ending. A file keeps its ending where two students would otherwise be one.
fn student_names(shares: &BTreeMap<PathBuf, Found>, console: Console) -> Vec<String> {
    let short_name = |(top, share): (&PathBuf, &Found)| -> PathBuf {
        let is_a_file =
            share.files.iter().any(|it| it.within == *top) || share.skipped.iter().any(|it| it.within == *top);
        handed_in::without_txt(top).file_stem().filter(|_| is_a_file).map_or_else(|| top.clone(), PathBuf::from)
    };
    let short: Vec<_> = shares.iter().map(short_name).collect();
    let mut uses = BTreeMap::<String, usize>::new();
    short.iter().for_each(|name| *uses.entry(names::readable(name)).or_default() += 1);
    let is_unique = |name: &Path| uses[&names::readable(name)] == 1;
    let chosen = short.iter().zip(shares.keys()).map(|(short, whole)| if is_unique(short) { short } else { whole });
    names::distinct(&chosen.map(PathBuf::as_path).collect::<Vec<_>>(), console)
}
