//! The result of judging: as data here, and in the other files as words and as JSON.

mod boards;
mod diagnosis;
mod diff;
mod error;
mod fails_when;
mod findings;
mod function;
mod headline;
mod json;
mod origin;
mod own_boards;
mod plain;
mod reason;
mod reference;
#[cfg(feature = "replay")]
mod sections;
mod slips;
mod slowness;
mod wording;

pub use self::error::JudgeError;
pub(super) use self::headline::headline_for_files;
pub use self::reason::Reason;
use super::data::cause::Cause;
use super::data::fails_when::{Coverage, OtherFailure, Scope};
use super::data::findings::{Explanation, Finding, FindingKind, Note, Observation};
use super::data::leniency::OutputForm;
use super::data::origin::Origin;
use super::data::outcome::{Context, MaskingFault, Rejection, Tally};
use super::data::own_boards::Pace;
use super::data::slips::RuntimeTrial;
use super::data::verdict::Verdict;
use super::data::wrong_form::WrongForm;
use crate::message::Text;
use crate::problem::Info;
use crate::problem::conventions::Conventions;
use crate::problem::mistake::Advice;
use crate::problem::scene::Scene;
use crate::problem::situation::Occurrence;
use crate::process::{Limits, Run, Usage};
use crate::toolchain::{Caveat, CompileFailure, Language, Source};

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
    /// The right run and the mistaken one on the counterexample, if the mistake can be played step by step.
    pub comparison: Option<[Box<dyn Scene>; 2]>,
    /// The boards that the solution itself printed or held on the counterexample.
    pub own_run: Option<Box<dyn Scene>>,
    /// The reference's boards, if `own_run` was matched with those and gridstep has no right run of its own.
    pub reference_run: Option<Box<dyn Scene>>,
    /// Whether each step of `own_run` shows the same moment as that step of the right run, or of `reference_run`.
    pub is_own_run_in_step: bool,
    /// The step of the counterexample's replay at which the solution is first seen to be wrong.
    pub first_wrong_step: Option<usize>,
    /// Another language in which the same source may pass.
    pub suggested_language: Option<Language>,
    /// The program whose answers were taken as right, if one was given.
    pub reference: Option<String>,
    /// The cases that the reference did not answer within its limits. They are not among `cases`.
    pub dropped: usize,
    /// Each finding, with the text of its line in the source.
    findings: Vec<(Finding, Option<String>)>,
    /// How the right answer to the counterexample is reached.
    witness: Option<Text>,
    /// What the cases of an accepted solution have met.
    coverage: Option<Coverage>,
    /// Where the counterexample's case came up.
    origin: Option<Origin>,
    /// The headline of a solution that uses files, which was made known before the rest of the report.
    early_headline: Option<Text>,
    /// The cases that the filter refused, and how far the others reach, as in a [`Tally`].
    invalid: usize,
    short_reach: Option<(usize, usize)>,
    /// These four are as in an [`Explanation`].
    when_mended: Option<(Verdict, Run)>,
    bare_answer: Option<String>,
    shows_only_masking_faults: bool,
    unexplained_in_form: Option<OutputForm>,
    next_bug: Option<ShownBug>,
    /// A note says why the runtime would not start the solution, which is all there is to say of its crash.
    cannot_be_started: bool,
    /// Whether gridstep can solve the counterexample itself, and so can play the right run.
    has_solver: bool,
    solves_past_limits: bool,
    /// Where the problem has no board, the rows of a counterexample are its lines.
    has_board: bool,
    conventions: Conventions,
    /// What a function printed on the counterexample.
    printed: String,
    case_of_own_test: Option<usize>,
    source: Option<Source>,
}

/// A [`NextBug`](super::data::findings::NextBug), with the text of each finding's line.
struct ShownBug {
    failure: OtherFailure,
    mistakes: Vec<Advice>,
    findings: Vec<(Finding, Option<String>)>,
}

