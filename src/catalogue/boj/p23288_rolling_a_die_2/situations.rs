//! What counts towards a score, and what decides where the die goes next.

use std::cmp::Ordering;

use super::{Map, Move};
use crate::catalogue::shared::die::{bearing, rule_of_a_roll};
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static MOVE_SCORES: Situation = situation(
    "move-scores",
    ["a move scores", "이동해서 점수를 얻을 때"],
    [
        "the die starts east. A move scores its new cell's number times the size of that cell's region, at least 1.",
        "처음에는 동쪽으로 갑니다. 도착한 칸의 수에, 그 칸을 포함해 같은 수로 이어진 칸의 개수를 곱한 값이 점수입니다.",
    ],
)
.met_by(Spread::All);
static LARGER_REGION: Situation = situation(
    "larger-region",
    ["the die lands in a region of several cells", "같은 수가 여러 칸 이어진 곳에 도착할 때"],
    [
        "every cell that is joined to the die's by equal numbers counts, and counts once.",
        "같은 수로 이어진 칸은 모두, 한 번씩만 셉니다.",
    ],
);
static EQUAL_BUT_APART: Situation = situation(
    "equal-but-apart",
    ["the number under the die also lies outside its region", "도착한 칸과 같은 수가 따로 떨어진 곳에도 있을 때"],
    ["only equal numbers that are joined side to side count.", "같은 수라도 변을 맞대고 이어진 칸만 셉니다."],
);
static REGION_SCORES_AGAIN: Situation = situation(
    "region-scores-again",
    ["the die lands in a region that has scored before", "이미 점수를 얻은 영역에 다시 도착할 때"],
    ["a region scores in full every time.", "같은 영역이라도 도착할 때마다 점수를 다 얻습니다."],
);
static TURNS_CLOCKWISE: Situation = situation(
    "turns-clockwise",
    ["the bottom face is larger than its cell, and a move follows", "바닥면이 칸의 수보다 크고 이동이 더 남았을 때"],
    ["the heading then turns a quarter clockwise.", "이때는 이동 방향을 시계 방향으로 90도 돌립니다."],
);
static TURNS_ANTICLOCKWISE: Situation = situation(
    "turns-anticlockwise",
    ["the bottom face is smaller than its cell, and a move follows", "바닥면이 칸의 수보다 작고 이동이 더 남았을 때"],
    ["the heading then turns a quarter anticlockwise.", "이때는 이동 방향을 반시계 방향으로 90도 돌립니다."],
);
static KEEPS_HEADING: Situation = situation(
    "keeps-heading",
    ["the bottom face equals its cell, and a move follows", "바닥면이 칸의 수와 같고 이동이 더 남았을 때"],
    ["the heading then stays as it is.", "이때는 이동 방향을 바꾸지 않습니다."],
);
static BOUNCES: Situation = situation(
    "bounces",
    ["the die heads off the map", "이동 방향에 칸이 없을 때"],
    ["it rolls one cell the opposite way, in that same move.", "그 이동에서 바로 반대 방향으로 한 칸 굴러갑니다."],
);
static MOVE_AFTER_BOUNCE: Situation = situation(
    "move-after-bounce",
    ["a move follows a bounce off the edge", "가장자리에서 되돌아온 뒤에 이동이 더 남았을 때"],
    [
        "a bounce reverses the heading itself: the faces roll the new way, and the next turn starts from it.",
        "되돌아올 때는 이동 방향 자체가 바뀝니다. 주사위도 바뀐 방향으로 구르고, 다음 회전도 그 방향에서 합니다.",
    ],
);
static ROLLS_SOUTH: Situation = situation(
    "rolls-south",
    ["a move follows a roll south", "남쪽으로 구른 뒤에 이동이 더 남았을 때"],
    rule_of_a_roll(Direction::Down),
);
static ROLLS_WEST: Situation = situation(
    "rolls-west",
    ["a move follows a roll west", "서쪽으로 구른 뒤에 이동이 더 남았을 때"],
    rule_of_a_roll(Direction::Left),
);
static ROLLS_NORTH: Situation = situation(
    "rolls-north",
    ["a move follows a roll north", "북쪽으로 구른 뒤에 이동이 더 남았을 때"],
    rule_of_a_roll(Direction::Up),
);

