//! What a problem tells the exporters: standalone programs for other judges.

use super::judged::Judged;
use super::solving::Documented;

/// A problem that can be packaged for other judges.
pub trait Packaged: Judged + Documented {
    /// The programs that go into a package.
    fn programs(&self) -> Programs;
}

/// C++ sources that need nothing from gridstep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Programs {
    /// The body of a strict validator: a function `check` that reads with `number`, `symbol` and `require`.
    /// For each limit, such as N, it may use the constants `MIN_N` and `MAX_N`.
    pub validator: &'static str,
    /// A right solution.
    pub accepted: &'static str,
    /// Solutions that must get "wrong answer", each with a name.
    pub wrong: Vec<(&'static str, &'static str)>,
}

impl Programs {
    /// See the fields.
    pub fn new(validator: &'static str, accepted: &'static str, wrong: Vec<(&'static str, &'static str)>) -> Self {
        Programs { validator, accepted, wrong }
    }
}
