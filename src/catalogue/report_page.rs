//! A judge's report as a page, with what is known of its problem.

use super::GridProblem;
use crate::compute::Options;
use crate::judge::{Report, Verdict};
use crate::message::Lang;
use crate::problem::scene::Scene;
use crate::replay::{Listing, Replay, ReportPage};

impl GridProblem {
    /// The page of a report on this problem: what went wrong, where in the run, and what to do next.
    /// `solution` is what the heading calls the solution. The report's scenes move into the page.
    pub fn report_page(&self, report: &mut Report, solution: &str, lang: Lang) -> ReportPage {
        let mut page = ReportPage {
            heading: format!("{} · {solution}: {}", self.title(lang), report.headline(lang)),
            diagnosis: report.what_went_wrong(lang),
            input: report.counterexample.as_ref().map(|case| case.input.clone()).unwrap_or_default(),
            opening_step: report.first_wrong_step,
            ..ReportPage::default()
        };
        let parts = &mut page.parts;
        parts.is_accepted = report.verdict == Verdict::Accepted;
        parts.shown_input = report.arguments();
        if let Some(sides) = report.both_answers(lang) {
            parts.answers = sides.answers;
            parts.remark_on_answers = sides.remark.unwrap_or_default();
        }
        parts.messages = report.messages(lang);
        parts.rule = report.moment_and_rule(lang);
        // Where no cause is known, any of the rules may be the one.
        let needs_all_rules = report.is_worth_replaying() && report.reasons().iter().all(|it| it.id == "board-differs");
        parts.opens_at_the_end = report.is_worth_replaying();
        let has_a_run = report.counterexample.is_some() && !report.is_only_about_form();
        parts.all_rules = self.rules(lang).filter(|_| has_a_run).map(|rules| (rules, needs_all_rules));
        parts.source = report.source_and_lines().map(|(source, marked_lines)| Listing {
            title: format!("{}: {}", lang.pick("Your code", "내 코드"), source.name),
            text: source.text.clone(),
            marked_lines,
        });
        parts.next = report.what_to_do_next(lang);
        parts.footnote = report.provenance(lang);
        if has_a_run {
            self.add_replays(&mut page, report, lang);
        }
        page
    }

    /// The solution's own boards come second, since a phone has room for two side by side.
    fn add_replays(&self, page: &mut ReportPage, report: &mut Report, lang: Lang) {
        let (right, mistaken) = match report.comparison.take() {
            Some([right, mistaken]) => (Some(right), Some(mistaken)),
            None => (self.right_run(page, lang), None),
        };
        let replay = |en, ko, scene: Option<Box<dyn Scene>>| Some(Replay::new(lang.pick(en, ko), scene?, lang));
        let right = replay("The right run", "올바른 진행", right).map(|right| match report.occurrence() {
            Some(occurrence) => right.with_mark(occurrence),
            None => right,
        });
        let reference = replay("The reference's boards", "기준 풀이의 판", report.reference_run.take());
        let mistaken = replay("The run with this mistake", "이 실수를 했을 때", mistaken);
        let runs = if report.is_own_run_in_step || (right.is_none() && reference.is_none()) {
            [right, reference, replay("Your own boards", "내 풀이의 판", report.own_run.take()), mistaken]
        } else {
            // Boards that were not matched with the right ones would make right steps look wrong, if one slider moved both.
            let (en, ko) =
                ("Your own boards (not in step with the right run)", "내 풀이의 판 (올바른 진행과 따로 넘깁니다)");
            [right, reference, mistaken, replay(en, ko, report.own_run.take()).map(Replay::with_own_slider)]
        };
        page.replays = runs.into_iter().flatten().collect();
    }

    /// A test of the user's that breaks the problem's rules has no right run, and the page then says so.
    fn right_run(&self, page: &mut ReportPage, lang: Lang) -> Option<Box<dyn Scene>> {
        if !self.has_solver() {
            return None;
        }
        let scene = self.scene(page.input.as_bytes(), &[], &Options::default());
        if let Err(error) = &scene {
            let reason = error.message().get(lang);
            let apology = text!(
                "The right run on this input cannot be shown: {reason}",
                "이 입력의 올바른 진행은 보여 줄 수 없습니다: {reason}"
            );
            page.parts.rule += &format!("\n{}\n", apology.get(lang));
        }
        scene.ok()
    }
}
