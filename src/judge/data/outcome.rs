//! What each stage of the pipeline hands to the next.

use super::case::Case;
use super::findings::{Finding, FindingKind, Note};
use super::leniency::Leniency;
use super::origin::Origin;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::problem::Info;
use crate::problem::conventions::Conventions;
use crate::problem::mistake::Advice;
use crate::process::Usage;
use crate::toolchain::Slip;

/// What is known before any solution is run.
pub(crate) struct Context {
    pub problem: Info,
    pub seed: u64,
    /// The name of the program that gives the right answers, if one was given.
    pub reference: Option<String>,
    /// Whether gridstep can solve the problem itself, and so can play the right run.
    pub has_solver: bool,
    /// Whether that solver also answers inputs outside the official limits.
    pub solves_past_limits: bool,
    pub has_board: bool,
    pub conventions: Conventions,
}

/// The result of the search.
pub(crate) struct Searched {
    pub tally: Tally,
    pub failure: Option<Failure>,
}

/// The count of the cases before the first failure, or of all cases if none failed.
#[derive(Default)]
pub(crate) struct Tally {
    /// A case that repeats an earlier one counts, though it is not run again.
    pub passed: usize,
    /// The cases that were dropped because the reference did not answer them in time.
    pub unanswered: usize,
    /// The cases that were dropped because the filter refused them.
    pub invalid: usize,
    /// The most rows and the most columns that were run, if that is under half of what a valid input may have.
    pub short_reach: Option<(usize, usize)>,
    /// The most time and the most memory that any of these cases took, or the failure itself.
    pub worst: Usage,
}

/// A failing case, as the search found it.
#[derive(Clone)]
pub(crate) struct Failure {
    pub origin: Origin,
    pub trial: Trial,
}

/// A fault that makes nearly every case fail, and so hides any other fault behind it.
pub(crate) enum MaskingFault {
    /// The solution reads its input from a file, or writes its answer to one.
    UsesFiles(Finding),
    /// The solution makes an everyday slip in how it starts, reads, prints or ends.
    Slip(Finding),
    /// The answers are in the wrong form, as when debugging lines stand among them. The fault may have a name.
    OutputForm(Vec<FindingKind>, Option<Advice>),
    /// The solution reads the rules in a way that is not ours, but that the real judge appears to accept.
    ToleratedReading(Note),
}

impl MaskingFault {
    /// The slip, if it is one that is undone by changing the source.
    pub fn slip(&self) -> Option<Slip> {
        match self {
            MaskingFault::Slip(Finding { kind: FindingKind::Slip(seen), .. }) => Some(seen.slip),
            _ => None,
        }
    }

    pub fn use_of_files(&self) -> Option<&Finding> {
        if let MaskingFault::UsesFiles(finding) = self { Some(finding) } else { None }
    }
}

/// A search behind the masking faults that found no failure to show.
pub(crate) struct Rest {
    pub leniency: Leniency,
    /// The verdict and the test or shape, if it ended on a case that goes over a limit. Nothing tells whether the
    /// solution's extra lines are the cause, or the slow way in which its readers were made to share the input.
    pub over_a_limit: Option<(Verdict, Origin)>,
}

/// The failure that is left when all masking faults are overlooked. Most solutions have none of those, and then it is
/// simply the first failure.
pub(crate) struct DeepestFailure {
    pub first: Failure,
    /// The failure that the last search found. If nothing fails behind a masking fault, it is the one that showed it.
    pub failure: Failure,
    /// What the tester overlooked in the search that found `failure`. Shrinking may add the tolerated reading to it.
    pub leniency: Leniency,
    /// In the order in which they were met.
    pub masking_faults: Vec<MaskingFault>,
    pub rest: Option<Rest>,
    pub notes: Vec<Note>,
}

impl DeepestFailure {
    /// Whether the solution uses files, and is right in every other way.
    pub fn fails_only_for_files(&self) -> bool {
        // The files become part of the leniency only if some case still fails with them.
        self.leniency.files.is_empty() && matches!(self.masking_faults.last(), Some(MaskingFault::UsesFiles(_)))
    }
}

/// The counterexample, and all that is needed to explain it.
pub(crate) struct Rejection {
    /// The simplest failure that was found, as the real judge would see it.
    pub trial: Trial,
    /// The rows and columns of its case.
    pub size: (usize, usize),
    /// The case from which it was shrunk, and the rows and columns of that case.
    pub origin: Origin,
    pub found_size: (usize, usize),
    /// That case itself.
    pub found: Case,
    /// The same case as it runs under `leniency`. `None` if it shows nothing beyond the masking faults.
    pub lenient_trial: Option<Trial>,
    pub leniency: Leniency,
    pub masking_faults: Vec<MaskingFault>,
    pub rest: Option<Rest>,
    pub notes: Vec<Note>,
}
