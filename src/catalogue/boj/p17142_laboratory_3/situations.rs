//! What an inactive virus does and does not do, and which choices must be tried.

use itertools::Itertools;

use super::{EMPTY, Laboratory, Trial, WALL, quickest};
use crate::catalogue::shared::cheapest::Cheapest;
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::toolkit::Distances;
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, places, situation};

static SECONDS_ARE_COUNTED: Situation = situation(
    "seconds-are-counted",
    ["the seconds are counted", "걸리는 시간을 셀 때"],
    [
        "M viruses start at 0 and spread one cell a second. The answer is the least time to fill the empty cells.",
        "바이러스 M개가 0초에 시작해 1초에 한 칸씩 퍼집니다. 모든 빈칸을 채우는 최소 시간이 답입니다.",
    ],
)
.met_by(Spread::All);
static NO_EMPTY_CELL: Situation = situation(
    "no-empty-cell",
    ["there is no empty cell", "빈칸이 하나도 없을 때"],
    ["with nothing to fill, the answer is 0.", "채울 빈칸이 없으면 답은 0입니다."],
);
static EVERY_CHOICE_FAILS: Situation = situation(
    "every-choice-fails",
    ["every choice leaves an empty cell", "어떻게 골라도 빈칸이 남을 때"],
    ["if no choice fills every empty cell, the answer is -1.", "모든 빈칸을 채우는 선택이 없으면 답은 -1입니다."],
);
static SOME_CHOICES_FAIL: Situation = situation(
    "some-choices-fail",
    ["some choices fill the laboratory and others do not", "성공하는 선택과 실패하는 선택이 모두 있을 때"],
    [
        "a choice that leaves an empty cell is just left out of the comparison.",
        "빈칸을 남기는 선택은 최솟값을 구할 때 빼기만 합니다.",
    ],
);
static FIRST_CHOICE_IS_NOT_BEST: Situation = situation(
    "first-choice-is-not-best",
    ["activating the first M viruses is not best", "앞의 M개를 고르는 것이 최선이 아닐 때"],
    [
        "every choice is tried, each on a fresh copy of the laboratory.",
        "모든 선택을 처음 상태의 연구소에서 각각 시도해야 합니다.",
    ],
);
static LAST_VIRUS_IS_NEEDED: Situation = situation(
    "last-virus-is-needed",
    ["every best choice has the last virus", "가장 좋은 선택에 마지막 바이러스가 꼭 들어갈 때"],
    [
        "the choices are all the sets of M viruses, including those with the last.",
        "마지막 바이러스가 든 것까지, M개를 고르는 모든 조합을 따져야 합니다.",
    ],
);
static INACTIVE_IS_SEALED_OFF: Situation = situation(
    "inactive-is-sealed-off",
    [
        "a best choice fills every empty cell but never reaches some virus",
        "가장 좋은 선택에서 빈칸은 다 채워도 비활성 바이러스가 남을 때",
    ],
    [
        "only the empty cells must be filled, so a virus that stays inactive is no failure.",
        "빈칸만 채우면 되므로 비활성 바이러스가 남아도 실패가 아닙니다.",
    ],
);
static INACTIVE_IS_REACHED_LAST: Situation = situation(
    "inactive-is-reached-last",
    [
        "waiting for the inactive viruses to be reached would change the answer",
        "비활성 바이러스에 닿을 때까지 시간을 세면 답이 달라질 때",
    ],
    [
        "an inactive virus's cell holds a virus already, so the time ends with the last empty cell.",
        "비활성 바이러스가 있는 칸에는 이미 바이러스가 있으므로, 마지막 빈칸이 채워진 시각이 답입니다.",
    ],
);
static THROUGH_AN_INACTIVE: Situation = situation(
    "through-an-inactive",
    ["taking inactive viruses for walls would change the answer", "비활성 바이러스를 벽으로 보면 답이 달라질 때"],
    [
        "an inactive virus that is reached becomes active, and spreads on.",
        "비활성 바이러스는 활성 바이러스가 닿으면 활성이 되어 계속 퍼집니다.",
    ],
);
static WAKING_TAKES_A_SECOND: Situation = situation(
    "waking-takes-a-second",
    [
        "passing an inactive virus in no time would change the answer",
        "비활성 바이러스를 0초 만에 지나가면 답이 달라질 때",
    ],
    [
        "entering an inactive virus's cell takes a second, like any other move.",
        "비활성 바이러스가 있는 칸으로 퍼지는 데에도 똑같이 1초가 걸립니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &SECONDS_ARE_COUNTED,
    &NO_EMPTY_CELL,
    &EVERY_CHOICE_FAILS,
    &SOME_CHOICES_FAIL,
    &FIRST_CHOICE_IS_NOT_BEST,
    &LAST_VIRUS_IS_NEEDED,
    &INACTIVE_IS_SEALED_OFF,
    &INACTIVE_IS_REACHED_LAST,
    &THROUGH_AN_INACTIVE,
    &WAKING_TAKES_A_SECOND,
];

/// `spread` is that of the best choice.
pub(super) fn of_the_trials(notes: &mut Notes, lab: &Laboratory, trials: &[Trial], spread: &Distances) {
    let (map, best) = (&lab.map, quickest(trials));
    let cost = (lab.viruses.len() + trials.len()) * map.values().len();
    let mut findings = Findings::new(notes, or_minus_one(best.seconds), cost);
    findings.witness(|| witness(best));
    findings.meets_always(&SECONDS_ARE_COUNTED);
    if best.seconds.is_none() {
        let missed = map.cells().find(|&cell| map[cell] == EMPTY && spread.to(cell).is_none());
        return findings.meets_at(
            &EVERY_CHOICE_FAILS,
            missed,
            ["the first choice leaves <1>", "첫 번째 선택에서는 <1>이 빈칸으로 남습니다"],
        );
    }
    findings.meets_if(&NO_EMPTY_CELL, best.seconds == Some(0), ["no cell holds a 0", "0인 칸이 없습니다"]);
    let sealed = lab.viruses.iter().copied().find(|&virus| spread.to(virus).is_none());
    findings.meets_at(
        &INACTIVE_IS_SEALED_OFF,
        sealed,
        ["the virus at <1> stays inactive", "<1>의 바이러스는 비활성으로 남습니다"],
    );
    of_the_choices(&mut findings, lab, trials);
    of_inactive_viruses(&mut findings, lab);
}

fn of_the_choices(findings: &mut Findings<'_, i64>, lab: &Laboratory, trials: &[Trial]) {
    if let Some(failed) = trials.iter().find(|trial| trial.seconds.is_none()) {
        findings.meets(&SOME_CHOICES_FAIL, &failed.chosen, || {
            let chosen = places(&failed.chosen);
            let (en, ko) = in_both(&chosen);
            text!("activating {en} leaves an empty cell", "{ko}의 바이러스를 고르면 빈칸이 남습니다")
        });
    }
    if trials[0].seconds != quickest(trials).seconds {
        let first = or_minus_one(trials[0].seconds);
        findings.meets(&FIRST_CHOICE_IS_NOT_BEST, &trials[0].chosen, || {
            text!("that choice would give {first}", "그렇게 고르면 결과는 {first}입니다")
        });
    }
    let without_the_last = trials.iter().filter(|trial| trial.chosen.last() != lab.viruses.last());
    findings.needs(&LAST_VIRUS_IS_NEEDED, || or_minus_one(without_the_last.filter_map(|trial| trial.seconds).min()));
}

fn of_inactive_viruses(findings: &mut Findings<'_, i64>, lab: &Laboratory) {
    let (map, empty_cells) = (&lab.map, lab.map.cells_holding(EMPTY));
    let answer_of = |trials: Vec<Trial>| or_minus_one(quickest(&trials).seconds);
    findings.compare(&INACTIVE_IS_REACHED_LAST, || {
        let all_but_walls = map.cells().filter(|&cell| map[cell] != WALL).collect_vec();
        answer_of(lab.trials(&all_but_walls, |virus| {
            let spread = lab.spread_from(&[virus]);
            move |cell| spread.to(cell)
        }))
    });
    findings.compare(&THROUGH_AN_INACTIVE, || {
        answer_of(lab.trials(&empty_cells, |virus| {
            let spread = map.distances(&[virus], EMPTY);
            move |cell| spread.to(cell)
        }))
    });
    findings.compare(&WAKING_TAKES_A_SECOND, || {
        answer_of(lab.trials(&empty_cells, |virus| {
            let spread = Cheapest::new(map, &[virus], |value| (value != WALL).then_some(usize::from(value == EMPTY)));
            move |cell| spread.cost_of(cell)
        }))
    });
}

fn witness(best: &Trial) -> Text {
    if best.seconds.is_none() {
        return text!(
            "Every choice leaves some empty cell out of reach.",
            "어떻게 골라도 닿지 못하는 빈칸이 있습니다."
        );
    }
    let chosen = places(&best.chosen);
    let (en, ko) = in_both(&chosen);
    text!("A best choice activates {en}.", "{ko}의 바이러스를 활성화하는 것이 가장 좋습니다.")
}
