//! The marks for people: a table, and a tally of the class's mistakes.

use clap::builder::styling::Style;
use gridstep::Lang;
use gridstep::judge::Verdict;
use unicode_width::UnicodeWidthStr;

use super::marks::{Marks, Row, Status};
use super::words;
use crate::console::{BAD, GOOD};

const STUDENT_COLUMN: usize = 0;
const VERDICT_COLUMN: usize = 3;
const NUMBER_COLUMNS: [usize; 3] = [4, 5, 6];
/// One very long name would otherwise push every row off the screen.
const MOST_PADDED_WIDTH: usize = 48;

type Cells = [String; 8];

pub fn whole(marks: &Marks, lang: Lang) -> String {
    let footnotes: String = words::footnotes(marks).iter().map(|note| format!("{}\n", note.get(lang))).collect();
    let parts = [table(marks, lang), summary(marks, lang), tally(marks, lang), footnotes];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn table(marks: &Marks, lang: Lang) -> String {
    let heading = lang.pick(
        ["student", "file", "language", "verdict", "passed", "time", "memory", "reason"],
        ["학생", "파일", "언어", "결과", "통과", "시간", "메모리", "원인"],
    );
    let mut lines = vec![(heading.map(String::from), Style::new())];
    for row in &marks.rows {
        let is_accepted = row.status() == Status::Graded(Verdict::Accepted);
        lines.push((cells(row, marks, lang), if is_accepted { GOOD } else { BAD }));
    }
    let widest = |column: usize| {
        let widths = lines.iter().map(|(cells, _)| cells[column].width());
        widths.filter(|&width| width <= MOST_PADDED_WIDTH).max().unwrap_or(0)
    };
    let widths: [usize; 8] = std::array::from_fn(widest);
    let line = |(cells, style): &(Cells, Style)| {
        let columns = cells.iter().zip(widths).enumerate();
        let shown = columns.filter(|&(column, _)| column != STUDENT_COLUMN || marks.is_by_student);
        let padded = shown.map(|(column, (cell, width))| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            match column {
                VERDICT_COLUMN => format!("{style}{cell}{style:#}{padding}"),
                _ if NUMBER_COLUMNS.contains(&column) => format!("{padding}{cell}"),
                _ => format!("{cell}{padding}"),
            }
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    lines.iter().map(line).collect()
}

fn cells(row: &Row, marks: &Marks, lang: Lang) -> Cells {
    let file = row.kept().map(|it| if marks.is_by_student { words::without_top(&it.file) } else { &it.file });
    let worst = row.mark().and_then(|mark| mark.worst);
    [
        row.student.clone(),
        file.map(String::from),
        row.kept().map(|attempt| attempt.language.id().to_owned()),
        Some(row.status().title().get(lang).to_owned()),
        row.passed().map(|passed| format!("{passed}/{}", marks.total)),
        worst.map(|worst| format!("{:.2}{}", worst.time.as_secs_f64(), lang.pick(" s", "초"))),
        worst.map(|worst| format!("{} MiB", worst.memory_bytes.div_ceil(1 << 20))),
        Some(words::reason(row, marks.total, lang)),
    ]
    .map(Option::unwrap_or_default)
}

fn summary(marks: &Marks, lang: Lang) -> String {
    let statuses = marks.statuses().into_iter().map(|(status, count)| counted(count, status.title().get(lang)));
    format!("{}\n{}", words::summary(marks).get(lang), statuses.collect::<String>())
}

fn tally(marks: &Marks, lang: Lang) -> String {
    let mut lines = String::new();
    for (reason, count) in marks.tally() {
        let id = words::id_for_replay(marks, reason).map(|id| format!(" [{id}]")).unwrap_or_default();
        lines += &counted(count, &(words::meaning(marks, reason, lang) + &id));
    }
    if lines.is_empty() { lines } else { format!("{}\n{lines}", lang.pick("Mistakes:", "많이 한 실수:")) }
}

fn counted(count: usize, words: &str) -> String {
    format!("{count:>4}  {words}\n")
}
