//! What the judge can find out about a failure, as data. `report/` puts it into words.

use std::time::Duration;

use super::cause::{self, Cause};
use super::fails_when::{FailsWhen, OtherFailure};
use super::leniency::OutputForm;
use super::origin::Origin;
use super::own_boards::{OwnBoards, When};
use super::record::Count;
use super::slips::{Growth, HotLine, OtherRuntime, SeenSlip};
use super::verdict::Verdict;
use super::wrong_form::WrongForm;
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::Site;
use crate::problem::cases::Rewriting;
use crate::problem::mistake::Advice;
use crate::problem::scene::Scene;
use crate::problem::signature::ValueType;
use crate::process::Run;
use crate::toolchain::instruments::UndefinedBehaviour;
use crate::toolchain::{Refusal, Slip};

/// All that is known of why the counterexample fails.
#[derive(Default)]
pub(crate) struct Explanation {
    /// The known mistakes that fit.
    pub mistakes: Vec<Advice>,
    /// The right run and the mistaken one on the counterexample, if the mistake can be played step by step.
    pub comparison: Option<[Box<dyn Scene>; 2]>,
    /// The boards that the solution printed or held on the counterexample.
    pub own_boards: Option<OwnBoards>,
    /// How the solution still fails on the counterexample when it is given its files, or with its slips undone.
    pub when_mended: Option<(Verdict, Run)>,
    /// A failure that is left once the slip that was found on the counterexample is undone.
    pub next_bug: Option<NextBug>,
    pub other_runtime: Option<OtherRuntime>,
    /// Its output on the counterexample without the extra lines that it is known to print, if that is still wrong.
    pub bare_answer: Option<String>,
    /// The counterexample fails even when its output is read in this form and any files are supplied, and nothing
    /// explains why.
    pub unexplained_in_form: Option<OutputForm>,
    /// The search found no failure behind the masking faults, so the counterexample is there to show those.
    pub shows_only_masking_faults: bool,
    pub findings: Vec<Finding>,
    /// If the failure was found in a test of the caller's with several cases: the first that fails, counted from 1.
    pub case_of_own_test: Option<usize>,
    /// How the right answer to the counterexample is reached.
    pub witness: Option<Text>,
    /// How the solution does on other inputs. This is looked into only when no known mistake fits.
    pub observations: Vec<Observation>,
    pub notes: Vec<Note>,
}

/// A second counterexample, and what is known of why it fails.
pub(crate) struct NextBug {
    pub failure: OtherFailure,
    pub mistakes: Vec<Advice>,
    pub findings: Vec<Finding>,
}

/// Something that was seen on the counterexample, and its line in the source.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub kind: FindingKind,
    pub line: Option<usize>,
}

impl Finding {
    /// If the run crashed because it could not open a file: that file, and the line that opens it.
    pub fn of_missing_file(run: &Run) -> Option<Self> {
        let name = cause::missing_file(run)?;
        let line = cause::runtime_error(run).and_then(|(_, line)| line);
        Some(Finding { kind: FindingKind::MissingFile(name.to_owned()), line })
    }
}

