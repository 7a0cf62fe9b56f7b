//! The traits through which the stages reach a problem and run programs: the problem's inputs, what is known of its
//! rules, a source of right answers, a way to run the solution, and a clock.
//!
//! `world/` puts real problems and processes behind these traits. `fake.rs` puts a toy there, for unit tests.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::data::case::{Answer, Candidate, Case, Start};
use super::data::no_verdict::NoVerdict;
use crate::message::Text;
use crate::problem::cases::complexity::Complexity;
use crate::problem::cases::edit::Edit;
use crate::problem::cases::{Draw, Rewriting};
use crate::problem::insight::{Pair, RightBoards, Tolerated};
use crate::problem::mistake::{Advice, Model, Trigger};
use crate::problem::signature::Signature;
use crate::problem::situation::{Detail, Notes, Situation};
use crate::process::{Abandon, Limits, Run};
use crate::toolchain::instruments::{Checks, Sample};
use crate::toolchain::{Source, Variant};

/// Makes, prints, checks and simplifies a problem's inputs. No method runs a program.
pub(crate) trait Inputs: Sync {
    /// The names of the shapes. A shape is a kind of case, such as a board that is one long corridor.
    fn shapes(&self) -> Vec<&str>;

    /// The names of the inputs that are made to be hard on a slow solution. Each has only the largest size.
    /// They are drawn like shapes, and their indices follow those of the shapes.
    fn worst_cases(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The name of the shape or the worst case with this index.
    fn shape_name(&self, index: usize) -> &str {
        [self.shapes(), self.worst_cases()].concat()[index]
    }

    /// What the shape or the worst case of this name is.
    fn purpose_of(&self, _name: &str) -> Option<Text> {
        None
    }

    /// The indices of the shapes that, at the largest size, are the most work to solve.
    fn heaviest_shapes(&self) -> Vec<usize>;

    /// How many variants a shape has. A solid board, for example, has one for each value that it can be filled with.
    /// The search's plan, which is its list of cases, has every variant at the largest size.
    fn variants(&self, _shape: usize) -> usize {
        1
    }

    /// How many more small cases are worth running after the standard plan.
    fn spare_cases(&self) -> usize {
        0
    }

    /// A valid case of the shape with this index, or `None` if the shape could not make one.
    fn draw(&self, shape: usize, draw: Draw) -> Option<Case>;

    fn print(&self, case: &Case) -> String;

    /// Whether an input keeps the official format and limits.
    fn is_valid(&self, input: &str) -> bool;

    /// Whether a solution has to get this input right. An edit may have made it invalid, or a case that the statement
    /// leaves open.
    fn is_fair(&self, input: &str) -> bool {
        self.is_valid(input)
    }

    /// A case as lines of values. That is its input, unless a solution gets it in another form, such as JSON.
    fn as_lines(&self, candidate: &Candidate) -> Arc<str> {
        Arc::clone(&candidate.input)
    }

    /// The case behind [such lines](Self::as_lines), if that is a fair input.
    fn read_fair(&self, lines: &str) -> Option<Case>;

    /// The text of a case as a confused solution would need it. `None` if the problem has nothing to confuse so.
    fn rewritten(&self, _case: &Case, _rewriting: Rewriting) -> Option<String> {
        None
    }

    /// Attempts at a simpler case, boldest first.
    fn edits(&self, case: &Case) -> Vec<Edit<Case>>;

    /// The rows and columns of a case's board. Where the problem has no board, the rows are the input's lines.
    fn board_size(&self, case: &Case) -> (usize, usize);

    fn has_board(&self) -> bool {
        true
    }

    /// The most rows and the most columns that a valid input may have. `None` if the shapes are sure to reach them.
    fn largest_sides(&self) -> Option<(usize, usize)> {
        None
    }

    /// How large a case is, in the measure that shrinking lowers first.
    fn cells(&self, case: &Case) -> usize {
        let (rows, cols) = self.board_size(case);
        rows * cols
    }

    /// How much a case holds that could be cleared away. Of two cases of one size, the one with less is simpler.
    fn clutter(&self, _case: &Case) -> usize {
        0
    }

    /// Whether even the most naive solution is quick on a case whose board is tiny. `None` if the problem does not say.
    fn is_light(&self, _case: &Case) -> Option<bool> {
        None
    }

    /// Classes of input that a report can speak of when no known mistake fits, such as "the board is square".
    fn classes(&self) -> Vec<InputClass<'_>> {
        Vec::new()
    }

