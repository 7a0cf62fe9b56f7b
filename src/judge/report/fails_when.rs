//! The words for the situation in which a solution fails, and for the situations that an accepted one has met.
//!
//! They state what happened in the runs that were made. They never say that the solution has the rule wrong.

use super::{diff, function};
use crate::judge::data::fails_when::{Coverage, FailsWhen, OtherFailure, Scope};
use crate::judge::data::record::Count;
use crate::judge::data::verdict::Verdict;
use crate::message::{Lang, Text, counted, cut_list, indented};
use crate::problem::signature::Signature;
use crate::problem::situation::Occurrence;

const MOST_EXAMPLE_LINES: usize = 30;
const MOST_MISSED_SITUATIONS: usize = 5;

/// The whole finding, one sentence a line.
pub(super) fn message(finding: &FailsWhen) -> Text {
    Text::compose(|lang| [opening(finding, lang), moments_and_rules(finding, lang)].concat().join("\n"))
}

/// Like [`message`], with the input of a second failure in its midst.
pub(super) fn paragraph(finding: &FailsWhen, signature: Option<&Signature>, lang: Lang) -> String {
    let example = if let Scope::Remaining(failure) = &finding.scope {
        format!("{}\n{}", lang.pick("Such an input:", "그런 입력의 예:"), example(failure, signature, lang))
    } else {
        String::new()
    };
    format!("{}\n{example}{}\n", opening(finding, lang).join("\n"), moments_and_rules(finding, lang).join("\n"))
}

/// The finding in a few words, for a tally.
pub(super) fn meaning(finding: &FailsWhen) -> Text {
    if finding.scope == Scope::Everywhere {
        return text!("wrong on all or nearly all inputs.", "입력을 가리지 않고 틀립니다.");
    }
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| clauses(finding, lang));
    text!("wrong when {en}.", "{ko} 틀립니다.")
}

fn clauses(finding: &FailsWhen, lang: Lang) -> String {
    let each: Vec<_> = finding.occurrences.iter().map(|occurrence| occurrence.clause.get(lang)).collect();
    each.join(lang.pick(", and in the same input ", "이면서 "))
}

/// Whether the solution also fails outside the counterexample's situation, and is right on over a tenth inside it.
fn is_only_often(finding: &FailsWhen) -> bool {
    let Count { inputs, failed, .. } = finding.inside;
    finding.scope == Scope::Counterexample && !finding.is_the_only_one() && 10 * failed < 9 * inputs
}

/// The claim, and the counts behind it.
pub(super) fn opening(finding: &FailsWhen, lang: Lang) -> Vec<String> {
    let (clause, Count { inputs, failed, .. }) = (clauses(finding, lang), finding.inside);
    let claim = match finding.scope {
        Scope::Everywhere if failed == inputs => {
            text!("Wrong everywhere: on all {inputs} inputs tried.", "시험한 입력 {inputs}개에서 모두 틀립니다.")
        }
        Scope::Everywhere => text!(
            "Wrong nearly everywhere: on {failed} of the {inputs} inputs tried.",
            "거의 모든 입력에서 틀립니다. 시험한 {inputs}개 중 {failed}개에서 틀렸습니다."
        ),
        Scope::Remaining(_) => text!("Also wrong when {clause}.", "{clause}도 틀립니다."),
        Scope::Counterexample if finding.is_the_only_one() => {
            text!("Wrong only when {clause}.", "{clause}만 틀립니다.")
        }
        Scope::Counterexample if failed == inputs => text!("Always wrong when {clause}.", "{clause}는 늘 틀립니다."),
        Scope::Counterexample if is_only_often(finding) => {
            text!("Often wrong when {clause}.", "{clause} 자주 틀립니다.")
        }
        Scope::Counterexample => text!("Nearly always wrong when {clause}.", "{clause}는 거의 늘 틀립니다."),
    };
    let counts = (finding.scope != Scope::Everywhere).then(|| counts(finding));
    let left_out = (finding.left_out > 0).then(|| {
        let (count, inputs) = (finding.left_out, counted(finding.left_out, "input"));
        text!(
            "That leaves out {inputs} that it failed or did not finish, and that could not be examined.",
            "너무 크거나 실행이 끝나지 않아 분석하지 못한 입력 {count}개는 이 집계에서 뺐습니다."
        )
    });
    let twins = finding.are_twins.then(|| {
        text!(
            "The inputs tried do not tell these two apart, so only one of them may matter.",
            "시험한 입력만으로는 두 상황을 가려내지 못했으니, 둘 중 하나만 원인일 수도 있습니다."
        )
    });
    let is_first = !matches!(finding.scope, Scope::Remaining(_));
    let apart = (finding.is_behind_masking_fault && is_first).then(|| text!("Apart from that:", "이 점을 빼고 보면:"));
    [apart, Some(claim), counts, left_out, twins].into_iter().flatten().map(|line| line.get(lang).to_owned()).collect()
}

