//! A replay, or a judge's report with its replays, as one page that needs no network.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::packing::Packer;
use super::palette::{self, SHADES, Theme};
use super::{Format, Replay, Window, budget, escaped};
use crate::message::{Lang, printable};

/// A report shows this much of each side of a board that is too large for a page.
const REPORT_SIDE: usize = 48;
/// How far into two runs to look for the step where they part.
const MOST_STEPS_COMPARED: usize = 5000;

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let (title, lang) = (replay.title.clone(), replay.lang);
    write_page(&title, "", vec![pack(replay, "")], None, lang, out)
}

/// Writes a page with a heading, some plain text, and replays that play side by side under their titles.
/// Two replays open at the first step where they part. What is too large for a page is cropped, not refused.
pub fn write_report(
    heading: &str,
    text: &str,
    mut replays: Vec<Replay>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    for replay in replays.iter_mut().filter(|replay| budget::most_steps(replay, Format::Html) == 0) {
        let (rows, cols) = (replay.window.rows.clone(), replay.window.cols.clone());
        replay.window = Window::new(
            rows.start..rows.end.min(rows.start + REPORT_SIDE),
            cols.start..cols.end.min(cols.start + REPORT_SIDE),
        );
    }
    let parting = match &mut replays[..] {
        [first, second] => first_difference(first, second),
        _ => None,
    };
    let pack_around_parting = |replay: &mut Replay| {
        let (most, title) = (budget::most_steps(replay, Format::Html), replay.title.clone());
        if replay.steps.len() > most {
            let most = most.min(1000);
            let first =
                parting.unwrap_or(0).saturating_sub(most / 2).clamp(replay.steps.start, replay.steps.end - most);
            replay.steps = first..first + most;
        }
        pack(replay, &title)
    };
    write_page(heading, text, replays.iter_mut().map(pack_around_parting).collect(), parting, lang, out)
}

/// The first step at which the boards differ, or else the first at which the captions do.
fn first_difference(first: &mut Replay, second: &mut Replay) -> Option<usize> {
    let mut by_caption = None;
    for step in (first.steps.start..first.steps.end.max(second.steps.end)).take(MOST_STEPS_COMPARED) {
        let (a, b) = (first.frame_at(step), second.frame_at(step));
        if a.tiles.values().iter().zip(b.tiles.values()).any(|(a, b)| {
            a.value != b.value || first.looks[usize::from(a.look)].name != second.looks[usize::from(b.look)].name
        }) {
            return Some(step);
        }
        by_caption = by_caption.or((a.caption != b.caption).then_some(step));
    }
    by_caption
}

fn pack(replay: &mut Replay, label: &str) -> Value {
    let lang = replay.lang;
    let (mut packer, mut captions, mut outlines) = (Packer::default(), Vec::new(), Vec::new());
    for step in replay.steps() {
        let frame = replay.frame_at(step);
        packer.add(&frame);
        captions.push(frame.caption.get(lang).to_owned());
        outlines.push(frame.outline_json());
    }
    let looks = replay.looks.iter().map(|look| {
        let fills =
            |theme| (0..SHADES).map(|shade| palette::hex(palette::fill(look, shade, theme))).collect::<Vec<_>>();
        json!({
            "name": look.name.get(lang),
            "reason": look.reason.get(lang),
            "isNumbered": look.is_numbered,
            "mark": look.mark.map(|mark| palette::symbols(mark).0),
            "light": fills(Theme::Light),
            "dark": fills(Theme::Dark),
        })
    });
    let (Window { rows, cols }, size) = (&replay.window, replay.scene.size());
    json!({
        "label": label,
        "rows": rows.len(),
        "cols": cols.len(),
        "top": rows.start,
        "left": cols.start,
        "boardSize": size,
        "firstStep": replay.steps.start,
        "lastStep": replay.scene.steps() - 1,
        "darkest": replay.scene.darkest(),
        "looks": looks.collect::<Vec<_>>(),
        "captions": captions,
        "outlines": outlines,
        "packed": packer.finish(),
    })
}

fn write_page(
    heading: &str,
    text: &str,
    runs: Vec<Value>,
    parting: Option<usize>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let words = [
        ("first", "First step", "처음"),
        ("back", "Step back", "이전 장면"),
        ("play", "Play", "재생"),
        ("pause", "Pause", "멈춤"),
        ("forward", "Step forward", "다음 장면"),
        ("last", "Last step", "끝"),
        ("timeline", "Timeline", "타임라인"),
        ("speed", "Steps a second", "초당 장면"),
        ("zoom", "Zoom", "확대"),
        ("theme", "Light / dark", "밝게 / 어둡게"),
        ("parting", "Go to step {step}, where the runs part", "처음 달라지는 {step}번 장면으로 가기"),
        ("differs", "differs between the runs", "두 실행이 다른 칸"),
        ("point", "Point at a cell to see why it has its value.", "칸을 가리키면 그 값이 된 까닭을 보여 줍니다."),
        ("cell", "Row {row}, column {col}: ", "{row}행 {col}열: "),
        ("part", "Showing rows {rows} and columns {cols} of {size}.", "{size} 판에서 {rows}행, {cols}열만 보입니다."),
        (
            "keys",
            "← → step · Space play · Home End jump · + − speed · Shift+arrows point",
            "← → 장면 · Space 재생 · Home End 이동 · + − 속도 · Shift+방향키 칸 고르기",
        ),
    ];
    let words: serde_json::Map<_, _> =
        words.into_iter().map(|(key, en, ko)| (key.to_owned(), json!(lang.pick(en, ko)))).collect();
    // Without `<`, no string in the data can end its element.
    let data = json!({ "runs": runs, "parting": parting, "words": words }).to_string().replace('<', "\\u003c");
    let script = [include_str!("frames.js"), include_str!("board.js"), include_str!("player.js")].concat();
    let (heading, text) =
        (escaped(&printable(heading)), escaped(&text.lines().map(printable).collect::<Vec<_>>().join("\n")));
    let blanks = [
        ("lang", lang.code()),
        ("heading", &heading),
        ("text", &text),
        ("style", include_str!("page.css")),
        ("data", &data),
        ("script", &script),
    ];
    // One pass over the template, so that nothing filled in is read as a blank.
    for (at, piece) in include_str!("page.html").split("@@").enumerate() {
        let filled = blanks.iter().find(|(name, _)| at % 2 == 1 && *name == piece);
        out.write_all(filled.map_or(piece, |(_, content)| content).as_bytes())?;
    }
    Ok(())
}
