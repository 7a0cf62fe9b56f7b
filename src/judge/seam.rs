//! All that the judge's core knows of the world: a subject, an oracle, a launcher and a clock.
//!
//! `typed.rs`, `described/` and `launch/` put a problem and real processes behind these traits; `fake.rs` neither.

use std::time::{Duration, Instant};

use super::error::JudgeError;
use crate::message::Text;
use crate::problem::Class;
use crate::problem::cases::Draw;
use crate::problem::cases::edit::Edit;
use crate::problem::insight::Insight;
use crate::problem::mistake::{Advice, Model, Trigger};
use crate::process::{Abandon, Limits, Run};
use crate::toolchain::Source;

/// What is drawn and edited, before it is printed as an input.
pub(super) trait Case: Clone + Send + Sync + 'static {}

impl<C: Clone + Send + Sync + 'static> Case for C {}

/// A problem's inputs, and what is known of its mistakes. Everything here is cheap and pure.
pub(super) trait Subject<C>: Sync {
    /// The names of the kinds of case.
    fn shapes(&self) -> Vec<&str>;

    /// The indices of the shapes that, at the largest size, are the most work to solve.
    fn heaviest_shapes(&self) -> Vec<usize>;

    /// How many variants a shape has. The plan has each of them at the largest size.
    fn variants(&self, _shape: usize) -> usize {
        1
    }

    /// How many more small cases are worth running after the standard plan, while there is time.
    fn spare_cases(&self) -> usize {
        0
    }

    /// A valid case of the shape with this index, or `None` if the shape could not make one.
    fn draw(&self, shape: usize, draw: Draw) -> Option<C>;

    fn print(&self, case: &C) -> String;

    /// Whether a solution has to get this input right. An edit may have made it invalid.
    fn is_valid(&self, input: &str) -> bool;

    /// Attempts at a simpler case, boldest first.
    fn edits(&self, case: &C) -> Vec<Edit<C>>;

    fn board_size(&self, case: &C) -> (usize, usize);

    /// If not, a case's rows are its lines.
    fn has_board(&self) -> bool {
        true
    }

    /// The most rows and the most columns, if it is not certain that the cases reach them.
    fn largest_sides(&self) -> Option<(usize, usize)> {
        None
    }

    /// What shrinking lowers first.
    fn cells(&self, case: &C) -> usize {
        let (rows, cols) = self.board_size(case);
        rows * cols
    }

    /// Decides which is the simpler of two cases that are equally large.
    fn clutter(&self, _case: &C) -> usize {
        0
    }

    /// Each behaviour that gives a known mistake away, with that mistake.
    fn clues(&self) -> Vec<(&Advice, Clue<'_, C>)> {
        Vec::new()
    }

    /// Classes of input worth reporting on when no mistake fits.
    fn classes(&self) -> Vec<Group<'_, C>> {
        Vec::new()
    }

    /// The case stopped after `steps` steps, and a name for that moment. `None` if it has fewer steps.
    fn stopped_after(&self, _case: &C, _steps: usize) -> Option<(Text, C)> {
        None
    }

    /// What can be said about a wrong output, such as which of its numbers is wrong.
    fn remark(&self, _expected: &str, _actual: &str) -> Option<Text> {
        None
    }

    fn insight(&self) -> Option<&Insight<C>> {
        None
    }
}

/// A [`Class`] that may be made at run time.
pub(super) struct Group<'a, C> {
    pub name: Text,
    pub contains: Box<dyn Fn(&C) -> bool + 'a>,
}

impl<C: 'static> From<Class<C>> for Group<'_, C> {
    fn from(class: Class<C>) -> Self {
        Group { name: class.name, contains: Box::new(class.contains) }
    }
}

/// [`Evidence`](crate::problem::mistake::Evidence) without the problem's type.
pub(super) enum Clue<'a, C> {
    Model(&'a dyn Model<C>),
    Disguise(fn(&str, &str) -> bool),
    Signature(fn(&C) -> Trigger),
    StackOverflow(fn() -> C),
    Growth { ladders: fn() -> Vec<Vec<C>>, factor: f64 },
}

/// The source of right answers. It may be slow and may fail, so it is asked on a worker, and once for each case.
pub(super) trait Oracle<C>: Sync {
    fn answer(&self, case: &C, input: &str, start: Start) -> Result<Reply<String>, JudgeError>;

    /// Fails if an answer that it gave cannot be trusted. It is asked before a solution is blamed.
    fn confirm(&self, _input: &str, _answer: &str) -> Result<(), JudgeError> {
        Ok(())
    }

    /// As for a [`Launcher`].
    fn start_cost(&self) -> usize {
        0
    }

    /// False if only the caller's own tests have answers.
    fn knows_other_cases(&self) -> bool {
        true
    }
}

/// The right output, or what comes of it. A case that has none is never held against the solution.
pub(super) type Reply<T> = Result<T, Dropped>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dropped {
    Unanswered,
    /// A check that is too slow for the subject has found that it is no valid input.
    Invalid,
}

/// One run of the solution to make.
pub(super) struct Launch<'a> {
    pub input: &'a str,
    /// The names of files that hold the input too, in the folder where the run starts. If there are any, and
    /// the solution prints nothing, a file that it writes stands for its output.
    pub input_files: &'a [&'a str],
    pub limits: Limits,
    pub output_bytes: usize,
    pub start: Start,
}

/// How a run may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// In a runtime that is up already, if there is one. Such a run has no usage.
    Warm,
    /// As a new process, like the real judge's. Runs that are reported or measured start so.
    Cold,
}

/// Runs the solution, for any number of workers at once.
pub(super) trait Launcher: Sync {
    /// `None` if the run was abandoned.
    fn launch(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError>;

    /// Fails if the machine may be to blame for how this run went.
    fn check_machine(&self, run: &Run) -> Result<(), JudgeError>;

    /// How many starts of a compiled program take as long as one start of this.
    fn start_cost(&self) -> usize;

    /// `None` for a finished program.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// Runs an instrumented build. `None` if the language or the machine has none that can answer the question.
    fn inspect(&self, _launch: &Launch<'_>, _question: Question, _abandon: Abandon<'_>) -> Option<Inspection> {
        None
    }
}

/// What an instrumented run is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    FirstFault,
    WhereItSpins,
    /// What becomes of its boards, when the input's has these rows and columns.
    Boards(usize, usize),
}

pub(super) struct Inspection {
    pub run: Run,
    /// The compiler's.
    pub warnings: String,
    /// What the Python tracer wrote.
    pub trace: String,
}

/// The wall clock, which bounds shrinking and diagnosis.
pub(super) trait Clock: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}
