//! Writing files whole or not at all, and never over one that was not meant.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{self, Component, Path, PathBuf};

use anyhow::Result;
use gridstep::text;

use crate::console::{Console, shown};
use crate::ending::{self, Chore};
use crate::guard;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The folder that holds `path`.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the folder that is to hold `path`.
pub fn make_parent(path: &Path, console: Console) -> Result<()> {
    fs::create_dir_all(parent(path)).map_err(|error| naming(path, error.into(), console))
}

/// Makes a folder for output, with any that are missing above it.
pub fn make_folder(folder: &Path, console: Console) -> Result<()> {
    fs::create_dir_all(resolve_output(folder, console)?).map_err(|error| naming(folder, error.into(), console))
}

/// Where a path leads, with no links and no `..`, so that it means the same whatever is created or moved later.
/// Its last parts need not exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let existing = nearest_existing(&path);
        let missing = path.strip_prefix(existing).map_err(io::Error::other)?;
        if missing.components().any(|part| part == Component::ParentDir) {
            // It leads nowhere now, but would lead somewhere else once the missing folder had been made.
            return Err(io::ErrorKind::NotFound.into());
        }
        let join_missing = |start: PathBuf| start.components().chain(missing.components()).collect();
        match fs::canonicalize(existing) {
            Ok(real) => return Ok(join_missing(real)),
            // Windows has no canonical paths on some virtual drives, but has taken out the `..` already.
            Err(_) if cfg!(windows) && !existing.is_symlink() => return Ok(path.clone()),
            // A link to something that is not there yet.
            Err(error) => path = join_missing(parent(existing).join(fs::read_link(existing).map_err(|_| error)?)),
        }
    }
    Err(io::Error::other("too many links"))
}

/// The path itself, or the nearest folder above it that is there.
pub fn nearest_existing(path: &Path) -> &Path {
    path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(path)
}

/// Makes drafts that get the permissions of an ordinary new file or folder, which `mode` names before the umask.
pub fn drafts(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridstep-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    #[cfg(not(unix))]
    let _ = mode;
    builder
}

/// Writes a file that appears only once `write` has succeeded. A pipe or a device is written as it is.
pub fn write_whole(path: &Path, console: Console, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    guard::check_file(path, console)?;
    let attempt = || -> Result<()> {
        // Opening it also refuses a file that the user has made read-only, which a rename would not.
        let existing = match File::options().write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let about = existing.as_ref().map(File::metadata).transpose()?;
        match existing.filter(|_| about.as_ref().is_some_and(|about| !about.is_file())) {
            Some(stream) => write_buffered(&stream, write),
            None => replace(&resolve(path)?, about.map(|about| about.permissions()), write),
        }
    };
    attempt().map_err(|error| naming(path, error, console))
}

fn replace(
    target: &Path,
    permissions: Option<fs::Permissions>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    // A draft's error would name the draft.
    fs::metadata(parent(target))?;
    let (_chore, draft) = Chore::after(|| {
        let draft = drafts(0o666).tempfile_in(parent(target))?;
        let path = draft.path().to_owned();
        Ok((draft, move || drop(fs::remove_file(&path))))
    })?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    write_buffered(draft.as_file(), write)?;
    draft.persist(target).map_err(|error| error.error)?;
    Ok(())
}

fn write_buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    Ok(out.flush()?)
}

/// The start of a plain file that may be an earlier output. It is empty if there is none to read.
pub fn start_of(path: &Path, most_bytes: u64) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path).and_then(|file| file.take(most_bytes).read_to_end(&mut bytes)).ok();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Removes an earlier output, and the folders below `root` that are then empty.
pub fn remove(path: &Path, root: &Path, console: Console) -> Result<()> {
    guard::check_file(path, console)?;
    fs::remove_file(path).map_err(|error| naming(path, error.into(), console))?;
    // This stops at the first folder that still holds something.
    path.ancestors().skip(1).take_while(|&folder| folder != root).try_for_each(fs::remove_dir).ok();
    Ok(())
}

/// A new folder in the system's temporary one. It is gone once this is dropped, or the program ends early.
pub struct Temporary {
    folder: tempfile::TempDir,
    _chore: Chore,
}

impl Temporary {
    pub fn new(console: Console) -> Result<Self> {
        let (_chore, folder) = Chore::after(|| {
            let made = tempfile::Builder::new().prefix("gridstep-class-").tempdir();
            let folder = made.map_err(|error| naming(&std::env::temp_dir(), error.into(), console))?;
            let path = folder.path().to_owned();
            Ok((folder, move || drop(fs::remove_dir_all(&path))))
        })?;
        Ok(Temporary { folder, _chore })
    }

    /// Writes a file at a relative path in it, and returns its whole path.
    pub fn add(&self, within: &Path, content: &[u8], console: Console) -> Result<PathBuf> {
        let path = self.folder.path().join(within);
        // An early end must not remove the folder while this makes it again.
        let _held = ending::hold_off();
        make_parent(&path, console)?;
        fs::write(&path, content).map_err(|error| naming(&path, error.into(), console))?;
        Ok(path)
    }
}

/// Says which path an `io::Error` is about.
pub fn naming(path: &Path, error: anyhow::Error, console: Console) -> anyhow::Error {
    let name = shown(path);
    match error.downcast::<io::Error>() {
        Ok(error) => {
            let cause = gridstep::text::cause(&error, console.lang);
            console.error(&text!("cannot write {name}: {cause}", "{name}에 저장할 수 없습니다: {cause}"))
        }
        Err(error) => error,
    }
}

/// Refuses a file that [`write_whole`] would refuse for its name. A verb calls this once it has read or protected all
/// its files, and before its work.
pub fn check_output(path: &Path, console: Console) -> Result<()> {
    resolve_output(path, console)?;
    guard::check_file(path, console)
}

/// Refuses a file that is there but cannot be written. Excel, for one, locks the file that it shows.
pub fn check_unlocked(path: &Path, console: Console) -> Result<()> {
    if path.is_file() || path.is_dir() {
        File::options().write(true).open(path).map_err(|error| naming(path, error.into(), console))?;
    }
    Ok(())
}

/// Like [`resolve`], with an error for the user.
pub fn resolve_output(path: &Path, console: Console) -> Result<PathBuf> {
    resolve(path).map_err(|error| naming(path, error.into(), console))
}
