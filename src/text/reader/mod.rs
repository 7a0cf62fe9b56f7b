//! The one reader behind every verb.
//!
//! A clean board goes through the vector kernels. At the first doubt it is read again here, word by
//! word: this path defines what is accepted, and it alone explains a refusal.

mod rows;
mod start;
mod symbol_board;

use std::ops::Range;

use super::bulk;
use super::limit::Limit;
use super::source::Source;
use super::words::{self, Cursor, NotInteger, Word};
use crate::compute::{Engine, Event, Options};
use crate::grid::Grid;
use crate::message::{ErrorKind, InputError, Lang, Text};

/// A strict reading notes this many values past the official limits, and then only reads on.
const MOST_VIOLATIONS: usize = 20;

/// Takes the parts of an input in order: a header line, a board, a list.
///
/// It accepts any line ends, blank lines, spaces, tabs, commas and semicolons, a title or a Markdown fence,
/// and a whole input on one line. Otherwise a row is a line, so a board is never silently reshaped.
pub struct Reader<'a> {
    source: &'a Source<'a>,
    /// In the source's bytes for as long as only ASCII has been read, and then in its text.
    cursor: Cursor<'a>,
    is_decoded: bool,
    options: &'a Options,
    strict: bool,
    /// The header and everything after it stand on one line.
    collapsed: bool,
    notes: Vec<Text>,
    violations: Vec<InputError>,
    /// The most that the boards met so far take when they are written cleanly.
    board_bytes: usize,
}

