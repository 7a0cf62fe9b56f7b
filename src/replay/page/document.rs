//! Putting a page together: what went wrong, where in the run, and what to do next.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::content::{Moment, Player, ReportPage};
use super::{html, words};
use crate::message::Lang;

/// A longer input is in the page whole, for its buttons, but only this much of it is laid out.
const MOST_SHOWN_INPUT_BYTES: usize = 20_000;
const SCRIPTS: [&str; 6] = [
    include_str!("frames.js"),
    include_str!("board.js"),
    include_str!("view.js"),
    include_str!("legend.js"),
    include_str!("player.js"),
    include_str!("page.js"),
];

pub(super) fn write(page: &ReportPage, player: Player, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let parts = &page.parts;
    let titles = titles(page, &player, lang);
    // A marked line is an answer to "where", and the best one unless a step is singled out too.
    let source_at = |place: SourcePlace| {
        let listing = parts.source.as_ref().filter(|source| place_of_source(&source.marked_lines, &player) == place);
        listing.map(html::listing).unwrap_or_default()
    };
    let what = what_went_wrong(page, lang);
    let (code_first, rule) = (source_at(SourcePlace::BeforeRun), rule(page, lang));
    let has_place = !player.runs.is_empty() || !code_first.is_empty() || !rule.is_empty();
    let next = html::paragraphs(&parts.next) + &source_at(SourcePlace::Last);
    let blanks = [
        ("lang", lang.code()),
        ("heading", &html::text(&page.heading)),
        ("verdict", if parts.is_accepted { "accepted" } else { "" }),
        ("what", &section("what", titles[0], &what)),
        ("where_hidden", if has_place { "" } else { " hidden" }),
        ("where_title", titles[1]),
        ("code_first", &code_first),
        ("rule", &rule),
        ("code_after", &source_at(SourcePlace::AfterRun)),
        ("next", &section("next", titles[2], &next)),
        ("footnote", &html::text(&parts.footnote)),
        ("style", include_str!("page.css")),
        ("data", &data(page, &player, lang)),
        ("script", &SCRIPTS.concat()),
    ];
    // One pass over the template, so that nothing filled in is read as a blank.
    for (at, piece) in include_str!("page.html").split("@@").enumerate() {
        let filled = blanks.iter().find(|(name, _)| at % 2 == 1 && *name == piece);
        out.write_all(filled.map_or(piece, |(_, content)| content).as_bytes())?;
    }
    Ok(())
}

/// A page that has nothing to do next is no report, and asks no questions.
fn titles(page: &ReportPage, player: &Player, lang: Lang) -> [&'static str; 3] {
    let mut titles = lang.pick(
        ["What went wrong", "Where in the run", "What to do next"],
        ["무엇이 틀렸나요?", "어디에서 틀렸나요?", "이제 무엇을 할까요?"],
    );
    if player.runs.is_empty() {
        titles[1] = lang.pick("Where in the code", titles[1]);
    }
    if page.parts.is_accepted {
        titles[0] = lang.pick("What was tried", "무엇을 시험했나요?");
    }
    if page.parts.next.is_empty() { [""; 3] } else { titles }
}

#[derive(Clone, Copy, PartialEq)]
enum SourcePlace {
    BeforeRun,
    AfterRun,
    Last,
}

fn place_of_source(marked_lines: &[usize], player: &Player) -> SourcePlace {
    match (marked_lines, &player.moments[..]) {
        ([], _) => SourcePlace::Last,
        (_, []) => SourcePlace::BeforeRun,
        _ => SourcePlace::AfterRun,
    }
}

fn section(id: &str, title: &str, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!("<section id=\"{id}\"><h2>{title}</h2>{content}</section>") }
}

fn panel(id: &str, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!("<div class=\"panel\" id=\"{id}\">{content}</div>") }
}

fn what_went_wrong(page: &ReportPage, lang: Lang) -> String {
    let parts = &page.parts;
    let mut evidence = panel("case", &input(page, lang));
    evidence.extend(parts.answers.iter().map(html::answer));
    evidence += &panel("outputs", &html::paragraphs(&page.outputs));
    evidence += &html::paragraphs(&parts.remark_on_answers);
    let evidence = if evidence.is_empty() { evidence } else { format!("<div id=\"evidence\">{evidence}</div>") };
    panel("diagnosis", &html::paragraphs(&page.diagnosis))
        + &evidence
        + &panel("messages", &html::paragraphs(&parts.messages))
}

fn input(page: &ReportPage, lang: Lang) -> String {
    if page.input.is_empty() {
        return String::new();
    }
    let whole = page.parts.shown_input.as_ref().unwrap_or(&page.input);
    let shown = &whole[..whole.floor_char_boundary(MOST_SHOWN_INPUT_BYTES)];
    let (lines, ellipsis) = (html::lines(shown.lines()), if shown.len() < whole.len() { "…" } else { "" });
    let [title, copy, save] = lang.pick(["Input", "Copy", "Save"], ["입력", "복사", "저장"]);
    format!(
        "<h3>{title} <button id=\"copy\" type=\"button\">{copy}</button> <button id=\"save\" type=\"button\">{save}</button></h3>\
         <pre id=\"input\">{lines}{ellipsis}</pre>"
    )
}

fn rule(page: &ReportPage, lang: Lang) -> String {
    let title = lang.pick("All the rules of the problem", "문제의 전체 규칙");
    let all_rules = page.parts.all_rules.as_ref().map(|(rules, is_open)| html::folded(title, rules, *is_open));
    panel("rule", &(html::paragraphs(&page.parts.rule) + &all_rules.unwrap_or_default()))
}

fn data(page: &ReportPage, player: &Player, lang: Lang) -> String {
    let moments: Vec<_> = player.moments.iter().map(|&moment| button(moment, lang)).collect();
    let data = json!({
        "runs": player.runs,
        "moments": moments,
        "opensAtTheEnd": page.parts.opens_at_the_end,
        "input": page.input,
        "words": words::all(lang),
    });
    // Without `<`, no string in the data can end its element.
    data.to_string().replace('<', "\\u003c")
}

fn button(moment: Moment, lang: Lang) -> Value {
    let (step, label) = match moment {
        Moment::FirstDifference(step) => {
            (step, text!("First difference: step {step}", "처음 달라지는 곳: {step}번 장면"))
        }
        Moment::Mark(step) => (step, text!("Where it happens: step {step}", "이 상황이 나오는 곳: {step}번 장면")),
    };
    json!({ "step": step, "label": label.get(lang) })
}
