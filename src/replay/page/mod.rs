//! A replay, or a judge's report with its replays, as one page that needs no network.

mod words;

use std::io::{self, Write};
use std::ops::Range;

use serde_json::{Value, json};

use super::packing::Packer;
use super::palette::{self, SHADES, Theme};
use super::{Format, Replay, Window, budget, escaped, mistaken};
use crate::message::{Lang, printable};

/// A report shows this much of each side of a board that is too large for a page.
const REPORT_SIDE: usize = 48;
const MOST_CROPPED_STEPS: usize = 1000;
/// A longer input is in the page whole, for its buttons, but only this much of it is laid out.
const MOST_SHOWN_INPUT_BYTES: usize = 20_000;
const MOST_SHOWN_OUTPUT_LINES: usize = 12;
const SCRIPTS: [&str; 5] = [
    include_str!("frames.js"),
    include_str!("board.js"),
    include_str!("view.js"),
    include_str!("player.js"),
    include_str!("page.js"),
];

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let (mut page, lang) = (ReportPage { heading: replay.title.clone(), ..ReportPage::default() }, replay.lang);
    let Some(run) = &replay.mistaken else {
        let opening = replay.marked_step.map(Opening::Mark);
        return page.write_runs(vec![pack(replay, "", Run::Right)], opening, lang, out);
    };
    page.diagnosis = format!("{}\n{}\n", run.heading(lang), run.advice.hint().get(lang));
    page.input = run.input.clone();
    let headings =
        lang.pick(["The right output:", "The output with this mistake:"], ["올바른 출력:", "실수했을 때의 출력:"]);
    page.outputs = headings.iter().zip(&run.outputs).map(|(heading, output)| excerpt(heading, output)).collect();
    let [right, wrong] = mistaken::labels(lang);
    let mut runs = vec![pack(replay, right, Run::Right), pack(replay, wrong, Run::Mistaken)];
    runs[1]["isCompared"] = json!(true);
    page.write_runs(runs, replay.parting().map(Opening::FirstDifference), lang, out)
}

/// The step at which a page opens, and why there.
#[derive(Clone, Copy)]
enum Opening {
    FirstDifference(usize),
    Mark(usize),
}

fn excerpt(heading: &str, output: &str) -> String {
    let lines =
        output.lines().take(MOST_SHOWN_OUTPUT_LINES).chain(output.lines().nth(MOST_SHOWN_OUTPUT_LINES).map(|_| "…"));
    format!("{heading}\n{}\n", lines.map(|line| format!("  {line}\n")).collect::<String>())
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

/// A judge's report as a page. All text is plain, and a part that is empty is left out.
#[derive(Default)]
#[non_exhaustive]
pub struct ReportPage {
    /// The title.
    pub heading: String,
    /// What follows the input and the outputs. Lines that start with two spaces are never wrapped.
    pub diagnosis: String,
    /// The failing input, of any length.
    pub input: String,
    /// Text like the diagnosis, which stands beside the input.
    pub outputs: String,
    /// They play side by side under their titles. What is too large for a page is cropped, not refused.
    pub replays: Vec<Replay>,
    /// The step at which it opens. Without one, two runs of a problem open where they part.
    pub opening_step: Option<usize>,
}

impl ReportPage {
    /// Writes the page.
    pub fn write(mut self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let mut replays = std::mem::take(&mut self.replays);
        for replay in replays.iter_mut().filter(|replay| budget::most_steps(replay, Format::Html) == 0) {
            let start_of = |range: &Range<usize>| range.start..range.end.min(range.start + REPORT_SIDE);
            replay.window = Window::new(start_of(&replay.window.rows), start_of(&replay.window.cols));
        }
        let parting = self.opening_step.or_else(|| match &mut replays[..] {
            [first, second, ..] if are_comparable(first, second) => {
                mistaken::first_difference(&mut *first.scene, &mut *second.scene)
            }
            _ => None,
        });
        let pack_around_parting = |replay: &mut Replay| {
            let (most, title) = (budget::most_steps(replay, Format::Html), replay.title.clone());
            if replay.steps.len() > most {
                let most = most.min(MOST_CROPPED_STEPS);
                let first =
                    parting.unwrap_or(0).saturating_sub(most / 2).clamp(replay.steps.start, replay.steps.end - most);
                replay.steps = first..first + most;
            }
            pack(replay, &title, Run::Right)
        };
        let mut runs: Vec<_> = replays.iter_mut().map(pack_around_parting).collect();
        if matches!(&replays[..], [first, second, ..] if are_comparable(first, second)) {
            runs[1]["isCompared"] = json!(true);
        }
        let is_marked = replays.iter().any(|replay| replay.marked_step == parting);
        let opening = parting.map(if is_marked { Opening::Mark } else { Opening::FirstDifference });
        self.write_runs(runs, opening, lang, out)
    }

    fn write_runs(
        &self,
        runs: Vec<Value>,
        opening: Option<Opening>,
        lang: Lang,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let shown_input = &self.input[..self.input.floor_char_boundary(MOST_SHOWN_INPUT_BYTES)];
        let ellipsis = if shown_input.len() < self.input.len() { "…" } else { "" };
        let parting = opening.map(|(Opening::FirstDifference(step) | Opening::Mark(step))| step);
        let mut data = json!({ "runs": runs, "parting": parting, "input": self.input, "words": words::all(lang) });
        if let Some(Opening::Mark(_)) = opening {
            data["words"]["parting"] =
                json!(lang.pick("Where it happens: step {step}", "이 상황이 나오는 곳: {step}번"));
        }
        // Without `<`, no string in the data can end its element.
        let data = data.to_string().replace('<', "\\u003c");
        let blanks = [
            ("lang", lang.code()),
            ("heading", &escaped(&printable(&self.heading))),
            ("diagnosis", &paragraphs(&self.diagnosis)),
            ("input", &(as_html(shown_input.lines()) + ellipsis)),
            ("outputs", &paragraphs(&self.outputs)),
            ("style", include_str!("page.css")),
            ("data", &data),
            ("script", &SCRIPTS.concat()),
        ];
        // One pass over the template, so that nothing filled in is read as a blank.
        for (at, piece) in include_str!("page.html").split("@@").enumerate() {
            let filled = blanks.iter().find(|(name, _)| at % 2 == 1 && *name == piece);
            out.write_all(filled.map_or(piece, |(_, content)| content).as_bytes())?;
        }
        Ok(())
    }
}

/// Prose wraps. Indented lines are tables and code, which must not.
fn paragraphs(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let is_indented = |line: &str| line.starts_with("  ");
    let blocks =
        lines.split(|line| line.is_empty()).flat_map(|it| it.chunk_by(|a, b| is_indented(a) == is_indented(b)));
    let element = |block: &[&str]| match is_indented(block[0]) {
        true => format!("<pre>{}</pre>", as_html(block.iter().map(|line| &line[2..]))),
        false => format!("<p>{}</p>", as_html(block.iter().copied())),
    };
    blocks.map(element).collect()
}

fn as_html<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    escaped(&lines.map(printable).collect::<Vec<_>>().join("\n"))
}

