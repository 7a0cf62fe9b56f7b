//! The cases of a package: the examples, every shape from tiny to the maximum, and one for each mistake that
//! those would let through.

use crate::compute::Options;
use crate::message::InputError;
use crate::problem::Packaged;
use crate::problem::cases::{Draw, Size};
use crate::problem::mistake::{Evidence, Trigger};

pub(super) struct Test {
    /// Numbered, and named for its purpose.
    pub name: String,
    pub is_sample: bool,
    pub input: String,
    pub answer: String,
}

impl Test {
    fn bytes(&self) -> usize {
        self.input.len() + self.answer.len()
    }
}

/// How many bytes a file may have: while the package is below `total`, and after that.
#[derive(Clone, Copy)]
pub(super) struct SizeCaps {
    pub file: usize,
    pub total: usize,
    pub later_file: usize,
    /// Whether the case that would pass the total counts as a later one.
    pub is_strict: bool,
}

impl SizeCaps {
    fn allow(self, test: &Test, used: usize) -> bool {
        let counted = if self.is_strict { used + test.bytes() } else { used };
        let most_bytes = if counted < self.total { self.file } else { self.later_file };
        test.input.len().max(test.answer.len()) <= most_bytes
    }
}

/// Package checkers warn of a file over 20 MiB.
pub(super) const PACKAGE_CAPS: SizeCaps =
    SizeCaps { file: 20 << 20, total: 90 << 20, later_file: 1 << 20, is_strict: false };
/// How many small cases to try for a mistake that gets through.
const MOST_TRIES: usize = 2000;

struct Suite<'a, P: Packaged> {
    problem: &'a P,
    tests: Vec<Test>,
    /// The small ones, which the models can run.
    small: Vec<(P::Case, String)>,
}

pub(super) fn tests<P: Packaged>(problem: &P, seed: u64, caps: SizeCaps) -> Result<Vec<Test>, InputError> {
    let mut suite = Suite { problem, tests: Vec::new(), small: Vec::new() };
    let (shapes, mut seeds) = (problem.shapes(), Draw::new(seed, Size::Tiny));
    for (input, _) in problem.examples() {
        suite.add_small("example", problem.case_of(problem.parse(input.as_bytes(), &Options::default())?)?)?;
    }
    suite.tests.iter_mut().for_each(|test| test.is_sample = true);
    for (size, label) in [(Size::Tiny, "tiny"), (Size::Small, "small")] {
        for shape in &shapes {
            suite.add_small(
                &format!("{}-{label}", shape.name()),
                shape.build(problem, Draw::new(seeds.bits(), size))?,
            )?;
        }
    }

    for mistake in problem.mistakes() {
        for evidence in mistake.evidence() {
            if suite.small.iter().any(|(case, answer)| exposes(evidence, case, answer).unwrap_or(true)) {
                continue;
            }
            for shape in shapes.iter().cycle().take(MOST_TRIES) {
                let size = seeds.choose(&[Size::Tiny, Size::Small]);
                let case = shape.build(problem, Draw::new(seeds.bits(), size))?;
                if exposes(evidence, &case, &suite.test("", &case)?.answer) == Some(true) {
                    suite.add_small(&format!("against-{}", mistake.advice().id()), case)?;
                    break;
                }
            }
        }
    }

    for shape in &shapes {
        let used = suite.tests.iter().map(Test::bytes).sum();
        let (mut size, mut label) = (Size::Max, "max");
        // A case that is too long is tried again on a board of half the side.
        loop {
            let case = shape.build(problem, Draw::new(seeds.bits(), size))?;
            let (test, (rows, cols)) =
                (suite.test(&format!("{}-{label}", shape.name()), &case)?, problem.board_size(&case));
            if caps.allow(&test, used) {
                suite.add(test);
                break;
            } else if rows * cols <= 64 {
                break;
            }
            (size, label) = (Size::Board(rows / 2, cols / 2), "large");
        }
    }
    Ok(suite.tests)
}

/// Whether a case shows a mistake. `None` for evidence that only the largest cases give, or any case.
fn exposes<P: Packaged>(evidence: &Evidence<P>, case: &P::Case, answer: &str) -> Option<bool> {
    match evidence {
        Evidence::Model(model) => Some(model.output(case) != answer),
        Evidence::Signature(trigger) => Some(matches!(trigger(case), Trigger::Inside(_))),
        _ => None,
    }
}

impl<P: Packaged> Suite<'_, P> {
    fn test(&self, purpose: &str, case: &P::Case) -> Result<Test, InputError> {
        let input = self.problem.input_of(case);
        Ok(Test {
            name: format!("{:02}-{purpose}", self.tests.len() + 1),
            is_sample: false,
            input: self.problem.input_text(&input),
            answer: self.problem.answer_text(&self.problem.solve(input, &Options::default())?),
        })
    }

    fn add(&mut self, test: Test) {
        if self.tests.iter().all(|earlier| earlier.input != test.input) {
            self.tests.push(test);
        }
    }

    fn add_small(&mut self, purpose: &str, case: P::Case) -> Result<(), InputError> {
        let test = self.test(purpose, &case)?;
        self.small.push((case, test.answer.clone()));
        self.add(test);
        Ok(())
    }
}
