//! The part of a report that explains, as plain text.

use super::plain::shown_run;
use super::{Report, ShownBug, diff, fails_when, findings, function, slowness};
use crate::judge::data::fails_when::Scope;
use crate::judge::data::findings::{Finding, FindingKind};
use crate::judge::data::leniency::OutputForm;
use crate::message::{Lang, Text, printable, shortened};
use crate::problem::mistake::Advice;

const MOST_SOURCE_CHARS: usize = 120;

/// How much of a cause is told in one place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Whole,
    /// Without a situation's moment and rule, or a mistake's hint. A page has other places for those.
    ClaimOnly,
}

impl Report {
    /// The end of the [details](Self::details), in the order in which a learner asks: why it fails, where in the run,
    /// and what to do next.
    pub fn diagnosis(&self, lang: Lang) -> String {
        if let Some(form) = self.wrong_form() {
            return format!("{}\n", function::wrong_form(form).get(lang));
        }
        let mut paragraphs = self.why(Extent::Whole, lang);
        paragraphs.extend(self.where_in_the_run(lang));
        paragraphs.extend(self.behind_the_slip(lang));
        paragraphs.extend(self.refusals(lang));
        let (notes, ending) = (self.notes.iter().cloned(), self.next_step().into_iter().chain(self.where_found()));
        // The caller may go on to say how to try the language that the last note suggests.
        let closing: Vec<_> = if self.suggested_language.is_some() {
            ending.chain(notes).collect()
        } else {
            notes.chain(ending).collect()
        };
        paragraphs.extend(closing.iter().map(|sentence| format!("{}\n", sentence.get(lang))));
        paragraphs.iter().map(|paragraph| format!("\n{paragraph}")).collect()
    }

    /// A slip or a fault of form comes first, since it hides all others.
    pub(super) fn why(&self, extent: Extent, lang: Lang) -> Vec<String> {
        let hides_others = |kind: &FindingKind| kind.is_about_form() || kind.is_a_masking_slip();
        let comes_before_mending = |kind: &FindingKind| kind.is_a_masking_slip() || kind.id() == "reads-file";
        let mut paragraphs = self.shown_findings(comes_before_mending, extent, lang);
        paragraphs.extend(self.run_when_mended(lang));
        paragraphs.extend(self.shown_findings(|kind| hides_others(kind) && !comes_before_mending(kind), extent, lang));
        paragraphs.extend(self.answer_without_extra_lines(lang));
        paragraphs.extend(self.mistakes.iter().map(|advice| shown_mistake(advice, extent, lang)));
        paragraphs.extend(self.hot_lines(lang));
        let is_about_the_run = |kind: &FindingKind| {
            !hides_others(kind)
                && !kind.is_about_boards()
                && !is_a_refusal(kind)
                && !matches!(kind, FindingKind::HotLine(_))
        };
        paragraphs.extend(self.shown_findings(is_about_the_run, extent, lang));
        paragraphs.extend(self.what_else_was_observed(lang));
        paragraphs
    }

    pub(super) fn refusals(&self, lang: Lang) -> Vec<String> {
        self.shown_findings(is_a_refusal, Extent::Whole, lang)
    }

    /// One table for all of them, with advice on the first that has a known remedy.
    fn hot_lines(&self, lang: Lang) -> Option<String> {
        let mut hot_lines = Vec::new();
        for (finding, text) in &self.findings {
            if let (FindingKind::HotLine(hot), Some(line), Some(text)) = (&finding.kind, finding.line, text) {
                hot_lines.push((hot, line, shortened(text, MOST_SOURCE_CHARS)));
            }
        }
        let &(hottest, line, _) = hot_lines.iter().find(|(hot, ..)| hot.idiom.is_some()).or(hot_lines.first())?;
        let rows = hot_lines.iter().map(|(hot, line, text)| format!("  {:>3}% {line:>4} | {text}\n", hot.percent));
        let (heading, advice) = (slowness::heading(hottest.resource), slowness::advice(hottest, line));
        Some(format!("{}\n{}{}\n", heading.get(lang), rows.collect::<String>(), advice.get(lang)))
    }

    pub(super) fn behind_the_slip(&self, lang: Lang) -> Vec<String> {
        let Some(ShownBug { failure, mistakes, findings }) = &self.next_bug else { return Vec::new() };
        let opening = lang.pick(
            "There is another bug. Without that slip, it still fails on this input:",
            "버그가 하나 더 있습니다. 이 실수가 없어도 다음 입력에서는 틀립니다.",
        );
        let example = fails_when::example(failure, self.conventions.signature.as_ref(), lang);
        let mut paragraphs = vec![format!("{opening}\n{example}")];
        paragraphs.extend(mistakes.iter().map(|advice| shown_mistake(advice, Extent::Whole, lang)));
        paragraphs.extend(findings.iter().map(|finding| self.paragraph_of(finding, Extent::Whole, lang)));
        paragraphs
    }

    pub(super) fn where_in_the_run(&self, lang: Lang) -> Vec<String> {
        let mut paragraphs = self.shown_findings(FindingKind::is_about_boards, Extent::Whole, lang);
        let heading = lang.pick("How the right answer comes about:", "정답이 나오는 과정:");
        paragraphs.extend(self.witness.iter().map(|witness| format!("{heading}\n{}\n", witness.get(lang))));
        paragraphs
    }

