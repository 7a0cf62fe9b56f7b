//! What a page holds.

use serde_json::Value;

use super::html::{Answer, Listing};
use crate::replay::Replay;

/// A judge's report as a page. All text is plain, and a part that is empty is left out.
#[derive(Default)]
#[non_exhaustive]
pub struct ReportPage {
    /// The title.
    pub heading: String,
    /// What went wrong. Lines that start with two spaces are never wrapped.
    pub diagnosis: String,
    /// The failing input, of any length.
    pub input: String,
    /// Text like the diagnosis, which stands beside the input.
    pub outputs: String,
    /// They play side by side under their titles. What is too large for a page is cropped, not refused.
    pub replays: Vec<Replay>,
    /// The step at which it opens. Without one, two runs of a problem open where they part.
    pub opening_step: Option<usize>,
    pub(crate) parts: Parts,
}

/// What only gridstep's own pages have. Each text is like the diagnosis.
#[derive(Default)]
pub(crate) struct Parts {
    pub is_accepted: bool,
    /// The input as it is laid out, if that is not as it is copied.
    pub shown_input: Option<String>,
    pub answers: Vec<Answer>,
    pub remark_on_answers: String,
    /// What a compiler or a runtime said. Its indented lines do wrap, so that their ends stay in view.
    pub messages: String,
    /// What stands beside the replay.
    pub rule: String,
    /// All the problem's rules, and whether they are unfolded.
    pub all_rules: Option<(String, bool)>,
    /// Whether the answer is what matters, if no step does.
    pub opens_at_the_end: bool,
    pub source: Option<Listing>,
    pub next: String,
    pub footnote: String,
}

#[derive(Default)]
pub(super) struct Player {
    pub runs: Vec<Value>,
    /// The page opens at the first, and has a button for each.
    pub moments: Vec<Moment>,
}

/// A step that matters, and why it does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    FirstDifference(usize),
    Mark(usize),
}
