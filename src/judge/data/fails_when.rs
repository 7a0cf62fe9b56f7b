//! The situation in which a solution fails, with the counts that show it.

use super::leniency::OutputForm;
use super::record::Count;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::message::Text;
use crate::problem::situation::Occurrence;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FailsWhen {
    pub scope: Scope,
    /// Where the situation comes up in the failing input. There are two if a size narrows it down, or if no input could
    /// tell it from a twin.
    pub occurrences: Vec<Occurrence>,
    pub are_twins: bool,
    /// Whether it is also the setting of several other rules, any of which may be the one at fault.
    pub is_broad: bool,
    /// How the solution did on the inputs that meet the situation, and on the others.
    pub inside: Count,
    pub outside: Count,
    /// The inputs on which it was not right, but which are in neither count: they were too large to examine, or the
    /// run was stopped early.
    pub left_out: usize,
    /// Whether the counts overlook a fault that the report has told of already, such as debugging lines.
    pub is_behind_masking_fault: bool,
}

/// Which failures a situation accounts for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scope {
    /// Those that are like the counterexample.
    Counterexample,
    /// Those that the first situation leaves over, such as this one. Inputs that meet the first are not counted.
    Remaining(OtherFailure),
    /// The solution is wrong nearly everywhere, and the situation is the one that every input meets.
    Everywhere,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OtherFailure {
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub verdict: Verdict,
}

impl OtherFailure {
    /// `form` is that in which the solution gives its answers.
    pub fn of(trial: &Trial, form: OutputForm) -> Self {
        OtherFailure {
            input: trial.input().to_owned(),
            expected: trial.expected.to_string(),
            actual: form.answer_in(&trial.run.stdout, &trial.expected).into_owned(),
            verdict: trial.verdict,
        }
    }
}

impl FailsWhen {
    pub fn ids(&self) -> Vec<&'static str> {
        self.occurrences.iter().map(|occurrence| occurrence.id).collect()
    }

    /// Whether the solution was right on every input that avoids the situation.
    pub fn is_the_only_one(&self) -> bool {
        self.scope == Scope::Counterexample && self.outside.failed == 0
    }
}

/// Which situations the cases of an accepted solution have met, by their ids.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Coverage {
    pub met: Vec<&'static str>,
    /// Each with its clause.
    pub missed: Vec<(&'static str, Text)>,
}
