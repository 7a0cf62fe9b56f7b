//! A replay, or a judge's report with its replays, as one page that needs no network.

mod content;
mod document;
mod html;
mod mistake;
mod runs;
mod words;

use std::io::{self, Write};
use std::ops::Range;

use serde_json::json;

pub use self::content::ReportPage;
use self::content::{Moment, Player};
#[cfg(feature = "judge")]
pub(crate) use self::html::Listing;
use self::runs::{Run, pack};
use super::{Format, Replay, Window, budget, mistaken};
use crate::message::Lang;

/// A report shows this much of each side of a board that is too large for a page.
const REPORT_SIDE: usize = 48;
const MOST_CROPPED_STEPS: usize = 1000;

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let (page, player) = mistake::page(replay).unwrap_or_else(|| {
        let moments = Vec::from_iter(replay.marked_step.map(Moment::Mark));
        let mut page = ReportPage { heading: replay.title.clone(), ..ReportPage::default() };
        if let Some(rule) = &replay.marked_rule {
            page.parts.rule = format!("{}: {}", replay.lang.pick("The rule", "규칙"), rule.get(replay.lang));
        }
        (page, Player { runs: vec![pack(replay, "", Run::Right)], moments })
    });
    document::write(&page, player, replay.lang, out)
}

/// Writes a [`ReportPage`] that has only a heading, some plain text and replays.
pub fn write_report(
    heading: &str,
    text: &str,
    replays: Vec<Replay>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    ReportPage { heading: heading.to_owned(), outputs: text.to_owned(), replays, ..ReportPage::default() }
        .write(lang, out)
}

impl ReportPage {
    /// Writes the page.
    pub fn write(mut self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let mut replays = std::mem::take(&mut self.replays);
        replays.iter_mut().for_each(crop_board);
        let compared = (1..replays.len()).find(|&other| are_comparable(&replays[0], &replays[other]));
        let opening = self.opening_step.or_else(|| {
            let (first, others) = replays.split_first_mut()?;
            mistaken::first_difference(&mut *first.scene, &mut *others[compared? - 1].scene)
        });
        let marked = replays.iter().find_map(|replay| replay.marked_step);
        let otherwise = if self.parts.opens_at_the_end { usize::MAX } else { 0 };

        let mut player = Player::default();
        for replay in &mut replays {
            crop_steps(replay, opening.or(marked).unwrap_or(otherwise));
            player.runs.push(pack(replay, &replay.title.clone(), Run::Right));
        }
        if let Some(other) = compared {
            player.runs[other]["isCompared"] = json!(true);
        }
        player.moments.extend(opening.filter(|&step| Some(step) != marked).map(Moment::FirstDifference));
        player.moments.extend(marked.map(Moment::Mark));
        document::write(&self, player, lang, out)
    }
}

fn crop_board(replay: &mut Replay) {
    if budget::most_steps(replay, Format::Html) == 0 {
        let start_of = |range: &Range<usize>| range.start..range.end.min(range.start + REPORT_SIDE);
        replay.window = Window::new(start_of(&replay.window.rows), start_of(&replay.window.cols));
    }
}

fn crop_steps(replay: &mut Replay, middle: usize) {
    let most = budget::most_steps(replay, Format::Html);
    if replay.steps.len() > most {
        let most = most.min(MOST_CROPPED_STEPS);
        let first = middle.saturating_sub(most / 2).clamp(replay.steps.start, replay.steps.end - most);
        replay.steps = first..first + most;
    }
}

/// Whether the second run is the first's problem under other rules, which may add looks but keep the rest.
fn are_comparable(first: &Replay, second: &Replay) -> bool {
    let shared = first.looks.iter().zip(&second.looks).filter(|(one, other)| one.name == other.name);
    let is_same_board = first.scene.size() == second.scene.size() && first.window == second.window;
    is_same_board && !second.has_own_slider && shared.count() == first.looks.len()
}
