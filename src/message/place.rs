//! A place in an input's text, with enough of its line to show it.

use std::ops::Range;

use super::terminal::printable;

/// The most bytes shown before the place, at it and after it.
const MOST_BEFORE: usize = 48;
const MOST_MARKED: usize = 32;
const MOST_AFTER: usize = 24;

/// A place in an input's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
    /// The line around the place, cropped: the text before it, at it and after it.
    pub(super) excerpt: [String; 3],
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

    pub(super) fn find(text: &str, span: Range<usize>) -> Self {
        let bytes = text.as_bytes();
        let start = text.floor_char_boundary(span.start);
        let breaks = || memchr::memchr2_iter(b'\n', b'\r', &bytes[..start]);
        let lines_above = breaks().filter(|&at| !bytes[at..].starts_with(b"\r\n")).count();
        let line_start = breaks().next_back().map_or(0, |at| at + 1);
        let line_end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(text.len(), |len| start + len);
        let end = text.ceil_char_boundary(span.end.min(line_end));

        let (before, marked, after) = (&text[line_start..start], &text[start..end], &text[end..line_end]);
        Place {
            line: lines_above + 1,
            column: before.chars().count() + 1,
            excerpt: [tail(before, MOST_BEFORE), head(marked, MOST_MARKED), head(after, MOST_AFTER)],
        }
    }
}

fn head(text: &str, most_bytes: usize) -> String {
    let cut = text.ceil_char_boundary(most_bytes.min(text.len()));
    printable(&text[..cut]) + if cut < text.len() { "…" } else { "" }
}

fn tail(text: &str, most_bytes: usize) -> String {
    let cut = text.ceil_char_boundary(text.len().saturating_sub(most_bytes));
    String::from(if cut > 0 { "…" } else { "" }) + &printable(&text[cut..])
}
