//! Whom an archer shoots, what a shared target means, and where the archers must stand.

use std::cmp::Reverse;

use super::{Archers, ENEMY, Field, Game, Targets, distance, target_of, within_range};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static ARCHERS_ARE_PLACED: Situation = situation(
    "archers-are-placed",
    ["three archers are placed", "궁수 세 명을 배치할 때"],
    [
        "they stand in three different columns of row N + 1. In each turn they shoot first, and then the enemies move.",
        "궁수는 N + 1행의 서로 다른 세 열에 섭니다. 턴마다 궁수가 먼저 공격하고, 그다음에 적이 내려옵니다.",
    ],
)
.met_by(Spread::All);
static ENEMY_GETS_THROUGH: Situation = situation(
    "enemy-gets-through",
    ["some enemy reaches the castle even in a best game", "가장 좋은 배치에서도 성에 닿는 적이 있을 때"],
    [
        "it leaves the game, and is neither shot nor counted.",
        "그 적은 게임에서 빠지므로 공격할 수 없고, 잡은 수에도 넣지 않습니다.",
    ],
);
static SHOT_IN_THE_LAST_TURN: Situation = situation(
    "shot-in-the-last-turn",
    ["every best game shoots an enemy in turn N", "가장 좋은 배치에서 N번째 턴에도 적을 잡아야 할 때"],
    ["the enemies of row 1 are in the game for N turns.", "1행의 적은 N번째 턴까지 게임에 남아 있습니다."],
);
static FIRST_CHOICE_IS_WORSE: Situation = situation(
    "first-choice-is-worse",
    ["columns 1, 2 and 3 are not a best choice", "1, 2, 3열이 가장 좋은 배치가 아닐 때"],
    [
        "every choice of columns is played, each from the field as it was given.",
        "모든 배치를 해 보아야 하고, 배치마다 처음 격자판에서 새로 시작합니다.",
    ],
);
static NEEDS_THE_LAST_COLUMN: Situation = situation(
    "needs-the-last-column",
    ["every best choice has an archer in the last column", "마지막 열에 궁수를 두어야만 할 때"],
    ["an archer may stand in any of the M columns.", "궁수는 M개의 열 어디에나 설 수 있습니다."],
);
static RANGE_IS_USED: Situation = situation(
    "range-is-used",
    ["a range of D - 1 would change the answer", "사정거리가 D - 1이라면 답이 달라질 때"],
    ["an enemy at a distance of exactly D can be shot.", "거리가 정확히 D인 적도 공격할 수 있습니다."],
);
static RANGE_LIMITS: Situation = situation(
    "range-limits",
    ["a range of D + 1 would change the answer", "사정거리가 D + 1이라면 답이 달라질 때"],
    [
        "a distance is |r1 - r2| + |c1 - c2|, so the cell just above an archer is at 1.",
        "거리는 |r1 - r2| + |c1 - c2|이므로 궁수 바로 위 칸까지의 거리가 1입니다.",
    ],
);
static NEAREST_FIRST: Situation = situation(
    "nearest-first",
    [
        "shooting the leftmost enemy in range would change the answer",
        "사정거리 안의 가장 왼쪽 적을 쏜다면 답이 달라질 때",
    ],
    [
        "distance decides first, and the column only breaks a tie.",
        "거리를 먼저 보고, 거리가 같을 때만 왼쪽을 고릅니다.",
    ],
);
static TIE_DECIDES: Situation = situation(
    "tie-decides",
    [
        "the choice among equally near enemies decides the answer",
        "거리가 같은 적 중 누구를 쏘느냐에 따라 답이 달라질 때",
    ],
    [
        "of the nearest enemies, an archer shoots the leftmost, whatever its row.",
        "가장 가까운 적이 여럿이면 행과 상관없이 가장 왼쪽의 적을 공격합니다.",
    ],
);
static SHOTS_ARE_SIMULTANEOUS: Situation = situation(
    "shots-are-simultaneous",
    ["shooting one after another would change the answer", "궁수가 한 명씩 차례로 쏜다면 답이 달라질 때"],
    [
        "all three aim before any enemy is removed, so they may shoot the same one.",
        "세 궁수가 모두 겨눈 뒤에 적을 지우므로, 여럿이 같은 적을 쏠 수도 있습니다.",
    ],
);
static SHARED_TARGET_COUNTS_ONCE: Situation = situation(
    "shared-target-counts-once",
    ["counting shots and not enemies would change the answer", "잡은 적 대신 쏜 횟수를 센다면 답이 달라질 때"],
    ["an enemy that several archers shoot counts once.", "여러 궁수가 함께 쏜 적은 한 번만 셉니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &ARCHERS_ARE_PLACED,
    &ENEMY_GETS_THROUGH,
    &FIRST_CHOICE_IS_WORSE,
    &NEEDS_THE_LAST_COLUMN,
    &SHOT_IN_THE_LAST_TURN,
    &RANGE_IS_USED,
    &RANGE_LIMITS,
    &SHARED_TARGET_COUNTS_ONCE,
    &SHOTS_ARE_SIMULTANEOUS,
    &NEAREST_FIRST,
    &TIE_DECIDES,
];

pub(super) fn of_a_turn(notes: &mut Notes, field: &Field, game: &Game, number: usize) {
    let turn = &game.turns[number - 1];
    let mut board = Grid::filled(field.rows, field.columns, 0);
    turn.enemies.iter().for_each(|&enemy| board[enemy] = ENEMY);
    let moment = || text!("before turn {number} of a best game", "가장 좋은 배치의 {number}번째 턴이 시작할 때");
    notes.board(&board, moment);

    let gets_through = |enemy: &&Cell| enemy.0 + 1 == field.rows && !turn.targets.contains(&Some(**enemy));
    if let Some(&enemy) = turn.enemies.iter().find(gets_through) {
        let what = || text!("nobody will shoot the enemy at <1>", "<1>의 적은 아무도 쏘지 않습니다");
        notes.meets(&ENEMY_GETS_THROUGH, || Sighting::new(what(), [enemy]).when(moment()));
    }
}

pub(super) fn of_the_best_games(notes: &mut Notes, field: &Field, best_games: &[Game]) {
    let (archers, kills) = (best_games[0].archers, best_games[0].kills());
    let [first, second, third] = archers.map(|(_, column)| column + 1);
    notes.witness(|| {
        text!(
            "Archers in columns {first}, {second} and {third} shoot {kills}.",
            "{first}, {second}, {third}열에 궁수를 두면 {kills}명을 잡습니다."
        )
    });
    let shoots_in_turn_n = |game: &Game| game.turns.get(field.rows - 1).is_some_and(|turn| turn.kills() > 0);
    let tests = [
        (&ARCHERS_ARE_PLACED, true),
        (&FIRST_CHOICE_IS_WORSE, third > 3),
        (&NEEDS_THE_LAST_COLUMN, best_games.iter().all(|game| game.archers[2].1 + 1 == field.columns)),
        (&SHOT_IN_THE_LAST_TURN, best_games.iter().all(shoots_in_turn_n)),
    ];
    let what = || {
        text!(
            "a best choice is columns {first}, {second} and {third}",
            "가장 좋은 배치는 {first}, {second}, {third}열입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), archers));
    }
    of_other_aims(notes, field, kills);
    of_shared_targets(notes, field, kills);
}

fn compare(notes: &mut Notes, situation: &'static Situation, kills: usize, other: Option<usize>) {
    if let Some(other) = other.filter(|&other| other != kills) {
        let what =
            || text!("the other way gives {other}, not {kills}", "그렇게 하면 {kills}명이 아니라 {other}명이 됩니다");
        notes.meets(situation, || Sighting::new(what(), []));
    }
}

/// Plays all the games again with each archer aiming in another way.
fn of_other_aims(notes: &mut Notes, field: &Field, kills: usize) {
    let range = field.range;
    let mut try_aim = |situation, aim: &dyn Fn(Cell, &[Cell]) -> Option<Cell>| {
        if notes.lacks(situation) {
            notes.spend(field.work());
            let games = field.games(|archers, enemies| archers.map(|archer| aim(archer, enemies)));
            compare(notes, situation, kills, games.map(|game| game.kills()).max());
        }
    };
    try_aim(&RANGE_IS_USED, &|archer, enemies| target_of(archer, enemies, range - 1));
    try_aim(&RANGE_LIMITS, &|archer, enemies| target_of(archer, enemies, range + 1));
    try_aim(&NEAREST_FIRST, &|archer, enemies| {
        within_range(archer, enemies, range).min_by_key(|&enemy| (enemy.1, distance(archer, enemy)))
    });
    // The tie goes to the topmost, to the lowest, and to the rightmost.
    try_aim(&TIE_DECIDES, &|archer, enemies| {
        within_range(archer, enemies, range).min_by_key(|&enemy| (distance(archer, enemy), enemy))
    });
    try_aim(&TIE_DECIDES, &|archer, enemies| {
        within_range(archer, enemies, range).min_by_key(|&enemy| (distance(archer, enemy), Reverse(enemy.0), enemy.1))
    });
    try_aim(&TIE_DECIDES, &|archer, enemies| {
        within_range(archer, enemies, range).min_by_key(|&enemy| (distance(archer, enemy), Reverse(enemy.1)))
    });
}

fn of_shared_targets(notes: &mut Notes, field: &Field, kills: usize) {
    notes.spend(2 * field.work());
    let one_by_one = |archers: Archers, enemies: &[Cell]| -> Targets {
        let mut left = enemies.to_vec();
        archers.map(|archer| target_of(archer, &left, field.range).inspect(|shot| left.retain(|enemy| enemy != shot)))
    };
    compare(notes, &SHOTS_ARE_SIMULTANEOUS, kills, field.games(one_by_one).map(|game| game.kills()).max());

    let games = field.games(|archers, enemies| archers.map(|archer| target_of(archer, enemies, field.range)));
    let shots = |game: Game| game.turns.iter().flat_map(|turn| turn.targets).flatten().count();
    compare(notes, &SHARED_TARGET_COUNTS_ONCE, kills, games.map(shots).max());
}
