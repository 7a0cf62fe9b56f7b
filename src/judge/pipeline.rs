//! The whole path of a verdict: build, search, look past, shrink, confirm, explain, report.

use std::time::Instant;

use super::data::no_verdict::NoVerdict;
use super::data::outcome::Searched;
use super::report::Report;
use super::seam::Launcher;
use super::stages::{confirm, explain, look_past, shrink};
use super::tester::Tester;
use super::world::{Task, Workspace};
use crate::toolchain::{Language, Solution};

/// How to look for a failure. Judging stops at the first one, and grading goes on to count the right cases after it.
pub(super) type Search<'a> = &'a dyn Fn(&Tester<'_>) -> Result<Searched, NoVerdict>;

pub(super) fn judge(task: &Task<'_>, solution: &Solution, search: Search<'_>) -> Result<Report, NoVerdict> {
    let language = solution.language()?;
    let workspace = Workspace::new(&task.settings)?;
    let program = match workspace.build_solution(solution, task.limits(language))? {
        Ok(program) => program,
        Err(refusal) => return Ok(blank_report(task, language).with_compile_error(refusal)),
    };

    let report = task.with_oracle(&workspace, |oracle| {
        let clock = Instant::now();
        let tester = task.tester(oracle, &program, &clock);

        let Searched { tally, failure } = search(&tester)?;
        let report = blank_report(task, language).with_tally(&tally);
        let Some(failure) = failure else { return Ok(report.accepted(&tally)) };
        confirm::blame_is_the_solutions(&tester, &failure, &tally)?;

        let mut deepest = look_past::masking_faults(&tester, failure)?;
        let mut shrunk = shrink::deepest_failure(&tester, &mut deepest)?;
        if look_past::fault_of_form_after_shrinking(&tester, &mut deepest, &shrunk)? {
            shrunk = shrink::deepest_failure(&tester, &mut deepest)?;
        }
        let rejection = confirm::counterexample(&tester, deepest, shrunk)?;

        // The user hears the verdict now, since explaining it can take longer than finding it did.
        workspace.warm_trust.commit_to_verdict()?;
        let report = report.with_rejection(&rejection);
        task.settings.tell_of_failure(|| report.preview());

        let explanation = explain::rejection(&tester, rejection)?;
        Ok(report.with_explanation(explanation, program.source()))
    })?;
    Ok(report.with_refused_line(program.source()).with_caveat(program.caveat()))
}

/// The report on a solution that has not been run yet.
pub(super) fn blank_report(task: &Task<'_>, language: Option<Language>) -> Report {
    Report::new(task.context(), language, task.limits(language))
}
