//! The clue of a stack overflow: the solution is right on small inputs, and its runtime gives up on a deep one.

use crate::judge::data::case::Case;
use crate::judge::data::cause::overflowed_stack;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::trial::Trial;
use crate::judge::stages::shared::probes::Probes;

pub(super) fn fits(probes: &mut Probes<'_>, failure: &Trial, deep_case: &dyn Fn() -> Case) -> Result<bool, NoVerdict> {
    // Endless recursion fails on small inputs too, and is a different fault.
    if !overflowed_stack(&failure.run) || !probes.all(&probes.sample(), Trial::is_right)? {
        return Ok(false);
    }
    let tester = probes.tester;
    let deep = tester.run_alone(tester.candidate(deep_case()), tester.limits.time)?;
    Ok(deep.is_some_and(|trial| overflowed_stack(&trial.run)))
}
