//! Bytes in and out: decoding, scanning, printing and input errors.

mod bulk;
pub(crate) mod decode;
mod digits;
mod layout;
pub(crate) mod limit;
pub(crate) mod print;
mod reader;
mod scan;
mod source;
mod symbols;
pub(crate) mod words;

pub use decode::{path_text, stored_path_text};
pub(crate) use layout::layout_faults;
pub(crate) use print::written;
pub use reader::Reader;
pub(crate) use source::Source;
pub(crate) use symbols::Symbols;

pub use crate::message::{ErrorKind, InputError, Place, cause, printable};
