//! A report for people, as plain text.

use super::{Counterexample, Report, diff, fails_when, function};
use crate::judge::data::settings::Preview;
use crate::judge::data::verdict::Verdict;
use crate::message::{Lang, Text, indented, printable, shortened};
use crate::toolchain::is_no_value;

/// A longer input is no use to paste from a terminal.
const MOST_INPUT_BYTES: usize = 6000;
const MOST_FIRST_LINE_CHARS: usize = 80;
const MOST_COMPILER_LINES: usize = 40;
const MOST_STDERR_LINES: usize = 12;

impl Report {
    /// Whether [`details`](Self::details) has the whole counterexample. A long one is left out.
    pub fn shows_input(&self) -> bool {
        self.counterexample.as_ref().is_some_and(|case| case.input.len() <= MOST_INPUT_BYTES)
    }

    /// All that follows the headline, as plain text of bounded length that is safe for a terminal.
    /// It ends with the [diagnosis](Self::diagnosis).
    pub fn details(&self, lang: Lang) -> String {
        self.evidence(lang) + &self.diagnosis(lang)
    }

    /// The part of the report that is known before the diagnosis.
    pub(crate) fn preview(&self) -> Preview {
        Preview {
            headline: Text::compose(|lang| self.headline(lang)),
            details: Text::compose(|lang| self.evidence(lang)),
            passed: self.passed,
        }
    }

    /// The details that are known before the diagnosis.
    fn evidence(&self, lang: Lang) -> String {
        if self.wrong_form().is_some() {
            return String::new();
        }
        let input = self.counterexample.as_ref().map(|case| format!("\n{}", self.shown_input(case, lang)));
        self.summary(lang) + &input.unwrap_or_default() + &self.shown_outputs(lang)
    }

    fn shown_input(&self, case: &Counterexample, lang: Lang) -> String {
        match self.conventions.signature.as_ref().filter(|_| self.shows_input()) {
            Some(signature) => {
                format!("{}\n{}", lang.pick("Input:", "입력:"), function::arguments(signature, &case.input))
            }
            None => shown_input(&case.input, lang),
        }
    }

    /// The details without the input and the diagnosis: what the solution did, or what its compiler said.
    pub fn outputs(&self, lang: Lang) -> String {
        if self.wrong_form().is_some() { String::new() } else { self.summary(lang) + &self.shown_outputs(lang) }
    }

    pub(super) fn summary(&self, lang: Lang) -> String {
        let (time, time_limit) = (self.worst.time.as_secs_f64(), self.limits.time.as_secs_f64());
        let (memory, memory_limit) = (self.worst.memory_bytes.div_ceil(1 << 20), self.limits.memory_bytes >> 20);
        let usage = lang.pick(
            format!("Worst time {time:.2} s of {time_limit} s, worst memory {memory} MiB of {memory_limit} MiB"),
            format!("최대 시간 {time:.2}초 (제한 {time_limit}초), 최대 메모리 {memory} MiB (제한 {memory_limit} MiB)"),
        );
        let mut summary = match self.verdict {
            Verdict::Accepted => format!("{usage}, seed {}.\n", self.seed),
            Verdict::TimeLimit | Verdict::MemoryLimit => format!("{usage}.\n"),
            _ => String::new(),
        };
        if let Some(coverage) = &self.coverage {
            summary += &format!("{}\n", fails_when::coverage(coverage).get(lang));
        }
        if let Some(cause) = self.counterexample.as_ref().and_then(|case| case.cause.as_ref()) {
            summary += &format!("{}: {}.\n", lang.pick("Cause", "원인"), cause.get(lang));
        }
        summary
    }

    /// Paragraphs, each after a blank line.
    fn shown_outputs(&self, lang: Lang) -> String {
        let run = self.counterexample.iter().flat_map(|case| self.shown_run(case, lang));
        let paragraphs = self.shown_complaint().into_iter().chain(run).chain(self.whose_answer(lang));
        paragraphs.map(|paragraph| format!("\n{paragraph}")).collect()
    }

    pub(super) fn shown_complaint(&self) -> Option<String> {
        self.compiler_message.as_ref().map(|message| indented(message.trim().lines().take(MOST_COMPILER_LINES)))
    }

    fn shown_run(&self, case: &Counterexample, lang: Lang) -> Vec<String> {
        let Some(signature) = &self.conventions.signature else {
            return shown_run(self.verdict, &case.expected, &case.actual, &case.stderr, lang);
        };
        let is_compared = self.verdict == Verdict::WrongAnswer && !is_no_value(&case.actual);
        let both_values = is_compared.then(|| diff::of_returned_values(&case.expected, &case.actual, lang));
        let to_paste = self.shows_input().then(|| function::to_paste(signature, &case.input, &case.expected, lang));
        let paragraphs =
            [both_values, function::shown_prints(&self.printed, lang), shown_stderr(&case.stderr, lang), to_paste];
        paragraphs.into_iter().flatten().collect()
    }

    /// Says where the right answer comes from, unless it is gridstep's own.
    pub(super) fn whose_answer(&self, lang: Lang) -> Option<String> {
        let name = self.reference.as_deref().map(printable);
        let sentence = match (self.verdict, name) {
            (Verdict::Accepted, Some(name)) => {
                text!("Its answers are the same as those of {name}.", "기준 풀이({name})와 답이 모두 같습니다.")
            }
            (Verdict::WrongAnswer | Verdict::OutputLimit, Some(name)) => {
                text!("\"expected\" is the answer of {name}.", "\"정답\"은 기준 풀이({name})의 출력입니다.")
            }
            (Verdict::WrongAnswer | Verdict::OutputLimit, None) if !self.has_solver => {
                text!(
                    "\"expected\" is from the test's answer file.",
                    "\"정답\"은 테스트의 정답 파일에 적힌 내용입니다."
                )
            }
            _ => return None,
        };
        Some(format!("{}\n", sentence.get(lang)))
    }
}

/// The paragraphs that show what a run printed.
pub(super) fn shown_run(verdict: Verdict, expected: &str, actual: &str, stderr: &str, lang: Lang) -> Vec<String> {
    let is_compared = matches!(verdict, Verdict::WrongAnswer | Verdict::OutputLimit);
    let diff = is_compared.then(|| diff::side_by_side(expected, actual, lang));
    diff.into_iter().chain(shown_stderr(stderr, lang)).collect()
}

pub(super) fn shown_stderr(stderr: &str, lang: Lang) -> Option<String> {
    let lines: Vec<_> = stderr.trim_end().lines().collect();
    let last_lines = lines.rchunks(MOST_STDERR_LINES).next()?;
    let heading = lang.pick("The end of its standard error:", "표준 오류의 마지막 부분:");
    Some(format!("{heading}\n{}", indented(last_lines.iter().copied())))
}

/// The input at the margin, so that it can be pasted as it is.
pub(super) fn shown_input(input: &str, lang: Lang) -> String {
    if input.len() <= MOST_INPUT_BYTES {
        return format!("{}\n{input}", lang.pick("Input:", "입력:"));
    }
    let first = shortened(input.lines().next().unwrap_or_default(), MOST_FIRST_LINE_CHARS);
    let size = input.len().div_ceil(1024);
    lang.pick(
        format!("The input is too long to show ({size} KiB). Its first line:\n{first}\n"),
        format!("입력이 길어서({size} KiB) 첫 줄만 보입니다.\n{first}\n"),
    )
}
