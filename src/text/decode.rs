//! The one place where bytes become text.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::message::{ErrorKind, InputError};

/// A file that a person saved: UTF-8, UTF-16 with a byte order mark, or CP949. A binary file is refused.
pub(crate) fn file(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let text = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked.decode_with_bom_removal(bytes).0,
        None => unmarked(bytes),
    };
    let Some(at) = memchr::memchr(0, text.as_bytes()) else { return Ok(text) };
    let message = text!("this is a binary file, not text", "텍스트가 아닌 바이너리 파일입니다");
    let hint =
        text!("a NUL byte; save the input as plain UTF-8 text", "NUL 바이트가 있습니다. UTF-8 텍스트로 저장하세요");
    Err(InputError::new(ErrorKind::NotText, message).with_hint(hint).at(&text, at..at + 1))
}

/// What a program printed. On Korean Windows that may be CP949; elsewhere, bytes that are not UTF-8 are junk.
pub(crate) fn printed(bytes: Vec<u8>) -> String {
    let decode = if cfg!(windows) { unmarked } else { String::from_utf8_lossy };
    String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes()).into_owned())
}

/// A path as text. An archive from Korean Windows leaves names in CP949, even inside a folder whose name is UTF-8.
pub fn path_text(path: &Path) -> String {
    stored_path_text(path.as_os_str().as_encoded_bytes())
}

/// Like [`path_text`], for the bytes of a name within an archive.
pub fn stored_path_text(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&byte| byte == b'/').map(unmarked).collect()
}

/// UTF-8, or CP949, which the web calls EUC-KR. Anything else is damaged UTF-8, and gets U+FFFD at the damage.
fn unmarked(bytes: &[u8]) -> Cow<'_, str> {
    let exactly = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    [UTF_8, EUC_KR].into_iter().find_map(exactly).unwrap_or_else(|| String::from_utf8_lossy(bytes))
}
