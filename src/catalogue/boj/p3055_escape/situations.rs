//! How the race with the water can go, and what the den and the rocks keep dry.

use crate::catalogue::shared::escape::{Escape, Ground, Outcome, is_before};
use crate::catalogue::shared::escape_notes::{RaceSituations, of_the_race, outcome_without_shelter};
use crate::catalogue::shared::findings::Findings;
use crate::problem::situation::{Notes, Situation, Spread, situation};

static MINUTES_ARE_COUNTED: Situation = situation(
    "minutes-are-counted",
    ["the minutes to the den are counted", "굴까지 걸리는 시간을 셀 때"],
    [
        "the hedgehog and the water each move one cell a minute, and the answer is the fewest moves into the den.",
        "고슴도치와 물은 1분에 한 칸씩 움직이고, 굴에 들어갈 때까지의 최소 이동 횟수가 답입니다.",
    ],
)
.met_by(Spread::All);
static DEN_IS_NEXT_DOOR: Situation = situation(
    "den-is-next-door",
    ["the hedgehog starts beside the den", "굴 바로 옆에서 출발할 때"],
    ["from beside the den, the answer is always 1.", "굴 바로 옆에서 출발하면 답은 항상 1입니다."],
);
static RACE: RaceSituations = RaceSituations {
    walled_in: situation(
        "walled-in",
        ["rocks and the first water leave no way to the den", "돌과 처음 있던 물에 막혀 굴로 갈 수 없을 때"],
        ["with no way to the den, the answer is KAKTUS.", "굴로 가는 길이 없으면 KAKTUS를 출력합니다."],
    ),
    cut_off: situation(
        "cut-off",
        ["the spreading water cuts off every way to the den", "물이 퍼져서 굴로 가는 길이 모두 막힐 때"],
        [
            "a cell can be entered only before the water gets there. If no such way is left, the answer is KAKTUS.",
            "물보다 먼저 도착하는 칸에만 들어갈 수 있고, 그런 길이 없으면 KAKTUS를 출력합니다.",
        ],
    ),
    no_danger: situation(
        "no-water",
        ["there is no water", "물이 하나도 없을 때"],
        [
            "a map may have no water, and then every open cell is safe.",
            "물이 없을 수도 있고, 그러면 모든 빈칸이 안전합니다.",
        ],
    ),
    danger_is_shut_in: situation(
        "water-is-shut-in",
        ["there is water, but it never gets to the hedgehog's way", "물이 있지만 고슴도치의 길까지는 퍼지지 못할 때"],
        [
            "a cell that the water never reaches is safe at any time.",
            "물이 끝내 닿지 않는 칸에는 언제든 들어갈 수 있습니다.",
        ],
    ),
    tie: situation(
        "tie-with-the-water",
        [
            "entering a cell together with the water would change the answer",
            "물과 동시에 도착하는 칸에 들어가면 답이 달라질 때",
        ],
        [
            "a cell that is about to be flooded cannot be entered, so the water spreads first.",
            "곧 물이 찰 칸에는 들어갈 수 없으므로 물을 먼저 퍼뜨립니다.",
        ],
    ),
    just_in_time: situation(
        "just-in-time",
        ["the quickest way leaves a cell just as it is flooded", "물이 차는 순간에 그 칸을 떠나야 가장 빠를 때"],
        [
            "a cell may be left at the moment when the water enters it.",
            "지금 있는 칸에 물이 들어오는 순간에도 다른 칸으로 움직일 수 있습니다.",
        ],
    ),
    several_sources: situation(
        "several-waters",
        ["spreading only the first cell of water would change the answer", "첫 번째 물만 퍼뜨리면 답이 달라질 때"],
        ["many cells may hold water, and all spread at once.", "물은 여러 칸에 있을 수 있고, 모두 동시에 퍼집니다."],
    ),
};
static ROCK_HOLDS_THE_WATER: Situation = situation(
    "rock-holds-the-water",
    ["letting the water through rocks would change the answer", "물이 돌을 통과하면 답이 달라질 때"],
    ["the water does not enter a rock.", "물은 돌을 지나지 못합니다."],
);
static DEN_STAYS_DRY: Situation = situation(
    "den-stays-dry",
    ["letting the water into the den would change the answer", "굴에도 물이 차면 답이 달라질 때"],
    ["the water never enters the den.", "물은 굴에 들어가지 못합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &MINUTES_ARE_COUNTED,
    &DEN_IS_NEXT_DOOR,
    &RACE.no_danger,
    &RACE.walled_in,
    &RACE.cut_off,
    &RACE.danger_is_shut_in,
    &RACE.tie,
    &RACE.just_in_time,
    &RACE.several_sources,
    &ROCK_HOLDS_THE_WATER,
    &DEN_STAYS_DRY,
];

pub(super) fn of_the_escape(notes: &mut Notes, escape: &Escape) {
    let mut findings = Findings::new(notes, escape.outcome(), escape.map.values().len());
    findings.meets_always(&MINUTES_ARE_COUNTED);
    let start = Some(escape.start).filter(|start| escape.last_cells.contains(start));
    findings.meets_at(&DEN_IS_NEXT_DOOR, start, ["the start is <1>", "<1>에서 출발합니다"]);
    of_the_race(&mut findings, escape, &RACE);
    findings.compare(&ROCK_HOLDS_THE_WATER, || outcome_without_shelter(escape));
    findings.compare(&DEN_STAYS_DRY, || outcome_if_the_den_floods(escape));
}

/// If the hedgehog is in the den before the water, it was ahead all the way, so only the den need be tested.
fn outcome_if_the_den_floods(escape: &Escape) -> Outcome {
    let forest = &escape.map;
    let water = forest.distances_through(&escape.sources, |cell| forest[cell] != Ground::Wall);
    let flooded_at = water.to(forest.cells_holding(Ground::Den)[0]);
    escape.outcome_with(|cell| escape.runner.to(cell).filter(|&time| is_before(time + 1, flooded_at)))
}
