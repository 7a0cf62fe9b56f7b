//! A report in the three parts that a page has: what went wrong, where in the run, and what to do next.
//!
//! Each text is plain, with a blank line between paragraphs, and with tables and code indented.

use super::diagnosis::Extent;
use super::diff::{self, Sides};
use super::{Report, fails_when, function, plain};
use crate::judge::data::fails_when::Scope;
use crate::judge::data::findings::FindingKind;
use crate::judge::data::verdict::Verdict;
use crate::message::{Lang, Text};
use crate::toolchain::{Source, is_no_value};

impl Report {
    pub(crate) fn what_went_wrong(&self, lang: Lang) -> String {
        if self.wrong_form().is_some() {
            return self.diagnosis(lang);
        }
        let mut paragraphs = vec![self.summary(lang)];
        paragraphs.extend(self.why(Extent::ClaimOnly, lang));
        paragraphs.extend(self.behind_the_slip(lang));
        paragraphs.extend(self.notes.iter().map(|note| format!("{}\n", note.get(lang))));
        paragraphs.extend(self.whose_answer(lang));
        paragraphs.join("\n")
    }

    /// The counterexample of a function, with each argument under its name.
    pub(crate) fn arguments(&self) -> Option<String> {
        let signature = self.conventions.signature.as_ref().filter(|_| self.shows_input())?;
        let indented = function::arguments(signature, &self.counterexample.as_ref()?.input);
        Some(indented.lines().map(|line| format!("{}\n", line.strip_prefix("  ").unwrap_or(line))).collect())
    }

    pub(crate) fn both_answers(&self, lang: Lang) -> Option<Sides> {
        let case = self.counterexample.as_ref().filter(|_| self.wrong_form().is_none())?;
        let is_function = self.conventions.signature.is_some();
        let is_compared = match self.verdict {
            Verdict::WrongAnswer => !(is_function && is_no_value(&case.actual)),
            Verdict::OutputLimit => !is_function,
            _ => false,
        };
        if is_compared {
            return Some(diff::sides(&case.expected, &case.actual, is_function, lang));
        }
        // There is no answer to set beside the right one, which is still wanted for trying a mend.
        let mut sides = diff::sides(&case.expected, &case.expected, is_function, lang);
        sides.answers.truncate(1);
        sides.remark.is_none().then_some(sides)
    }

