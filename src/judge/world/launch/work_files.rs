//! The files in the folder where a run starts: those that it is given, and those that it leaves.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use walkdir::WalkDir;

use crate::judge::seam::Launch;
use crate::text::decode;

const MOST_ENTRIES: usize = 100;

pub(super) fn supply(folder: &Path, launch: &Launch<'_>) -> io::Result<()> {
    for path in launch.input_files.iter().map(|name| folder.join(name)) {
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, launch.input)?;
    }
    Ok(())
}

/// The start of a file, unless it is a link, a pipe or missing.
pub(super) fn read(path: &Path, most_bytes: usize) -> Option<String> {
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(most_bytes as u64).read_to_end(&mut bytes).ok()?;
    Some(decode::printed(bytes))
}

/// What the run wrote to a file. Of several, it is the one whose name says that it is output.
pub(super) fn written_output(folder: &Path, launch: &Launch<'_>) -> Option<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten().take(MOST_ENTRIES);
    let files = entries.filter_map(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let content = read(entry.path(), launch.output_bytes)?;
        (content != launch.input && !name.starts_with("gridstep")).then_some((name, content))
    });
    files.min_by_key(|(name, _)| !name.contains("out")).map(|(_, content)| content)
}
