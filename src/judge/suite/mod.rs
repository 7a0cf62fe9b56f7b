//! One fixed set of cases, on which a whole class is marked.

mod cases;
mod marking;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use self::cases::Cases;
use self::marking::Marks;
use super::described::Described;
use super::error::JudgeError;
use super::launch::Workshop;
use super::report::Report;
use super::settings::Settings;
use super::task::Task;
use super::typed::Typed;
use crate::description::Description;
use crate::problem::Judged;
use crate::toolchain::{self, Solution};

/// Cases that are answered once, and then serve for any number of solutions.
///
/// They are the settings' tests and the cases that [`judge`](super::judge) always runs, each input once, with the
/// largest last.
pub struct Suite<'a>(Box<dyn AnySuite + 'a>);

/// How one solution did on a [`Suite`].
#[non_exhaustive]
pub struct Grade {
    /// The report on its first failure. The worst time and memory are those of all cases that were run.
    pub report: Report,
    /// The cases that were right, also after the first failure.
    pub passed: usize,
    /// The cases that were left out, since it had gone over a limit three times already.
    pub not_run: usize,
}

impl<'a> Suite<'a> {
    /// The suite of a problem that is written in Rust.
    pub fn new<P: Judged>(problem: &'a P, settings: &Settings) -> Result<Self, JudgeError> {
        Suite::of(Typed::new(problem, &settings.tests)?, settings.clone())
    }

    /// The suite of a described problem, with answers as for [`judge_against`](super::judge_against).
    pub fn against(
        description: &'a Description,
        reference: Option<&'a Solution>,
        settings: &Settings,
    ) -> Result<Self, JudgeError> {
        let (described, settings) = Described::new(description, reference, settings)?;
        Suite::of(described, settings)
    }

    fn of<T: Task + 'a>(task: T, settings: Settings) -> Result<Self, JudgeError> {
        let cases = Workshop::open(&settings, |workshop| {
            let (subject, own_tests) = (task.subject(), task.own_tests());
            task.with_oracle(workshop, &settings, |oracle| Cases::answered(subject, oracle, own_tests, &settings))
        })?;
        Ok(Suite(Box::new(SuiteOf { task, cases, settings })))
    }

    /// How many cases it has: at least 1.
    pub fn total(&self) -> usize {
        self.0.counts().0
    }

    /// How many were left out, since the reference did not answer them within its limits.
    pub fn dropped(&self) -> usize {
        self.0.counts().1
    }

    /// Each case as the name of its shape or test, its input and its answer.
    pub fn cases(&self) -> impl Iterator<Item = [String; 3]> {
        (0..self.total()).map(|index| self.0.case(index))
    }

    /// Runs a solution on every case, and then shrinks and explains its first failure.
    /// A file that is no source code, such as a binary one, gets the verdict of a compile error.
    pub fn grade(&self, solution: &Solution) -> Result<Grade, JudgeError> {
        self.0.grade(solution)
    }
}

/// A suite without the type of its cases.
trait AnySuite {
    /// The cases that it has, and those that it has dropped.
    fn counts(&self) -> (usize, usize);

    fn case(&self, index: usize) -> [String; 3];

    fn grade(&self, solution: &Solution) -> Result<Grade, JudgeError>;
}

struct SuiteOf<T: Task> {
    task: T,
    cases: Cases<T::Case>,
    settings: Settings,
}

impl<T: Task> AnySuite for SuiteOf<T> {
    fn counts(&self) -> (usize, usize) {
        (self.cases.entries.len(), self.cases.unanswered)
    }

    fn case(&self, index: usize) -> [String; 3] {
        let entry = &self.cases.entries[index];
        [entry.origin.clone(), entry.candidate(self.task.subject()).input.to_string(), entry.answer.to_string()]
    }

    fn grade(&self, solution: &Solution) -> Result<Grade, JudgeError> {
        if let Solution::Source(path, _) = solution
            && let Err(refusal) = toolchain::read_source(path)?
        {
            let report = self.task.blank_report(solution.language()?, &self.settings).with_refusal(refusal);
            return Ok(Grade { report, passed: 0, not_run: 0 });
        }
        let marks = Cell::new(Marks::default());
        let report = self.task.judge(solution, &self.settings, |tester| {
            let (searched, new_marks) = marking::run_all(tester, &self.cases)?;
            marks.set(new_marks);
            Ok(searched)
        })?;
        let Marks { passed, not_run } = marks.get();
        Ok(Grade { report, passed, not_run })
    }
}
