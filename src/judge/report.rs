//! The result of judging, as data, as words and as JSON.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bench::{Bench, Trial};
use super::{JudgeError, Language, Settings, Solution, Verdict, diff, toolchain, verdict};
use crate::lang::counted;
use crate::mistake::Advice;
use crate::scene::Scene;
use crate::text::printable;
use crate::{Info, Judged, Lang, Text};

/// A longer input is no use to paste from a terminal.
const MOST_INPUT_BYTES: usize = 6000;

/// CPU time and peak memory, as used or as allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Usage {
    /// User and system time together.
    pub time: Duration,
    /// Resident memory.
    pub memory_bytes: u64,
}

impl Usage {
    pub(super) fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory_bytes: self.memory_bytes.max(other.memory_bytes) }
    }
}

/// A valid input on which the solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, in the judge's format.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the solution printed.
    pub actual: String,
    /// The end of what it printed on standard error.
    pub stderr: String,
    /// How it crashed or stalled, if it did.
    pub cause: Option<Text>,
    /// The shape or test on which the solution first failed.
    pub origin: String,
    /// The rows and columns of that first case.
    pub found_size: (usize, usize),
    /// The rows and columns of this one.
    pub size: (usize, usize),
}

impl Counterexample {
    pub(super) fn new<P: Judged>(
        bench: &Bench<'_, P>,
        trial: Trial<P::Case>,
        origin: String,
        found_size: (usize, usize),
    ) -> Self {
        let (cause, size) = (verdict::cause(&trial.run), bench.problem.board_size(&trial.case));
        let stderr = match &bench.solution.folder {
            Some(folder) => toolchain::without_folder(&trial.run.stderr, folder),
            None => trial.run.stderr,
        };
        Counterexample {
            input: trial.task.input,
            expected: trial.task.expected,
            actual: trial.run.stdout,
            stderr,
            cause,
            origin,
            found_size,
            size,
        }
    }
}

/// All that the judge found. Times and memory aside, one seed gives one report.
#[non_exhaustive]
pub struct Report {
    /// The problem.
    pub problem: Info,
    /// The solution's language, if it was given as source.
    pub language: Option<Language>,
    /// The outcome.
    pub verdict: Verdict,
    /// The seed of the generated cases.
    pub seed: u64,
    /// The cases that were run, up to and including the first failure.
    pub cases: usize,
    /// Those of them that were right.
    pub passed: usize,
    /// The limits on each run.
    pub limits: Usage,
    /// The most time and the most memory that any of those cases took.
    pub worst: Usage,
    /// The failing input, as small as it could be made.
    pub counterexample: Option<Counterexample>,
    /// The compiler's complaint.
    pub compiler_message: Option<String>,
    /// The mistake that fits the solution's behaviour. There is normally one or none.
    pub mistakes: Vec<Advice>,
    /// What was seen, when no mistake fits.
    pub observations: Vec<Text>,
    /// Anything else that the reader should know.
    pub notes: Vec<Text>,
    /// The right run and the mistaken one on the counterexample, if the mistake's model has steps.
    pub comparison: Option<[Box<dyn Scene>; 2]>,
    pub(super) is_diagnosis_cut_short: bool,
}

impl Report {
    pub(super) fn new(problem: Info, solution: &Solution, settings: &Settings) -> Result<Self, JudgeError> {
        let language = solution.language()?;
        let allowed = Language::allowance(language, &problem);
        let memory_bytes = settings.memory_limit_mib.map_or(allowed.memory_bytes, |mib| mib.saturating_mul(1 << 20));
        Ok(Report {
            problem,
            language,
            verdict: Verdict::Accepted,
            seed: settings.seed,
            cases: 0,
            passed: 0,
            limits: Usage { time: settings.time_limit.unwrap_or(allowed.time), memory_bytes },
            worst: Usage::default(),
            counterexample: None,
            compiler_message: None,
            mistakes: Vec::new(),
            observations: Vec::new(),
            notes: Vec::new(),
            comparison: None,
            is_diagnosis_cut_short: false,
        })
    }

    /// The verdict in one line.
    pub fn headline(&self, lang: Lang) -> String {
        let title = self.verdict.title();
        let detail = match &self.counterexample {
            Some(Counterexample { found_size: (rows, cols), size, .. }) if (*rows, *cols) != *size => lang.pick(
                format!(", shrunk from {rows}×{cols} to {}×{}", size.0, size.1),
                format!(" ({rows}×{cols} 입력을 {}×{}까지 줄였습니다)", size.0, size.1),
            ),
            Some(Counterexample { size: (rows, cols), .. }) => {
                lang.pick(format!(" on a board of {rows}×{cols}"), format!(" ({rows}×{cols} 입력)"))
            }
            None if self.verdict == Verdict::Accepted => {
                lang.pick(format!(": {}", counted(self.cases, "case")), format!(": 케이스 {}개", self.cases))
            }
            None => String::new(),
        };
        format!("{}{detail}", title.get(lang))
    }

