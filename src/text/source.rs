//! An input's bytes, which are decoded at most once.
//!
//! Decoding a large, clean input would take a third as long as solving it. But ASCII is the same bytes, at the same
//! offsets, before and after decoding. So the text is made only when something other than ASCII comes up, or when a
//! message has to quote it, and whoever was reading carries on from where they were.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use super::{decode, words};
use crate::message::{InputError, quoted};

pub(crate) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    text: OnceLock<Result<Cow<'a, str>, InputError>>,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Source { bytes, text: OnceLock::new() }
    }

    /// The decoded text. It fails for a binary file.
    pub(super) fn text(&self) -> Result<&str, InputError> {
        self.text.get_or_init(|| decode::file(self.bytes)).as_deref().map_err(Clone::clone)
    }

    /// A part of the text, as a message quotes it.
    pub(super) fn quote(&self, span: Range<usize>) -> String {
        quoted(self.text().ok().and_then(|text| text.get(span)).unwrap_or_default())
    }

    /// Points an error at a part of the text.
    pub(super) fn place(&self, error: InputError, span: Range<usize>) -> InputError {
        self.text().map_or_else(|binary| binary, |text| error.at(text, span))
    }

    /// Points an error at the value that it [blames](InputError::at_value), if it blames one.
    pub fn locate(&self, error: InputError) -> InputError {
        let span = error.unplaced_value().and_then(|index| words::nth_value(self.text().ok()?, index));
        match span {
            Some(span) => self.place(error, span),
            None => error,
        }
    }
}

impl InputError {
    /// Finds the blamed value in the text that the input was parsed from.
    /// Errors from `parse` have their place already; this is for errors from `solve`.
    pub fn located_in(self, bytes: &[u8]) -> Self {
        Source::new(bytes).locate(self)
    }
}