impl From<FindingKind> for Finding {
    fn from(kind: FindingKind) -> Self {
        Finding { kind, line: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FindingKind {
    ExtraLines {
        extra: usize,
        /// Whether the right answer is among the lines. `None` if it is, but may be there only by chance.
        holds_answer: Option<bool>,
    },
    MissingLines {
        given: usize,
        wanted: usize,
        /// Whether every line that it does print is a line of the right answer.
        is_from_answer: bool,
    },
    OtherLayout,
    /// The output has a character that right answers do not have.
    ForeignCharacter {
        character: char,
        /// How many right answers were looked at. `None` if the problem says that no answer can have it.
        answers: Option<usize>,
    },
    NotText,
    /// A masking fault that was looked past, and does not show on the counterexample.
    Elsewhere(Box<FindingKind>),
    /// An uncaught exception, in the runtime's words.
    Exception(String),
    /// A signal or a failed assertion, whose line a checked build has found.
    Crash(Cause),
    StackOverflow,
    /// A checked build has caught this fault, and describes it in these words.
    FailedCheck(UndefinedBehaviour, String),
    /// The compiler warns of this fault, in these words.
    Warning(UndefinedBehaviour, String),
    EndlessLoop,
    Slip(SeenSlip),
    /// It prints the right answer, and then ends for this cause. An exception comes with the runtime's words.
    EndsBadly {
        cause: Cause,
        exception: Option<String>,
    },
    HotLine(HotLine),
    ReadsFile,
    /// It crashed for want of the file of this name.
    MissingFile(String),
    /// The real judge would refuse the source, whatever the verdict is here.
    Refused(Refusal),
    WrongForm(WrongForm),
    /// A function ends with no value.
    NoReturn {
        has_printed: bool,
    },
    /// A function returns this where the answer has another type, or returns an array that holds it.
    WrongType {
        wanted: ValueType,
        found: Misfit,
        is_within_array: bool,
    },
    /// The first of so many test cases that fails, counted from 1.
    FailingCase {
        case: usize,
        cases: usize,
    },
    /// The same, if that case is right when it is the only one.
    StateNotReset {
        case: usize,
    },
    /// It was right on this many inputs, the counterexample among them, once they were rewritten in this way.
    MixedUpAxes {
        rewriting: Rewriting,
        inputs: usize,
    },
    FailsWhen(Box<FailsWhen>),
    BoardDiffers(Box<Difference>),
    /// The solution's board is right to the end. This names its variable, unless the board was printed.
    BoardsAgree(Option<String>),
}

impl FindingKind {
    /// The name in JSON. It never changes.
    pub fn id(&self) -> &'static str {
        match self {
            FindingKind::ExtraLines { .. } => "extra-lines",
            FindingKind::MissingLines { .. } => "missing-lines",
            FindingKind::OtherLayout => "other-layout",
            FindingKind::ForeignCharacter { .. } | FindingKind::NotText => "foreign-character",
            FindingKind::Elsewhere(kind) => kind.id(),
            FindingKind::Exception(_) | FindingKind::Crash(_) | FindingKind::StackOverflow => "exception",
            FindingKind::FailedCheck(fault, _) | FindingKind::Warning(fault, _) => match fault {
                UndefinedBehaviour::OutOfBounds => "out-of-bounds",
                UndefinedBehaviour::SignedOverflow => "signed-overflow",
                UndefinedBehaviour::MissingReturn => "missing-return",
            },
            FindingKind::EndlessLoop => "endless-loop",
            FindingKind::Slip(seen) => match seen.slip {
                Slip::NotFlushed => "not-flushed",
                Slip::Prompt => "prompt",
                Slip::NeverCalled => "never-called",
                Slip::MixedInput => "mixed-input",
                Slip::NegativeIndex => "negative-index",
                Slip::SharedRows => "shared-rows",
            },
            FindingKind::EndsBadly { .. } => "exit-code",
            FindingKind::HotLine(_) => "hot-line",
            FindingKind::ReadsFile | FindingKind::MissingFile(_) => "reads-file",
            FindingKind::Refused(Refusal::ClassName(Site::Baekjoon)) => "not-main",
            FindingKind::Refused(Refusal::ClassName(_)) => "not-solution",
            FindingKind::Refused(Refusal::ImportsSys) => "imports-sys",
            FindingKind::Refused(Refusal::NamesFile(_)) => "names-file",
            FindingKind::WrongForm(_) => "wrong-form",
            FindingKind::NoReturn { .. } => "no-return",
            FindingKind::WrongType { .. } => "wrong-type",
            FindingKind::FailingCase { .. } => "failing-case",
            FindingKind::StateNotReset { .. } => "state-not-reset",
            FindingKind::MixedUpAxes { .. } => "mixed-up-axes",
            FindingKind::FailsWhen(_) => "fails-when",
            FindingKind::BoardDiffers(_) => "board-differs",
            FindingKind::BoardsAgree(_) => "boards-agree",
        }
    }

    pub fn is_about_form(&self) -> bool {
        ["extra-lines", "missing-lines", "other-layout", "foreign-character", "reads-file"].contains(&self.id())
    }

    /// Whether it is a slip that has been looked past before the counterexample was chosen.
    pub fn is_a_masking_slip(&self) -> bool {
        match self {
            FindingKind::Slip(seen) => !matches!(seen.slip, Slip::NegativeIndex | Slip::SharedRows),
            FindingKind::Elsewhere(kind) => kind.is_a_masking_slip(),
            kind => matches!(kind, FindingKind::EndsBadly { .. }),
        }
    }

    /// Whether it tells where in the run the solution goes wrong, and not why.
    pub fn is_about_boards(&self) -> bool {
        ["board-differs", "boards-agree"].contains(&self.id())
    }

    /// Whether it says what went wrong, and not only where to look or what else is amiss.
    pub fn is_a_cause(&self) -> bool {
        !matches!(
            self,
            FindingKind::Warning(..)
                | FindingKind::Refused(_)
                | FindingKind::FailingCase { .. }
                | FindingKind::BoardsAgree(_)
                | FindingKind::Elsewhere(_)
        )
    }
}

/// What a function has returned in place of a value of the right type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Misfit {
    Nothing,
    Number,
    Fraction,
    Bool,
    String,
    Array,
    /// As the harness has written it, such as `Infinity` or `<set>`.
    Other(String),
}

/// Where the solution's own board first parts from the right one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Difference {
    /// The board's variable, unless it was printed.
    pub name: Option<String>,
    /// Another variable, if the board that differs is in that.
    pub holder: Option<String>,
    pub parting: Parting,
    /// The last moment at which the board is right, such as "after year 2".
    pub last_right: Option<When>,
    /// The moment of the right board from which it differs.
    pub when: When,
    /// A moment between those two, for which no board of the solution's stands.
    pub skipped: Option<When>,
    /// The step of the replay at which the board is wrong.
    pub step: usize,
    pub cell: Cell,
    /// What the cell holds, and the right value that this stands for, if the solution spells that in its own way.
    pub actual: String,
    pub meaning: Option<String>,
    /// The right value, and what the solution would write for it, if that is something else.
    pub expected: String,
    pub respelled: Option<String>,
    pub blame: Option<Blame>,
}

