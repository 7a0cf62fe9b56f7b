//! Which hives a worker empties, and where the two may stand.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Apiary, Harvest, best_pair, profit_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

static PROFITS_ARE_ADDED: Situation = situation(
    "profits-are-added",
    ["the two workers' profits are added up", "두 일꾼의 수익을 더할 때"],
    [
        "each hive earns the square of its honey. For case t, print `#t` and the largest sum for two workers.",
        "벌통마다 꿀의 양을 제곱한 값이 수익입니다. `#t` 뒤에 두 일꾼을 합친 최대 수익을 출력합니다.",
    ],
)
.met_by(Spread::All);
static HIVE_LEFT_FULL: Situation = situation(
    "hive-left-full",
    ["the answer needs a worker to leave one of his hives full", "고른 벌통 중 일부만 채취해야 답이 나올 때"],
    [
        "if his M hives hold more than C, a worker empties only some of them.",
        "고른 벌통 M개의 합이 C를 넘으면 그중 일부 벌통에서만 채취합니다.",
    ],
);
static EXACT_LIMIT_MATTERS: Situation = situation(
    "exact-limit-matters",
    ["the answer needs a worker to take exactly C", "정확히 C만큼 채취해야 답이 나올 때"],
    ["each worker may take as much as C.", "한 일꾼이 채취한 양의 합은 정확히 C여도 됩니다."],
);
static GAP_MATTERS: Situation = situation(
    "gap-matters",
    [
        "the answer needs a worker to skip a hive between two that he empties",
        "가운데 벌통을 건너뛰고 채취해야 답이 나올 때",
    ],
    [
        "the M hives are side by side, but those that he empties need not be.",
        "고르는 벌통 M개는 연속해야 하지만, 그중 채취하는 벌통은 떨어져 있어도 됩니다.",
    ],
);
static FULLEST_FIRST_MATTERS: Situation = situation(
    "fullest-first-matters",
    ["emptying the fullest hives first would change the answer", "꿀이 많은 벌통부터 채취하면 답이 달라질 때"],
    [
        "any set of hives within C may be the best, even one without the fullest.",
        "합이 C 이하인 모든 조합을 따져야 합니다. 꿀이 가장 많은 벌통을 빼는 편이 나을 수도 있습니다.",
    ],
);
static MOST_HONEY_MATTERS: Situation = situation(
    "most-honey-matters",
    [
        "taking the most honey from a stretch would change the answer",
        "꿀을 가장 많이 채취하는 조합을 고르면 답이 달라질 때",
    ],
    [
        "the sum of the squares counts, and less honey may earn more.",
        "수익은 제곱의 합이므로, 꿀을 덜 채취하고도 수익이 더 클 수 있습니다.",
    ],
);
static OVERLAP_MATTERS: Situation = situation(
    "overlap-matters",
    ["letting the two stretches overlap would change the answer", "두 일꾼의 벌통이 겹쳐도 된다고 보면 답이 달라질 때"],
    [
        "no hive is among the M of both workers, even if only one would empty it.",
        "채취하지 않는 벌통이라도 두 일꾼이 함께 고를 수는 없습니다.",
    ],
);
static SAME_ROW_MATTERS: Situation = situation(
    "same-row-matters",
    ["the answer needs both workers in one row", "두 일꾼이 같은 행을 골라야 답이 나올 때"],
    [
        "the workers may share a row, and one's stretch may start right after the other's.",
        "두 일꾼은 같은 행을 골라도 되고, 고른 벌통이 바로 맞닿아도 됩니다.",
    ],
);
static BEST_FIRST_MATTERS: Situation = situation(
    "best-first-matters",
    [
        "giving one worker the best stretch of all can change the answer",
        "한 일꾼에게 가장 좋은 자리를 먼저 주면 답이 달라질 수 있을 때",
    ],
    [
        "only the sum counts, and the best stretch may be in the way of two good ones.",
        "합만 따지므로, 가장 좋은 자리를 포기하고 그와 겹치는 두 자리를 고르는 편이 나을 수 있습니다.",
    ],
);
static LAST_COLUMN_MATTERS: Situation = situation(
    "last-column-matters",
    ["the answer needs a stretch that ends in the last column", "마지막 열까지 닿는 자리를 골라야 답이 나올 때"],
    [
        "a row has N − M + 1 stretches, and the last of them reaches the right edge.",
        "한 행에서 고를 수 있는 자리는 N − M + 1가지이고, 마지막 자리는 오른쪽 끝에 닿습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &PROFITS_ARE_ADDED,
    &HIVE_LEFT_FULL,
    &EXACT_LIMIT_MATTERS,
    &GAP_MATTERS,
    &FULLEST_FIRST_MATTERS,
    &MOST_HONEY_MATTERS,
    &OVERLAP_MATTERS,
    &SAME_ROW_MATTERS,
    &BEST_FIRST_MATTERS,
    &LAST_COLUMN_MATTERS,
];

pub(super) fn of_an_apiary(notes: &mut Notes, case: usize, apiary: &Apiary, harvests: &[Harvest], best: [Harvest; 2]) {
    let mut findings = Findings::new(notes, profit_of(&best), harvests.len() * harvests.len()).in_case(case);
    findings.witness(|| in_words(apiary, best));
    findings.meets_always(&PROFITS_ARE_ADDED);
    of_the_hives(&mut findings, apiary);
    of_the_places(&mut findings, apiary, harvests);
}

fn of_the_hives(findings: &mut Findings<'_, i64>, apiary: &Apiary) {
    let most_with = |harvests: Vec<Harvest>| {
        best_pair(&harvests, |one, other| apiary.are_apart(one, other)).map_or(0, |pair| profit_of(&pair))
    };
    let most_among = |is_tried: &dyn Fn(&Harvest) -> bool| most_with(apiary.best_harvests(is_tried));
    findings.needs(&HIVE_LEFT_FULL, || most_among(&|harvest| harvest.emptied.count_ones() as usize == apiary.width));
    findings.needs(&EXACT_LIMIT_MATTERS, || most_among(&|harvest| harvest.amount < apiary.limit));
    findings.needs(&GAP_MATTERS, || most_among(&|harvest| has_no_gap(apiary, *harvest)));
    findings.compare(&FULLEST_FIRST_MATTERS, || {
        most_with(apiary.stretches().map(|first| fullest_first(apiary, first)).collect())
    });
    findings.compare(&MOST_HONEY_MATTERS, || {
        let most_honey = |first| apiary.harvests_of(first).max_by_key(|harvest| (harvest.amount, harvest.profit));
        most_with(apiary.stretches().filter_map(most_honey).collect())
    });
}

fn has_no_gap(apiary: &Apiary, harvest: Harvest) -> bool {
    let runs = apiary.hives_from(harvest.first).map(|hive| harvest.empties(hive)).dedup();
    runs.filter(|&is_emptied| is_emptied).count() <= 1
}

fn fullest_first(apiary: &Apiary, first: Cell) -> Harvest {
    let mut harvest = apiary.harvest(first, 0);
    for (_, column) in apiary.hives_from(first).sorted_by_key(|&hive| Reverse(apiary.honey[hive])) {
        let with_it = apiary.harvest(first, harvest.emptied | (1 << (column - first.1)));
        if with_it.amount <= apiary.limit {
            harvest = with_it;
        }
    }
    harvest
}

fn of_the_places(findings: &mut Findings<'_, i64>, apiary: &Apiary, harvests: &[Harvest]) {
    let most_if = |is_allowed: &dyn Fn(Harvest, Harvest) -> bool| {
        best_pair(harvests, is_allowed).map_or(0, |pair| profit_of(&pair))
    };
    findings.compare(&OVERLAP_MATTERS, || most_if(&|_, _| true));
    findings.needs(&SAME_ROW_MATTERS, || most_if(&|one, other| one.first.0 != other.first.0));
    findings.needs(&LAST_COLUMN_MATTERS, || {
        let ends_early = |harvest: Harvest| harvest.first.1 + apiary.width < apiary.honey.cols();
        most_if(&|one, other| apiary.are_apart(one, other) && ends_early(one) && ends_early(other))
    });
    findings.compare(&BEST_FIRST_MATTERS, || {
        let with_best_partner = |&taken: &Harvest| {
            let partners = harvests.iter().filter(|&&other| apiary.are_apart(taken, other));
            taken.profit + partners.map(|other| other.profit).fold(0, i64::max)
        };
        let best_stretches = harvests.iter().max_set_by_key(|harvest| harvest.profit);
        best_stretches.into_iter().map(with_best_partner).min().expect("some stretch is the best")
    });
}

fn in_words(apiary: &Apiary, best: [Harvest; 2]) -> Text {
    let each = listed(&best, best.len(), |harvest, lang| {
        let emptied = apiary.hives_from(harvest.first).filter(|&hive| harvest.empties(hive));
        let squares = emptied.map(|hive| format!("{}²", apiary.honey[hive])).join(" + ");
        let (first, profit) = (place(harvest.first), harvest.profit);
        let first = first.get(lang);
        lang.pick(format!("from {first}, {squares} = {profit}"), format!("{first}부터 골라 {squares} = {profit}"))
    });
    let (en, ko) = in_both(&each);
    text!("the two stretches earn: {en}.", "두 일꾼의 수익은 {ko}입니다.")
}
