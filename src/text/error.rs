//! Why an input was refused, and where.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{decode, printable, words};
use crate::{Lang, Text};

/// The cause of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A binary file.
    NotText,
    /// A line or the input ends too early, or a spreadsheet cell is empty.
    MissingValue,
    /// A line or the input goes on too long.
    ExtraValue,
    /// A word that is no whole number, or a symbol that is no cell.
    BadValue,
    /// A value past a limit.
    OutOfRange,
    /// Values that contradict each other, such as a level above N.
    Inconsistent,
    /// A well-formed input that has no answer.
    NoAnswer,
    /// White space or spelling that `solve` accepts and `validate` does not.
    Layout,
}

/// A place in an input's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    /// The line around the place, cropped: the text before it, at it and after it.
    excerpt: [String; 3],
}

impl Place {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    fn find(text: &[u8], span: Range<usize>) -> Self {
        let before = &text[..span.start];
        let breaks = memchr::memchr2_iter(b'\n', b'\r', before).filter(|&at| !text[at..].starts_with(b"\r\n")).count();
        let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
        let end = words::line_end(text, span.start);
        let marked_end = span.end.min(end);
        let column = 1 + before[start..].iter().filter(|&&byte| !is_continuation(byte)).count();
        let excerpt =
            [tail(&before[start..], 48), head(&text[span.start..marked_end], 32), head(&text[marked_end..end], 24)];
        Place { line: breaks + 1, column, excerpt }
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn head(bytes: &[u8], most: usize) -> String {
    let cut = (most..bytes.len()).take(4).find(|&at| !is_continuation(bytes[at])).unwrap_or(most.min(bytes.len()));
    printable(&String::from_utf8_lossy(&bytes[..cut])) + if cut < bytes.len() { "…" } else { "" }
}

fn tail(bytes: &[u8], most: usize) -> String {
    let from = bytes.len().saturating_sub(most);
    let cut = (from..bytes.len()).take(4).find(|&at| !is_continuation(bytes[at])).unwrap_or(from);
    String::from(if from > 0 { "…" } else { "" }) + &printable(&String::from_utf8_lossy(&bytes[cut..]))
}

/// A refused input. It displays as one English line; [`render`](Self::render) shows the place too.
///
/// ```
/// use gridstep::{ErrorKind, Options, Problem, firestorm::Firestorm};
///
/// let error = Firestorm.parse(b"1 1\n1 2\n3\n0\n", &Options::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::MissingValue);
/// assert_eq!(error.place().map(|place| (place.line(), place.column())), Some((3, 2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Text,
    hint: Option<Text>,
    value: Option<usize>,
    place: Option<Place>,
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        self.message.fmt(f)
    }
}

impl InputError {
    /// An error with no place yet.
    pub fn new(kind: ErrorKind, message: Text) -> Self {
        InputError(Box::new(Details { kind, message, hint: None, value: None, place: None }))
    }

    /// Adds a few words on what to do, shown beside the place.
    pub fn with_hint(mut self, hint: Text) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// Blames the input's `index`th value, counted from 0 at the start of the header.
    pub fn at_value(mut self, index: usize) -> Self {
        self.0.value = Some(index);
        self
    }

    /// Finds the blamed value in the text that the input was parsed from.
    /// Errors from `parse` have their place already; this is for errors from `solve`.
    pub fn located_in(self, bytes: &[u8]) -> Self {
        match decode(bytes) {
            Ok(text) => self.located_in_decoded(text.as_bytes()),
            Err(_) => self,
        }
    }

    pub(super) fn located_in_decoded(self, text: &[u8]) -> Self {
        match self.0.value.filter(|_| self.0.place.is_none()).and_then(|index| words::nth_value(text, index)) {
            Some(span) => self.at(text, span),
            None => self,
        }
    }

    pub(super) fn at(mut self, text: &[u8], span: Range<usize>) -> Self {
        self.0.place = Some(Place::find(text, span));
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words.
    pub fn message(&self) -> &Text {
        &self.0.message
    }

    /// The place, if the input came from text.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The message, then the line with the place marked. `source` names the file. It is short whatever the input.
    pub fn render(&self, source: &str, lang: Lang) -> String {
        let (message, hint) = (self.0.message.get(lang), self.0.hint.as_ref().map(|hint| hint.get(lang)));
        let Some(Place { line, column, excerpt: [before, marked, after] }) = &self.0.place else {
            return hint.map_or_else(|| message.to_owned(), |hint| format!("{message} ({hint})"));
        };
        let margin = " ".repeat(line.to_string().len());
        let pointer = " ".repeat(before.width()) + &"^".repeat(marked.width().max(1));
        let rendered = format!(
            "{message}\n{margin}--> {}:{line}:{column}\n{margin} |\n{line} | {before}{marked}{after}\n{margin} | {pointer} {}",
            printable(source),
            hint.unwrap_or_default(),
        );
        rendered.trim_end().to_owned()
    }
}
