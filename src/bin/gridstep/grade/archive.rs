//! Unpacking the sources in a zip, within limits.
//!
//! No name in a zip decides where anything is written: files go into numbered folders within a temporary one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::text::{printable, stored_path_text};
use gridstep::{Text, text};
use zip::ZipArchive;

use super::handed_in;
use super::skipped::Why;
use super::walk::{self, Found, FoundFile};
use crate::console::{Console, shown};
use crate::files::Temporary;
use crate::guard;

/// Every file system takes a name of this length, with a page's ending too.
const MOST_NAME_BYTES: usize = 200;
const MOST_PATH_BYTES: usize = 1000;
const MOST_FOLDERS_DEEP: usize = 30;
/// Each student has an allowance, but a zip may hold very many students.
const MOST_MIB_IN_ALL: usize = 2048;

/// What may be unpacked. Only sources and zips are, so only they count towards the size.
#[derive(Clone, Copy)]
pub struct Allowance {
    entries: usize,
    mib: u64,
    used_entries: usize,
    used_bytes: u64,
}

impl Allowance {
    /// For all the zips of one student.
    pub const STUDENT: Allowance = Allowance { entries: 20_000, mib: 64, used_entries: 0, used_bytes: 0 };
    /// For a zip of the whole class.
    pub const CLASS: Allowance = Allowance { entries: 200_000, mib: 1024, ..Allowance::STUDENT };

    fn take(&mut self, entries: usize, bytes: u64) -> Result<(), Text> {
        let (used_entries, used_bytes) = (self.used_entries + entries, self.used_bytes.saturating_add(bytes));
        let (most_entries, mib) = (self.entries, self.mib);
        if used_entries > most_entries {
            return Err(text!("it holds over {most_entries} files", "든 파일이 {most_entries}개를 넘음"));
        }
        if used_bytes > mib << 20 {
            return Err(text!("it unpacks to over {mib} MiB", "압축을 풀면 {mib} MiB가 넘음"));
        }
        (self.used_entries, self.used_bytes) = (used_entries, used_bytes);
        Ok(())
    }
}

/// The unpacked files last as long as this does.
pub struct Unpacker {
    folder: Option<Temporary>,
    /// The name that each folder has in there.
    numbers: BTreeMap<PathBuf, usize>,
    files: usize,
    bytes: usize,
    console: Console,
}

type Archive = ZipArchive<BufReader<File>>;

/// An entry that is to be unpacked.
struct Wanted {
    index: usize,
    within: PathBuf,
    size: u64,
}

impl Unpacker {
    pub fn new(console: Console) -> Self {
        Unpacker { folder: None, numbers: BTreeMap::new(), files: 0, bytes: 0, console }
    }

    /// What a zip holds. The inner error says why it is refused, and the outer one is this machine's.
    pub fn unpack(&mut self, zip: &FoundFile, allowance: &mut Allowance) -> Result<Result<Found, Text>> {
        let file = guard::open(&zip.path).map_err(|error| self.console.unreadable(&shown(&zip.path), &error))?;
        let Ok(mut archive) = ZipArchive::new(BufReader::new(file)) else { return Ok(Err(damaged())) };
        let (mut found, wanted) = match survey(&archive, &zip.within, allowance) {
            Ok(surveyed) => surveyed,
            Err(why) => return Ok(Err(why)),
        };
        for entry in wanted {
            match content(&mut archive, &entry) {
                Ok(content) => {
                    found.files.push(FoundFile { path: self.save(&entry.within, &content)?, within: entry.within })
                }
                Err(why) => found.skip(&entry.within, Why::Refused(why)),
            }
        }
        Ok(Ok(found))
    }

    fn save(&mut self, within: &Path, content: &[u8]) -> Result<PathBuf> {
        self.bytes += content.len();
        if self.bytes >> 20 > MOST_MIB_IN_ALL {
            return Err(self.console.error(&text!(
                "the class's zips unpack to over {MOST_MIB_IN_ALL} MiB of source code; grade it in parts",
                "zip을 모두 풀면 소스 코드가 {MOST_MIB_IN_ALL} MiB를 넘습니다. 나누어서 채점하세요"
            )));
        }
        // The folders are kept apart as in the zip, since a Java program takes the nearest class of a name.
        let mut path = PathBuf::new();
        for folder in within.ancestors().skip(1).collect::<Vec<_>>().into_iter().rev() {
            let next_number = self.numbers.len();
            path.push(self.numbers.entry(folder.to_owned()).or_insert(next_number).to_string());
        }
        // Two files may have one name, if only to a system that ignores case.
        self.files += 1;
        path.push(format!("f{}", self.files));
        path.push(within.file_name().unwrap_or_default());
        let folder = match &mut self.folder {
            Some(made) => made,
            none_yet => none_yet.insert(Temporary::new(self.console)?),
        };
        folder.add(&path, content, self.console)
    }
}