impl Report {
    /// The report on a solution that has failed nothing yet.
    pub(super) fn new(context: Context, language: Option<Language>, limits: Limits) -> Self {
        let Context { problem, seed, reference, has_solver, solves_past_limits, has_board, conventions } = context;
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
            reference_run: None,
            is_own_run_in_step: false,
            first_wrong_step: None,
            suggested_language: None,
            reference,
            dropped: 0,
            findings: Vec::new(),
            witness: None,
            coverage: None,
            origin: None,
            early_headline: None,
            invalid: 0,
            short_reach: None,
            when_mended: None,
            next_bug: None,
            bare_answer: None,
            shows_only_masking_faults: false,
            unexplained_in_form: None,
            cannot_be_started: false,
            has_solver,
            solves_past_limits,
            has_board,
            conventions,
            printed: String::new(),
            case_of_own_test: None,
            source: None,
        }
    }

    pub(super) fn with_compile_error(self, failure: CompileFailure) -> Self {
        let CompileFailure { message, caveat, compiles_as, has_wrong_form, source } = failure;
        let (verdict, form) = (Verdict::CompileError, WrongForm::under(&self.conventions));
        let source = source.map(|source| *source);
        let report =
            Report { verdict, compiler_message: Some(message), suggested_language: compiles_as, source, ..self };
        if has_wrong_form { report.with_wrong_form(form) } else { report.with_caveat(caveat) }
    }

    /// For a file that is no solution to this kind of problem. Nothing else is worth saying of it.
    pub(super) fn with_wrong_form(mut self, form: WrongForm) -> Self {
        self.findings.push((FindingKind::WrongForm(form).into(), None));
        self
    }

    fn wrong_form(&self) -> Option<&WrongForm> {
        let mut kinds = self.findings.iter().map(|(finding, _)| &finding.kind);
        kinds.find_map(|kind| if let FindingKind::WrongForm(form) = kind { Some(form) } else { None })
    }

    /// For a file that is no source code, so that no compiler was asked about it.
    pub(super) fn with_unreadable_source(self, why: Text) -> Self {
        Report { verdict: Verdict::CompileError, notes: vec![why], ..self }
    }

    /// Adds the source, and the lines for which the real judge would refuse it, whatever the verdict is here.
    pub(super) fn with_source(mut self, source: Option<&Source>) -> Self {
        self.source = source.cloned();
        for (refusal, line) in source.filter(|_| self.wrong_form().is_none()).map(Source::refusals).unwrap_or_default()
        {
            self.findings
                .push(with_source_line(Finding { kind: FindingKind::Refused(refusal), line: Some(line) }, source));
        }
        self
    }

    /// Says how the build differs from the real judge's, if that can matter to this verdict.
    pub(super) fn with_caveat(mut self, caveat: Option<Caveat>) -> Self {
        let has_wrong_values = matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if let Some(caveat) = caveat.filter(|caveat| has_wrong_values || !caveat.affects_only_values) {
            self.notes.push(caveat.words());
            self.cannot_be_started = caveat.prevents_start && self.verdict == Verdict::RuntimeError;
        }
        self
    }

    /// Where the right run on the counterexample meets the situation in which the solution fails, if one was found.
    pub fn occurrence(&self) -> Option<&Occurrence> {
        self.findings.iter().find_map(|(finding, _)| occurrence_in(finding))
    }

    /// Whether watching the counterexample step by step can show anything.
    pub fn is_worth_replaying(&self) -> bool {
        if self.shows_only_masking_faults || self.wrong_form().is_some() {
            return false;
        }
        let verdict = self.when_mended.as_ref().map_or(self.verdict, |(verdict, _)| *verdict);
        let prints_nothing =
            self.findings.iter().any(|(it, _)| matches!(it.kind, FindingKind::MissingLines { given: 0, .. }));
        let has_wrong_answer = verdict == Verdict::WrongAnswer && !prints_nothing;
        self.own_run.is_some() || (self.has_solver && has_wrong_answer)
    }

    /// Adds the count of the cases that were run before any failure.
    pub(super) fn with_tally(mut self, tally: &Tally) -> Self {
        if tally.unanswered > 0 {
            self.notes.push(wording::note(&Note::Unanswered(tally.unanswered)));
        }
        Report { cases: tally.passed, passed: tally.passed, dropped: tally.unanswered, worst: tally.worst, ..self }
    }

    /// Adds what an accepted solution was tried on, and what not.
    pub(super) fn accepted(mut self, tally: &Tally, coverage: Option<Coverage>) -> Self {
        self.notes.extend(notes_on_gaps(tally.invalid, tally.short_reach));
        Report { invalid: tally.invalid, short_reach: tally.short_reach, coverage, ..self }
    }

    /// Casts doubt on a reference that has given one answer to this many inputs, and no other.
    pub(super) fn with_one_answer(mut self, inputs: Option<usize>) -> Self {
        self.notes.extend(note_on_one_answer(inputs.filter(|_| self.reference.is_some())));
        self
    }

    /// For a solution that is its own reference. A time-out still means something, but an accepted verdict does not.
    pub(super) fn judged_against_itself(mut self) -> Self {
        if self.verdict == Verdict::Accepted {
            self.notes.insert(0, wording::note(&Note::OwnReference));
        }
        self
    }

    pub(super) fn with_rejection(mut self, rejection: &Rejection, source: Option<&Source>) -> Self {
        if rejection.notes.contains(&Note::OutsideLimits) && !self.solves_past_limits {
            self.has_solver = false;
        }
        let trial = &rejection.trial;
        let counterexample = Counterexample {
            input: trial.input().to_owned(),
            expected: trial.expected.to_string(),
            cause: Cause::of(&trial.run).map(|cause| wording::cause(&cause_in_own_file(cause, source))),
            actual: trial.run.stdout.clone(),
            stderr: with_own_name(&trial.run.stderr, source),
            origin: rejection.origin.name.clone(),
            found_size: rejection.found_size,
            size: rejection.size,
        };
        // The counterexample may have been found behind a masking fault, in a later search than the one that was
        // tallied. If it went over a limit, the worst usage must show that.
        let is_about_usage = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let worst = if is_about_usage { self.worst.max(trial.run.usage) } else { self.worst };
        let use_of_files = rejection.masking_faults.iter().find_map(MaskingFault::use_of_files);
        Report {
            verdict: trial.verdict,
            cases: self.passed + 1,
            worst,
            counterexample: Some(counterexample),
            printed: trial.run.printed_by_function().to_owned(),
            origin: Some(rejection.origin.clone()),
            early_headline: use_of_files.map(|finding| headline_for_files(trial.verdict, finding, source)),
            ..self
        }
    }

    pub(super) fn with_explanation(self, explanation: Explanation, source: Option<&Source>) -> Self {
        let in_time = explanation.other_runtime.filter(|(_, trial)| matches!(trial, RuntimeTrial::InTime(_)));
        let mut notes: Vec<_> = explanation.notes.iter().map(wording::note).collect();
        notes.extend(self.notes);
        notes.extend(explanation.other_runtime.map(|tried| slowness::other_runtime(&tried, self.conventions.site)));
        let is_own_run_in_step = explanation.own_boards.as_ref().is_some_and(|boards| match boards.pace {
            Pace::Own => false,
            Pace::RightRun => true,
            Pace::Reference(_) => !self.has_solver,
        });
        let first_wrong_step = first_wrong_step(&explanation, is_own_run_in_step);
        let is_function = self.conventions.signature.is_some();
        let own_boards = explanation.own_boards.filter(own_boards::show_more_than_the_argument);
        let (own_run, reference_run) = own_boards.map(own_boards::scenes).unzip();
        Report {
            first_wrong_step,
            suggested_language: in_time.map(|(runtime, _)| runtime.language),
            shows_only_masking_faults: explanation.shows_only_masking_faults,
            notes,
            mistakes: explanation.mistakes,
            observations: explanation.observations.iter().map(|it| wording::observation(it, is_function)).collect(),
            comparison: explanation.comparison,
            own_run,
            reference_run: reference_run.flatten().filter(|_| is_own_run_in_step),
            is_own_run_in_step,
            findings: with_source_lines(explanation.findings, source),
            witness: explanation.witness,
            case_of_own_test: explanation.case_of_own_test,
            when_mended: explanation
                .when_mended
                .map(|(verdict, run)| (verdict, Run { stderr: with_own_name(&run.stderr, source), ..run })),
            next_bug: explanation.next_bug.map(|next| ShownBug {
                failure: next.failure,
                mistakes: next.mistakes,
                findings: with_source_lines(next.findings, source),
            }),
            bare_answer: explanation.bare_answer,
            unexplained_in_form: explanation.unexplained_in_form,
            ..self
        }
    }
}

