//! A report for programs.

use serde_json::json;

use super::{Report, findings};
use crate::judge::data::findings::FindingKind;
use crate::message::{Lang, Text};
use crate::process::Usage;
use crate::toolchain::Language;

impl Report {
    /// One JSON object. Keys and ids are the same in every language.
    pub fn to_json(&self, lang: Lang) -> String {
        let texts = |texts: &[Text]| texts.iter().map(|text| text.get(lang).to_owned()).collect::<Vec<_>>();
        let usage = |usage: Usage| json!({ "seconds": usage.time.as_secs_f64(), "memory_bytes": usage.memory_bytes });
        let mistakes = self.mistakes.iter().map(|advice| {
            json!({ "id": advice.id(), "message": advice.explanation().get(lang), "hint": advice.hint().get(lang) })
        });
        let findings = self.findings.iter().map(|(finding, _)| {
            let message = findings::message(finding).get(lang).replace('\n', " ");
            let mut entry = json!({ "id": finding.kind.id(), "message": message, "line": finding.line });
            if let FindingKind::BoardDiffers(difference) = &finding.kind {
                entry["step"] = json!(difference.step);
                entry["cell"] = json!([difference.cell.0 + 1, difference.cell.1 + 1]);
            }
            entry
        });
        let counterexample = self.counterexample.as_ref().map(|case| {
            json!({
                "input": case.input,
                "expected": case.expected,
                "actual": case.actual,
                "stderr": case.stderr,
                "cause": case.cause.as_ref().map(|cause| cause.get(lang)),
                "origin": case.origin,
                "size": case.size,
                "found_size": case.found_size,
            })
        });
        let report = json!({
            "problem": self.problem.name(),
            "language": self.language.map(Language::id),
            "verdict": self.verdict.id(),
            "cases": self.cases,
            "passed": self.passed,
            "seed": self.seed,
            "limits": usage(self.limits),
            "worst": usage(self.worst),
            "counterexample": counterexample,
            "mistakes": mistakes.collect::<Vec<_>>(),
            "findings": findings.collect::<Vec<_>>(),
            "observations": texts(&self.observations),
            "notes": texts(&self.notes),
            "compiler_message": self.compiler_message,
            "reference": self.reference,
            "dropped": self.dropped,
        });
        report.to_string()
    }
}
