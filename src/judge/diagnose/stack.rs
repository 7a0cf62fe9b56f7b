//! The clue of a stack overflow: the solution is right on small inputs, and its runtime gives up on a deep one.

use super::probes::Probes;
use crate::judge::case::Trial;
use crate::judge::cause::overflowed_stack;
use crate::judge::error::JudgeError;
use crate::judge::seam::Case;

pub(super) fn fits<C: Case>(
    probes: &mut Probes<'_, C>,
    failure: &Trial<C>,
    deep_case: fn() -> C,
) -> Result<bool, JudgeError> {
    // Endless recursion fails on small inputs too, and is a different fault.
    if !overflowed_stack(&failure.run) || !probes.all(&probes.sample(), Trial::is_right)? {
        return Ok(false);
    }
    let tester = probes.tester;
    let deep = tester.run_alone(tester.candidate(deep_case()), tester.limits.time)?;
    Ok(deep.is_some_and(|trial| overflowed_stack(&trial.run)))
}