    /// How many test cases an input holds. It is 1 if the problem has no list of them.
    fn test_case_count(&self, _case: &Case) -> usize {
        1
    }

    /// The input that has only these of its test cases.
    fn only_test_cases(&self, _case: &Case, _kept: Range<usize>) -> Option<Case> {
        None
    }

    /// What the function takes and returns, if a solution is one.
    fn signature(&self) -> Option<&Signature> {
        None
    }

    /// Prints a case, which makes it ready to be run.
    fn candidate(&self, case: Case) -> Candidate {
        let input = self.print(&case);
        Candidate::new(case, input)
    }

    fn complexity<'c>(&self, candidate: &'c Candidate) -> Complexity<'c> {
        Complexity::new(self.cells(&candidate.case), self.clutter(&candidate.case), &candidate.input)
    }
}

pub(crate) struct InputClass<'a> {
    /// It completes the words "inputs where …".
    pub name: Text,
    pub contains: Box<dyn Fn(&Case) -> bool + 'a>,
}

/// What gridstep knows of a problem's rules, beyond the right answers. Each default knows nothing.
pub(crate) trait Knowledge: Sync {
    /// Each behaviour that gives a known mistake away, with that mistake.
    fn clues(&self) -> &[(Advice, Clue)] {
        &[]
    }

    /// Wrong simulations that have two of those mistakes at once.
    fn pairs_of_mistakes(&self) -> &[Pair<Case>] {
        &[]
    }

    /// Whether an answer's first line is worked out apart from the rest, so that it alone can give a mistake away.
    fn has_telling_first_line(&self) -> bool {
        false
    }

    /// All the characters that an answer can hold, besides white space.
    fn answer_symbols(&self) -> Option<&str> {
        None
    }

    /// A reading of the rules that is not ours, but that the real judge appears to accept.
    fn tolerated_reading(&self) -> Option<&Tolerated> {
        None
    }

    /// What can happen in a right run, from the simplest rule to the most particular.
    fn situations(&self) -> &[&'static Situation] {
        &[]
    }

    /// The notes on the right run of a valid case. `None` if there are none, or if they are too much work.
    fn notes_on(&self, _case: &Case, _detail: Detail) -> Option<Notes> {
        None
    }

    /// The boards that a right solution goes through on a small case.
    fn right_boards(&self, _case: &Case) -> Option<RightBoards> {
        None
    }

    /// A name for the moment after this many steps, and the case that ends there. `None` if it has fewer steps.
    fn stopped_after(&self, _case: &Case, _steps: usize) -> Option<(Text, Case)> {
        None
    }

    /// What can be said about a wrong output, such as which of its numbers is wrong.
    fn remark(&self, _expected: &str, _actual: &str) -> Option<Text> {
        None
    }
}

pub(crate) struct NoKnowledge;

impl Knowledge for NoKnowledge {}

/// A behaviour that gives a mistake away. It is [`Evidence`](crate::problem::mistake::Evidence) for a case of any type.
pub(crate) enum Clue {
    /// The solution prints just what this simulation with the mistake prints.
    WrongSimulation(Box<dyn Model<Case>>),
    /// Every output is the right one in another form: `fn(expected, actual)` holds.
    Disguise(fn(&str, &str) -> bool),
    /// The solution fails on most inputs of a class, and on none outside it.
    FailsOnClass(Box<dyn Fn(&Case) -> Trigger + Sync>),
    /// The solution is right on small inputs, and its stack runs out on the case that this makes.
    StackOverflow(Box<dyn Fn() -> Case + Sync>),
    /// The solution is too slow, and its time grows by `factor` from one case to the next in one of these lists.
    Growth { ladders: Box<dyn Fn() -> Vec<Vec<Case>> + Sync>, factor: f64 },
}

