//! Boards that are written with two symbols.

/// How a board of yes-or-no cells is spelled.
#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub unset: u8,
    pub set: u8,
    /// Read as `set`, with a note.
    pub lookalikes: &'static [u8],
}
