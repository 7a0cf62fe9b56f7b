//! Every input that the solution has been tried on, with the situations that it meets.

use crate::compute::parallel;
use crate::judge::data::case::{Case, Fingerprint};
use crate::judge::data::fails_when::Coverage;
use crate::judge::data::record::{Count, InputResult};
use crate::judge::data::situation_set::SituationSet;
use crate::judge::situations::Exam;
use crate::judge::tester::Tester;

pub(crate) struct Tried {
    /// The smallest first.
    pub inputs: Vec<TriedInput>,
    /// The inputs on which the solution was not right, but which could not be examined or have no verdict.
    pub left_out: usize,
}

pub(crate) struct TriedInput {
    pub fingerprint: Fingerprint,
    pub case: Case,
    pub exam: Exam,
    pub has_failed: bool,
}

impl Tried {
    /// Reads the record as it stands.
    pub fn so_far(tester: &Tester<'_>) -> Self {
        let results = tester.results();
        let examined = parallel::map(tester.settings.worker_count(), results.smallest_first(), |(input, result)| {
            (tried_input(tester, input, result), result.is_right())
        });
        let left_out = examined.iter().filter(|(input, is_right)| input.is_none() && !is_right).count();
        Tried { inputs: examined.into_iter().filter_map(|(input, _)| input).collect(), left_out }
    }

    /// Forgets the inputs that meet all these situations.
    pub fn without(mut self, situations: Option<SituationSet>) -> Self {
        self.inputs.retain(|input| situations.is_none_or(|situations| !input.exam.met.has_all(situations)));
        self
    }

    pub fn count(&self, is_counted: impl Fn(&TriedInput) -> bool) -> Count {
        let counted = || self.inputs.iter().filter(|input| is_counted(input));
        let (inputs, failed) = (counted().count(), counted().filter(|input| input.has_failed).count());
        Count { inputs, right: inputs - failed, failed }
    }
}

fn tried_input(tester: &Tester<'_>, fingerprint: Fingerprint, result: &InputResult) -> Option<TriedInput> {
    let has_verdict = result.is_right() || result.has_failed();
    let case = result.facts.case.clone().filter(|_| has_verdict)?;
    let exam = tester.exam_of(fingerprint, &case)?;
    Some(TriedInput { fingerprint, case, exam, has_failed: result.has_failed() })
}

/// The situations that were met by the inputs which the solution got right. `None` if the rules are not known.
pub(crate) fn coverage(tester: &Tester<'_>) -> Option<Coverage> {
    let (examiner, results) = (tester.examiner(), tester.results());
    if !examiner.knows_the_rules() {
        return None;
    }
    let situations = examiner.situations();
    let mut right: Vec<_> = results.smallest_first().filter(|(_, result)| result.is_right()).collect();
    // The steered cases have been examined already, and they nearly always meet everything.
    right.sort_by_key(|&(input, _)| !examiner.has_examined(input));
    let mut met = SituationSet::default();
    for input in right.into_iter().filter_map(|(input, result)| tried_input(tester, input, result)) {
        met = met.iter().chain(input.exam.met.iter()).collect();
        if met.len() == situations.len() {
            break;
        }
    }
    let those = |is_met| (0..situations.len()).filter(move |&index| met.has(index) == is_met).map(|it| situations[it]);
    Some(Coverage {
        met: those(true).map(|situation| situation.id).collect(),
        missed: those(false).map(|situation| (situation.id, situation.clause.clone())).collect(),
    })
}
