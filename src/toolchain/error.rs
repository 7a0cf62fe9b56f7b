//! Why a solution could not be built, through no fault of its code.

use std::io;

use crate::message::Text;

#[derive(Debug)]
pub(crate) enum BuildError {
    /// Something that the user can put right, such as a missing compiler.
    Setup(Text),
    Cancelled,
    Io(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        BuildError::Io(error)
    }
}
