//! Finding the encoding of a text file.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

use super::{ErrorKind, InputError};
use crate::text;

/// Decodes UTF-8, UTF-16 with a byte order mark, or CP949. Other bytes become U+FFFD, and a binary file is refused.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let text = match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        (None, Ok(text)) => Cow::Borrowed(text),
        (None, Err(_)) => decode_cp949(bytes),
    };
    let Some(at) = memchr::memchr(0, text.as_bytes()) else { return Ok(text) };
    let message = text!("this is a binary file, not text", "텍스트가 아닌 이진 파일입니다");
    let hint = text!("a NUL byte; save the input as plain UTF-8 text", "NUL 바이트입니다. UTF-8 텍스트로 저장하세요");
    Err(InputError::new(ErrorKind::NotText, message).with_hint(hint).at(text.as_bytes(), at..at + 1))
}

/// Decodes CP949, which the web calls EUC-KR. Anything else is taken for damaged UTF-8.
pub(crate) fn decode_cp949(bytes: &[u8]) -> Cow<'_, str> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes))
}
