//! Finished builds, each in one file that is named by the hash of its recipe.
//!
//! A file holds a checksum, a line of JSON, and then the build's files end to end. Programs never run from here, but
//! from a checked copy. So an entry may be damaged, half written or removed at any moment, at the cost of a rebuild.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::recipe::{DEPENDENCY_FILE, Product};
use crate::text::decode;

const PREFIX: &str = "build-";
const NAME_DIGITS: usize = 32;
/// A build is dropped this long after its last use, the next time that anything is built.
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub(super) struct Entry<'a> {
    cache: &'a Path,
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    product: Product,
    /// What the compiler read besides the source, such as headers.
    inputs: Vec<(PathBuf, Stamp)>,
    /// Each file's path within the build, and its length.
    files: Vec<(PathBuf, usize)>,
}

/// A file's length, and when it was changed.
type Stamp = (u64, SystemTime);

fn stamp(path: &Path) -> io::Result<Stamp> {
    let about = fs::metadata(path)?;
    Ok((about.len(), about.modified()?))
}

impl<'a> Entry<'a> {
    pub fn new(cache: &'a Path, fingerprint: &str) -> Self {
        let hash: String = Sha256::digest(fingerprint).iter().map(|byte| format!("{byte:02x}")).collect();
        Entry { cache, path: cache.join(format!("{PREFIX}{}", &hash[..NAME_DIGITS])) }
    }

    /// Copies the build into `folder`, if it is whole and nothing that it was made from has changed.
    pub fn restore(&self, folder: &Path) -> Option<Product> {
        let stored = fs::read(&self.path).ok()?;
        let (checksum, body) = stored.split_at_checked(Sha256::output_size())?;
        if Sha256::digest(body)[..] != *checksum {
            return None;
        }
        let (line, mut rest) = body.split_at(memchr::memchr(b'\n', body)? + 1);
        let contents: Contents = serde_json::from_slice(line).ok()?;
        if contents.inputs.iter().any(|(path, then)| stamp(path).ok() != Some(*then)) {
            return None;
        }
        for (name, len) in contents.files {
            write_runnable(&folder.join(name), rest.split_off(..len)?).ok()?;
        }
        // A read-only cache cannot note the use, but nothing is dropped from it either.
        File::options().write(true).open(&self.path).and_then(|file| file.set_modified(SystemTime::now())).ok();
        Some(contents.product)
    }

    /// Keeps the build that is in `folder`.
    pub fn store(&self, folder: &Path, product: &Product) -> io::Result<()> {
        fs::create_dir_all(self.cache)?;
        self.drop_old_builds();
        let mut contents = Contents { product: product.clone(), inputs: inputs(folder)?, files: Vec::new() };
        let mut files = Vec::new();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let bytes = fs::read(entry.path())?;
                let name = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
                contents.files.push((name.to_owned(), bytes.len()));
                files.extend(bytes);
            }
        }
        let body = [serde_json::to_vec(&contents)?, vec![b'\n'], files].concat();
        fs::write(&self.path, [&Sha256::digest(&body)[..], &body].concat()).inspect_err(|_| {
            // On a full disk, half an entry is only in the way.
            fs::remove_file(&self.path).ok();
        })
    }

    fn drop_old_builds(&self) {
        let is_hash = |name: &str| name.len() == NAME_DIGITS && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        for entry in fs::read_dir(self.cache).into_iter().flatten().flatten() {
            let is_build = entry.file_name().to_string_lossy().strip_prefix(PREFIX).is_some_and(is_hash);
            let age = stamp(&entry.path()).ok().and_then(|(_, used)| used.elapsed().ok());
            if is_build && age.is_some_and(|age| age > LIFETIME) {
                // An older gridstep may have left a build as a folder.
                fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
            }
        }
    }
}

fn write_runnable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, bytes)?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// The files outside the build's folder that the compiler says it read, in the form of a rule for `make`.
fn inputs(folder: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
    let rule = decode::printed(fs::read(folder.join(DEPENDENCY_FILE)).unwrap_or_default());
    // No path holds a NUL, so that can stand for an escaped space while the words are cut apart.
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let words = rule.split_ascii_whitespace().filter(|word| !word.ends_with(':') && *word != "\\");
    let paths = words.map(|word| PathBuf::from(word.replace('\0', " ")));
    let outside = paths.filter(|path| path.has_root() && !path.starts_with(folder));
    outside.map(|path| stamp(&path).map(|stamp| (path, stamp))).collect()
}
