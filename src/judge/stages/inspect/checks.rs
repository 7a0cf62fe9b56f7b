//! Adding what a checked build has found to the explanation.

use crate::judge::data::cause::Cause;
use crate::judge::data::findings::{Explanation, Finding, FindingKind, Note};
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::toolchain::instruments::{Checks, CrashSite, FailedCheck, Warning};

pub(super) fn add(checks: Checks, failure: &Trial, explanation: &mut Explanation) {
    if let Some(FailedCheck { fault, words, line }) = checks.failed {
        explanation.findings.push(Finding { kind: FindingKind::FailedCheck(fault, words), line });
    } else if let Some(site) = checks.crash_site.filter(|_| failure.verdict == Verdict::RuntimeError) {
        place_the_crash(site, failure, explanation);
    }
    for warning in checks.warnings {
        add_warning(warning, explanation);
    }
}

/// Gives a line to a crash that no check explains, such as an uncaught exception or a division by zero.
fn place_the_crash(site: CrashSite, failure: &Trial, explanation: &mut Explanation) {
    let exception = explanation.findings.iter_mut().find(|finding| matches!(finding.kind, FindingKind::Exception(_)));
    if let Some(exception) = exception {
        // An uncaught exception ends in an abort. If the checked run crashed otherwise, its line is another crash's.
        exception.line = site.is_abort.then_some(site.line);
    } else if site.is_stack_overflow {
        explanation.findings.push(Finding { kind: FindingKind::StackOverflow, line: Some(site.line) });
    } else if let Some(cause) = Cause::of(&failure.run) {
        explanation.findings.push(Finding { kind: FindingKind::Crash(cause), line: Some(site.line) });
    }
}

fn add_warning(Warning { line, words, fault }: Warning, explanation: &mut Explanation) {
    let Some(fault) = fault else {
        explanation.notes.push(Note::Warning(line, words));
        return;
    };
    // A warning adds nothing if the same kind of fault has been caught in the act.
    let kind = FindingKind::Warning(fault, words);
    if explanation.findings.iter().all(|finding| finding.kind.id() != kind.id()) {
        explanation.findings.push(Finding { kind, line: Some(line) });
    }
}
