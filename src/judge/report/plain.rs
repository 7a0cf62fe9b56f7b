//! A report for people, as plain text.

use super::{Counterexample, Report, diff};
use crate::judge::verdict::Verdict;
use crate::message::{Lang, counted, printable};

/// A longer input is no use to paste from a terminal.
const MOST_INPUT_BYTES: usize = 6000;
const MOST_COMPILER_LINES: usize = 40;
const MOST_STDERR_LINES: usize = 12;
const MOST_LINE_CHARS: usize = 200;

impl Report {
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
        let mut paragraphs = vec![self.summary(lang)];
        if let Some(message) = &self.compiler_message {
            paragraphs.push(indented(message.trim().lines().take(MOST_COMPILER_LINES)));
        }
        if let Some(case) = &self.counterexample {
            paragraphs.push(shown_input(&case.input, lang));
            paragraphs.extend(self.shown_output(case, lang));
            paragraphs.extend(self.diagnosis(lang));
        }
        paragraphs.extend(self.notes.iter().map(|note| format!("{}\n", note.get(lang))));
        paragraphs.join("\n")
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

    fn shown_output(&self, case: &Counterexample, lang: Lang) -> Option<String> {
        if matches!(self.verdict, Verdict::WrongAnswer | Verdict::OutputLimit) {
            return Some(diff::side_by_side(&case.expected, &case.actual, lang));
        }
        let lines: Vec<_> = case.stderr.trim_end().lines().collect();
        let last_lines = lines.rchunks(MOST_STDERR_LINES).next()?;
        let heading = lang.pick("The end of its standard error:", "표준 오류의 마지막 부분:");
        Some(format!("{heading}\n{}", indented(last_lines.iter().copied())))
    }

    fn diagnosis(&self, lang: Lang) -> Vec<String> {
        let label = lang.pick("Likely mistake", "의심되는 실수");
        let named = self.mistakes.iter().map(|advice| {
            let (explanation, hint) = (advice.explanation().get(lang), advice.hint().get(lang));
            format!("{label}: {explanation}\n{hint}\n")
        });
        let mut paragraphs: Vec<_> = named.collect();

        let unknown = lang.pick("This is not a known mistake.", "알려진 실수와는 맞지 않습니다.");
        if !self.observations.is_empty() {
            let opening = if self.is_diagnosis_cut_short { String::new() } else { format!("{unknown} ") };
            let heading = lang.pick("What was observed:", "관찰한 내용:");
            let items: String = self.observations.iter().map(|seen| format!("- {}\n", seen.get(lang))).collect();
            paragraphs.push(format!("{opening}{heading}\n{items}"));
        } else if self.mistakes.is_empty() && self.notes.is_empty() {
            paragraphs.push(format!("{unknown}\n"));
        }
        paragraphs
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shortened = |line: &str| line.chars().take(MOST_LINE_CHARS).collect::<String>();
    lines.map(|line| format!("  {}\n", printable(&shortened(line)))).collect()
}

/// The input at the margin, so that it can be pasted as it is.
fn shown_input(input: &str, lang: Lang) -> String {
    if input.len() <= MOST_INPUT_BYTES {
        return format!("{}\n{input}", lang.pick("Input:", "입력:"));
    }
    let (first, size) = (input.lines().next().unwrap_or_default(), input.len().div_ceil(1024));
    lang.pick(
        format!("The input is too long to show ({size} KiB). Its first line:\n{first}\n"),
        format!("입력이 길어서({size} KiB) 첫 줄만 보입니다.\n{first}\n"),
    )
}
