//! The parts of a problem that is written in Rust, as an implementation of [`Judged`].
//!
//! Such a problem has its own type of case. Everything here wraps that type in a [`Case`] on its way to the stages,
//! and unwraps it on the way back.

use super::parts::{BuiltInSolver, ProblemParts, ReadableInputs};
use crate::compute::Options;
use crate::judge::data::case::Case;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::settings::Settings;
use crate::judge::seam::{Clue, InputClass, Inputs, Knowledge};
use crate::message::{InputError, Text};
use crate::problem::cases::edit::Edit;
use crate::problem::cases::{Draw, Shape};
use crate::problem::insight::{Insight, Pair, RightBoards, Tolerated};
use crate::problem::mistake::{Advice, Evidence, Model};
use crate::problem::scene::Scene;
use crate::problem::situation::{Detail, Notes, Situation};
use crate::problem::{Class, Judged};

impl<'a> ProblemParts<'a> {
    pub(crate) fn of_typed<P: Judged>(problem: &'a P) -> Self {
        let insight = problem.insight();
        ProblemParts {
            info: problem.info(),
            inputs: Box::new(TypedInputs { problem, shapes: problem.shapes(), is_light: insight.is_light }),
            solver: Some(Box::new(TypedSolver(problem))),
            knowledge: Box::new(TypedKnowledge::new(problem, insight)),
            description: None,
        }
    }
}

struct TypedInputs<'a, P: Judged> {
    problem: &'a P,
    shapes: Vec<Shape<P>>,
    is_light: Option<fn(&P::Case) -> bool>,
}

impl<P: Judged> Inputs for TypedInputs<'_, P> {
    fn shapes(&self) -> Vec<&str> {
        self.shapes.iter().map(Shape::name).collect()
    }

    fn purpose_of(&self, name: &str) -> Option<Text> {
        self.shapes.iter().find(|shape| shape.name() == name).map(|shape| shape.purpose().clone())
    }

    fn heaviest_shapes(&self) -> Vec<usize> {
        (0..self.shapes.len()).filter(|&shape| self.shapes[shape].is_heaviest).collect()
    }

    fn draw(&self, shape: usize, draw: Draw) -> Option<Case> {
        self.shapes[shape].build(self.problem, draw).ok().map(Case::new)
    }

    fn print(&self, case: &Case) -> String {
        self.problem.input_text(&self.problem.input_of(case.get()))
    }

    fn is_valid(&self, input: &str) -> bool {
        // `validate` also solves the input, which is wasteful here. But a problem may have added rules of its own to it.
        self.problem.validate(input.as_bytes()).is_empty()
    }

    fn read_fair(&self, input: &str) -> Option<Case> {
        if self.is_valid(input) { self.read(input.as_bytes()).ok() } else { None }
    }

    fn edits(&self, case: &Case) -> Vec<Edit<Case>> {
        self.problem.edits(case.get()).into_iter().map(Case::edit).collect()
    }

    fn board_size(&self, case: &Case) -> (usize, usize) {
        self.problem.board_size(case.get())
    }

    fn clutter(&self, case: &Case) -> usize {
        self.problem.clutter(case.get())
    }

    fn is_light(&self, case: &Case) -> Option<bool> {
        self.is_light.map(|is_light| is_light(case.get()))
    }

    fn classes(&self) -> Vec<InputClass<'_>> {
        let of_any_case = |Class { name, contains }: Class<P::Case>| InputClass {
            name,
            contains: Box::new(move |case| contains(case.get())),
        };
        self.problem.classes().into_iter().map(of_any_case).collect()
    }
}

impl<P: Judged> ReadableInputs for TypedInputs<'_, P> {
    fn read(&self, bytes: &[u8]) -> Result<Case, InputError> {
        let input = self.problem.parse(bytes, &Options::default())?;
        self.problem.case_of(input).map(Case::new).map_err(|error| error.located_in(bytes))
    }

    fn broken_rule(&self, bytes: &[u8]) -> Option<InputError> {
        // The input is printed anew first, since `validate` would also object to its white space.
        let clean = self.print(&self.read(bytes).ok()?);
        self.problem.validate(clean.as_bytes()).into_iter().next()
    }
}

struct TypedSolver<'a, P>(&'a P);