fn counts(FailsWhen { scope, inside, outside, .. }: &FailsWhen) -> Text {
    let (inputs, failed) = (inside.inputs, inside.failed);
    let there = match inside.has_all_failed() {
        true if inputs == 1 => text!("the one input", "1개에서"),
        true => text!("all {inputs} inputs", "{inputs}개에서는 모두"),
        false => text!("{failed} of the {inputs} inputs", "{inputs}개 중 {failed}개에서"),
    };
    let (inputs, failed) = (outside.inputs, outside.failed);
    let elsewhere = match outside.is_all_right() {
        true => text!("right on all {inputs} others", "나머지 {inputs}개는 모두 맞혔습니다"),
        false => text!("on {failed} of the {inputs} others", "나머지 {inputs}개 중에서는 {failed}개에서 틀렸습니다"),
    };
    Text::compose(|lang| {
        let (there, elsewhere) = (there.get(lang), elsewhere.get(lang));
        let (en, ko) = match scope {
            Scope::Remaining(_) => ("Apart from the first situation, wrong", "앞의 상황이 없는 입력만 보면, "),
            _ => ("Wrong", ""),
        };
        lang.pick(
            format!("{en} on {there} where that happens, and {elsewhere}."),
            format!("{ko}이런 입력 {there} 틀렸고, {elsewhere}."),
        )
    })
}

pub(super) fn example(
    OtherFailure { input, expected, actual, verdict }: &OtherFailure,
    signature: Option<&Signature>,
    lang: Lang,
) -> String {
    let arguments = signature.map(|signature| function::arguments(signature, input));
    let lines = || arguments.as_ref().unwrap_or(input).lines().map(|line| line.strip_prefix("  ").unwrap_or(line));
    let cut = lines().nth(MOST_EXAMPLE_LINES).map(|_| "…");
    let shown = indented(lines().take(MOST_EXAMPLE_LINES).chain(cut));
    let result = match verdict {
        Verdict::WrongAnswer if signature.is_some() => diff::of_returned_values(expected, actual, lang),
        Verdict::WrongAnswer => diff::side_by_side(expected, actual, lang),
        _ => format!("{}.\n", verdict.title().get(lang)),
    };
    shown + &result
}

pub(super) fn moments_and_rules(finding: &FailsWhen, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, occurrence) in finding.occurrences.iter().enumerate() {
        let rule = occurrence.rule.get(lang);
        if finding.scope == Scope::Everywhere {
            let opening = lang.pick("Start with the simplest rule", "가장 기본이 되는 규칙부터 확인하세요");
            lines.push(format!("{opening}: {rule}"));
            continue;
        }
        let rule = format!("{}: {rule}", lang.pick("The rule", "규칙"));
        // Two situations may come from one moment or one rule, which is then said once.
        for line in [moment(occurrence, number, finding, lang), rule] {
            lines.retain(|earlier| *earlier != line);
            lines.push(line);
        }
    }
    if finding.is_broad {
        let caution = lang.pick(
            "Several other rules apply only in this situation, so the fault may lie in one of those.",
            "이 상황에서만 쓰이는 규칙이 여럿 더 있으므로, 원인은 그중 하나일 수도 있습니다.",
        );
        lines.push(caution.to_owned());
    } else if is_only_often(finding) {
        let caution = lang.pick(
            "That is a loose fit, so this may only be where the fault shows, and your program may keep this rule.",
            "딱 맞아떨어지지는 않으므로, 이 규칙은 잘 지켰는데 다른 실수가 여기서 드러나는 것일 수도 있습니다.",
        );
        lines.push(caution.to_owned());
    }
    lines
}

/// `number` counts the finding's occurrences from 0.
fn moment(occurrence: &Occurrence, number: usize, finding: &FailsWhen, lang: Lang) -> String {
    let (en, ko) = match finding.scope {
        Scope::Remaining(_) => ("In that input", "그 입력의 경우"),
        _ => ("In this input", "이 입력의 경우"),
    };
    let subject = if finding.occurrences.len() == 1 { "it" } else { ["the first", "the second"][number] };
    let words = occurrence.in_words(lang);
    let english = match occurrence.when {
        Some(_) => format!("{en} {subject} happens {words}."),
        None => format!("{en}, {words}."),
    };
    // The words bring particles of their own, so Korean sets them off with a colon.
    lang.pick(english, format!("{ko}: {words}."))
}

pub(super) fn coverage(Coverage { met, missed }: &Coverage) -> Text {
    let (count, all) = (met.len(), met.len() + missed.len());
    if missed.is_empty() {
        return text!(
            "The cases met all {all} situations of this problem.",
            "이 문제에서 나올 수 있는 상황 {all}가지를 모두 시험했습니다."
        );
    }
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| {
        cut_list(missed.iter().map(|(_, clause)| clause.get(lang).to_owned()), MOST_MISSED_SITUATIONS, "; ")
    });
    text!(
        "The cases met {count} of the {all} situations of this problem. It was not tried when: {en}.",
        "이 문제에서 나올 수 있는 상황 {all}가지 중 {count}가지를 시험했습니다. 시험하지 못한 상황: {ko}."
    )
}
