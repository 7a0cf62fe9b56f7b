//! Where in its search a failure came up.

use crate::message::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    /// The name of the test or shape.
    pub name: String,
    /// What the shape is. A test of the caller's and a steered case have none.
    pub purpose: Option<Text>,
    pub is_own_test: bool,
    /// The cases that were right before it, in the search that found it.
    pub passed: usize,
    /// Whether that search overlooked a masking fault.
    pub is_behind_masking_fault: bool,
}