impl<P: Judged> BuiltInSolver for TypedSolver<'_, P> {
    fn solve(&self, case: &Case, _: &Settings) -> Result<String, NoVerdict> {
        // The other cores have workers of their own.
        let options = Options::default().with_threads(1);
        let answer = self.0.solve(self.0.input_of(case.get()), &options).map_err(NoVerdict::SolverFailed)?;
        Ok(self.0.answer_text(&answer))
    }

    fn solve_test(&self, bytes: &[u8]) -> Result<String, InputError> {
        let options = Options::default();
        let answer = self.0.solve(self.0.parse(bytes, &options)?, &options).map_err(|error| error.located_in(bytes))?;
        Ok(self.0.answer_text(&answer))
    }

    fn goes_past_limits(&self) -> bool {
        true
    }
}

struct TypedKnowledge<'a, P: Judged> {
    problem: &'a P,
    clues: Vec<(Advice, Clue)>,
    pairs: Vec<Pair<Case>>,
    insight: Insight<P::Case>,
}

impl<'a, P: Judged> TypedKnowledge<'a, P> {
    fn new(problem: &'a P, mut insight: Insight<P::Case>) -> Self {
        let mut clues = Vec::new();
        for mistake in problem.mistakes() {
            let (advice, evidence) = mistake.into_parts();
            clues.extend(evidence.into_iter().map(|evidence| (advice.clone(), clue(evidence))));
        }
        let of_any_case =
            |Pair { ids, both, halves }| Pair { ids, both: simulation(both), halves: halves.map(simulation) };
        let pairs = insight.pairs.drain(..).map(of_any_case).collect();
        TypedKnowledge { problem, clues, pairs, insight }
    }
}

impl<P: Judged> Knowledge for TypedKnowledge<'_, P> {
    fn clues(&self) -> &[(Advice, Clue)] {
        &self.clues
    }

    fn pairs_of_mistakes(&self) -> &[Pair<Case>] {
        &self.pairs
    }

    fn has_telling_first_line(&self) -> bool {
        self.insight.has_telling_first_line
    }

    fn answer_symbols(&self) -> Option<&str> {
        self.insight.answer_symbols
    }

    fn tolerated_reading(&self) -> Option<&Tolerated> {
        self.insight.tolerated.as_ref()
    }

    fn situations(&self) -> &[&'static Situation] {
        &self.insight.situations
    }

    fn notes_on(&self, case: &Case, detail: Detail) -> Option<Notes> {
        let mut notes = Notes::new(detail);
        (self.insight.note)(case.get(), &mut notes);
        Some(notes)
    }

    fn right_boards(&self, case: &Case) -> Option<RightBoards> {
        (self.insight.right_boards)(case.get())
    }

    fn stopped_after(&self, case: &Case, steps: usize) -> Option<(Text, Case)> {
        let (moment, stopped) = self.problem.stopped_after(case.get(), steps)?;
        Some((moment, Case::new(stopped)))
    }

    fn remark(&self, expected: &str, actual: &str) -> Option<Text> {
        self.problem.remark(expected, actual)
    }
}

fn clue<P: Judged>(evidence: Evidence<P>) -> Clue {
    match evidence {
        Evidence::Model(model) => Clue::WrongSimulation(simulation(model)),
        Evidence::Disguise(is_disguise) => Clue::Disguise(is_disguise),
        Evidence::Signature(trigger) => Clue::FailsOnClass(Box::new(move |case| trigger(case.get()))),
        Evidence::StackOverflow(deep_case) => Clue::StackOverflow(Box::new(move || Case::new(deep_case()))),
        Evidence::Growth { ladders, factor } => {
            let of_any_cases = |ladder: Vec<P::Case>| ladder.into_iter().map(Case::new).collect();
            Clue::Growth { ladders: Box::new(move || ladders().into_iter().map(of_any_cases).collect()), factor }
        }
    }
}

fn simulation<C: 'static>(model: Box<dyn Model<C>>) -> Box<dyn Model<Case>> {
    Box::new(OfAnyCase(model))
}

struct OfAnyCase<C>(Box<dyn Model<C>>);

impl<C: 'static> Model<Case> for OfAnyCase<C> {
    fn output(&self, case: &Case) -> String {
        self.0.output(case.get())
    }

    fn scenes(&self, case: &Case) -> Option<[Box<dyn Scene>; 2]> {
        self.0.scenes(case.get())
    }
}
