//! Bytes in and out: decoding, scanning, printing and input errors.

mod bulk;
mod decode;
mod digits;
mod error;
mod layout;
pub(crate) mod print;
mod reader;
mod scan;
mod system;
mod terminal;
mod words;

pub(crate) use decode::decode;
#[cfg(feature = "judge")]
pub(crate) use decode::decode_cp949;
pub use error::{ErrorKind, InputError, Place};
pub(crate) use layout::layout_faults;
pub(crate) use print::written;
pub use reader::Reader;
pub(crate) use reader::Symbols;
pub use system::cause;
pub use terminal::printable;
pub(crate) use terminal::quoted;

use crate::{Event, Options};

type Read<'a, T> = &'a dyn Fn(&mut Reader<'_>) -> Result<T, InputError>;

/// Reads an input in any accepted form, and tells the observer what was repaired.
pub(crate) fn read_leniently<T>(bytes: &[u8], options: &Options, read: Read<'_, T>) -> Result<T, InputError> {
    let attempt = |text| Reader::new(text, options, false).read_whole(read);
    // Clean input is ASCII, so the encoding is looked into only when something is amiss.
    let mut reading = attempt(bytes);
    let decoded;
    if reading.result.is_err() || !reading.notes.is_empty() {
        decoded = decode(bytes)?;
        if decoded.as_bytes() != bytes {
            reading = attempt(decoded.as_bytes());
        }
    }
    reading.notes.into_iter().for_each(|note| options.tell(Event::Note(note)));
    reading.result
}

/// Reads an input against the official limits. The input is returned if it could be understood at all.
pub(crate) fn read_strictly<T>(bytes: &[u8], options: &Options, read: Read<'_, T>) -> (Option<T>, Vec<InputError>) {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(error) => return (None, vec![error]),
    };
    let mut reading = Reader::new(text.as_bytes(), options, true).read_whole(read);
    let input = reading.result.map_err(|error| reading.violations.push(error)).ok();
    (input, reading.violations)
}
