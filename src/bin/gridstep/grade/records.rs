//! The marks for programs: as CSV and as JSON. Columns, keys and ids are the same in every language.

use std::io::Write;

use anyhow::Result;
use gridstep::Lang;
use gridstep::judge::Reason;
use serde_json::{Value, json};

use super::marks::{Attempt, Marks, Row};
use super::words;

/// The first is there only with `--by-student`.
const COLUMNS: [&str; 10] =
    ["student", "file", "language", "verdict", "passed", "total", "mistake", "seconds", "memory_bytes", "reason"];
/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// With the full-width signs, which Excel obeys too where the keyboard has them.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A row under the names of [`COLUMNS`]. What is not known is null.
fn record(row: &Row, marks: &Marks, lang: Lang) -> Value {
    let worst = row.mark().and_then(|mark| mark.worst);
    let mut record = json!({
        "student": row.student,
        "file": row.kept().map(|attempt| &attempt.file),
        "language": row.kept().map(|attempt| attempt.language.id()),
        "verdict": row.status().id(),
        "passed": row.passed(),
        "total": marks.total,
        "mistake": row.mark().map(|mark| mark.mistakes.join(" ")).filter(|ids| !ids.is_empty()),
        "seconds": worst.map(|worst| worst.time.as_millis() as f64 / 1000.0),
        "memory_bytes": worst.map(|worst| worst.memory_bytes),
        "reason": Some(words::reason(row, marks.total, lang)).filter(|reason| !reason.is_empty()),
    });
    if let Some(fields) = record.as_object_mut().filter(|_| !marks.is_by_student) {
        fields.shift_remove("student");
    }
    record
}

pub fn write_csv(marks: &Marks, lang: Lang, out: &mut dyn Write) -> Result<()> {
    let columns = if marks.is_by_student { &COLUMNS[..] } else { &COLUMNS[1..] };
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    sheet.write_record(columns).map_err(std::io::Error::from)?;
    for row in &marks.rows {
        let record = record(row, marks, lang);
        sheet.write_record(columns.iter().map(|column| cell(&record[column]))).map_err(std::io::Error::from)?;
    }
    Ok(sheet.flush()?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // Where the list separator is a semicolon, Excel starts a new cell after each.
        Value::String(text) => text.split(';').map(as_plain_text).collect::<Vec<_>>().join(";"),
        number => number.to_string(),
    }
}

fn as_plain_text(text: &str) -> String {
    let is_formula = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_STARTS);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

pub fn json(marks: &Marks, lang: Lang) -> String {
    let submissions = marks.rows.iter().map(|row| {
        let mark = row.mark();
        let reasons = mark.iter().flat_map(|mark| &mark.reasons);
        let reasons = reasons.map(|it| with_situations(json!({ "id": it.id, "line": it.line }), it));
        let mut record = record(row, marks, lang);
        record["reasons"] = reasons.collect();
        record["not_run"] = json!(mark.map(|mark| mark.not_run));
        record["error"] = json!(row.kept().and_then(|attempt| attempt.mark.as_ref().err()));
        if marks.is_by_student {
            record["attempts"] = row.attempts.iter().map(attempt_as_json).collect();
        }
        record
    });
    let tally = marks.tally().into_iter().map(|(reason, count)| {
        let mut entry = json!({ "id": reason.id, "count": count, "message": reason.meaning.get(lang) });
        if !reason.situations.is_empty() {
            entry["only_there"] = json!(marks.failing_only_there(reason));
        }
        with_situations(entry, reason)
    });
    let skipped = marks.skipped.iter().map(|it| json!({ "file": it.name(), "why": it.why.id() }));
    let whole = json!({
        "problem": marks.problem,
        "seed": marks.seed,
        "total": marks.total,
        "dropped": marks.dropped,
        "skipped": marks.skipped.len(),
        "skipped_files": skipped.collect::<Value>(),
        "submissions": submissions.collect::<Value>(),
        "tally": tally.collect::<Value>(),
    });
    format!("{whole}\n")
}

fn attempt_as_json(attempt: &Attempt) -> Value {
    json!({
        "file": attempt.file,
        "other_files": attempt.other_files,
        "verdict": attempt.status().id(),
        "passed": attempt.mark.as_ref().ok().map(|mark| mark.passed),
    })
}

fn with_situations(mut entry: Value, reason: &Reason) -> Value {
    if !reason.situations.is_empty() {
        entry["situations"] = json!(reason.situations);
    }
    entry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_becomes_a_formula() {
        let names = [
            ("=1+1.py", "'=1+1.py"),
            (" @SUM(A1).c", "' @SUM(A1).c"),
            ("-김.py", "'-김.py"),
            ("＋1.py", "'＋1.py"),
            ("a;=1.py", "a;'=1.py"),
            ("김-1=.py", "김-1=.py"),
        ];
        for (name, written) in names {
            assert_eq!(cell(&json!(name)), written);
        }
    }
}
