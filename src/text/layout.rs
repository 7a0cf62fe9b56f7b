//! The strict check of white space: an input must be, byte for byte, what gridstep would print for it.

use super::source::Source;
use super::words;
use crate::message::{ErrorKind, InputError, Text};

/// The first place of each kind where an input departs from `exact`, the same input as gridstep prints it.
pub(crate) fn layout_faults(source: &Source<'_>, exact: &str) -> Vec<InputError> {
    let (bytes, exact) = (source.bytes, exact.as_bytes());
    if bytes == exact {
        return Vec::new();
    }
    let Ok(decoded) = source.text() else { return Vec::new() };
    let text = decoded.as_bytes();
    let mut faults: Vec<InputError> = Vec::new();
    let mut report = |message: Text, at: usize| {
        if faults.iter().all(|fault| *fault.message() != message) {
            faults.push(InputError::new(ErrorKind::Layout, message).at(decoded, at..at));
        }
    };
    if text != bytes {
        report(text!("the file must be plain ASCII, with no byte order mark", "파일은 BOM이 없는 ASCII여야 합니다"), 0);
    }
    let (mut exact_lines, mut start, mut in_step) = (exact.split_inclusive(|&byte| byte == b'\n').peekable(), 0, true);
    while start < text.len() {
        let end = words::line_end(text, start);
        let content = text[start..end].trim_ascii_end();
        if content.is_empty() {
            // A line of no values is blank by right.
            if exact_lines.next_if(|&line| line == b"\n").is_none() || start < end {
                report(text!("a blank line", "빈 줄이 있습니다"), start);
            }
        } else {
            if start + content.len() < end {
                report(text!("white space at the end of a line", "줄 끝에 공백이 있습니다"), start + content.len());
            }
            // After one line that differs, the rest may no longer pair up.
            let wanted = exact_lines.next().unwrap_or_default().trim_ascii_end();
            if in_step && content != wanted {
                in_step = false;
                let same = content.iter().zip(wanted).take_while(|(found, wanted)| found == wanted).count();
                let message = text!(
                    "not the exact format: plain values, single spaces and one row a line",
                    "형식이 정확하지 않습니다. 값만 공백 하나로 구분해서 한 줄에 한 행씩 쓰세요",
                );
                report(message, start + same);
            }
        }
        match text.get(end) {
            None => report(text!("the last line has no line break", "마지막 줄에 줄바꿈이 없습니다"), end),
            Some(b'\r') => {
                report(text!("lines must end in LF, not CRLF or CR", "줄은 CRLF나 CR이 아닌 LF로 끝나야 합니다"), end)
            }
            _ => {}
        }
        start = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
    }
    faults
}
