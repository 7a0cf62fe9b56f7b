//! The marks in words. The table, the spreadsheet and the index all take theirs from here.

use gridstep::judge::Reason;
use gridstep::{Lang, Text, text};

use super::marks::{Attempt, Mark, Marks, Row};
use super::skipped::Skipped;

/// A row names this many of the files that could not be read. The list of what is skipped has them all.
const MOST_UNREAD_FILES: usize = 3;

/// Why a row has its mark, in one line.
pub fn reason(row: &Row, total: usize, lang: Lang) -> String {
    let mut clauses = row.kept().map_or_else(|| vec![why_nothing(&row.unread)], of_attempt);
    if let [_, others @ ..] = &row.attempts[..]
        && !others.is_empty()
    {
        clauses.push(of_other_attempts(others, total));
    }
    clauses.iter().map(|clause| clause.get(lang).trim_end_matches('.')).collect::<Vec<_>>().join(lang.pick("; ", " / "))
}

fn why_nothing(unread: &[Skipped]) -> Text {
    if unread.is_empty() {
        return text!("nothing was handed in", "낸 파일이 없습니다");
    }
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| {
        let named = unread
            .iter()
            .take(MOST_UNREAD_FILES)
            .map(|skipped| format!("{} ({})", without_top(&skipped.name()), skipped.why.words().get(lang)));
        named.chain(unread.get(MOST_UNREAD_FILES).map(|_| "…".to_owned())).collect::<Vec<_>>().join(", ")
    });
    text!("no program could be read: {en}", "읽을 수 있는 풀이가 없습니다: {ko}")
}

fn of_attempt(attempt: &Attempt) -> Vec<Text> {
    let mut clauses = match &attempt.mark {
        Ok(mark) => of_mark(mark),
        Err(trouble) => vec![Text::compose(|_| trouble.lines().next().unwrap_or_default().to_owned())],
    };
    if !attempt.other_files.is_empty() {
        let files = attempt.other_files.join(", ");
        clauses.push(text!("handed in with {files}", "함께 낸 파일: {files}"));
    }
    clauses
}

fn of_mark(mark: &Mark) -> Vec<Text> {
    let with_line = |reason: &Reason| {
        let Some(line) = reason.line else { return reason.meaning.clone() };
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| reason.meaning.get(lang).trim_end_matches('.'));
        text!("{en} (line {line})", "{ko} ({line}번 줄)")
    };
    let mut clauses: Vec<_> = mark.reasons.iter().map(with_line).chain(mark.why_unbuilt.clone()).collect();
    if mark.lacks_a_reason() {
        clauses.push(text!("no cause was found", "원인은 찾지 못했습니다"));
    }
    if let not_run @ 1.. = mark.not_run {
        clauses.push(text!("{not_run} not run", "{not_run}개는 실행하지 않았습니다"));
    }
    clauses
}

fn of_other_attempts(others: &[Attempt], total: usize) -> Text {
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| {
        let each = others.iter().map(|other| format!("{} {}", without_top(&other.file), result(other, total, lang)));
        each.collect::<Vec<_>>().join(", ")
    });
    match others.len() + 1 {
        2 => text!("the better of 2 attempts (the other: {en})", "풀이 2개 중 나은 쪽입니다 (다른 풀이: {ko})"),
        all => {
            text!("the best of {all} attempts (the others: {en})", "풀이 {all}개 중 가장 나은 것입니다 (나머지: {ko})")
        }
    }
}

/// The cases that an attempt has passed, or that it has no mark.
fn result(attempt: &Attempt, total: usize, lang: Lang) -> String {
    match &attempt.mark {
        Ok(mark) => format!("{}/{total}", mark.passed),
        Err(_) => attempt.status().title().get(lang).to_lowercase(),
    }
}

/// A path without the student's folder or zip, for a line that names the student already.
pub fn without_top(name: &str) -> &str {
    name.split_once('/').map_or(name, |(_, below)| below)
}

/// How many were graded, and on what.
pub fn summary(marks: &Marks) -> Text {
    let (graded, all, total, seed) = (marks.graded().count(), marks.rows.len(), marks.total, marks.seed);
    let (whom, who) = match marks.is_by_student {
        true => (" students", format!("학생 {all}명 중 {graded}명의 풀이를")),
        false => ("", format!("제출물 {all}개 중 {graded}개를")),
    };
    text!(
        "Graded {graded} of {all}{whom} on {total} cases (seed {seed}).",
        "{who} 케이스 {total}개로 채점했습니다 (seed {seed})."
    )
}

/// What the tally leaves out, and how cases that were not run are counted.
pub fn footnotes(marks: &Marks) -> Vec<Text> {
    let unknown = marks.graded().filter(|mark| mark.lacks_a_reason()).count();
    let unknown = (unknown > 0).then(|| {
        text!(
            "No cause was found for {unknown} of those that fail.",
            "틀린 풀이 중 {unknown}개는 원인을 찾지 못했습니다."
        )
    });
    let not_run = marks.graded().any(|mark| mark.not_run > 0).then(|| {
        text!(
            "Once three runs have gone over a limit, the other cases are not run and count as failed.",
            "제한을 세 번 넘기면 남은 케이스는 실행하지 않고 틀린 것으로 셉니다."
        )
    });
    unknown.into_iter().chain(not_run).collect()
}

/// An entry of the tally.
pub fn meaning(marks: &Marks, reason: &Reason, lang: Lang) -> String {
    let only_there = match marks.failing_only_there(reason) {
        0 => String::new(),
        only => text!(" Wrong only there: {only}.", " 이 상황에서만 틀린 풀이: {only}개.").get(lang).to_owned(),
    };
    format!("{}{only_there}", reason.meaning.get(lang))
}

/// The id of a named mistake or of a situation, which `replay` takes. Other reasons have none that a teacher can use.
pub fn id_for_replay(marks: &Marks, reason: &Reason) -> Option<&'static str> {
    let is_a_mistake = marks.graded().any(|mark| mark.mistakes.contains(&reason.id));
    reason.situations.first().copied().or(is_a_mistake.then_some(reason.id))
}
