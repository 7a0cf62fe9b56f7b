//! The page that leads to the others: every row with its link, and the rules that the class got wrong most.

use gridstep::judge::{Reason, Verdict};
use gridstep::text::printable;
use gridstep::{Lang, text};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use quick_xml::escape::escape;

use super::marks::{Attempt, Marks, Row, Status};
use super::words;

/// It tells an index of ours from a file of the same name.
pub const SIGN: &str = r#"<meta name="generator" content="gridstep grade">"#;

pub fn page_name(file: &str) -> String {
    format!("{file}.html")
}

pub fn whole(marks: &Marks, problem: &str, lang: Lang) -> String {
    let title = safe(&format!("{problem}: {}", lang.pick("the class's marks", "채점 결과")));
    let (code, style) = (lang.code(), include_str!("index.css"));
    let body = [summary(marks, lang), tally(marks, lang), table(marks, lang), skipped(marks, lang)].concat();
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
{SIGN}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>
"#
    )
}

fn safe(text: &str) -> String {
    escape(printable(text)).into_owned()
}

/// Our own sentences have code between backticks.
fn prose(text: &str) -> String {
    let piece =
        |(at, piece): (usize, &str)| if at % 2 == 1 { format!("<code>{}</code>", safe(piece)) } else { safe(piece) };
    text.split('`').enumerate().map(piece).collect()
}

/// Words that lead to an attempt's page, if it has one.
fn link(attempt: Option<&Attempt>, words: &str) -> String {
    let Some(attempt) = attempt.filter(|attempt| attempt.has_page) else { return safe(words) };
    let name = page_name(&attempt.file);
    let parts: Vec<_> = name.split('/').map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string()).collect();
    format!(r#"<a href="{}">{}</a>"#, parts.join("/").replace("%2E", "."), safe(words))
}

fn badge(status: Status, lang: Lang) -> String {
    let class = match status {
        Status::Graded(Verdict::Accepted) => "right",
        Status::Graded(_) => "wrong",
        _ => "unmarked",
    };
    format!(r#"<span class="badge {class}">{}</span>"#, status.title().get(lang))
}

fn summary(marks: &Marks, lang: Lang) -> String {
    let count = |(status, count)| format!("<li>{} {count}</li>", badge(status, lang));
    let counts: String = marks.statuses().into_iter().map(count).collect();
    format!(r#"<p>{}</p><ul id="counts">{counts}</ul>"#, words::summary(marks).get(lang))
}

fn tally(marks: &Marks, lang: Lang) -> String {
    let entries: String = marks.tally().into_iter().map(|(reason, count)| entry(marks, reason, count, lang)).collect();
    let footnotes: String = words::footnotes(marks).iter().map(|it| format!("<p>{}</p>", it.get(lang))).collect();
    if entries.is_empty() {
        return footnotes;
    }
    let heading = lang.pick("What the class got wrong most", "많이 한 실수");
    format!(r#"<h2>{heading}</h2><ol id="tally">{entries}</ol>{footnotes}"#)
}

fn entry(marks: &Marks, reason: &Reason, count: usize, lang: Lang) -> String {
    let meaning = prose(&words::meaning(marks, reason, lang));
    let rule =
        reason.rule.as_ref().map(|it| format!("<p>{}: {}</p>", lang.pick("The rule", "규칙"), prose(it.get(lang))));
    let names: Vec<_> = marks.rows_with(reason).map(|row| link(row.kept(), row.name())).collect();
    let (rule, names) = (rule.unwrap_or_default(), names.join(", "));
    format!(r#"<li><b>{count}</b><div><p class="meaning">{meaning}</p>{rule}<p>{names}</p></div></li>"#)
}

fn table(marks: &Marks, lang: Lang) -> String {
    let who = if marks.is_by_student { lang.pick("Student", "학생") } else { lang.pick("File", "파일") };
    let [heading, verdict, passed, reason] =
        lang.pick(["Marks", "Verdict", "Passed", "Reason"], ["성적", "결과", "통과", "원인"]);
    let rows: String = marks.rows.iter().map(|row| line(row, marks, lang)).collect();
    format!(
        "<h2>{heading}</h2><table><thead><tr><th>{who}</th><th>{verdict}</th><th>{passed}</th><th>{reason}</th></tr></thead>\
         <tbody>{rows}</tbody></table>"
    )
}

fn line(row: &Row, marks: &Marks, lang: Lang) -> String {
    let total = marks.total;
    let mut name = link(row.kept(), row.name());
    if marks.is_by_student {
        let files: Vec<_> = row.attempts.iter().map(|it| link(Some(it), words::without_top(&it.file))).collect();
        name += &format!("<small>{}</small>", files.join(", "));
    }
    let passed =
        row.passed().map(|passed| format!(r#"<progress value="{passed}" max="{total}"></progress> {passed}/{total}"#));
    // A file's name may hold a backtick, so this is not taken for prose.
    let reason = safe(&words::reason(row, total, lang));
    let (verdict, passed) = (badge(row.status(), lang), passed.unwrap_or_default());
    format!("<tr><th>{name}</th><td>{verdict}</td><td>{passed}</td><td>{reason}</td></tr>\n")
}

fn skipped(marks: &Marks, lang: Lang) -> String {
    let count = marks.skipped.len();
    if count == 0 {
        return String::new();
    }
    let items: String = marks.skipped.iter().map(|it| format!("<li>{}</li>", safe(&it.in_words(lang)))).collect();
    let title = text!("Skipped: {count}", "건너뛴 파일과 폴더 {count}개");
    format!("<details><summary>{}</summary><ul>{items}</ul></details>", title.get(lang))
}
