//! Why an input was refused, and where.

use std::ops::Range;
use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::lang::{Lang, Text};
use super::place::Place;
use super::terminal::printable;

/// Why nothing, or not everything, was printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input or request was refused. Nothing was printed.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Writing failed.
    #[error(transparent)]
    Write(#[from] io::Error),
}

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

    /// The value that is blamed, as long as its place has not been found.
    pub(crate) fn unplaced_value(&self) -> Option<usize> {
        self.0.value.filter(|_| self.0.place.is_none())
    }

    pub(crate) fn at(mut self, text: &str, span: Range<usize>) -> Self {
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