/// The source of right answers: gridstep's solver, or a reference. It may be slow, and it may fail.
pub(crate) trait Oracle: Sync {
    /// Works an answer out. The stages call [`expected`](Self::expected), which does so only once for each case.
    fn answer(&self, candidate: &Candidate) -> Result<Answer, NoVerdict>;

    /// Fails if an answer that it gave cannot be trusted. It is asked before a solution is blamed.
    fn confirm(&self, _input: &str, _answer: &str) -> Result<(), NoVerdict> {
        Ok(())
    }

    /// Fails if it does not give the same answer once more. This costs one run, where `confirm` costs several.
    fn ask_again(&self, _candidate: &Candidate, _answer: &str) -> Result<(), NoVerdict> {
        Ok(())
    }

    /// The answer of gridstep's own solver, if the problem has one but a reference gives the answers.
    fn second_opinion(&self, _candidate: &Candidate) -> Result<Option<Arc<str>>, NoVerdict> {
        Ok(None)
    }

    /// The reference's run on an input, for the boards that it prints. `None` if there is none, or if it ends badly.
    fn run_on(&self, _input: &str) -> Option<Run> {
        None
    }

    /// The same in an instrumented build, as for a [`Launcher`].
    fn inspect(&self, _input: &str, _question: Question) -> Option<Inspection> {
        None
    }

    /// As for a [`Launcher`]. It is 0 if no program is started.
    fn start_cost(&self) -> usize {
        0
    }

    /// False if only the caller's own tests have answers.
    fn knows_other_cases(&self) -> bool {
        true
    }

    fn expected(&self, candidate: &Candidate) -> Result<Answer, NoVerdict> {
        candidate.answer.get_or_ask(|| self.answer(candidate))
    }
}

/// Runs the solution, for any number of workers at once.
pub(crate) trait Launcher: Sync {
    /// `None` if the run was abandoned.
    fn launch(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, NoVerdict>;

    /// Fails if the machine may be to blame for how this run went.
    fn check_machine(&self, run: &Run) -> Result<(), NoVerdict>;

    /// How many starts of a native program take as long as one start of this one.
    fn start_cost(&self) -> usize;

    /// `None` for a finished program.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// Builds a variant of the solution, and says whether a launch may ask for it.
    fn can_run(&self, _variant: &Variant) -> bool {
        false
    }

    /// Runs an instrumented build. `None` if the language or the machine has none that can answer the question.
    fn inspect(&self, _launch: &Launch<'_>, _question: Question, _abandon: Abandon<'_>) -> Option<Inspection> {
        None
    }
}

/// A request for one run of the solution.
pub(crate) struct Launch<'a> {
    pub input: &'a str,
    /// The right answer, if it is known. Only the lengths of its arrays ever reach a solution.
    pub expected: Option<&'a str>,
    /// Files of these names hold the input too, in the folder where the run starts. If there are any and the
    /// solution prints nothing, then a file that it writes is taken as its output.
    pub input_files: &'a [&'a str],
    /// This is run in place of the solution.
    pub variant: Option<&'a Variant>,
    pub limits: Limits,
    pub output_bytes: usize,
    pub start: Start,
}

/// What an instrumented run is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    FirstFault,
    WhereItSpins,
    /// What becomes of the solution's boards, when the input's board has these rows and columns.
    Boards(usize, usize),
    WhereTimeGoes,
    /// With the memory limit, in bytes.
    WhereMemoryGoes(u64),
    /// Which slips it may be making, and how each could be undone.
    Slips,
}

/// What came of an instrumented run.
pub(crate) struct Inspection {
    pub run: Run,
    pub checks: Checks,
    /// What the tracer of boards wrote, or the watcher of slips.
    pub trace: String,
    pub samples: Vec<Sample>,
}

/// The wall clock, which bounds the time for shrinking and diagnosis.
pub(crate) trait Clock: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}
