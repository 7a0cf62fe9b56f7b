//! The part of a report that explains, as plain text.

use super::plain::shown_run;
use super::{Counterexample, Report, diff, findings};
use crate::judge::data::findings::Finding;
use crate::message::{Lang, counted, printable, shortened};

const MOST_SOURCE_CHARS: usize = 120;

impl Report {
    /// The end of the [details](Self::details): what is wrong and where, and any notes.
    pub fn diagnosis(&self, lang: Lang) -> String {
        let found = |is_about_form: bool| {
            let findings = self.findings.iter().filter(move |(it, _)| it.kind.is_about_form() == is_about_form);
            findings.map(move |(finding, source_line)| shown_finding(finding, source_line.as_deref(), lang))
        };
        let named = self.mistakes.iter().map(|advice| {
            let label = lang.pick("Likely mistake", "의심되는 실수");
            format!("{label}: {}\n{}\n", advice.explanation().get(lang), advice.hint().get(lang))
        });
        let mut paragraphs: Vec<_> = found(true).collect();
        paragraphs.extend(self.run_with_files(lang));
        paragraphs.extend(self.answer_without_extra_lines(lang));
        paragraphs.extend(named.chain(found(false)));
        paragraphs.extend(self.what_else_was_observed(lang));
        paragraphs.extend(self.notes.iter().map(|note| format!("{}\n", note.get(lang))));
        paragraphs.extend(self.counterexample.as_ref().map(|case| self.origin(case, lang)));
        paragraphs.iter().map(|paragraph| format!("\n{paragraph}")).collect()
    }

    fn run_with_files(&self, lang: Lang) -> Option<String> {
        let ((verdict, run), case) = self.with_files.as_ref().zip(self.counterexample.as_ref())?;
        let title = verdict.title();
        let opening = lang.pick(
            "Given those files, it still fails on this input",
            "그 파일을 주어도 이 입력에서는 통과하지 못합니다",
        );
        let shown = shown_run(*verdict, &case.expected, &run.stdout, &run.stderr, lang).concat();
        Some(format!("{opening}: {}.\n{shown}", title.get(lang)))
    }

    fn answer_without_extra_lines(&self, lang: Lang) -> Option<String> {
        let (answer, case) = self.bare_answer.as_ref().zip(self.counterexample.as_ref())?;
        let opening = lang.pick("Without those lines, it is still wrong:", "그 줄들을 빼고 보아도 답이 틀립니다.");
        Some(format!("{opening}\n{}", diff::side_by_side(&case.expected, answer, lang)))
    }

    fn what_else_was_observed(&self, lang: Lang) -> Option<String> {
        let is_explained = |(finding, _): &(Finding, _)| finding.kind.is_a_cause();
        let is_unknown =
            self.counterexample.is_some() && self.mistakes.is_empty() && !self.findings.iter().any(is_explained);
        let unknown = if self.has_unexplained_rest {
            Some(lang.pick(
                "This input also shows another fault. Its cause could not be pinned down.",
                "이 입력에서는 다른 문제도 드러나는데, 그 원인을 특정하지 못했습니다.",
            ))
        } else {
            is_unknown.then(|| lang.pick("The cause could not be pinned down.", "원인을 특정하지 못했습니다."))
        };
        let heading = (!self.observations.is_empty()).then(|| lang.pick("What was observed:", "관찰한 내용:"));
        let opening = unknown.into_iter().chain(heading).collect::<Vec<_>>().join(" ");
        let items: String = self.observations.iter().map(|seen| format!("- {}\n", seen.get(lang))).collect();
        (!opening.is_empty()).then(|| format!("{opening}\n{items}"))
    }

    fn origin(&self, case: &Counterexample, lang: Lang) -> String {
        let (origin, passed, seed) = (printable(&case.origin), self.passed, self.seed);
        match passed {
            0 => lang.pick(
                format!("Found in \"{origin}\" (seed {seed}).\n"),
                format!("\"{origin}\"에서 발견했습니다 (seed {seed}).\n"),
            ),
            _ => lang.pick(
                format!("Found in \"{origin}\", after {} (seed {seed}).\n", counted(passed, "right case")),
                format!("케이스 {passed}개를 맞힌 뒤 \"{origin}\"에서 발견했습니다 (seed {seed}).\n"),
            ),
        }
    }
}

fn shown_finding(finding: &Finding, source_line: Option<&str>, lang: Lang) -> String {
    let quoted =
        finding.line.zip(source_line).map(|(n, text)| format!("  {n} | {}\n", shortened(text, MOST_SOURCE_CHARS)));
    format!("{}\n{}", findings::message(finding).get(lang), quoted.unwrap_or_default())
}