    /// A named mistake has its own hint, and a finding with a line shows where to look.
    fn next_step(&self) -> Option<Text> {
        let has_a_line = self.findings.iter().any(|(finding, _)| finding.line.is_some() && finding.kind.is_a_cause());
        if has_a_line || !self.mistakes.is_empty() || !self.is_worth_replaying() {
            None
        } else if self.occurrence().is_some() {
            Some(text!(
                "Next: find the lines of your program that deal with this, and follow them on the input above.",
                "다음 할 일: 내 코드에서 이 상황을 처리하는 부분을 찾아, 위 입력으로 한 줄씩 따라가 보세요."
            ))
        } else {
            Some(text!(
                "Next: work the input above through by hand, and find the first step at which your program does otherwise.",
                "다음 할 일: 위 입력을 손으로 풀어 보면서 내 코드가 처음으로 다르게 움직이는 단계를 찾아보세요."
            ))
        }
    }

    fn shown_findings(&self, is_shown: impl Fn(&FindingKind) -> bool, extent: Extent, lang: Lang) -> Vec<String> {
        let findings = self.findings.iter().filter(|(finding, _)| is_shown(&finding.kind));
        findings.map(|finding| self.paragraph_of(finding, extent, lang)).collect()
    }

    fn paragraph_of(&self, (finding, source_line): &(Finding, Option<String>), extent: Extent, lang: Lang) -> String {
        match &finding.kind {
            FindingKind::FailsWhen(found)
                if extent == Extent::ClaimOnly && !matches!(found.scope, Scope::Remaining(_)) =>
            {
                fails_when::opening(found, lang).join("\n") + "\n"
            }
            FindingKind::FailsWhen(found) => fails_when::paragraph(found, self.conventions.signature.as_ref(), lang),
            _ => shown_finding(finding, source_line.as_deref(), lang),
        }
    }

    fn run_when_mended(&self, lang: Lang) -> Option<String> {
        let ((verdict, run), case) = self.when_mended.as_ref().zip(self.counterexample.as_ref())?;
        let title = verdict.title();
        let opening = match self.findings.iter().any(|(finding, _)| finding.kind.is_a_masking_slip()) {
            true => lang.pick(
                "With that mended, it still fails on this input",
                "이 점을 고쳐도 이 입력에서는 통과하지 못합니다",
            ),
            false => lang.pick(
                "Given those files, it still fails on this input",
                "그 파일을 주어도 이 입력에서는 통과하지 못합니다",
            ),
        };
        let shown = shown_run(*verdict, &case.expected, &run.stdout, &run.stderr, lang).concat();
        Some(format!("{opening}: {}.\n{shown}", title.get(lang)))
    }

    fn answer_without_extra_lines(&self, lang: Lang) -> Option<String> {
        let (answer, case) = self.bare_answer.as_ref().zip(self.counterexample.as_ref())?;
        let opening = lang.pick("Without those lines, it is still wrong:", "그 줄들을 빼고 보아도 답이 틀립니다.");
        Some(format!("{opening}\n{}", diff::side_by_side(&case.expected, answer, lang)))
    }

    fn what_else_was_observed(&self, lang: Lang) -> Option<String> {
        let is_behind_masking_fault = self.origin.as_ref().is_some_and(|origin| origin.is_behind_masking_fault);
        let heading = match is_behind_masking_fault {
            true => text!("What was observed, apart from that:", "이 점을 빼고 살펴본 결과:"),
            false => text!("What was observed:", "살펴본 결과:"),
        };
        let opening = self.what_is_unexplained().into_iter().chain((!self.observations.is_empty()).then_some(heading));
        let opening = opening.map(|sentence| sentence.get(lang).to_owned()).collect::<Vec<_>>().join(" ");
        let items: String = self.observations.iter().map(|seen| format!("- {}\n", seen.get(lang))).collect();
        (!opening.is_empty()).then(|| format!("{opening}\n{items}"))
    }

    fn what_is_unexplained(&self) -> Option<Text> {
        let has_finding = self.findings.iter().any(|(it, _)| it.kind.is_a_cause());
        let has_cause = has_finding || !self.mistakes.is_empty() || self.cannot_be_started;
        match self.unexplained_in_form {
            // The solution may go on to compute with the wrong character, so this need not be a second fault.
            Some(OutputForm::Respelled(wrong, meant)) => {
                let [wrong, meant] = [wrong, meant].map(|character| printable(&character.to_string()));
                Some(text!(
                    "Even with \"{wrong}\" read as \"{meant}\", it fails on this input. \
                     Mend that character first, and judge again.",
                    "잘못 쓴 문자(\"{wrong}\" → \"{meant}\")를 고쳐 읽어도 이 입력에서는 틀립니다. \
                     이 문자부터 고치고 다시 채점하세요."
                ))
            }
            Some(_) => Some(text!(
                "Even apart from that, it fails on this input. The cause could not be pinned down.",
                "이 점을 빼고 보아도 이 입력에서는 틀립니다. 그 원인은 찾지 못했습니다."
            )),
            None if has_cause || self.shows_only_masking_faults || self.counterexample.is_none() => None,
            None => Some(text!("The cause could not be pinned down.", "정확한 원인은 찾지 못했습니다.")),
        }
    }
}

fn is_a_refusal(kind: &FindingKind) -> bool {
    matches!(kind, FindingKind::Refused(_))
}

fn shown_mistake(advice: &Advice, extent: Extent, lang: Lang) -> String {
    let label = lang.pick("Likely mistake", "의심되는 실수");
    let hint = if extent == Extent::Whole { format!("{}\n", advice.hint().get(lang)) } else { String::new() };
    format!("{label}: {}\n{hint}", advice.explanation().get(lang))
}

fn shown_finding(finding: &Finding, source_line: Option<&str>, lang: Lang) -> String {
    let quoted =
        finding.line.zip(source_line).map(|(n, text)| format!("  {n} | {}\n", shortened(text, MOST_SOURCE_CHARS)));
    format!("{}\n{}", findings::message(finding).get(lang), quoted.unwrap_or_default())
}
