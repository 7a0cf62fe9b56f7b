//! What a problem tells the exporters: standalone programs for other judges.

use crate::{Described, Judged};

/// A problem that can be packaged for other judges.
pub trait Packaged: Judged + Described {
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

/// The [`Programs`] of a built-in problem. They are the benchmark's baseline and programs from the judge's tests,
/// so every one of them is known to get its verdict.
macro_rules! built_in_programs {
    ($problem:literal, wrong: $($wrong:literal),+) => {
        $crate::package::Programs::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/problems/", $problem, "/validator.cpp")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines/", $problem, ".cpp")),
            vec![$((
                $wrong,
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/", $problem, "/", $wrong, ".cpp")),
            )),+],
        )
    };
}
pub(crate) use built_in_programs;