pub(crate) static ALL: &[&Situation] = &[
    &MOVE_SCORES,
    &LARGER_REGION,
    &EQUAL_BUT_APART,
    &TURNS_CLOCKWISE,
    &TURNS_ANTICLOCKWISE,
    &KEEPS_HEADING,
    &BOUNCES,
    &REGION_SCORES_AGAIN,
    &MOVE_AFTER_BOUNCE,
    &ROLLS_SOUTH,
    &ROLLS_WEST,
    &ROLLS_NORTH,
];

fn in_move(number: usize, what: Text, cells: &[Cell]) -> Sighting {
    Sighting::new(what, cells.iter().copied()).when(text!("in move {number}", "{number}번째 이동에서"))
}

pub(super) fn of_a_move(notes: &mut Notes, map: &Map, made: Move, earlier: &[Move], is_last: bool) {
    let number = earlier.len() + 1;
    of_the_score(notes, map, made, earlier);

    let (en, ko) = bearing(made.direction);
    let rolls = || in_move(number, text!("the die rolls {en} to <1>", "{ko}으로 굴러 <1>에 갑니다"), &[made.to]);
    if made.is_bounce {
        notes.meets(&BOUNCES, rolls);
    }
    // The faces and the heading matter only to the moves that follow.
    if is_last {
        return;
    }
    if made.is_bounce {
        notes.meets(&MOVE_AFTER_BOUNCE, rolls);
    }
    match made.direction {
        Direction::Down => notes.meets(&ROLLS_SOUTH, rolls),
        Direction::Left => notes.meets(&ROLLS_WEST, rolls),
        Direction::Up => notes.meets(&ROLLS_NORTH, rolls),
        // Every run starts with a roll east, so that tells no input from another.
        Direction::Right => {}
    }
    of_the_turn(notes, number, map.numbers[made.to], made);
}

fn of_the_score(notes: &mut Notes, map: &Map, Move { to, points, .. }: Move, earlier: &[Move]) {
    let (number, value, cells) = (earlier.len() + 1, map.numbers[to], map.region_at(to).len());
    let scores = || {
        let what = text!("<1> scores {value} × {cells} = {points}", "<1>의 점수는 {value} × {cells} = {points}입니다");
        in_move(number, what, &[to])
    };
    notes.meets(&MOVE_SCORES, scores);
    if cells > 1 {
        notes.meets(&LARGER_REGION, scores);
    }
    let is_in_region = |cell: Cell| map.region_of[cell] == map.region_of[to];
    if earlier.iter().any(|earlier| is_in_region(earlier.to)) {
        notes.meets(&REGION_SCORES_AGAIN, scores);
    } else if let Some(apart) = map.numbers.cells().find(|&cell| map.numbers[cell] == value && !is_in_region(cell)) {
        let what =
            || text!("<2> holds {value} too, but is not joined to <1>", "<2>도 {value}이지만 <1>과 떨어져 있습니다");
        notes.meets(&EQUAL_BUT_APART, || in_move(number, what(), &[to, apart]));
    }
}

fn of_the_turn(notes: &mut Notes, number: usize, value: i64, made: Move) {
    let (bottom, (en, ko)) = (made.die.bottom, bearing(made.heading));
    let situation = match bottom.cmp(&value) {
        Ordering::Greater => &TURNS_CLOCKWISE,
        Ordering::Less => &TURNS_ANTICLOCKWISE,
        Ordering::Equal => &KEEPS_HEADING,
    };
    notes.meets(situation, || {
        let what = text!(
            "the bottom face is {bottom} and <1> holds {value}, so the die heads {en}",
            "바닥면은 {bottom}, <1>은 {value}이므로 다음 방향은 {ko}입니다"
        );
        in_move(number, what, &[made.to])
    });
}
