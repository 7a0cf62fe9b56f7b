//! The marks of a class, as data.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridstep::judge::{Grade, Language, Reason, Report, Usage, Verdict};
use gridstep::text::printable;
use gridstep::{Text, text};

use super::class::{Student, Submission};
use super::skipped::Skipped;

pub struct Marks {
    pub problem: &'static str,
    pub seed: u64,
    /// The cases of the suite, and those that were left out of it.
    pub total: usize,
    pub dropped: usize,
    pub skipped: Vec<Skipped>,
    pub is_by_student: bool,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub student: Option<String>,
    /// The best first. It is empty if the student has handed in nothing that can be graded.
    pub attempts: Vec<Attempt>,
    /// What else the student has handed in.
    pub unread: Vec<Skipped>,
}

pub struct Attempt {
    pub file: String,
    pub other_files: Vec<String>,
    pub language: Language,
    /// Or the trouble that left it without a mark, which is not the student's.
    pub mark: Result<Mark, String>,
    pub has_page: bool,
    /// The size of its first file.
    pub bytes: u64,
}

/// What a row's verdict column says.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Graded(Verdict),
    Ungraded,
    Missing,
    Unreadable,
}

pub struct Mark {
    pub verdict: Verdict,
    pub passed: usize,
    pub not_run: usize,
    /// The most that any case took, if one was run.
    pub worst: Option<Usage>,
    /// The ids of its named mistakes.
    pub mistakes: Vec<&'static str>,
    pub reasons: Vec<Reason>,
    /// The compiler's first error, or why the file is no source code.
    pub why_unbuilt: Option<Text>,
}

impl Attempt {
    pub fn graded(submission: &Submission, Grade { report, passed, not_run, .. }: &Grade) -> Self {
        let mark = Mark {
            verdict: report.verdict,
            passed: *passed,
            not_run: *not_run,
            worst: (report.verdict != Verdict::CompileError).then_some(report.worst),
            mistakes: report.mistakes.iter().map(|advice| advice.id()).collect(),
            reasons: report.reasons(),
            why_unbuilt: why_unbuilt(report),
        };
        Attempt { language: report.language.unwrap_or(submission.language), ..Attempt::new(submission, Ok(mark)) }
    }

    pub fn new(submission: &Submission, mark: Result<Mark, String>) -> Self {
        let (file, other_files) = (submission.name.clone(), submission.other_files.clone());
        let bytes = submission.path.metadata().map_or(0, |about| about.len());
        Attempt { file, other_files, language: submission.language, mark, has_page: false, bytes }
    }

    pub fn status(&self) -> Status {
        self.mark.as_ref().map_or(Status::Ungraded, |mark| Status::Graded(mark.verdict))
    }

    /// Higher is better. An attempt without a mark may be the best, unless another is accepted.
    /// Of two that pass as many cases, one may be only a test driver, an editor's template or an empty `__init__.py`.
    fn rank(&self) -> (bool, usize, bool, u64) {
        let Ok(mark) = &self.mark else { return (false, usize::MAX, true, self.bytes) };
        let is_a_solution = !mark.reasons.iter().any(|reason| ["wrong-form", "cannot-start"].contains(&reason.id));
        (mark.verdict == Verdict::Accepted, mark.passed, is_a_solution, self.bytes)
    }
}

impl Row {
    pub fn of_file(attempt: Attempt) -> Self {
        Row { student: None, attempts: vec![attempt], unread: Vec::new() }
    }

    pub fn of_student(student: Student, mut attempts: Vec<Attempt>) -> Self {
        attempts.sort_by_key(|attempt| Reverse(attempt.rank()));
        Row { student: Some(student.name), attempts, unread: student.unread }
    }

    /// The attempt that counts.
    pub fn kept(&self) -> Option<&Attempt> {
        self.attempts.first()
    }

    pub fn mark(&self) -> Option<&Mark> {
        self.kept()?.mark.as_ref().ok()
    }

