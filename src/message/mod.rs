//! What is said to people: words in both languages, errors with their place, and other people's text made safe.

// First, so that `text!` is in scope for all that follows.
#[macro_use]
mod lang;

mod error;
mod place;
mod suggest;
mod system;
mod terminal;

pub use error::{Error, ErrorKind, InputError};
pub use lang::{Lang, Text};
pub(crate) use lang::{counted, cut_list};
pub use place::Place;
pub(crate) use suggest::{called, unknown_name};
pub use system::cause;
#[cfg(feature = "judge")]
pub(crate) use terminal::indented;
pub use terminal::printable;
pub(crate) use terminal::quoted;
#[cfg(any(feature = "judge", feature = "replay"))]
pub(crate) use terminal::shortened;
