//! The result of judging: as data here, and in the other files as words and as JSON.

mod diagnosis;
mod diff;
mod distrust;
mod json;
mod plain;
mod reason;
mod seen;
mod wording;

pub(super) use self::distrust::Distrust;
pub use self::reason::Reason;
use super::cause::Cause;
use super::findings::{Finding, Findings, Note, Observation, Seen};
use super::stages::{Outcome, Rejection};
use super::verdict::Verdict;
use crate::message::Text;
use crate::problem::Info;
use crate::problem::mistake::Advice;
use crate::problem::scene::Scene;
use crate::process::{Limits, Run, Usage};
use crate::toolchain::{Caveat, Language, Source};

/// A valid input on which the solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, in the judge's format.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the solution printed.
    pub actual: String,
    /// The end of what it printed on standard error.
    pub stderr: String,
    /// How it crashed or stalled, if it did.
    pub cause: Option<Text>,
    /// The shape or test from which it was shrunk.
    pub origin: String,
    /// The rows and columns of that case.
    pub found_size: (usize, usize),
    /// The rows and columns of this one.
    pub size: (usize, usize),
}

/// All that the judge found. One seed gives one report, but for what rests on measured time or memory.
#[non_exhaustive]
pub struct Report {
    /// The problem.
    pub problem: Info,
    /// The solution's language, if it was given as source.
    pub language: Option<Language>,
    /// The outcome.
    pub verdict: Verdict,
    /// The seed of the generated cases.
    pub seed: u64,
    /// The cases that were judged, up to and including the first failure.
    pub cases: usize,
    /// Those of them that were right.
    pub passed: usize,
    /// The limits on each run.
    pub limits: Usage,
    /// The most time and the most memory that any of those cases took.
    pub worst: Usage,
    /// The failing input, as small as it could be made.
    pub counterexample: Option<Counterexample>,
    /// The compiler's complaint.
    pub compiler_message: Option<String>,
    /// The mistakes that fit the solution's behaviour.
    pub mistakes: Vec<Advice>,
    /// What was seen, when no mistake fits.
    pub observations: Vec<Text>,
    /// Anything else that the reader should know.
    pub notes: Vec<Text>,
    /// The right run and the mistaken one on the counterexample, if the mistake's model has steps.
    pub comparison: Option<[Box<dyn Scene>; 2]>,
    /// The boards that the solution itself printed or held on the counterexample.
    pub own_run: Option<Box<dyn Scene>>,
    /// The step of the counterexample's replay at which the solution is first seen to be wrong.
    pub first_wrong_step: Option<usize>,
    /// Another language in which the same source may pass.
    pub suggested_language: Option<Language>,
    /// The program whose answers were taken as right, if the problem is described and there is one.
    pub reference: Option<String>,
    /// The cases that the reference did not answer within its limits. They are not among `cases`.
    pub dropped: usize,
    /// Each with the text of its line.
    findings: Vec<(Finding, Option<String>)>,
    with_files: Option<(Verdict, Run)>,
    bare_answer: Option<String>,
    /// Whether nothing is wrong but what was looked past.
    is_rest_right: bool,
    has_unexplained_rest: bool,
    /// Then its answers are not gridstep's, and it has no known mistakes of its own.
    is_described: bool,
    /// If not, a counterexample's rows are its lines.
    has_board: bool,
}

impl Report {
    /// The report on a solution that has failed nothing yet.
    pub(super) fn new(problem: Info, language: Option<Language>, seed: u64, limits: Limits) -> Self {
        Report {
            problem,
            language,
            verdict: Verdict::Accepted,
            seed,
            cases: 0,
            passed: 0,
            limits: Usage { time: limits.time, memory_bytes: limits.memory_bytes },
            worst: Usage::default(),
            counterexample: None,
            compiler_message: None,
            mistakes: Vec::new(),
            observations: Vec::new(),
            notes: Vec::new(),
            comparison: None,
            own_run: None,
            first_wrong_step: None,
            suggested_language: None,
            reference: None,
            dropped: 0,
            findings: Vec::new(),
            with_files: None,
            bare_answer: None,
            is_rest_right: false,
            has_unexplained_rest: false,
            is_described: false,
            has_board: true,
        }
    }

    pub(super) fn of_described(self, reference: Option<String>, has_board: bool) -> Self {
        Report { reference, is_described: true, has_board, ..self }
    }

    pub(super) fn with_compile_error(self, message: String) -> Self {
        Report { verdict: Verdict::CompileError, compiler_message: Some(message), ..self }
    }

    /// For a file that no compiler was asked about.
    pub(super) fn with_refusal(self, why: Text) -> Self {
        Report { verdict: Verdict::CompileError, notes: vec![why], ..self }
    }