    /// The student's, or else the file's.
    pub fn name(&self) -> &str {
        self.student.as_deref().or(self.kept().map(|attempt| attempt.file.as_str())).unwrap_or_default()
    }

    pub fn status(&self) -> Status {
        match self.kept() {
            Some(attempt) => attempt.status(),
            None if self.unread.is_empty() => Status::Missing,
            None => Status::Unreadable,
        }
    }

    /// What could not be read may be right, so it has no count.
    pub fn passed(&self) -> Option<usize> {
        self.mark().map(|mark| mark.passed).or((self.status() == Status::Missing).then_some(0))
    }
}

impl Status {
    /// The name in CSV and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Status::Graded(verdict) => verdict.id(),
            Status::Ungraded => "ungraded",
            Status::Missing => "missing",
            Status::Unreadable => "unreadable",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Status::Graded(verdict) => verdict.title(),
            Status::Ungraded => text!("Not graded", "채점 못 함"),
            Status::Missing => text!("Not handed in", "미제출"),
            Status::Unreadable => text!("Nothing to grade", "읽을 수 없음"),
        }
    }
}

impl Mark {
    /// Whether it fails, and nothing was found that says why. A compiler says why itself.
    pub fn lacks_a_reason(&self) -> bool {
        self.reasons.is_empty() && !matches!(self.verdict, Verdict::Accepted | Verdict::CompileError)
    }
}

impl Marks {
    /// The marks that count.
    pub fn graded(&self) -> impl Iterator<Item = &Mark> {
        self.rows.iter().filter_map(Row::mark)
    }

    /// Each reason with the number of submissions that have it, the commonest first. Each situation has its own entry.
    pub fn tally(&self) -> Vec<(&Reason, usize)> {
        commonest_first(self.reasons(), |reason| (reason.id, reason.situations.clone()))
    }

    /// How many submissions fail in the situations of a reason, and nowhere else.
    pub fn failing_only_there(&self, reason: &Reason) -> usize {
        self.reasons().filter(|other| other.fails_only_there && other.situations == reason.situations).count()
    }

    fn reasons(&self) -> impl Iterator<Item = &Reason> {
        self.graded().flat_map(|mark| &mark.reasons)
    }

    /// The rows that have a reason.
    pub fn rows_with(&self, reason: &Reason) -> impl Iterator<Item = &Row> {
        let is_alike = |other: &Reason| other.id == reason.id && other.situations == reason.situations;
        self.rows.iter().filter(move |row| row.mark().is_some_and(|mark| mark.reasons.iter().any(is_alike)))
    }

    /// Each status with the number of rows that have it, the commonest first.
    pub fn statuses(&self) -> Vec<(Status, usize)> {
        commonest_first(self.rows.iter().map(Row::status), |status| status.id())
    }

    /// Each trouble, with the files whose rows it has left without a mark.
    pub fn troubles(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut troubles = BTreeMap::<_, Vec<_>>::new();
        for attempt in self.rows.iter().filter_map(Row::kept) {
            if let Err(trouble) = &attempt.mark {
                troubles.entry(trouble.as_str()).or_default().push(attempt.file.as_str());
            }
        }
        troubles
    }
}

fn why_unbuilt(report: &Report) -> Option<Text> {
    const MOST_CHARS: usize = 120;
    let Some(message) = &report.compiler_message else {
        return report.notes.first().filter(|_| report.verdict == Verdict::CompileError).cloned();
    };
    let first_error = message.lines().find(|line| ["error", "Error"].iter().any(|word| line.contains(word)))?;
    let kept: String = first_error.trim().chars().take(MOST_CHARS).collect();
    let ellipsis = if kept.len() < first_error.trim().len() { "…" } else { "" };
    Some(Text::compose(|_| printable(&kept) + ellipsis))
}

fn commonest_first<T, Id: Ord>(items: impl Iterator<Item = T>, id: impl Fn(&T) -> Id) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        counts.entry(id(&item)).or_insert((item, 0)).1 += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
