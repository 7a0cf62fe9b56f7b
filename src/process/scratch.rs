//! The folder that holds all of one judging's files, and is gone afterwards.
//!
//! Its owner holds a lock on a file in it. If the owner is killed, the next judging finds that lock free and sweeps up.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::{env, iter};

const PREFIX: &str = "gridstep-";
const LOCK_FILE: &str = ".gridstep-scratch-lock";
/// More than a build takes.
const ROOM_BYTES: usize = 16 << 20;

pub(crate) struct Scratch {
    path: PathBuf,
    lock: Option<File>,
}

impl Scratch {
    /// A new folder: in the system's temporary one if that will do, and otherwise in `spare`.
    pub fn new(spare: Option<&Path>) -> io::Result<Self> {
        let usual = env::temp_dir();
        let others = spare.map(PathBuf::from).into_iter().chain(shared_folders());
        let mut suitable = iter::once(usual.clone()).chain(others).filter(|root| suits_programs(root));
        suitable.find_map(|root| Scratch::within(&root).ok()).map_or_else(|| Scratch::within(&usual), Ok)
    }

    fn within(root: &Path) -> io::Result<Self> {
        sweep(root);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(PREFIX).tempdir_in(path::absolute(root)?)?.keep();
        let mut scratch = Scratch { path, lock: None };
        let lock = scratch.lock.insert(File::create(scratch.path.join(LOCK_FILE))?);
        // Written only once it is locked, so an empty file is never swept. Some file systems have no locks.
        if lock.lock().is_ok() {
            lock.write_all(b"locked")?;
        }
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if the disk is too full to build on.
    pub fn check_room(&self) -> io::Result<()> {
        tempfile::tempfile_in(&self.path)?.write_all(&vec![1; ROOM_BYTES])
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows cannot remove a folder that holds an open file.
        self.lock = None;
        remove_tree(&self.path);
    }
}

/// Windows folders that anyone may write to, and whose paths do not hold the user's name.
fn shared_folders() -> impl Iterator<Item = PathBuf> {
    ["ProgramData", "PUBLIC"].into_iter().filter(|_| cfg!(windows)).filter_map(env::var_os).map(PathBuf::from)
}

/// MinGW's assembler and linker fail on paths that are not ASCII, such as those under a Hangul user name.
#[cfg(windows)]
fn suits_programs(root: &Path) -> bool {
    root.as_os_str().is_ascii()
}

#[cfg(target_os = "linux")]
fn suits_programs(root: &Path) -> bool {
    rustix::fs::statvfs(root).is_ok_and(|disk| !disk.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn suits_programs(_root: &Path) -> bool {
    true
}

/// Removes the folders of judges that were killed.
fn sweep(root: &Path) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let is_named_like_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_named_like_ours && entry.file_type().is_ok_and(|kind| kind.is_dir()) && is_abandoned(&entry.path()) {
            remove_tree(&entry.path());
        }
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let lock = folder.join(LOCK_FILE);
    let was_locked = fs::symlink_metadata(&lock).is_ok_and(|about| about.is_file() && about.len() > 0);
    was_locked && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok())
}

pub(super) fn new_folder(parent: &Path) -> io::Result<PathBuf> {
    Ok(tempfile::Builder::new().prefix("run").tempdir_in(parent)?.keep())
}

pub(super) fn is_untouched(folder: &Path) -> bool {
    let is_writable = fs::metadata(folder).is_ok_and(|about| !about.permissions().readonly());
    is_writable && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

/// Removes a folder as far as can be, also where a solution has taken away the right to.
pub(super) fn remove_tree(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        allow_everything(folder);
        fs::remove_dir_all(folder).ok();
    }
}

/// Each folder must be opened up before it can be listed, so this cannot be left to a walker.
#[cfg(unix)]
fn allow_everything(folder: &Path) {
    if fs::symlink_metadata(folder).is_ok_and(|about| about.is_dir()) {
        fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).ok();
        fs::read_dir(folder).into_iter().flatten().flatten().for_each(|entry| allow_everything(&entry.path()));
    }
}
