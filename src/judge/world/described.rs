//! The parts of a problem whose inputs are defined by a description.

use std::ops::Range;
use std::sync::Arc;

use super::parts::{BuiltInSolver, ProblemParts, ReadableInputs};
use crate::description::{Description, Shape};
use crate::judge::data::case::{Candidate, Case};
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::settings::Settings;
use crate::judge::seam::{InputClass, Inputs, Knowledge};
use crate::message::InputError;
use crate::message::Text;
use crate::problem::cases::edit::Edit;
use crate::problem::cases::{Draw, Rewriting};
use crate::problem::signature::Signature;
use crate::problem::situation::{Detail, Notes, Situation};
use crate::solver::{Solver, Stop};

/// The plan gives every shape the same number of cases. But many of a description's shapes, such as "solid", give the
/// same few inputs again and again. So the random shape is listed this many more times.
const EXTRA_RANDOM: usize = 2;
/// A description with few shapes has the random one listed again until there are this many.
const LEAST_SHAPES: usize = 14;
/// No shape aims at this problem's rare arrangements, so only a large number of cases can find them.
const SPARE_CASES: usize = 2000;
/// Where steered cases reach every rule, the spare ones are only for what the rules' situations have not foreseen.
const SPARE_CASES_BESIDE_STEERED: usize = 300;

impl<'a> ProblemParts<'a> {
    /// `of_the_rules` are the situations that the solver notes.
    pub(crate) fn of_description(
        description: &'a Description,
        solver: Option<Solver>,
        of_the_rules: &[&'static Situation],
    ) -> Self {
        let situations = [of_the_rules, &description.cases.situations()].concat();
        let spare_cases = if of_the_rules.is_empty() { SPARE_CASES } else { SPARE_CASES_BESIDE_STEERED };
        ProblemParts {
            info: description.info(),
            inputs: Box::new(DescribedInputs::new(description, spare_cases)),
            solver: solver.map(|solver| Box::new(PlainSolver { description, solver }) as _),
            knowledge: Box::new(DescribedKnowledge { description, solver, situations }),
            description: Some(description),
        }
    }
}

/// Its cases are [`Block`](crate::description::Block)s.
struct DescribedInputs<'a> {
    description: &'a Description,
    planned_shapes: Vec<&'static Shape>,
    spare_cases: usize,
}

impl<'a> DescribedInputs<'a> {
    fn new(description: &'a Description, spare_cases: usize) -> Self {
        let mut planned_shapes = description.cases.shapes.clone();
        let count = LEAST_SHAPES.max(planned_shapes.len() + EXTRA_RANDOM);
        planned_shapes.resize(count, planned_shapes[0]);
        DescribedInputs { description, planned_shapes, spare_cases }
    }
}