    /// All that follows the headline, as plain text of bounded length that is safe for a terminal.
    pub fn details(&self, lang: Lang) -> String {
        let mut parts = vec![self.summary(lang)];
        parts.extend(self.compiler_message.as_ref().map(|message| indented(message.trim().lines().take(40))));
        if let Some(case) = &self.counterexample {
            parts.push(shown_input(&case.input, lang));
            if matches!(self.verdict, Verdict::WrongAnswer | Verdict::OutputLimit) {
                parts.push(diff::side_by_side(&case.expected, &case.actual, lang));
            } else if !case.stderr.trim().is_empty() {
                let lines: Vec<_> = case.stderr.trim_end().lines().collect();
                let heading = lang.pick("The end of its standard error:", "표준 오류의 마지막 부분:");
                parts.push(format!("{heading}\n{}", indented(lines[lines.len().saturating_sub(12)..].iter().copied())));
            }
        }
        for advice in &self.mistakes {
            let label = lang.pick("Likely mistake", "의심되는 실수");
            parts.push(format!("{label}: {}\n{}\n", advice.explanation().get(lang), advice.hint().get(lang)));
        }
        if !self.observations.is_empty() {
            let heading = if self.is_diagnosis_cut_short {
                lang.pick("What was observed:", "관찰한 내용:")
            } else {
                lang.pick(
                    "This is not a known mistake. What was observed:",
                    "알려진 실수와는 맞지 않습니다. 관찰한 내용:",
                )
            };
            parts.push(
                format!("{heading}\n")
                    + &self.observations.iter().map(|seen| format!("- {}\n", seen.get(lang))).collect::<String>(),
            );
        } else if self.mistakes.is_empty() && self.notes.is_empty() && self.counterexample.is_some() {
            parts.push(lang.pick("This is not a known mistake.\n", "알려진 실수와는 맞지 않습니다.\n").to_owned());
        }
        parts.extend(self.notes.iter().map(|note| format!("{}\n", note.get(lang))));
        parts.join("\n")
    }

    fn summary(&self, lang: Lang) -> String {
        let (time, time_limit) = (self.worst.time.as_secs_f64(), self.limits.time.as_secs_f64());
        let (memory, memory_limit) = (self.worst.memory_bytes.div_ceil(1 << 20), self.limits.memory_bytes >> 20);
        let (passed, seed) = (self.passed, self.seed);
        let usage = lang.pick(
            format!("Worst time {time:.2} s of {time_limit} s, worst memory {memory} MiB of {memory_limit} MiB"),
            format!("최대 시간 {time:.2}초 (제한 {time_limit}초), 최대 메모리 {memory} MiB (제한 {memory_limit} MiB)"),
        );
        let Some(case) = &self.counterexample else {
            return if self.verdict == Verdict::Accepted { format!("{usage}, seed {seed}.\n") } else { String::new() };
        };
        let (origin, right) = (printable(&case.origin), counted(passed, "right case"));
        let mut summary = match passed {
            0 => lang.pick(
                format!("Found in the first case, \"{origin}\" (seed {seed}).\n"),
                format!("첫 케이스인 \"{origin}\"에서 발견했습니다 (seed {seed}).\n"),
            ),
            _ => lang.pick(
                format!("Found in \"{origin}\", after {right} (seed {seed}).\n"),
                format!("케이스 {passed}개를 맞힌 뒤 \"{origin}\"에서 발견했습니다 (seed {seed}).\n"),
            ),
        };
        if matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            summary += &format!("{usage}.\n");
        }
        if let Some(cause) = &case.cause {
            summary += &format!("{}: {}.\n", lang.pick("Cause", "원인"), cause.get(lang));
        }
        summary
    }

    /// One JSON object. Keys and ids are the same in every language.
    pub fn to_json(&self, lang: Lang) -> String {
        let texts = |texts: &[Text]| texts.iter().map(|text| text.get(lang).to_owned()).collect::<Vec<_>>();
        let usage = |usage: Usage| json!({ "seconds": usage.time.as_secs_f64(), "memory_bytes": usage.memory_bytes });
        let mistakes = self.mistakes.iter().map(|advice| {
            json!({ "id": advice.id(), "message": advice.explanation().get(lang), "hint": advice.hint().get(lang) })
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
            "observations": texts(&self.observations),
            "notes": texts(&self.notes),
            "compiler_message": self.compiler_message,
        });
        report.to_string()
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("  {}\n", printable(&line.chars().take(200).collect::<String>()))).collect()
}

/// The input at the margin, so that it can be pasted as it is.
fn shown_input(input: &str, lang: Lang) -> String {
    if input.len() <= MOST_INPUT_BYTES {
        return format!("{}\n{input}", lang.pick("Input:", "입력:"));
    }
    let (first, size) = (input.lines().next().unwrap_or_default(), input.len().div_ceil(1024));
    lang.pick(
        format!("The input is too long to show ({size} KiB); --save DIR keeps it. Its first line:\n{first}\n"),
        format!("입력이 길어서({size} KiB) 첫 줄만 보입니다. --save DIR로 저장할 수 있습니다.\n{first}\n"),
    )
}