/// Sorts the entries by their names and stated sizes alone, so that a zip past a limit is refused before any work.
fn survey(archive: &Archive, zip: &Path, allowance: &mut Allowance) -> Result<(Found, Vec<Wanted>), Text> {
    allowance.take(archive.len(), 0)?;
    let (mut found, mut wanted) = (Found::default(), Vec::new());
    let mut skipped_folders = BTreeSet::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| damaged())?;
        let name = stored_path_text(entry.name_raw()).replace('\\', "/");
        let within = match path_within(&name) {
            Ok(path) => zip.join(path),
            Err(why) => {
                found.skip(&zip.join(harmless(&name)), Why::Refused(why));
                continue;
            }
        };
        if let Some((folder, why)) = skipped_part(&within, zip) {
            if skipped_folders.insert(folder.to_owned()) {
                found.skip(folder, why);
            }
        } else if name.ends_with('/') {
            found.folders.extend((within != zip).then_some(within));
        } else if entry.is_symlink() || (handed_in::language_of(&within).is_none() && !handed_in::is_zip(&within)) {
            found.skip(&within, Why::NotSource);
        } else if entry.encrypted() {
            found.skip(&within, Why::Refused(text!("it needs a password", "암호가 걸려 있음")));
        } else {
            wanted.push(Wanted { index, within, size: entry.size() });
        }
    }
    allowance.take(0, wanted.iter().fold(0, |sum, entry| entry.size.saturating_add(sum)))?;
    Ok((found, wanted))
}

/// The outermost part of a path below the zip that is hidden or is a tool's.
fn skipped_part<'a>(within: &'a Path, zip: &Path) -> Option<(&'a Path, Why)> {
    let why = |part: &Path| match part.file_name()? {
        name if walk::is_hidden_name(name.as_encoded_bytes()) => Some(Why::Hidden),
        _ => handed_in::is_tools_folder(part).then_some(Why::MadeByTool),
    };
    within.ancestors().take_while(|&part| part != zip).filter_map(|part| Some((part, why(part)?))).last()
}

/// An entry's name as a path that stays inside, and that any system can hold. The pages are named after it.
fn path_within(name: &str) -> Result<PathBuf, Text> {
    let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
    let has_drive = parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    if name.starts_with('/') || has_drive || parts.contains(&"..") {
        return Err(text!("its path leads outside the zip", "경로가 zip 바깥을 가리킴"));
    }
    let parts: Vec<_> = parts.into_iter().map(harmless).collect();
    let is_too_long = name.len() > MOST_PATH_BYTES || parts.iter().any(|part| part.len() > MOST_NAME_BYTES);
    if is_too_long || parts.len() > MOST_FOLDERS_DEEP {
        return Err(text!("its path is too long", "경로가 너무 김"));
    }
    Ok(parts.into_iter().collect())
}

/// One part of a path, with nothing that Windows forbids, drops or takes for a device.
fn harmless(part: &str) -> String {
    let mut part = printable(part).replace(['/', '<', '>', ':', '"', '|', '?', '*'], "_");
    if part.ends_with(['.', ' ']) {
        part.push('_');
    }
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = stem.strip_suffix(|c: char| c.is_numeric()).is_some_and(|start| ["COM", "LPT"].contains(&start));
    if is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()) { format!("_{part}") } else { part }
}

/// A zip may understate a size, so no more than the stated one is read.
fn content(archive: &mut Archive, entry: &Wanted) -> Result<Vec<u8>, Text> {
    let unknown_method =
        |_| text!("it is damaged, or packed in an unusual way", "손상되었거나 지원하지 않는 방식으로 압축됨");
    let mut content = Vec::new();
    let packed = archive.by_index(entry.index).map_err(unknown_method)?;
    packed.take(entry.size + 1).read_to_end(&mut content).map_err(|_| damaged())?;
    if content.len() as u64 == entry.size { Ok(content) } else { Err(damaged()) }
}

fn damaged() -> Text {
    text!("the zip is damaged", "zip 파일이 손상됨")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_outside_or_to_a_device() {
        for name in ["../a.py", "a/../../b.py", "/etc/a.py", "C:/a.py", &"a/".repeat(40), &"가".repeat(70)] {
            assert!(path_within(name).is_err(), "{name}");
        }
        let names =
            [("./a//b.py", "a/b.py"), ("C:a.py", "C_a.py"), ("con.py", "_con.py"), (".. /COM1.c", ".. _/_COM1.c")];
        for (name, path) in names {
            assert_eq!(path_within(name), Ok(PathBuf::from(path)));
        }
    }
}