/// How the solution's boards leave the right ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Parting {
    WrongBoard,
    /// It has boards between the right ones too, and one right board never comes up. The nearest is compared.
    NeverHeld,
    /// It takes more steps after the last right board.
    GoesOn,
    /// It ends on a right board that is not the last.
    Stops,
}

/// What the finding's line did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blame {
    WroteCell,
    ChangedBoard,
    /// The step left the whole board as it was. On other inputs, this is its line that changes the board.
    ChangedNothing,
}

/// Something that the reader should know, whatever the mistake.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    /// The failing input is the caller's own, and is past the official limits.
    OutsideLimits,
    /// How it has done apart from its masking faults. `over_a_limit` is as in a [`Rest`](super::outcome::Rest).
    Rest {
        count: Count,
        over_a_limit: Option<(Verdict, Origin)>,
    },
    /// With the files that it wants, or with its slips undone, it fails on some other input.
    AlsoFailsElsewhere {
        has_files: bool,
    },
    /// Without the slip that was found on the counterexample, it was right on all these small inputs.
    RightBehindSlip {
        inputs: usize,
    },
    /// It reads the rules in a way that the real judge appears to accept.
    Tolerated(Text),
    /// It goes over the memory limit on a trivial input. It was still running this line after a while.
    MemoryOnTinyInput {
        busy_at: Option<usize>,
    },
    /// The compiler warns of this line, in these words.
    Warning(usize, String),
    /// Its outputs for one input differ from run to run.
    Unsteady,
    ShrinkingCutShort,
    DiagnosisCutShort,
    SituationsCutShort,
    /// gridstep's own solver does not give the reference's answer to the counterexample.
    SolverDisagrees {
        sides_with_solution: bool,
    },
    /// The reference did not answer this many cases.
    Unanswered(usize),
    /// The description's filter refused this many.
    Filtered(usize),
    /// No case that was run had more rows or columns than this, though far more are allowed.
    ShortReach((usize, usize)),
    /// The reference gave the same answer to all these inputs.
    OneAnswer {
        inputs: usize,
    },
    /// It was accepted, but the reference is the same program.
    OwnReference,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Observation {
    OnlyLetterCaseDiffers,
    /// The problem's own remark on the output.
    Remark(Text),
    /// The answers first differ at the moment of this name, which is this step of the replay.
    FirstDiffersAt(Text, Option<usize>),
    /// Stopped at the step of this name, the same board gets no answer at all.
    FailsOtherwiseAt(Text, Verdict),
    /// How it did on all the small inputs that were tried.
    SmallInputs(Count),
    /// Its output was the same for all the inputs that were tried.
    ConstantOutput {
        inputs: usize,
    },
    /// It was right on all that were tried of a class of inputs, or wrong on all.
    Streak {
        class: Text,
        count: usize,
        is_right: bool,
    },
    /// It failed only on inputs that have this answer, and was right on all these others.
    OnlyWhenTheAnswerIs {
        answer: i64,
        inside: Count,
        others: usize,
    },
    /// What holds of the wrong answers on all these failing inputs.
    WrongAnswers {
        pattern: Pattern,
        failures: usize,
    },
    /// Its times on parts of an input that is too slow, each with that part's rows and columns, or its lines.
    Times {
        times: Vec<(Duration, (usize, usize))>,
        has_board: bool,
    },
    Growth(Growth),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pattern {
    Always(i64),
    /// It is negative if they are too small.
    OffBy(i128),
    TooLarge,
    TooSmall,
}