pub(super) fn note_on_one_answer(inputs: Option<usize>) -> Option<Text> {
    /// Fewer inputs can well have one answer by chance.
    const LEAST_INPUTS: usize = 10;
    inputs.filter(|&inputs| inputs >= LEAST_INPUTS).map(|inputs| wording::note(&Note::OneAnswer { inputs }))
}

/// What a set of cases lacks, from the number that the filter refused and from how far the others reach.
pub(super) fn notes_on_gaps(invalid: usize, short_reach: Option<(usize, usize)>) -> Vec<Text> {
    let filtered = (invalid > 0).then_some(Note::Filtered(invalid));
    filtered.into_iter().chain(short_reach.map(Note::ShortReach)).map(|note| wording::note(&note)).collect()
}

fn occurrence_in(finding: &Finding) -> Option<&Occurrence> {
    let FindingKind::FailsWhen(found) = &finding.kind else { return None };
    found.occurrences.first().filter(|_| found.scope == Scope::Counterexample)
}

/// A board that goes wrong is the most exact. A situation comes next, if it has a place on the board.
fn first_wrong_step(explanation: &Explanation, are_boards_in_step: bool) -> Option<usize> {
    let by_board = explanation.findings.iter().find_map(|finding| match &finding.kind {
        FindingKind::BoardDiffers(difference) if are_boards_in_step => Some(difference.step),
        _ => None,
    });
    let by_answer = explanation.observations.iter().find_map(|observation| match observation {
        Observation::FirstDiffersAt(_, step) => *step,
        _ => None,
    });
    let occurrence = explanation.findings.iter().find_map(occurrence_in);
    let by_situation = occurrence.filter(|it| it.when.is_some() || !it.cells.is_empty()).map(|it| it.step);
    by_board.or(by_situation).or(by_answer)
}

fn with_own_name(message: &str, source: Option<&Source>) -> String {
    source.map_or_else(|| message.to_owned(), |source| source.with_own_name(message))
}

fn cause_in_own_file(cause: Cause, source: Option<&Source>) -> Cause {
    match cause {
        Cause::Panic(place) => Cause::Panic(with_own_name(&place, source)),
        other => other,
    }
}

fn with_source_lines(findings: Vec<Finding>, source: Option<&Source>) -> Vec<(Finding, Option<String>)> {
    findings.into_iter().map(|finding| with_source_line(finding, source)).collect()
}

/// The stack of a finished program names lines too, but its source is not known. Such a line is left out.
fn with_source_line(mut finding: Finding, source: Option<&Source>) -> (Finding, Option<String>) {
    if let FindingKind::Crash(cause) | FindingKind::EndsBadly { cause, .. } = &mut finding.kind {
        *cause = cause_in_own_file(cause.clone(), source);
    }
    match finding.line.and_then(|line| source?.line(line)) {
        Some(text) => (finding, Some(text.trim().to_owned())),
        None => (Finding { line: None, ..finding }, None),
    }
}
