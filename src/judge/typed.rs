//! A problem that is written in Rust, as both the subject and the oracle.

use super::case::{Candidate, NamedCase};
use super::error::JudgeError;
use super::launch::Workshop;
use super::seam::{Clue, Group, Oracle, Reply, Start, Subject};
use super::settings::{OwnTest, Settings};
use super::task::Task;
use super::verdict::same_output;
use crate::compute::Options;
use crate::message::{ErrorKind, InputError, Lang, Text};
use crate::problem::cases::edit::Edit;
use crate::problem::cases::{Draw, Shape};
use crate::problem::insight::Insight;
use crate::problem::mistake::{Advice, Evidence, Mistake};
use crate::problem::{Info, Judged};
use crate::text::decode;

pub(super) struct Typed<'a, P: Judged> {
    problem: &'a P,
    shapes: Vec<Shape<P>>,
    mistakes: Vec<Mistake<P>>,
    insight: Insight<P::Case>,
    own_tests: Vec<NamedCase<P::Case>>,
}

impl<'a, P: Judged> Typed<'a, P> {
    /// A bad test is refused here, before anything is built.
    pub fn new(problem: &'a P, tests: &[OwnTest]) -> Result<Self, JudgeError> {
        let (shapes, mistakes, insight) = (problem.shapes(), problem.mistakes(), problem.insight());
        let typed = Typed { problem, shapes, mistakes, insight, own_tests: Vec::new() };
        let own_tests = tests.iter().map(|test| NamedCase::read(test, |test| typed.read_test(test)));
        Ok(Typed { own_tests: own_tests.collect::<Result<_, _>>()?, ..typed })
    }

    fn read_test(&self, test: &OwnTest) -> Result<Candidate<P::Case>, InputError> {
        let options = Options::default();
        let input = self.problem.parse(&test.input, &options)?;
        let answer = self.problem.solve(input.clone(), &options).map_err(|error| error.located_in(&test.input))?;
        let answer = self.problem.answer_text(&answer);
        if let Some(given) = &test.answer
            && !same_output(&answer, &decode::file(given)?)
        {
            let message = text!(
                "the answer file of this test is wrong; `gridstep solve` prints the right one",
                "이 테스트의 정답 파일이 틀렸습니다. `gridstep solve`로 맞는 답을 볼 수 있습니다",
            );
            return Err(InputError::new(ErrorKind::Inconsistent, message));
        }
        let case = self.problem.case_of(input)?;
        Ok(Candidate::new(self, case).with_answer(answer))
    }
}

impl<P: Judged> Task for Typed<'_, P> {
    type Case = P::Case;

    fn info(&self) -> Info {
        self.problem.info()
    }

    fn subject(&self) -> &dyn Subject<P::Case> {
        self
    }

    fn own_tests(&self) -> &[NamedCase<P::Case>] {
        &self.own_tests
    }

    fn with_oracle<R>(
        &self,
        workshop: &Workshop<'_>,
        _: &Settings,
        work: impl Fn(&dyn Oracle<P::Case>) -> Result<R, JudgeError>,
    ) -> Result<R, JudgeError> {
        workshop.warmth.vouch_for(|| work(self))
    }
}

impl<P: Judged> Subject<P::Case> for Typed<'_, P> {
    fn shapes(&self) -> Vec<&str> {
        self.shapes.iter().map(Shape::name).collect()
    }

    fn heaviest_shapes(&self) -> Vec<usize> {
        (0..self.shapes.len()).filter(|&shape| self.shapes[shape].is_heaviest).collect()
    }

    fn draw(&self, shape: usize, draw: Draw) -> Option<P::Case> {
        self.shapes[shape].build(self.problem, draw).ok()
    }

    fn print(&self, case: &P::Case) -> String {
        self.problem.input_text(&self.problem.input_of(case))
    }

    fn is_valid(&self, input: &str) -> bool {
        // The whole of `validate`, though it also solves, since a problem may have added rules of its own to it.
        self.problem.validate(input.as_bytes()).is_empty()
    }

    fn edits(&self, case: &P::Case) -> Vec<Edit<P::Case>> {
        self.problem.edits(case)
    }

    fn board_size(&self, case: &P::Case) -> (usize, usize) {
        self.problem.board_size(case)
    }

    fn clutter(&self, case: &P::Case) -> usize {
        self.problem.clutter(case)
    }

    fn clues(&self) -> Vec<(&Advice, Clue<'_, P::Case>)> {
        let mut clues = Vec::new();
        for mistake in &self.mistakes {
            clues.extend(mistake.evidence().iter().map(|evidence| (mistake.advice(), clue(evidence))));
        }
        clues
    }

    fn classes(&self) -> Vec<Group<'_, P::Case>> {
        self.problem.classes().into_iter().map(Group::from).collect()
    }

    fn stopped_after(&self, case: &P::Case, steps: usize) -> Option<(Text, P::Case)> {
        self.problem.stopped_after(case, steps)
    }

    fn remark(&self, expected: &str, actual: &str) -> Option<Text> {
        self.problem.remark(expected, actual)
    }

    fn insight(&self) -> Option<&Insight<P::Case>> {
        Some(&self.insight)
    }
}

fn clue<P: Judged>(evidence: &Evidence<P>) -> Clue<'_, P::Case> {
    match *evidence {
        Evidence::Model(ref model) => Clue::Model(&**model),
        Evidence::Disguise(is_disguise) => Clue::Disguise(is_disguise),
        Evidence::Signature(trigger) => Clue::Signature(trigger),
        Evidence::StackOverflow(deep_case) => Clue::StackOverflow(deep_case),
        Evidence::Growth { ladders, factor } => Clue::Growth { ladders, factor },
    }
}

impl<P: Judged> Oracle<P::Case> for Typed<'_, P> {
    fn answer(&self, case: &P::Case, _input: &str, _: Start) -> Result<Reply<String>, JudgeError> {
        // The other cores have workers of their own.
        let options = Options::default().with_threads(1);
        let answer = self.problem.solve(self.problem.input_of(case), &options).map_err(|error| {
            let (en, ko) = (error.message().get(Lang::En), error.message().get(Lang::Ko));
            JudgeError::Setup(text!(
                "the problem made a case that has no answer: {en}",
                "문제가 답이 없는 케이스를 만들었습니다: {ko}"
            ))
        })?;
        Ok(Ok(self.problem.answer_text(&answer)))
    }
}