/// Takes one whole input from a reader.
type Read<'a, T> = &'a dyn Fn(&mut Reader<'_>) -> Result<T, InputError>;

impl<'a> Reader<'a> {
    /// Reads an input in any accepted form, and tells the observer what was repaired.
    pub(crate) fn read_leniently<T>(
        source: &'a Source<'a>,
        options: &'a Options,
        read: Read<'_, T>,
    ) -> Result<T, InputError> {
        let mut reader = Reader::new(source, options, false)?;
        let input = reader.read_whole(read);
        if input.is_err() {
            // Of a binary file, nothing else is worth saying.
            source.text()?;
        }
        reader.notes.into_iter().for_each(|note| options.tell(Event::Note(note)));
        input
    }

    /// Reads an input against the official limits. The input is returned if it could be understood at all.
    pub(crate) fn read_strictly<T>(
        source: &'a Source<'a>,
        options: &'a Options,
        read: Read<'_, T>,
    ) -> (Option<T>, Vec<InputError>) {
        let mut reader = match source.text().and_then(|_| Reader::new(source, options, true)) {
            Ok(reader) => reader,
            Err(binary) => return (None, vec![binary]),
        };
        let input = reader.read_whole(read).map_err(|error| reader.violations.push(error)).ok();
        (input, reader.violations)
    }

    fn new(source: &'a Source<'a>, options: &'a Options, strict: bool) -> Result<Self, InputError> {
        let is_decoded = !words::is_bare(source.bytes);
        let (cursor, skipped) = match is_decoded {
            true => words::find_input(source.text()?),
            false => (Cursor { text: source.bytes, at: 0 }, Vec::new()),
        };
        let note = |span: Range<usize>| {
            let line = source.quote(span);
            text!("skipped {line}, which is no part of the input", "입력이 아닌 부분을 건너뛰었습니다: {line}")
        };
        let notes = skipped.into_iter().map(note).collect();
        Ok(Reader {
            source,
            cursor,
            is_decoded,
            options,
            strict,
            collapsed: false,
            notes,
            violations: Vec::new(),
            board_bytes: 0,
        })
    }

    fn expect_bytes(&mut self, items: usize, bytes_each: usize) {
        self.board_bytes = self.board_bytes.saturating_add(items.saturating_mul(bytes_each));
    }

    fn read_whole<T>(&mut self, read: Read<'_, T>) -> Result<T, InputError> {
        let input = read(self).and_then(|input| self.finish().map(|()| input));
        input.map_err(|error| self.source.locate(error))
    }

    /// Makes the next line that has a word fit to be read word by word.
    fn decode_next_line(&mut self) -> Result<(), InputError> {
        let mut ahead = self.cursor;
        let end = if ahead.seek_word() { words::line_end(ahead.text, ahead.at) } else { ahead.text.len() };
        self.decode_up_to(end)
    }

    /// Makes all that is left fit to be read word by word.
    fn decode_rest(&mut self) -> Result<(), InputError> {
        self.decode_up_to(self.cursor.text.len())
    }

    fn decode_up_to(&mut self, end: usize) -> Result<(), InputError> {
        if !self.is_decoded && !self.cursor.text[self.cursor.at..end].is_ascii() {
            self.cursor.text = self.source.text()?.as_bytes();
            self.is_decoded = true;
        }
        Ok(())
    }

    /// Reads the first line: one number for each limit. A negative number is refused, whatever its limit.
    pub fn header<const LEN: usize>(&mut self, limits: [&Limit; LEN]) -> Result<[u64; LEN], InputError> {
        let names = limits.map(Limit::name).join(" ");
        let format = || text!("the first line holds {names}", "첫 줄의 형식은 {names}입니다");
        self.decode_next_line()?;
        if !self.cursor.seek_word() {
            return Err(self.missing(text!("the input is empty", "입력이 비어 있습니다")).with_hint(format()));
        }
        let mut values = [0; LEN];
        for (value, limit) in values.iter_mut().zip(limits) {
            let name = limit.name();
            let lacking = || text!("the header has no {name}", "첫 줄에 {name} 값이 없습니다");
            let word = self.word()?.ok_or_else(|| self.missing(lacking()).with_hint(format()))?;
            let (span, number) = (word.span.clone(), self.number(word, limit)?);
            *value = u64::try_from(number).map_err(|_| self.lost_sign(number, span))?;
        }
        if let Some(extra) = { self.cursor }.word() {
            self.decode_rest()?;
            self.collapsed =
                !Cursor { at: words::line_end(self.cursor.text, self.cursor.at), ..self.cursor }.seek_word();
            if !self.collapsed {
                let message = text!("the header has more than {LEN} values", "첫 줄의 값이 {LEN}개보다 많습니다");
                return Err(self.error(ErrorKind::ExtraValue, message, extra.span).with_hint(format()));
            }
        }
        Ok(values)
    }

    /// Reads a board of numbers. `limit` must fit `T`. If it allows no positive number, the sign is dropped;
    /// otherwise a negative number is refused.
    pub fn board<T>(&mut self, rows: usize, cols: usize, limit: &Limit) -> Result<Grid<T>, InputError>
    where
        T: Copy + Default + Send + TryFrom<u32>,
    {
        let range = if self.strict { limit.official() } else { limit.solvable() };
        let options = self.options;
        self.expect_bytes(rows.saturating_mul(cols), limit.widest_value() + 1);
        if let Some(board) = self.in_bulk(|cursor| bulk::numbers(cursor, (rows, cols), range, options))? {
            return Ok(board);
        }
        self.decode_rest()?;
        // Growing as values arrive means that a header alone allocates nothing.
        let mut values = Vec::new();
        for row in 0..rows {
            self.start_row(row, (rows, cols))?;
            for col in 0..cols {
                let word = self.word()?.ok_or_else(|| self.short_row((row, col), (rows, cols)))?;
                values.push(self.magnitude(word, limit)?);
            }
            self.end_row(row, (rows, cols), |_| 1)?;
        }
        Ok(Grid::from_values(rows, cols, values))
    }

    /// Reads `count` numbers from any number of lines. `limit` is as for [`board`](Self::board).
    pub fn list<T: TryFrom<u32>>(&mut self, count: usize, limit: &Limit) -> Result<Vec<T>, InputError> {
        let (en, ko) = (limit.label(Lang::En), limit.label(Lang::Ko));
        self.decode_rest()?;
        let mut values = Vec::new();
        for found in 0..count {
            let word = match self.word()? {
                None if self.cursor.seek_word() => self.word()?,
                word => word,
            };
            let Some(word) = word else {
                return Err(self.missing(text!(
                    "the input ends after {found} of its {count} values of {en}",
                    "{ko} 값이 {count}개 필요한데 {found}개만 있습니다",
                )));
            };
            values.push(self.magnitude(word, limit)?);
        }
        Ok(values)
    }

    /// Holds a quantity that is not written in the input, such as a count of cells, to a limit.
    /// `index` is the value to blame, as for [`InputError::at_value`].
    pub fn check(&mut self, limit: &Limit, value: i128, index: usize) -> Result<(), InputError> {
        let source = self.source;
        self.hold(limit, value, |error| source.locate(error.at_value(index)))
    }

    fn hold(&mut self, limit: &Limit, value: i128, place: impl Fn(InputError) -> InputError) -> Result<(), InputError> {
        if !self.strict {
            return limit.check(value).map_err(place);
        }
        match limit.check_official(value) {
            Err(error) if !limit.solvable().contains(&value) => return Err(place(error)),
            Err(error) if self.violations.len() < MOST_VIOLATIONS => self.violations.push(place(error)),
            _ => {}
        }
        Ok(())
    }

    /// Offers the board to a kernel, which returns it and where its last row ends.
    fn in_bulk<B>(&mut self, read: impl FnOnce(Cursor<'a>) -> Option<(B, usize)>) -> Result<Option<B>, InputError> {
        self.decode_next_line()?;
        let mut start = self.cursor;
        if self.collapsed || self.options.engine() == Engine::Reference || !start.seek_word() {
            return Ok(None);
        }
        let Some((board, end)) = read(start) else { return Ok(None) };
        self.cursor.at = end;
        Ok(Some(board))
    }

    fn word(&mut self) -> Result<Option<Word>, InputError> {
        match self.cursor.word() {
            Some(word) if word.follows_empty_cell && !self.collapsed => {
                let message = text!("the cell before this value is empty", "이 값 앞의 칸이 비어 있습니다");
                Err(self.error(ErrorKind::MissingValue, message, word.span))
            }
            word => Ok(word),
        }
    }

    fn number(&mut self, word: Word, limit: &Limit) -> Result<i128, InputError> {
        let source = self.source;
        let spelling = &self.cursor.text[word.span.clone()];
        let value = words::integer(spelling).map_err(|cause| {
            let shown = source.quote(word.span.clone());
            let (kind, message) = match cause {
                NotInteger::Decimal => (
                    ErrorKind::BadValue,
                    text!("{shown} is a decimal, not a whole number", "정수가 아닌 소수입니다: {shown}"),
                ),
                NotInteger::Other => {
                    (ErrorKind::BadValue, text!("{shown} is not a number", "숫자가 아닙니다: {shown}"))
                }
                NotInteger::TooLong => (
                    ErrorKind::OutOfRange,
                    text!("{shown} is too long for a 64-bit integer", "64비트 정수의 범위를 넘는 수입니다: {shown}"),
                ),
            };
            let range = if self.strict { limit.official() } else { limit.solvable() };
            self.error(kind, message, word.span.clone()).with_hint(Text::compose(|lang| limit.inequality(&range, lang)))
        })?;
        self.hold(limit, value, |error| source.place(error, word.span.clone()))?;
        Ok(value)
    }

    fn magnitude<T: TryFrom<u32>>(&mut self, word: Word, limit: &Limit) -> Result<T, InputError> {
        let span = word.span.clone();
        let value = self.number(word, limit)?;
        if value < 0 && *limit.solvable().end() > 0 {
            return Err(self.lost_sign(value, span));
        }
        let fitted = u32::try_from(value.unsigned_abs()).ok().and_then(|size| T::try_from(size).ok());
        fitted.ok_or_else(|| {
            self.error(ErrorKind::OutOfRange, text!("{value} is too large", "너무 큰 값입니다: {value}"), span)
        })
    }

    fn lost_sign(&self, value: i128, span: Range<usize>) -> InputError {
        let message = text!("{value} is negative, and only its size could be kept", "음수는 읽을 수 없습니다: {value}");
        self.error(ErrorKind::OutOfRange, message, span)
    }

    fn finish(&mut self) -> Result<(), InputError> {
        self.decode_rest()?;
        let Some(extra) = self.cursor.word_anywhere() else { return Ok(()) };
        let message = text!("the input goes on after its last value", "마지막 값 뒤에 내용이 더 있습니다");
        let hint = text!("remove this, or correct the header", "이 부분을 지우거나 첫 줄을 고치세요");
        Err(self.error(ErrorKind::ExtraValue, message, extra.span).with_hint(hint))
    }

    fn missing(&self, message: Text) -> InputError {
        self.error(ErrorKind::MissingValue, message, self.cursor.at..self.cursor.at)
    }

    fn error(&self, kind: ErrorKind, message: Text, span: Range<usize>) -> InputError {
        self.source.place(InputError::new(kind, message), span)
    }
}
