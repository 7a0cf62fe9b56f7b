//! Filling a report in as the stages go by.

use super::case::NamedCase;
use super::error::JudgeError;
use super::launch::Warmth;
use super::report::Report;
use super::seam::Case;
use super::search::Searched;
use super::settings::Preview;
use super::stages;
use super::tester::Tester;
use crate::message::Text;

pub(super) fn reach<C: Case>(
    report: Report,
    tester: &Tester<'_, C>,
    own_tests: &[NamedCase<C>],
    searched: Searched<C>,
    warmth: &Warmth,
) -> Result<Report, JudgeError> {
    let outcome = stages::narrow(tester, own_tests, searched)?;
    warmth.settle()?;
    let report = report.with_outcome(&outcome);
    if let Some(listener) = tester.settings.on_failure.as_ref().filter(|_| outcome.rejection.is_some()) {
        let (headline, details) =
            (Text::compose(|lang| report.headline(lang)), Text::compose(|lang| report.evidence(lang)));
        listener(Preview { headline, details, passed: report.passed });
    }
    let findings = outcome.rejection.map(|rejection| stages::explain(tester, rejection)).transpose()?;
    Ok(report.with_findings(findings.unwrap_or_default(), tester.launcher.source()))
}
