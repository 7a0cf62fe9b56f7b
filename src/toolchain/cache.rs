//! Finished builds, each in a folder named by the hash of all that went into it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use sha2::{Digest, Sha256};
use tempfile::TempDir;

const PREFIX: &str = "build-";
/// A build is dropped this long after it was made, the next time that anything is built.
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The place of one build. It appears whole or not at all, so judges can share a cache.
pub(super) struct Slot {
    root: PathBuf,
    path: PathBuf,
}

impl Slot {
    /// A slot in `cache`, or in `fallback` if there is none or it cannot be written.
    pub fn new(cache: Option<&Path>, fallback: &Path, fingerprint: &str) -> Self {
        let is_writable = |root: &PathBuf| fs::create_dir_all(root).and_then(|()| tempfile::tempfile_in(root)).is_ok();
        let root = cache
            .and_then(|root| std::path::absolute(root).ok())
            .filter(is_writable)
            .unwrap_or_else(|| fallback.to_owned());
        let hash: String = Sha256::digest(fingerprint)[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        Slot { path: root.join(format!("{PREFIX}{hash}")), root }
    }

    pub fn is_filled(&self) -> bool {
        self.path.is_dir()
    }

    pub fn draft(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix(PREFIX).tempdir_in(&self.root)
    }

    pub fn fill(&self, draft: TempDir) -> io::Result<()> {
        self.drop_old_builds();
        // Another judge may have got there first, with the same result.
        fs::rename(draft.path(), &self.path).or_else(|error| if self.is_filled() { Ok(()) } else { Err(error) })
    }

    pub fn into_path(self) -> PathBuf {
        self.path
    }

    fn drop_old_builds(&self) {
        for entry in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let is_build = entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_prefix(PREFIX))
                .is_some_and(|hash| hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()));
            let age = entry.metadata().and_then(|entry| entry.modified()).ok().and_then(|made| made.elapsed().ok());
            if is_build && age.is_some_and(|age| age > LIFETIME) {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }
}