impl Inputs for DescribedInputs<'_> {
    fn shapes(&self) -> Vec<&str> {
        self.planned_shapes.iter().map(|shape| shape.name).collect()
    }

    fn worst_cases(&self) -> Vec<&str> {
        self.description.worst_cases().iter().map(|case| case.name).collect()
    }

    fn purpose_of(&self, name: &str) -> Option<Text> {
        self.description.shapes().into_iter().find_map(|(shape, purpose)| (shape == name).then_some(purpose))
    }

    fn heaviest_shapes(&self) -> Vec<usize> {
        let shapes = &self.description.cases.shapes;
        (0..shapes.len()).filter(|&shape| shapes[shape].is_heaviest()).collect()
    }

    fn variants(&self, shape: usize) -> usize {
        self.description.cases.variants(self.planned_shapes[shape])
    }

    fn spare_cases(&self) -> usize {
        self.spare_cases
    }

    fn draw(&self, shape: usize, draw: Draw) -> Option<Case> {
        let description = self.description;
        let input = match shape.checked_sub(self.planned_shapes.len()) {
            Some(index) => description.build_worst_case(&description.worst_cases()[index], draw),
            None => description.draw_fair(self.planned_shapes[shape], draw),
        };
        input.map(Case::new)
    }

    fn print(&self, case: &Case) -> String {
        self.description.print(case.get())
    }

    /// A filter is a program, so it is left to the oracle to ask that.
    fn is_valid(&self, input: &str) -> bool {
        self.description.read_valid(input.as_bytes()).is_ok()
    }

    fn is_fair(&self, input: &str) -> bool {
        self.description.read_valid(input.as_bytes()).is_ok_and(|valid| !self.description.leaves_open(&valid))
    }

    fn as_lines(&self, candidate: &Candidate) -> Arc<str> {
        match self.description.is_given_as_lines() {
            true => Arc::clone(&candidate.input),
            false => self.description.cases.print(candidate.case.get()).into(),
        }
    }

    fn read_fair(&self, lines: &str) -> Option<Case> {
        let valid = self.description.read_valid_lines(lines).ok()?;
        (!self.description.leaves_open(&valid)).then(|| Case::new(valid))
    }

    fn rewritten(&self, case: &Case, rewriting: Rewriting) -> Option<String> {
        self.description.rewritten(case.get(), rewriting)
    }

    fn edits(&self, case: &Case) -> Vec<Edit<Case>> {
        self.description.edits(case.get()).into_iter().map(Case::edit).collect()
    }

    fn board_size(&self, case: &Case) -> (usize, usize) {
        self.description.cases.board_size(case.get())
    }

    fn has_board(&self) -> bool {
        self.description.cases.has_board()
    }

    fn largest_sides(&self) -> Option<(usize, usize)> {
        self.description.cases.largest_sides()
    }

    /// Every value counts, since a list may be longer than the board, and the board may not be printed.
    fn cells(&self, case: &Case) -> usize {
        self.description.cases.value_count(case.get())
    }

    fn clutter(&self, case: &Case) -> usize {
        self.description.cases.clutter(case.get())
    }

    fn test_case_count(&self, case: &Case) -> usize {
        self.description.cases.test_case_count(case.get())
    }

    fn only_test_cases(&self, case: &Case, kept: Range<usize>) -> Option<Case> {
        self.description.cases.only_test_cases(case.get(), kept).map(Case::new)
    }

    fn signature(&self) -> Option<&Signature> {
        self.description.conventions().signature.as_ref()
    }

    fn classes(&self) -> Vec<InputClass<'_>> {
        let classes = self.description.cases.classes().into_iter();
        classes
            .map(|(name, contains)| InputClass { name, contains: Box::new(move |case| contains(case.get())) })
            .collect()
    }
}

impl ReadableInputs for DescribedInputs<'_> {
    fn read(&self, bytes: &[u8]) -> Result<Case, InputError> {
        let (input, _broken_rules) = self.description.read(bytes)?;
        Ok(Case::new(input))
    }

    fn broken_rule(&self, bytes: &[u8]) -> Option<InputError> {
        self.description.read_valid(bytes).err()
    }
}

struct DescribedKnowledge<'a> {
    description: &'a Description,
    solver: Option<Solver>,
    situations: Vec<&'static Situation>,
}

impl Knowledge for DescribedKnowledge<'_> {
    fn situations(&self) -> &[&'static Situation] {
        &self.situations
    }

    fn notes_on(&self, case: &Case, detail: Detail) -> Option<Notes> {
        let mut notes = Notes::new(detail);
        self.description.cases.note_situations(case.get(), &mut notes);
        if let Some(solver) = self.solver {
            solver.take_notes(&self.description.values_of(case.get()), &mut notes).ok()?;
        }
        Some(notes)
    }
}

struct PlainSolver<'a> {
    description: &'a Description,
    solver: Solver,
}

impl BuiltInSolver for PlainSolver<'_> {
    fn solve(&self, case: &Case, settings: &Settings) -> Result<String, NoVerdict> {
        let values = self.description.values_of(case.get());
        self.solver.answer(&values, &|| settings.is_cancelled()).map_err(|stop| match stop {
            Stop::Cancelled => NoVerdict::Cancelled,
            Stop::OutOfFuel => NoVerdict::SolverFailed(stop.into()),
        })
    }

    fn solve_test(&self, bytes: &[u8]) -> Result<String, InputError> {
        let values = self.description.read_values(bytes)?;
        Ok(self.solver.answer(&values, &|| false)?)
    }

    fn goes_past_limits(&self) -> bool {
        false
    }
}
