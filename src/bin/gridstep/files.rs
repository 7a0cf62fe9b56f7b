//! Writing files whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use gridstep::text;

use crate::console::{Console, shown};

/// The folder that holds `path`.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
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

/// Writes to a draft beside `path`, and renames it only once `write` has succeeded.
pub fn write_whole(path: &Path, console: Console, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let attempt = || -> Result<()> {
        // Following a link keeps it a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        fs::metadata(parent(&target))?;
        let mut draft = BufWriter::new(drafts(0o666).tempfile_in(parent(&target))?);
        write(&mut draft)?;
        draft.into_inner().map_err(io::IntoInnerError::into_error)?.persist(target).map_err(|error| error.error)?;
        Ok(())
    };
    attempt().map_err(|error| naming(path, error, console))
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

/// Refuses an output that is the file `input`, or with `None`, the file on standard input.
pub fn protect(input: Option<&Path>, output: &Path, console: Console) -> Result<()> {
    let input = input
        .filter(|path| path.as_os_str() != "-")
        .map_or_else(same_file::Handle::stdin, same_file::Handle::from_path);
    if !output.is_file()
        || !input.is_ok_and(|input| same_file::Handle::from_path(output).is_ok_and(|output| input == output))
    {
        return Ok(());
    }
    let name = shown(output);
    Err(console.error(&text!(
        "{name} is the input; choose another name for the output",
        "{name} 파일은 입력입니다. 출력에는 다른 이름을 쓰세요"
    )))
}

/// A writer that fails once Ctrl-C has been pressed, so that its draft is removed.
pub struct Interruptible<'a> {
    pub out: &'a mut dyn Write,
    pub interrupted: &'a std::sync::atomic::AtomicBool,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.interrupted.load(std::sync::atomic::Ordering::Relaxed) {
            return Err(io::Error::other(crate::console::Interrupted));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
