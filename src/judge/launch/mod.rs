//! The launchers that run real programs.

mod cold;
mod warm;
mod warmth;
mod work_files;

use std::path::Path;

use self::cold::ColdLauncher;
pub(super) use self::warm::WarmLauncher;
pub(super) use self::warmth::Warmth;
use super::error::JudgeError;
use super::settings::Settings;
use crate::process::{Limits, Scratch};
use crate::toolchain::{self, Built, Caveat, Solution, Tools};

/// What a solution and its reference share.
pub(super) struct Workshop<'a> {
    pub scratch: &'a Scratch,
    pub cache: Option<&'a Path>,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
    pub warmth: &'a Warmth,
}

/// What came of building a solution.
pub(super) enum Prepared<'a> {
    Ready(Box<WarmLauncher<'a>>),
    Rejected { message: String, caveat: Option<Caveat> },
}

impl<'a> Workshop<'a> {
    /// Does some work in a new one, of which nothing is left afterwards.
    pub fn open<R>(
        settings: &Settings,
        work: impl FnOnce(&Workshop<'_>) -> Result<R, JudgeError>,
    ) -> Result<R, JudgeError> {
        let (cache, is_cancelled) = (settings.cache.as_deref(), &|| settings.is_cancelled());
        let (scratch, warmth) = (&Scratch::new(cache)?, &Warmth::new(!settings.cold));
        work(&Workshop { scratch, cache, is_cancelled, warmth })
    }

    pub fn build(&self, solution: &Solution, limits: Limits) -> Result<Prepared<'a>, JudgeError> {
        let mut tools = Tools::new(self.scratch, self.cache, limits, self.is_cancelled)?;
        Ok(match toolchain::build(solution, self.warmth.is_allowed(), &mut tools)? {
            Built::Ready(mut solution) => {
                let (runtime, scratch) = (solution.warm.take(), self.scratch.path());
                let cold = ColdLauncher::new(*solution, limits, tools, scratch);
                Prepared::Ready(Box::new(WarmLauncher::new(cold, runtime, scratch, self.warmth)))
            }
            Built::Rejected { message, caveat } => Prepared::Rejected { message, caveat },
        })
    }
}