    /// What the compiler said, and what the solution printed besides its answer.
    pub(crate) fn messages(&self, lang: Lang) -> String {
        if self.wrong_form().is_some() {
            return String::new();
        }
        let stderr = self.counterexample.as_ref().and_then(|case| plain::shown_stderr(&case.stderr, lang));
        let paragraphs = [self.shown_complaint(), function::shown_prints(&self.printed, lang), stderr];
        paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// What belongs beside the replay: the moment, its rule, and how the solution's boards compare.
    pub(crate) fn moment_and_rule(&self, lang: Lang) -> String {
        let mut paragraphs = Vec::new();
        for (finding, _) in &self.findings {
            if let FindingKind::FailsWhen(found) = &finding.kind
                && !matches!(found.scope, Scope::Remaining(_))
            {
                paragraphs.extend(fails_when::moments_and_rules(found, lang).into_iter().map(|line| line + "\n"));
            }
        }
        paragraphs.extend(self.where_in_the_run(lang));
        if self.is_worth_replaying() && !self.is_own_run_in_step && self.reasons().is_empty() {
            let caution = lang.pick(
                "Your program's own boards were not compared with the right ones, so they may be wrong at any step.",
                "내 풀이의 판은 올바른 판과 비교하지 못했습니다. 어느 장면에서든 틀렸을 수 있습니다.",
            );
            paragraphs.push(format!("{caution}\n"));
        }
        paragraphs.join("\n")
    }

    /// The source, and the lines of it that the report speaks of, the main one first.
    pub(crate) fn source_and_lines(&self) -> Option<(&Source, Vec<usize>)> {
        let source = self.source.as_ref()?;
        let complaint = self.compiler_message.as_ref().filter(|_| self.wrong_form().is_none());
        let findings = self.findings.iter().chain(self.next_bug.iter().flat_map(|bug| &bug.findings));
        let about_the_failure = findings.filter(|(finding, _)| !matches!(finding.kind, FindingKind::Refused(_)));
        let mut lines: Vec<_> = about_the_failure.filter_map(|(finding, _)| finding.line).collect();
        lines.extend(complaint.and_then(|message| source.line_of_complaint(message)));
        lines.retain(|&line| source.line(line).is_some());
        Some((source, lines))
    }

    /// Every report has something to do next, even one that has found no cause.
    pub(crate) fn what_to_do_next(&self, lang: Lang) -> String {
        let mut steps: Vec<_> = self.mistakes.iter().map(|advice| advice.hint().clone()).collect();
        if steps.is_empty() {
            steps.extend(self.where_to_start());
        }
        steps.extend(self.how_to_have_boards_compared());
        let mut paragraphs: Vec<_> = steps.iter().map(|step| format!("{}\n", step.get(lang))).collect();
        let refusals = self.refusals(lang);
        let last_step = self.how_to_go_on(!refusals.is_empty());
        paragraphs.extend(refusals);
        paragraphs.push(format!("{}\n", last_step.get(lang)));
        if let Some((signature, case)) = self.conventions.signature.as_ref().zip(self.counterexample.as_ref())
            && self.shows_input()
        {
            paragraphs.push(function::to_paste(signature, &case.input, &case.expected, lang));
        }
        paragraphs.join("\n")
    }

    /// Whether all that is wrong lies in how it starts, reads or prints, of which no board can tell.
    pub(crate) fn is_only_about_form(&self) -> bool {
        self.shows_only_masking_faults || self.wrong_form().is_some()
    }

    pub(crate) fn provenance(&self, lang: Lang) -> String {
        self.where_found().map(|sentence| sentence.get(lang).to_owned()).unwrap_or_default()
    }

    fn where_to_start(&self) -> Option<Text> {
        let first_line = self.source_and_lines().and_then(|(_, lines)| lines.first().copied());
        Some(match (self.verdict, first_line) {
            (Verdict::Accepted, _) => return None,
            _ if self.wrong_form().is_some() => text!(
                "Check that this file is meant for this problem, and give it the form that the problem needs.",
                "이 문제의 풀이가 맞는지 확인하고, 문제가 요구하는 형태로 고치세요."
            ),
            (Verdict::CompileError, _) if self.compiler_message.is_none() => {
                text!("Judge the file that holds your source code.", "소스 코드가 든 파일로 채점하세요.")
            }
            (Verdict::CompileError, _) => text!(
                "Mend the compiler's first error. The later ones often follow from it.",
                "컴파일러가 맨 처음 알린 오류부터 고치세요. 뒤의 오류는 그 때문에 생긴 경우가 많습니다."
            ),
            _ if self.shows_only_masking_faults => {
                text!("Make the change that is named at the top of this page.", "맨 위에서 알려 준 대로 고치세요.")
            }
            _ if self.findings.iter().any(|(finding, _)| finding.kind == FindingKind::EndlessLoop) => text!(
                "Run your program on this input, and print the board in each round of the loop. \
                 The bug is often not in the loop's own line, but where a value that should end it goes wrong.",
                "이 입력으로 직접 실행하면서 반복문이 한 번 돌 때마다 판을 출력해 보세요. \
                 버그는 반복문이 있는 줄보다, 끝나는 조건에 쓰이는 값을 잘못 바꾸는 곳에 있을 때가 많습니다."
            ),
            (Verdict::TimeLimit, _) => text!(
                "Save this input and time your program on it. Look for work that is done again for each cell or each step.",
                "이 입력을 저장해 직접 실행해 보세요. 칸마다, 단계마다 같은 계산을 되풀이하는 곳이 없는지 살펴보세요."
            ),
            (Verdict::MemoryLimit, _) => text!(
                "Look for an array that is larger than it need be, and for a queue that takes one cell many times.",
                "필요 이상으로 큰 배열이나, 같은 칸이 여러 번 들어가는 큐가 없는지 살펴보세요."
            ),
            (_, Some(line)) => text!(
                "Start at line {line}, which is marked in your code above, and follow what it does on this input.",
                "위 코드에 표시한 {line}번 줄이 이 입력에서 어떻게 실행되는지부터 따라가 보세요."
            ),
            _ if self.occurrence().is_some() => text!(
                "Find the lines of your program that deal with this situation, and follow them on this input.",
                "내 코드에서 이 상황을 처리하는 부분을 찾아, 이 입력으로 한 줄씩 따라가 보세요."
            ),
            (Verdict::OutputLimit, _) => text!(
                "Look for a loop that prints without end, and for prints that were meant for debugging.",
                "끝없이 출력하는 반복문이나, 지우지 않은 디버깅용 출력이 없는지 살펴보세요."
            ),
            (Verdict::RuntimeError, _) => text!(
                "Run your program on this input in a debugger, which will stop where it crashes.",
                "이 입력으로 디버거에서 실행하면 오류가 나는 줄에서 멈춥니다."
            ),
            _ => text!(
                "Work this input through by hand, and find the first step at which your program does otherwise.",
                "이 입력을 손으로 풀어 보면서 내 코드가 처음으로 다르게 움직이는 단계를 찾아보세요."
            ),
        })
    }

    fn how_to_have_boards_compared(&self) -> Option<Text> {
        /// The boards of a larger counterexample may not all fit in what is kept of standard error.
        const MOST_PRINTED_CELLS: usize = 100;
        let (rows, cols) = self.counterexample.as_ref().filter(|_| self.has_board)?.size;
        let would_help = self.is_worth_replaying() && self.own_run.is_none() && self.mistakes.is_empty();
        (would_help && rows * cols <= MOST_PRINTED_CELLS).then(|| {
            text!(
                "To see your own boards on this page, print the board on standard error after each step, and judge again.",
                "단계마다 판을 표준 오류에 출력하게 하고 다시 채점하면 이 페이지에서 내 판도 볼 수 있습니다."
            )
        })
    }

    fn how_to_go_on(&self, would_be_refused: bool) -> Text {
        match self.verdict {
            Verdict::Accepted if would_be_refused => text!("Change that, and submit it.", "이 점만 고쳐서 제출하세요."),
            Verdict::Accepted => text!(
                "Submit it. The site has tests and a machine of its own, so the last word is the site's.",
                "사이트에 제출해 보세요. 사이트는 테스트와 채점 환경이 다르므로 최종 결과는 제출해야 알 수 있습니다."
            ),
            _ => text!("Once it is mended, judge it again.", "고친 뒤에는 다시 채점하세요."),
        }
    }
}