/// Whether the second run is the first's problem under other rules, which may add looks but keep the rest.
fn are_comparable(first: &Replay, second: &Replay) -> bool {
    let shared = first.looks.iter().zip(&second.looks).filter(|(one, other)| one.name == other.name);
    let is_same_board = first.scene.size() == second.scene.size() && first.window == second.window;
    is_same_board && !second.has_own_slider && shared.count() == first.looks.len()
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Right,
    Mistaken,
}

fn pack(replay: &mut Replay, label: &str, run: Run) -> Value {
    let lang = replay.lang;
    let (mut packer, mut captions, mut outlines) = (Packer::default(), Vec::new(), Vec::new());
    let mut is_used = vec![false; replay.looks.len()];
    for step in replay.steps() {
        let both = replay.frame_at(step);
        let frame = both.mistaken.as_deref().filter(|_| run == Run::Mistaken).unwrap_or(&both);
        frame.tiles.values().iter().for_each(|tile| is_used[usize::from(tile.look)] = true);
        packer.add(frame);
        captions.push(frame.caption.get(lang).to_owned());
        outlines.push(frame.outline_json());
    }
    let looks = replay.looks.iter().zip(is_used).map(|(look, is_used)| {
        let fills =
            |theme| (0..SHADES).map(|shade| palette::hex(palette::fill(look, shade, theme))).collect::<Vec<_>>();
        json!({
            "name": look.name.get(lang),
            "reason": look.reason.get(lang),
            "isNumbered": look.is_numbered,
            "isUsed": is_used,
            "mark": palette::picture_symbol(look),
            "light": fills(Theme::Light),
            "dark": fills(Theme::Dark),
        })
    });
    let (Window { rows, cols }, size) = (&replay.window, replay.scene.size());
    json!({
        "label": label,
        "hasOwnSlider": replay.has_own_slider,
        "rows": rows.len(),
        "cols": cols.len(),
        "top": rows.start,
        "left": cols.start,
        "boardSize": size,
        "firstStep": replay.steps.start,
        "lastStep": replay.step_count() - 1,
        "darkest": replay.darkest(),
        "looks": looks.collect::<Vec<_>>(),
        "captions": captions,
        "outlines": outlines,
        "packed": packer.finish(),
    })
}
