//! The whole path of a verdict: build, search, look past, shrink, confirm, explain, report.
//! Confirming is done twice: before the effort of shrinking is spent, and again on its result.

use std::time::{Duration, Instant};

use super::data::findings::Finding;
use super::data::no_verdict::NoVerdict;
use super::data::outcome::Searched;
use super::data::settings::Settings;
use super::data::wrong_form::WrongForm;
use super::report::{Report, headline_for_files};
use super::seam::{Clock, Launcher};
use super::stages::shared::tried::coverage;
use super::stages::{confirm, explain, look_past, shrink};
use super::tester::Tester;
use super::world::Task;
use crate::toolchain::{Language, Solution};

/// How to look for a failure. Judging stops at the first one, and grading goes on to count the right cases after it.
pub(super) type Search<'a> = &'a dyn Fn(&Tester<'_>) -> Result<Searched, NoVerdict>;

/// How much of the machine one solution has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    AllWorkers,
    /// The other workers have other solutions.
    OneWorker,
}

/// One worker in several gets as much done in its time as all would, since its clock runs that many times slower.
struct SharedClock {
    started: Instant,
    slowdown: u32,
}

impl Clock for SharedClock {
    fn now(&self) -> Duration {
        self.started.elapsed() / self.slowdown
    }
}

pub(super) fn judge(
    task: &Task<'_>,
    solution: &Solution,
    search: Search<'_>,
    share: Share,
) -> Result<Report, NoVerdict> {
    let all_workers = task.settings.worker_count();
    let workers = if share == Share::OneWorker { 1 } else { all_workers };
    let settings = Settings { workers, ..task.settings.clone() };
    let language = solution.language()?;
    let workspace = task.workspace()?;
    let program = match workspace.build_solution(solution, task.limits(language))? {
        Ok(program) => program,
        Err(failure) => return Ok(blank_report(task, language).with_compile_error(failure)),
    };
    let launcher = workspace.with_variants(&program);

    // This block is run a second time, with a new process for every case, if a warm runtime turns out to have changed
    // a result. `world/launch/trust.rs` explains that.
    let report = task.with_oracle(&workspace, |oracle| {
        let clock = SharedClock { started: Instant::now(), slowdown: (all_workers / workers) as u32 };
        let mut tester = task.tester(oracle, &launcher, &clock);
        (tester.settings, tester.is_beside_others) = (&settings, share == Share::OneWorker);
        let commit_to_verdict = || workspace.warm_trust.commit_to_verdict();
        let report = run_stages(&tester, blank_report(task, language), search, &commit_to_verdict)?;
        Ok(report.with_one_answer(tester.inputs_with_one_answer()))
    })?;
    let report = if task.has_as_reference(solution) { report.judged_against_itself() } else { report };
    Ok(report.with_source(program.source()).with_caveat(program.caveat()))
}

/// The path from a built program to its report. After `commit_to_verdict`, judging will not start again.
pub(super) fn run_stages(
    tester: &Tester<'_>,
    report: Report,
    search: Search<'_>,
    commit_to_verdict: &dyn Fn() -> Result<(), NoVerdict>,
) -> Result<Report, NoVerdict> {
    let (settings, source) = (tester.settings, tester.launcher.source());
    let Searched { tally, failure } = search(tester)?;
    let report = report.with_tally(&tally);
    let Some(failure) = failure else { return Ok(report.accepted(&tally, coverage(tester))) };
    confirm::rule_out_machine_and_oracle(tester, &failure)?;
    if let Some(form) = WrongForm::of_failure(source, &failure.trial.run) {
        commit_to_verdict()?;
        let rejection = confirm::rejection_as_found(tester, failure);
        return Ok(report.with_rejection(&rejection, source).with_wrong_form(form));
    }

    let verdict = failure.trial.verdict;
    let tell_of_files = |finding: &Finding| settings.tell_headline(headline_for_files(verdict, finding, source));
    let mut deepest = look_past::masking_faults(tester, failure, tell_of_files)?;
    let mut shrunk = shrink::shrink_deepest(tester, &mut deepest)?;
    let found_another_failure = look_past::format_fault_after_shrinking(tester, &mut deepest, &shrunk)?;
    if found_another_failure {
        shrunk = shrink::shrink_deepest(tester, &mut deepest)?;
    }
    let rejection = confirm::choose_rejection(tester, deepest, shrunk)?;

    // The user hears the verdict now, since explaining it can take longer than finding it did.
    commit_to_verdict()?;
    let report = report.with_rejection(&rejection, source);
    settings.tell_of_failure(|| report.preview());

    let explanation = explain::explain_rejection(tester, rejection)?;
    Ok(report.with_explanation(explanation, source))
}

/// The report on a solution that has not been run yet.
pub(super) fn blank_report(task: &Task<'_>, language: Option<Language>) -> Report {
    Report::new(task.context(), language, task.limits(language))
}
