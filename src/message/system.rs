//! The operating system's errors, in the user's language.

use std::io::{self, ErrorKind};

use super::lang::Lang;

/// Why a file operation failed. The system's messages are in English, so the common ones are translated.
///
/// ```
/// let error = std::io::ErrorKind::PermissionDenied.into();
/// assert_eq!(gridstep::text::cause(&error, gridstep::Lang::Ko), "권한이 없습니다");
/// ```
pub fn cause(error: &io::Error, lang: Lang) -> String {
    match (lang, error.kind()) {
        (Lang::Ko, ErrorKind::NotFound) => "그런 파일이나 폴더가 없습니다".to_owned(),
        (Lang::Ko, ErrorKind::PermissionDenied) => "권한이 없습니다".to_owned(),
        (Lang::Ko, ErrorKind::IsADirectory) => "파일이 아니라 폴더입니다".to_owned(),
        (Lang::Ko, ErrorKind::StorageFull) => "디스크가 가득 찼습니다".to_owned(),
        _ => error.to_string(),
    }
}
