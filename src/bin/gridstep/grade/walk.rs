//! The files of a class, as they lie in a folder or in a zip.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::skipped::{Skipped, Why};
use crate::console::{Console, shown};

#[derive(Default)]
pub struct Found {
    pub files: Vec<FoundFile>,
    /// They are listed too, since a student may have handed in an empty one.
    pub folders: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
}

pub struct FoundFile {
    /// Its path within the class's folder. A zip is a part of that path, as a folder is.
    pub within: PathBuf,
    /// Where it can be read.
    pub path: PathBuf,
}

impl Found {
    pub fn skip(&mut self, within: &Path, why: Why) {
        self.skipped.push(Skipped { within: within.to_owned(), why });
    }
}

/// Everything in and below a folder. `why_skip` is asked of all that is not hidden, with its path and its path within.
pub fn folder(folder: &Path, why_skip: impl Fn(&Path, &Path) -> Option<Why>, console: Console) -> Result<Found> {
    let mut found = Found::default();
    let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        // Going on would leave a student out, and no row would say so.
        let entry = entry.map_err(|error| {
            let name = shown(error.path().unwrap_or(folder));
            console.unreadable(&name, &error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()))
        })?;
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        let within = path.strip_prefix(folder).unwrap_or(path);
        // A pipe would never end. A broken link is a submission that has gone missing, which its row will say.
        let is_special = !is_folder && path.metadata().is_ok_and(|about| !about.is_file());
        let why = is_hidden(&entry).then_some(Why::Hidden).or_else(|| why_skip(path, within));
        if let Some(why) = why.or(is_special.then_some(Why::NotSource)) {
            found.skip(within, why);
            if is_folder {
                entries.skip_current_dir();
            }
        } else if !is_folder {
            found.files.push(FoundFile { within: within.to_owned(), path: path.to_owned() });
        } else {
            found.folders.push(within.to_owned());
        }
    }
    Ok(found)
}

fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|about| about.file_attributes() & FILE_ATTRIBUTE_HIDDEN != 0) {
            return true;
        }
    }
    is_hidden_name(entry.file_name().as_encoded_bytes())
}

/// Office keeps a lock beside an open file, macOS adds a folder to each zip, and a zip forgets what Windows had hidden.
pub fn is_hidden_name(name: &[u8]) -> bool {
    let is_the_systems =
        ["__MACOSX", "desktop.ini", "Thumbs.db"].iter().any(|it| name.eq_ignore_ascii_case(it.as_bytes()));
    name.starts_with(b".") || name.starts_with(b"~$") || is_the_systems
}
