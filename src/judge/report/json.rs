//! A report for programs.

use serde_json::{Value, json};

use super::{Report, ShownBug, findings};
use crate::grid::Cell;
use crate::judge::data::fails_when::{FailsWhen, Scope};
use crate::judge::data::findings::{Finding, FindingKind};
use crate::message::{Lang, Text};
use crate::problem::mistake::Advice;
use crate::process::Usage;
use crate::toolchain::Language;

impl Report {
    /// One JSON object. Keys and ids are the same in every language.
    pub fn to_json(&self, lang: Lang) -> String {
        let texts = |texts: &[Text]| texts.iter().map(|text| text.get(lang).to_owned()).collect::<Vec<_>>();
        let usage = |usage: Usage| json!({ "seconds": usage.time.as_secs_f64(), "memory_bytes": usage.memory_bytes });
        let next_bug = self.next_bug.as_ref().map(|ShownBug { failure, mistakes, findings }| {
            json!({
                "verdict": failure.verdict.id(),
                "input": failure.input,
                "expected": failure.expected,
                "actual": failure.actual,
                "mistakes": mistakes_as_json(mistakes, lang),
                "findings": findings_as_json(findings, lang),
            })
        });
        let counterexample = self.counterexample.as_ref().map(|case| {
            json!({
                "input": case.input,
                "expected": case.expected,
                "actual": case.actual,
                "stderr": case.stderr,
                "printed": self.conventions.signature.as_ref().map(|_| &self.printed),
                "cause": case.cause.as_ref().map(|cause| cause.get(lang)),
                "origin": case.origin,
                "origin_case": self.case_of_own_test,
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
            "mistakes": mistakes_as_json(&self.mistakes, lang),
            "findings": findings_as_json(&self.findings, lang),
            "next_bug": next_bug,
            "witness": self.witness.as_ref().map(|witness| witness.get(lang)),
            "coverage": self.coverage.as_ref().map(|it| json!({ "met": it.met, "missed": ids_of(&it.missed) })),
            "observations": texts(&self.observations),
            "notes": texts(&self.notes),
            "compiler_message": self.compiler_message,
            "reference": self.reference,
            "dropped": self.dropped,
        });
        report.to_string()
    }
}

fn ids_of(situations: &[(&'static str, Text)]) -> Vec<&'static str> {
    situations.iter().map(|&(id, _)| id).collect()
}

fn mistakes_as_json(mistakes: &[Advice], lang: Lang) -> Value {
    let entry = |advice: &Advice| json!({ "id": advice.id(), "message": advice.explanation().get(lang), "hint": advice.hint().get(lang) });
    mistakes.iter().map(entry).collect()
}

fn findings_as_json(findings: &[(Finding, Option<String>)], lang: Lang) -> Value {
    findings.iter().map(|(finding, _)| finding_as_json(finding, lang)).collect()
}

fn finding_as_json(finding: &Finding, lang: Lang) -> Value {
    let message = findings::message(finding).get(lang).replace('\n', " ");
    let mut entry = json!({ "id": finding.kind.id(), "message": message, "line": finding.line });
    match &finding.kind {
        FindingKind::BoardDiffers(difference) => {
            entry["step"] = json!(difference.step);
            entry["cell"] = place(difference.cell);
        }
        FindingKind::FailsWhen(found) => add_situations(&mut entry, found),
        FindingKind::FailingCase { case, .. } | FindingKind::StateNotReset { case } => entry["case"] = json!(case),
        FindingKind::HotLine(hot) => entry["percent"] = json!(hot.percent),
        _ => {}
    }
    entry
}

/// A row and a column, counted from 1.
fn place((row, col): Cell) -> Value {
    json!([row + 1, col + 1])
}

fn add_situations(entry: &mut Value, found: &FailsWhen) {
    let first = found.occurrences.first();
    entry["situations"] = json!(found.ids());
    entry["step"] = json!(first.map(|occurrence| occurrence.step));
    entry["cell"] = json!(first.and_then(|occurrence| occurrence.cells.first()).map(|&cell| place(cell)));
    entry["inside"] = json!({ "inputs": found.inside.inputs, "failed": found.inside.failed });
    entry["outside"] = json!({ "inputs": found.outside.inputs, "failed": found.outside.failed });
    if let Scope::Remaining(other) = &found.scope {
        entry["counterexample"] = json!({ "input": other.input, "expected": other.expected, "actual": other.actual });
    }
}
