//! Plain text as markup. All of it may be the user's, so nothing reaches a page but through [`text`].

use crate::message::{printable, shortened};
use crate::replay::escaped;

/// Of a longer source, only this many lines around the first marked one are shown.
const MOST_LISTED_LINES: usize = 2000;
const MOST_LISTED_CHARS: usize = 400;

/// An answer under its title. A line is made of pieces, and those that differ from the other answer are flagged.
pub(crate) type Answer = (&'static str, Vec<Vec<(String, bool)>>);

/// A solution's source.
pub(crate) struct Listing {
    pub title: String,
    pub text: String,
    /// Counted from 1, the main one first.
    pub marked_lines: Vec<usize>,
}

pub(super) fn text(line: &str) -> String {
    escaped(&printable(line))
}

pub(super) fn lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(text).collect::<Vec<_>>().join("\n")
}

/// Prose wraps. Indented lines are tables and code, which keep their spaces.
pub(super) fn paragraphs(plain: &str) -> String {
    let all_lines: Vec<_> = plain.lines().collect();
    let is_indented = |line: &str| line.starts_with("  ");
    let paragraphs = all_lines.split(|line| line.is_empty());
    let blocks = paragraphs.flat_map(|it| it.chunk_by(|a, b| is_indented(a) == is_indented(b)));
    let element = |block: &[&str]| match is_indented(block[0]) {
        true => {
            let class = if block.iter().all(|line| is_quoted_source(line)) { " class=\"quoted\"" } else { "" };
            format!("<pre{class}>{}</pre>", lines(block.iter().map(|line| &line[2..])))
        }
        false => format!("<p>{}</p>", block.iter().map(|line| prose(line)).collect::<Vec<_>>().join("\n")),
    };
    blocks.map(element).collect()
}

/// Such a line, as in `12 | x = 1`, has no columns to keep, so it may wrap.
fn is_quoted_source(line: &str) -> bool {
    line.split_once(" | ").is_some_and(|(start, _)| start.ends_with(|c: char| c.is_ascii_digit()))
}

/// What stands between two backticks is code. A backtick that has no partner stays as it is.
fn prose(mut line: &str) -> String {
    let mut markup = String::new();
    while let Some((before, rest)) = line.split_once('`')
        && let Some((code, after)) = rest.split_once('`')
    {
        markup += &format!("{}<code>{}</code>", text(before), text(code));
        line = after;
    }
    markup + &text(line)
}

pub(super) fn answer((title, lines): &Answer) -> String {
    // Neighbours that differ are marked as one, without the spaces that line them up.
    let stretch = |pieces: &[(String, bool)]| {
        let joined: String = pieces.iter().map(|(piece, _)| piece.as_str()).collect();
        let cells = joined.trim_matches(' ');
        match joined.split_once(cells).filter(|_| pieces[0].1 && !cells.is_empty()) {
            Some((before, after)) => format!("{before}<mark>{}</mark>{after}", text(cells)),
            None => text(&joined),
        }
    };
    let line = |pieces: &Vec<(String, bool)>| {
        let stretches = pieces.chunk_by(|one, next| one.1 == next.1);
        stretches.map(stretch).collect::<String>().trim_end().to_owned()
    };
    let lines = lines.iter().map(line).collect::<Vec<_>>().join("\n");
    // A browser drops the first line break in a `pre`, which might otherwise be the answer's own.
    format!("<div class=\"panel answer\"><h3>{}</h3><pre>\n{lines}</pre></div>", text(title))
}

pub(super) fn listing(Listing { title, text: source, marked_lines }: &Listing) -> String {
    let main_line = marked_lines.first().copied();
    let skipped = main_line.unwrap_or(0).saturating_sub(MOST_LISTED_LINES / 2);
    let row = |(line, number): (&str, usize)| {
        let code = text(&shortened(&line.replace('\t', "    "), MOST_LISTED_CHARS));
        let id = if Some(number) == main_line { " id=\"main-line\"" } else { "" };
        let class = if marked_lines.contains(&number) { " class=\"marked\"" } else { "" };
        format!("<tr{id}{class}><th>{number}</th><td>{code}</td></tr>")
    };
    let mut numbered = source.lines().zip(1..).skip(skipped);
    let rows: String = numbered.by_ref().take(MOST_LISTED_LINES).map(row).collect();
    let more = if numbered.next().is_some() { "<tr><th></th><td>…</td></tr>" } else { "" };
    let title = text(title);
    format!(
        "<div class=\"panel\" id=\"source\"><h3>{title}</h3><div tabindex=\"0\"><table>{rows}{more}</table></div></div>"
    )
}

/// A text that is folded away until it is asked for.
pub(super) fn folded(title: &str, plain: &str, is_open: bool) -> String {
    let open = if is_open { " open" } else { "" };
    format!("<details{open}><summary>{}</summary>{}</details>", text(title), paragraphs(plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backticks_become_code_and_markup_stays_text() {
        assert_eq!(paragraphs("`a<b>` and `\n  `x` <"), "<p><code>a&lt;b&gt;</code> and `</p><pre>`x` &lt;</pre>");
    }

    #[test]
    fn a_long_source_is_cut_around_its_marked_line() {
        let listed = listing(&Listing { title: String::new(), text: "x\n".repeat(9000), marked_lines: vec![5000] });
        assert!(listed.contains("<tr id=\"main-line\" class=\"marked\"><th>5000</th>") && listed.contains('…'));
        assert!(listed.contains("<th>4001</th>") && !listed.contains("<th>4000</th>"));
    }
}
