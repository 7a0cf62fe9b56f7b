//! The rules for the fish and for the shark. Nearly every hunt uses them all, so each is noted where it decides
//! the answer.

use super::{Course, FIRST_MEAL, Hunt, Sea, WORK_OF_A_MEAL, best_hunt};
use crate::grid::Cell;
use crate::grid::compass::Compass;
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, places, situation};

static SHARK_HUNTS: Situation = situation(
    "shark-hunts",
    ["the shark hunts", "상어가 물고기를 먹을 때"],
    [
        "the shark eats the top left fish and takes its heading. After every meal, each fish swims once, \
         in order of number.",
        "상어는 왼쪽 위의 물고기를 먹고 그 방향을 이어받습니다. 먹을 때마다 물고기가 번호 순서로 한 번씩 이동합니다.",
    ],
)
.met_by(Spread::All);
static ONE_MEAL: Situation = situation(
    "one-meal",
    ["the shark can eat only the first fish", "상어가 첫 물고기밖에 먹지 못할 때"],
    [
        "that fish's number counts too, and is then the answer.",
        "첫 물고기의 번호도 합에 넣으므로, 이때는 그것이 답입니다.",
    ],
);
static ENDS_BEFORE_WATER: Situation = situation(
    "ends-before-water",
    ["a best hunt ends with only empty cells ahead", "가장 좋은 경로가 앞에 빈칸만 남아서 끝날 때"],
    [
        "the shark cannot move to an empty cell, so its hunt ends there and its sum counts.",
        "상어는 빈칸으로 갈 수 없으므로 거기서 끝나고, 그때까지의 합이 답의 후보가 됩니다.",
    ],
);
static SENSE_MATTERS: Situation = situation(
    "sense-matters",
    ["fish that turned clockwise would change the answer", "물고기가 시계 방향으로 돈다면 답이 달라질 때"],
    [
        "a fish that faces the edge or the shark turns anticlockwise by 45 degrees, as often as it must.",
        "앞이 바깥이거나 상어이면, 물고기는 갈 수 있을 때까지 반시계 방향으로 45도씩 돕니다.",
    ],
);
static TURN_IS_KEPT: Situation = situation(
    "turn-is-kept",
    ["fish that forgot their turns would change the answer", "물고기가 돌기 전의 방향으로 돌아간다면 답이 달라질 때"],
    ["a fish keeps the heading in which it swam.", "물고기는 돌아서 이동한 방향을 그대로 유지합니다."],
);
static FISH_ENTERS_WATER: Situation = situation(
    "fish-enters-water",
    ["fish that avoided empty cells would change the answer", "물고기가 빈칸으로 가지 못한다면 답이 달라질 때"],
    [
        "a fish may swim into an empty cell, and a cell that the shark has left is empty.",
        "물고기는 빈칸으로도 이동하고, 상어가 떠난 칸은 빈칸이 됩니다.",
    ],
);
static PASSES_A_FISH: Situation = situation(
    "passes-a-fish",
    ["every best hunt passes over a fish", "상어가 물고기를 지나쳐야만 최댓값이 나올 때"],
    [
        "the shark may go to any fish ahead, and eats only that one. Each choice starts from the same sea.",
        "상어는 앞에 있는 물고기 중 어느 것이든 골라 그 한 마리만 먹습니다. 선택마다 같은 상태에서 다시 시작해야 합니다.",
    ],
);
static PASSES_WATER: Situation = situation(
    "passes-water",
    ["every best hunt passes over an empty cell", "상어가 빈칸을 지나쳐야만 최댓값이 나올 때"],
    ["an empty cell on the way does not stop the shark.", "가는 길에 빈칸이 있어도 그 너머로 갈 수 있습니다."],
);
static THREE_CELLS: Situation = situation(
    "three-cells",
    ["every best hunt has a move of three cells", "상어가 한 번에 세 칸을 가야만 최댓값이 나올 때"],
    ["the shark may move one, two or three cells.", "상어는 한 번에 한 칸, 두 칸, 세 칸을 갈 수 있습니다."],
);
static GREED_FAILS: Situation = situation(
    "greed-fails",
    ["always eating the largest fish ahead gives less", "늘 번호가 가장 큰 물고기를 먹으면 손해일 때"],
    ["every choice must be followed to its end.", "모든 선택을 끝까지 따라가 보아야 합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &SHARK_HUNTS,
    &ONE_MEAL,
    &SENSE_MATTERS,
    &TURN_IS_KEPT,
    &FISH_ENTERS_WATER,
    &PASSES_A_FISH,
    &GREED_FAILS,
    &THREE_CELLS,
    &PASSES_WATER,
    &ENDS_BEFORE_WATER,
];

pub(super) fn of_the_fish(notes: &mut Notes, sea: &Sea, meal: usize) {
    let numbers = sea.fish.map(|fish| fish.map_or(0, |fish| fish.number));
    notes.board(&numbers, || {
        text!(
            "when the fish have swum after meal {meal} of a best hunt",
            "가장 좋은 경로에서 상어가 {meal}번째로 먹고 물고기가 이동한 뒤"
        )
    });
}

pub(super) fn of_the_hunt(notes: &mut Notes, given: &Sea, best: &Hunt, end: &Sea) {
    let sum = best.sum;
    notes.witness(|| {
        let meals = places(&best.meals);
        let (en, ko) = (meals.get(Lang::En), meals.get(Lang::Ko));
        text!("The shark eats at {en}. That makes {sum}.", "상어가 {ko} 순서로 먹으면 합이 {sum}입니다.")
    });
    let tests =
        [(&SHARK_HUNTS, true), (&ONE_MEAL, best.meals.len() == 1), (&ENDS_BEFORE_WATER, end.ahead().next().is_some())];
    let what =
        || text!("a best hunt ends at <1>, with a sum of {sum}", "가장 좋은 경로는 <1>에서 끝나고, 합은 {sum}입니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), [end.shark]));
    }
    of_other_fish(notes, given, sum);
    of_other_sharks(notes, given, sum);
}

fn compare(notes: &mut Notes, situation: &'static Situation, sum: i64, hunt: &Hunt) {
    notes.spend(hunt.tried * WORK_OF_A_MEAL);
    let other = hunt.sum;
    if other != sum {
        let what = || {
            text!("the answer is {sum}, and the other rule gives {other}", "답은 {sum}인데, 그렇게 하면 {other}입니다")
        };
        notes.meets(situation, || Sighting::new(what(), []));
    }
}

fn of_other_fish(notes: &mut Notes, given: &Sea, sum: i64) {
    let mut try_course = |situation, course: &dyn Fn(&Sea, Cell, Compass) -> Course| {
        compare(notes, situation, sum, &best_hunt(given.clone(), FIRST_MEAL, course, &Sea::prey));
    };
    try_course(&SENSE_MATTERS, &|sea, cell, heading| {
        (0..8).find_map(|eighths| sea.open_course(cell, heading.turned(eighths))).unwrap_or((cell, heading))
    });
    try_course(&TURN_IS_KEPT, &|sea, cell, heading| (sea.course_from(cell, heading).0, heading));
    try_course(&FISH_ENTERS_WATER, &|sea, cell, heading| {
        let mut courses = (0..8).filter_map(|eighths| sea.open_course(cell, heading.turned(-eighths)));
        courses.find(|&(to, _)| sea.fish[to].is_some()).unwrap_or((cell, heading))
    });
}

fn of_other_sharks(notes: &mut Notes, given: &Sea, sum: i64) {
    let mut try_prey = |situation, prey: &dyn Fn(&Sea) -> Vec<Cell>| {
        compare(notes, situation, sum, &best_hunt(given.clone(), FIRST_MEAL, &Sea::course_from, prey));
    };
    try_prey(&PASSES_A_FISH, &|sea| sea.prey().into_iter().take(1).collect());
    try_prey(&PASSES_WATER, &|sea| sea.ahead().take_while(|&cell| sea.fish[cell].is_some()).collect());
    try_prey(&THREE_CELLS, &|sea| sea.ahead().take(2).filter(|&cell| sea.fish[cell].is_some()).collect());
    try_prey(&GREED_FAILS, &|sea| {
        let largest = sea.prey().into_iter().max_by_key(|&cell| sea.fish[cell].map(|fish| fish.number));
        largest.into_iter().collect()
    });
}
