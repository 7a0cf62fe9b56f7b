//! What a problem tells the judge.

use super::cases::Cases;
use super::cases::edit::Edit;
use super::insight::Insight;
use super::mistake::Mistake;
use crate::message::Text;

/// A problem whose solutions can be judged. Only [`edits`](Self::edits) is required.
pub trait Judged: Cases {
    /// Attempts at a simpler case, boldest first. The judge drops any result that is not a valid input,
    /// or not [simpler](Self::clutter).
    fn edits(&self, case: &Self::Case) -> Vec<Edit<Self::Case>>;

    /// How much a case holds that an edit can clear away without making its text shorter or lower, such as walls
    /// that are written as 0. A case is simpler than another if it has fewer cells, or else fewer bytes, or else less
    /// clutter, or else a text that sorts earlier.
    fn clutter(&self, _case: &Self::Case) -> usize {
        0
    }

    /// The mistakes that are particular to this problem.
    fn mistakes(&self) -> Vec<Mistake<Self>> {
        Vec::new()
    }

    /// Classes of input worth reporting on when no mistake fits.
    fn classes(&self) -> Vec<Class<Self::Case>> {
        Vec::new()
    }

    /// The case stopped after `steps` steps, and a name for that moment. `None` if it has fewer steps.
    fn stopped_after(&self, _case: &Self::Case, _steps: usize) -> Option<(Text, Self::Case)> {
        None
    }

    /// What can be said about a wrong output, such as which of its numbers is wrong.
    fn remark(&self, _expected: &str, _actual: &str) -> Option<Text> {
        None
    }

    /// For gridstep's own problems only: no other crate can name the result.
    #[doc(hidden)]
    fn insight(&self) -> Insight<Self::Case> {
        Insight::default()
    }
}

/// A named class of inputs. The name completes "inputs where …".
pub struct Class<C> {
    /// What the inputs have in common.
    pub(crate) name: Text,
    pub(crate) contains: fn(&C) -> bool,
}

impl<C> Class<C> {
    /// The inputs for which `contains` holds.
    pub fn new(name: Text, contains: fn(&C) -> bool) -> Self {
        Class { name, contains }
    }

    /// What the inputs have in common.
    pub fn name(&self) -> &Text {
        &self.name
    }

    /// Whether a case is in the class.
    pub fn contains(&self, case: &C) -> bool {
        (self.contains)(case)
    }
}
