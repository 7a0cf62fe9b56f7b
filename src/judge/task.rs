//! A problem as a whole, built in or described, and the one way in which a solution is put to it.

use std::time::Instant;

use super::case::NamedCase;
use super::conclusion;
use super::error::JudgeError;
use super::launch::{Prepared, Workshop};
use super::report::Report;
use super::seam::{Case, Oracle, Subject};
use super::search::Searched;
use super::settings::{Progress, Settings};
use super::tester::Tester;
use crate::problem::Info;
use crate::toolchain::{Language, Solution};

pub(super) trait Task {
    type Case: Case;

    fn info(&self) -> Info;

    fn subject(&self) -> &dyn Subject<Self::Case>;

    /// The caller's tests.
    fn own_tests(&self) -> &[NamedCase<Self::Case>];

    /// Builds whatever gives the right answers, and does the work with it: twice, if a warm run has misled it.
    fn with_oracle<R>(
        &self,
        workshop: &Workshop<'_>,
        settings: &Settings,
        work: impl Fn(&dyn Oracle<Self::Case>) -> Result<R, JudgeError>,
    ) -> Result<R, JudgeError>;

    /// Adds what every report on this problem says.
    fn introduce(&self, report: Report) -> Report {
        report
    }

    fn blank_report(&self, language: Option<Language>, settings: &Settings) -> Report {
        let limits = settings.limits(Language::allowance(language, &self.info()));
        self.introduce(Report::new(self.info(), language, settings.seed, limits))
    }

    /// Builds a solution, has `search` run it, and explains the failure that it finds.
    fn judge(
        &self,
        solution: &Solution,
        settings: &Settings,
        search: impl Fn(&Tester<'_, Self::Case>) -> Result<Searched<Self::Case>, JudgeError>,
    ) -> Result<Report, JudgeError> {
        let language = solution.language()?;
        let limits = settings.limits(Language::allowance(language, &self.info()));
        settings.tell(Progress::Building);
        Workshop::open(settings, |workshop| {
            let launcher = match workshop.build(solution, limits)? {
                Prepared::Ready(launcher) => launcher,
                Prepared::Rejected { message, caveat } => {
                    return Ok(self.blank_report(language, settings).with_compile_error(message).with_caveat(caveat));
                }
            };
            let report = self.with_oracle(workshop, settings, |oracle| {
                let clock = Instant::now();
                let tester = Tester::new(self.subject(), oracle, &*launcher, &clock, limits, settings);
                let report = self.blank_report(language, settings);
                conclusion::reach(report, &tester, self.own_tests(), search(&tester)?, workshop.warmth)
            })?;
            Ok(report.with_caveat(launcher.caveat()))
        })
    }
}
