//! How far a turn passes along the gears, and when the poles are compared.

use super::show::sense_in_words;
use super::{GEARS, Gears, LEFT, RIGHT, TEETH, TOP, Turns, points_of, poles_differ};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const NEIGHBOUR_TURNS: [&str; 2] = [
    "a gear's third tooth touches the seventh of the next. If those differ, the neighbour turns the other way.",
    "왼쪽 톱니바퀴의 3번째 톱니와 오른쪽 톱니바퀴의 7번째 톱니가 맞닿습니다. 두 극이 다르면 옆 톱니바퀴는 반대로 돕니다.",
];

static GEAR_IS_TURNED: Situation = situation(
    "gear-is-turned",
    ["a gear is turned", "톱니바퀴를 돌릴 때"],
    [
        "the teeth are listed clockwise from the top. 1 turns a gear clockwise, so its last tooth comes first.",
        "톱니는 12시부터 시계 방향으로 주어집니다. 1은 시계 방향이므로 마지막 톱니가 맨 앞으로 옵니다.",
    ],
)
.met_by(Spread::All);
static ANTICLOCKWISE: Situation = situation(
    "anticlockwise",
    ["some gear turns anticlockwise", "반시계 방향으로 도는 톱니바퀴가 있을 때"],
    ["in an anticlockwise turn, the first tooth goes last.", "반시계 방향으로 돌면 맨 앞의 톱니가 맨 뒤로 갑니다."],
);
static LATER_GEAR_SCORES: Situation = situation(
    "later-gear-scores",
    ["gear 3 or 4 ends with a south pole on top", "3번이나 4번 톱니바퀴의 12시 방향이 S극으로 끝날 때"],
    ["a 1 on top of gears 1 to 4 is worth 1, 2, 4 and 8.", "12시 방향이 1이면 1번부터 차례로 1, 2, 4, 8점입니다."],
);
static PASSES_LEFT: Situation =
    situation("passes-left", ["a turn passes to the gear on the left", "회전이 왼쪽으로 전해질 때"], NEIGHBOUR_TURNS);
