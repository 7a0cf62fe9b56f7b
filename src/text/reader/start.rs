//! Refusing an input from its start, so that an endless or enormous one is not read to its end.

use super::{Read, Reader};
use crate::compute::Options;
use crate::message::{ErrorKind, InputError};
use crate::text::source::Source;
use crate::text::words::{self, Cursor};

/// A start up to this long is always read through. Doing so for every longer one would slow clean input down.
const CHEAP_BYTES: usize = 64 << 10;
/// Enough to hold a header, with any title.
const HEADER_BYTES: usize = 2 << 10;
/// What a clean input may have besides its boards: a header, line ends and a list.
const OTHER_BYTES: usize = 4 << 20;
/// No value is this long, nor any gap between two, nor any row that is meant as one.
const LONGEST_STRETCH_MIB: usize = 8;
const LONGEST_STRETCH: usize = LONGEST_STRETCH_MIB << 20;

impl Reader<'_> {
    /// Fails if no continuation of `start` could be read. While `start` is no longer than its header allows,
    /// only its first part is looked at.
    pub(crate) fn check_start<T>(start: &[u8], read: Read<'_, T>) -> Result<(), InputError> {
        if start.len() > CHEAP_BYTES {
            let board_bytes = read_start(&start[..HEADER_BYTES], read)?;
            if start.len() <= board_bytes.saturating_add(OTHER_BYTES) {
                return Ok(());
            }
        }
        read_start(start, read)?;
        check_last_stretch(start)
    }
}

/// Reads as far as `start` goes. Returns how long the boards that it has begun would be.
fn read_start<T>(start: &[u8], read: Read<'_, T>) -> Result<usize, InputError> {
    let (source, options) = (Source::new(words::without_last_word(start)), Options::default());
    let mut reader = Reader::new(&source, &options, false)?;
    let Err(error) = reader.read_whole(read) else { return Ok(reader.board_bytes) };
    let rest = reader.cursor.rest();
    let is_on_last_line = words::line_end(rest, 0) == rest.len();
    let is_at_end = !{ reader.cursor }.seek_word();
    match error.kind() {
        ErrorKind::MissingValue if is_at_end => Ok(reader.board_bytes),
        // It takes a second word to tell a header from a title, such as "20058 번".
        _ if is_at_end && reader.board_bytes == 0 && error.place().is_some_and(|place| place.column() == 1) => Ok(0),
        // The message would count the cells of a row that has not ended.
        ErrorKind::ExtraValue if is_on_last_line && rest.len() < LONGEST_STRETCH => Ok(reader.board_bytes),
        ErrorKind::ExtraValue if is_on_last_line => {
            let message = text!("the input goes on past what its header allows", "입력이 첫 줄에 적힌 크기보다 깁니다");
            Err(reader.error(ErrorKind::ExtraValue, message, reader.cursor.at..reader.cursor.at))
        }
        _ => Err(error),
    }
}

/// Refuses a flood of blanks, or one endless word.
fn check_last_stretch(start: &[u8]) -> Result<(), InputError> {
    let Some(from) = start.len().checked_sub(LONGEST_STRETCH) else { return Ok(()) };
    let mut cursor = Cursor { text: &start[from..], at: 0 };
    // The stretch may begin and end within a word or a character.
    if std::iter::from_fn(|| cursor.word_anywhere()).nth(2).is_some() {
        return Ok(());
    }
    let message = text!(
        "the input goes on for {LONGEST_STRETCH_MIB} MiB without a new value",
        "입력이 새로운 값 없이 {LONGEST_STRETCH_MIB} MiB 넘게 이어집니다"
    );
    Err(InputError::new(ErrorKind::ExtraValue, message))
}