    /// Says how the build differs from the real judge's, if that can matter to this verdict.
    pub(super) fn with_caveat(mut self, caveat: Option<Caveat>) -> Self {
        let may_be_overflow = matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let Some(caveat) = caveat.filter(|&caveat| caveat != Caveat::NarrowLong || may_be_overflow) else {
            return self;
        };
        if caveat == Caveat::NeedsCpp20 {
            self.suggested_language = Some(Language::Cpp20);
        }
        self.notes.push(wording::note(&Note::Build(caveat)));
        self
    }

    /// Whether watching the counterexample step by step can show anything.
    pub fn is_worth_replaying(&self) -> bool {
        let has_steps = !self.is_described || self.own_run.is_some();
        let is_wrong_answer =
            self.with_files.as_ref().map_or(self.verdict, |(verdict, _)| *verdict) == Verdict::WrongAnswer;
        let prints_nothing = self.findings.iter().any(|(it, _)| matches!(it.seen, Seen::MissingLines { given: 0, .. }));
        let has_answer = is_wrong_answer && !prints_nothing;
        has_steps && !self.is_rest_right && (has_answer || self.own_run.is_some())
    }

    /// All that is known before the diagnosis.
    pub(super) fn with_outcome<C>(self, Outcome { tally, rejection }: &Outcome<C>) -> Self {
        let (cases, dropped) = (tally.passed, tally.unanswered);
        let mut report = Report { cases, passed: cases, dropped, worst: tally.worst, ..self };
        let mut notes = Vec::from_iter((dropped > 0).then_some(Note::Unanswered(dropped)));
        match rejection {
            Some(rejection) => report = report.with_rejection(rejection),
            None => {
                notes.extend((tally.invalid > 0).then_some(Note::Filtered(tally.invalid)));
                notes.extend(tally.short_reach.map(Note::ShortReach));
            }
        }
        Report { notes: notes.iter().map(wording::note).collect(), ..report }
    }

    fn with_rejection<C>(self, Rejection { origin, found_size, trial, size, .. }: &Rejection<C>) -> Self {
        let counterexample = Counterexample {
            input: trial.input().to_owned(),
            expected: trial.expected.to_string(),
            cause: Cause::of(&trial.run).as_ref().map(wording::cause),
            actual: trial.run.stdout.clone(),
            stderr: trial.run.stderr.clone(),
            origin: origin.clone(),
            found_size: *found_size,
            size: *size,
        };
        // It may come from a later search than the tally's.
        let is_about_usage = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let worst = if is_about_usage { self.worst.max(trial.run.usage) } else { self.worst };
        Report { verdict: trial.verdict, cases: self.passed + 1, worst, counterexample: Some(counterexample), ..self }
    }

    pub(super) fn with_findings(mut self, mut findings: Findings, source: Option<&Source>) -> Self {
        let against_main = source.and_then(Source::line_against_main);
        findings.seen.extend(against_main.map(|line| Finding { seen: Seen::NotMain, line: Some(line) }));
        let is_endless = findings.seen.iter().any(|finding| finding.seen == Seen::EndlessLoop);
        // A time-out that has a cause is one of sleeping.
        let is_busy = self.counterexample.as_ref().is_some_and(|case| case.cause.is_none());
        if self.verdict == Verdict::TimeLimit && self.language == Some(Language::Python) && is_busy && !is_endless {
            findings.notes.push(Note::TryPyPy);
            self.suggested_language = Some(Language::PyPy);
        }
        let by_board = findings.seen.iter().find_map(|finding| match &finding.seen {
            Seen::BoardDiffers(difference) => Some(difference.step),
            _ => None,
        });
        let by_answer = findings.observations.iter().find_map(|observation| match observation {
            Observation::FirstDiffersAt(_, step) => *step,
            _ => None,
        });
        let with_text = |finding: Finding| {
            let text = finding.line.and_then(|line| source?.line(line)).map(|text| text.trim().to_owned());
            // A finished program's stack names lines too, but of no source that is known.
            (Finding { line: finding.line.filter(|_| text.is_some()), ..finding }, text)
        };
        let is_rest_right =
            |note: &Note| matches!(note, Note::RestIsRight { .. } | Note::RestIsRightUntilALimit { .. });
        Report {
            mistakes: findings.mistakes,
            observations: findings.observations.iter().map(wording::observation).collect(),
            notes: findings.notes.iter().map(wording::note).chain(self.notes).collect(),
            comparison: findings.comparison,
            own_run: findings.own_run,
            first_wrong_step: by_board.or(by_answer),
            findings: findings.seen.into_iter().map(with_text).collect(),
            with_files: findings.with_files,
            bare_answer: findings.bare_answer,
            is_rest_right: findings.notes.iter().any(is_rest_right),
            has_unexplained_rest: findings.has_unexplained_rest,
            ..self
        }
    }
}