static PASSES_RIGHT: Situation = situation(
    "passes-right",
    ["a turn passes to the gear on the right", "회전이 오른쪽으로 전해질 때"],
    NEIGHBOUR_TURNS,
);
static PASSES_BOTH_WAYS: Situation = situation(
    "passes-both-ways",
    ["a turn passes to both sides at once", "회전이 양쪽으로 함께 전해질 때"],
    [
        "both neighbours turn against the commanded gear, which itself turns only once.",
        "양옆 톱니바퀴는 모두 처음 돌린 것과 반대로 돌고, 처음 돌린 것은 한 번만 돕니다.",
    ],
);
static PASSES_ON: Situation = situation(
    "passes-on",
    ["a turn passes on through a neighbour", "회전이 옆 톱니바퀴를 거쳐 더 전해질 때"],
    [
        "a gear that is turned by its neighbour turns the next in the same way, so the senses alternate.",
        "따라 도는 톱니바퀴도 그 옆을 돌리므로, 방향은 하나씩 번갈아 바뀝니다.",
    ],
);
static STILL_GEAR_BETWEEN: Situation = situation(
    "still-gear-between",
    ["poles differ beyond a gear that stays still", "돌지 않는 톱니바퀴 너머에 극이 다른 곳이 있을 때"],
    ["a gear that stays still turns no other.", "돌지 않는 톱니바퀴는 그 너머의 톱니바퀴도 돌리지 않습니다."],
);
static STAYS_AFTER_TURNING: Situation = situation(
    "stays-after-turning",
    ["a gear stays still that turned in the command before", "바로 앞 명령에서 돈 톱니바퀴가 이번에는 돌지 않을 때"],
    ["which gears turn is decided afresh for each command.", "어느 톱니바퀴가 도는지는 명령마다 새로 정합니다."],
);
static TURN_CHANGES_CONTACT: Situation = situation(
    "turn-changes-contact",
    ["a gear's turn changes the pole that faces its next gear", "톱니바퀴가 돌면서 다음 톱니바퀴 쪽의 극이 바뀔 때"],
    [
        "all poles are compared before any gear turns, and then the gears turn together.",
        "맞닿은 극은 모두 돌리기 전의 상태로 비교하고, 그런 다음 한꺼번에 돌립니다.",
    ],
);
static FULL_CIRCLE: Situation = situation(
    "full-circle",
    ["a gear turns a full circle", "한 바퀴를 다 도는 톱니바퀴가 있을 때"],
    [
        "after eight turns one way a gear is as it was, so an index of a tooth must wrap round in both senses.",
        "한쪽으로 8번 돌면 처음과 같아지므로, 톱니의 인덱스는 어느 방향으로든 0~7 안에서 순환해야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &GEAR_IS_TURNED,
    &ANTICLOCKWISE,
    &LATER_GEAR_SCORES,
    &PASSES_LEFT,
    &PASSES_RIGHT,
    &PASSES_BOTH_WAYS,
    &PASSES_ON,
    &STILL_GEAR_BETWEEN,
    &STAYS_AFTER_TURNING,
    &TURN_CHANGES_CONTACT,
    &FULL_CIRCLE,
];

fn in_command(number: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in command {number}", "{number}번째 명령에서"))
}

/// `history` has the turns of every command so far, with this one last.
pub(super) fn of_a_command(notes: &mut Notes, before: &Gears, after: &Gears, driver: usize, history: &[Turns]) {
    let (number, turns) = (history.len(), history[history.len() - 1]);
    notes.board(after, || text!("after command {number}", "{number}번째 명령 뒤"));
    for gear in 0..GEARS {
        of_a_gear(notes, gear, driver, history);
    }
    for left_gear in 0..GEARS - 1 {
        let (near, far) = match left_gear < driver {
            true => ((left_gear + 1, LEFT), (left_gear, RIGHT)),
            false => ((left_gear, RIGHT), (left_gear + 1, LEFT)),
        };
        let (first, second) = (near.0 + 1, far.0 + 1);
        if turns[near.0] == 0 && poles_differ(before, left_gear) {
            let what = || {
                text!(
                    "gears {first} and {second} touch with different poles, but both stay still",
                    "{first}번과 {second}번은 맞닿은 극이 다르지만 둘 다 돌지 않습니다"
                )
            };
            notes.meets(&STILL_GEAR_BETWEEN, || in_command(number, what(), [near, far]));
        }
        if before[near] != after[near] {
            let (old, new) = (before[near], after[near]);
            let what = || {
                text!(
                    "gear {first} faces gear {second} with {old} before its turn, and with {new} after it",
                    "{first}번에서 {second}번과 맞닿은 극이 돌기 전에는 {old}, 돈 뒤에는 {new}입니다"
                )
            };
            notes.meets(&TURN_CHANGES_CONTACT, || in_command(number, what(), [near, far]));
        }
    }
}

fn of_a_gear(notes: &mut Notes, gear: usize, driver: usize, history: &[Turns]) {
    let (number, turns, name) = (history.len(), history[history.len() - 1], gear + 1);
    let at_gear = |what| in_command(number, what, (0..TEETH).map(|tooth| (gear, tooth)));
    if turns[gear] == 0 {
        if number > 1 && history[number - 2][gear] != 0 {
            notes.meets(&STAYS_AFTER_TURNING, || at_gear(text!("gear {name} stays still", "{name}번은 돌지 않습니다")));
        }
        return;
    }
    let (en, ko) = sense_in_words(turns[gear]);
    let turns_left_too = turns[..driver].iter().any(|&turn| turn != 0);
    let net_turns: isize = history.iter().map(|turns| turns[gear]).sum();
    let tests = [
        (&GEAR_IS_TURNED, gear == driver),
        (&ANTICLOCKWISE, turns[gear] < 0),
        (&PASSES_LEFT, gear + 1 == driver),
        (&PASSES_RIGHT, gear == driver + 1),
        (&PASSES_BOTH_WAYS, gear == driver + 1 && turns_left_too),
        (&PASSES_ON, gear.abs_diff(driver) == 2),
        (&FULL_CIRCLE, net_turns.unsigned_abs() == TEETH),
    ];
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || at_gear(text!("gear {name} turns {en}", "{name}번이 {ko}으로 돕니다")));
    }
}

pub(super) fn of_the_score(notes: &mut Notes, gears: &Gears, score: i64) {
    if let Some(gear) = (2..GEARS).find(|&gear| points_of(gears, gear) > 0) {
        let (name, points) = (gear + 1, points_of(gears, gear));
        let what = || {
            text!(
                "gear {name} gives {points} of the {score} points",
                "{score}점 가운데 {points}점이 {name}번의 점수입니다"
            )
        };
        notes.meets(&LATER_GEAR_SCORES, || Sighting::new(what(), [(gear, TOP)]));
    }
}
