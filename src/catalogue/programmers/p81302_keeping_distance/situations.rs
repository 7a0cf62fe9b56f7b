//! What alone spoils a room, and what a room that is in order may still hold.

use super::{NEAR, PARTITION, PERSON, Pair, ROOMS, SIDE, near_pairs};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::moves::Moves;
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

/// In a random room many people are too close in many ways, so the search starts from rooms with one pair each.
const FAULTY_ROOMS: &[&str] = &[concat!(
    "OOOOO\nOPPOO\nOOOOO\nOOOOO\nOOOOO\n",
    "OPOOO\nOOOOO\nOPOOO\nOOOOO\nOOOOO\n",
    "OOOOO\nOPXOO\nOOPOO\nOOOOO\nOOOOO\n",
    "OOOOO\nOOOOO\nOOOOO\nOOOOP\nOOOPO\n",
    "OOOOO\nOOOOO\nOOOOO\nOOOOO\nOOOOO\n",
)];
const SPACED_ROOMS: &[&str] = &[concat!(
    "OOOOO\nOPXPO\nOOOOO\nOOOOO\nOOOOO\n",
    "OOOOO\nOPXOO\nOXPOO\nOOOOO\nOOOOO\n",
    "POOPO\nOOOOO\nOOOOO\nOOOOO\nOOOOO\n",
    "OOPOO\nOOOOO\nOOOOO\nOOOOO\nOOPOO\n",
    "OOOOO\nOOOOO\nOOXOO\nOOOOO\nOOOOO\n",
)];

static ROOMS_ARE_CHECKED: Situation = situation(
    "rooms-are-checked",
    ["the rooms are checked", "대기실을 확인할 때"],
    [
        "each room gives one value, in order: 1 if nobody in it is too close, and otherwise 0.",
        "대기실마다 값을 하나씩 차례로 담습니다. 모두 지키면 1, 한 명이라도 어기면 0입니다.",
    ],
)
.met_by(Spread::All);
static SIDE_BY_SIDE: Situation = situation(
    "side-by-side",
    ["a room fails only because people sit side by side", "위반이 바로 옆에 붙어 앉은 경우뿐인 대기실이 있을 때"],
    ["two people at a distance of 1 are always too close.", "두 사람의 거리가 1이면 언제나 위반입니다."],
)
.stored(FAULTY_ROOMS);
static ACROSS_A_TABLE: Situation = situation(
    "across-a-table",
    [
        "a room fails only because people sit in a line with one table between them",
        "위반이 빈 테이블 하나를 사이에 두고 일직선으로 앉은 경우뿐인 대기실이 있을 때",
    ],
    [
        "a distance of 2 in a row or a column is too close, unless the cell between is a partition.",
        "같은 행이나 열에서 거리가 2이면, 사이의 칸이 파티션이 아닌 한 위반입니다.",
    ],
)
.stored(FAULTY_ROOMS);
static HALF_OPEN_DIAGONAL: Situation = situation(
    "half-open-diagonal",
    [
        "a room fails only because people on a diagonal have just one partition",
        "위반이 파티션을 한쪽에만 두고 대각선으로 앉은 경우뿐인 대기실이 있을 때",
    ],
    [
        "two people on a diagonal need partitions in both cells between them.",
        "대각선으로 앉은 두 사람은 사이의 두 칸이 모두 파티션이어야 합니다.",
    ],
)
.stored(FAULTY_ROOMS);
static RISING_DIAGONAL: Situation = situation(
    "rising-diagonal",
    ["a room fails only because of people on a / diagonal", "위반이 / 방향 대각선으로 앉은 경우뿐인 대기실이 있을 때"],
    [
        "the cells to the upper right and the lower left are at a distance of 2 as well.",
        "오른쪽 위와 왼쪽 아래 칸도 거리가 2입니다.",
    ],
)
.stored(FAULTY_ROOMS);
static AT_THE_FAR_EDGE: Situation = situation(
    "at-the-far-edge",
    [
        "a room fails only because of people in its last row or column",
        "마지막 행이나 열에 앉은 사람만 빼면 위반이 없어지는 대기실이 있을 때",
    ],
    ["all five rows and all five columns are checked.", "다섯 행과 다섯 열을 끝까지 확인합니다."],
)
.stored(FAULTY_ROOMS);
static PARTITION_IN_A_LINE: Situation = situation(
    "partition-in-a-line",
    [
        "a room passes with two people in a line and a partition between them",
        "파티션을 사이에 두고 일직선으로 앉아 거리두기를 지킨 대기실이 있을 때",
    ],
    [
        "a distance of 2 in a row or a column is allowed if the cell between is a partition.",
        "같은 행이나 열에서 거리가 2여도 사이의 칸이 파티션이면 괜찮습니다.",
    ],
)
.stored(SPACED_ROOMS);
static CLOSED_DIAGONAL: Situation = situation(
    "closed-diagonal",
    [
        "a room passes with two people on a diagonal and two partitions between them",
        "파티션 둘을 사이에 두고 대각선으로 앉아 거리두기를 지킨 대기실이 있을 때",
    ],
    [
        "a diagonal is allowed if both cells between are partitions.",
        "대각선으로 앉아도 사이의 두 칸이 모두 파티션이면 괜찮습니다.",
    ],
)
.stored(SPACED_ROOMS);
static THREE_STEPS_APART: Situation = situation(
    "three-steps-apart",
    [
        "a room passes with two people 3 steps apart and no partition on the way",
        "파티션 없이 3칸 거리에 앉아 거리두기를 지킨 대기실이 있을 때",
    ],
    [
        "the distance is the difference of the rows plus that of the columns, and 3 is far enough.",
        "거리는 행의 차와 열의 차를 더한 값이고, 3부터는 괜찮습니다.",
    ],
)
.stored(SPACED_ROOMS);
static ACROSS_THE_EDGE: Situation = situation(
    "across-the-edge",
    [
        "a room passes that would fail if its opposite edges touched",
        "양쪽 끝이 이어져 있다면 위반이 될 대기실이 있을 때",
    ],
    [
        "opposite edges do not touch, so an index of -1 is no cell.",
        "양쪽 끝은 이어져 있지 않습니다. 인덱스가 -1인 칸은 없습니다.",
    ],
)
.stored(SPACED_ROOMS);
static NOBODY: Situation = situation(
    "nobody",
    ["a room has nobody in it", "사람이 없는 대기실이 있을 때"],
    ["a room with nobody in it gives 1.", "사람이 없는 대기실의 값은 1입니다."],
)
.stored(SPACED_ROOMS);
static PASSES_AFTER_A_FAILURE: Situation = situation(
    "passes-after-a-failure",
    ["a room passes after an earlier one has failed", "위반인 대기실 뒤에 거리두기를 지킨 대기실이 올 때"],
    [
        "each room is judged afresh, with nothing left over from the one before.",
        "대기실마다 새로 판정하므로, 앞 대기실의 결과가 남아 있으면 안 됩니다.",
    ],
)
.stored(FAULTY_ROOMS);

pub(crate) static ALL: &[&Situation] = &[
    &ROOMS_ARE_CHECKED,
    &SIDE_BY_SIDE,
    &ACROSS_A_TABLE,
    &HALF_OPEN_DIAGONAL,
    &RISING_DIAGONAL,
    &AT_THE_FAR_EDGE,
    &PARTITION_IN_A_LINE,
    &CLOSED_DIAGONAL,
    &THREE_STEPS_APART,
    &ACROSS_THE_EDGE,
    &NOBODY,
    &PASSES_AFTER_A_FAILURE,
];

/// The last of the verdicts is this room's.
pub(super) fn of_a_room(notes: &mut Notes, room: &Grid<char>, pairs: &[Pair], verdicts: &[i64]) {
    let number = verdicts.len();
    let moment = || text!("in room {number}", "{number}번 대기실에서");
    let faults: Vec<_> = pairs.iter().filter(|pair| pair.is_too_close()).collect();
    let found = if faults.is_empty() { allowed_in(room, pairs) } else { sole_faults(room, &faults) };
    for (situation, people) in found {
        let what = || text!("people sit at <1> and at <2>", "<1>과 <2>에 사람이 앉아 있습니다");
        notes.meets(situation, || Sighting::new(what(), people).when(moment()));
    }
    if !room.values().contains(&PERSON) {
        notes.meets(&NOBODY, || Sighting::new(text!("there is no P", "P가 하나도 없습니다"), []).when(moment()));
    }
    if faults.is_empty() && verdicts.contains(&0) {
        let what = || text!("nobody is too close", "어긴 사람이 없습니다");
        notes.meets(&PASSES_AFTER_A_FAILURE, || Sighting::new(what(), []).when(moment()));
    }
}

/// The situations that hold for every pair that is too close, each with one such pair.
fn sole_faults(room: &Grid<char>, faults: &[&Pair]) -> Vec<(&'static Situation, [Cell; 2])> {
    let all = |is_so: &dyn Fn(&Pair) -> bool| faults.iter().all(|pair| is_so(pair));
    let is_rising = |[(_, upper_column), (_, lower_column)]: [Cell; 2]| lower_column < upper_column;
    let is_at_the_far_edge = |&(row, column): &Cell| row + 1 == room.rows() || column + 1 == room.cols();
    let tests = [
        (&SIDE_BY_SIDE, all(&|pair| pair.between.is_empty())),
        (&ACROSS_A_TABLE, all(&|pair| pair.between.len() == 1)),
        (&HALF_OPEN_DIAGONAL, all(&|pair| pair.partitions == 1)),
        (&RISING_DIAGONAL, all(&|pair| is_rising(pair.people))),
        (&AT_THE_FAR_EDGE, all(&|pair| pair.people.iter().any(is_at_the_far_edge))),
    ];
    tests.into_iter().filter(|&(_, is_met)| is_met).map(|(situation, _)| (situation, faults[0].people)).collect()
}

/// The situations of a room that passes, each with a pair that a stricter check would refuse.
fn allowed_in(room: &Grid<char>, pairs: &[Pair]) -> Vec<(&'static Situation, [Cell; 2])> {
    let parted_by = |partitions| pairs.iter().find(|pair| pair.partitions == partitions).map(|pair| pair.people);
    let people = room.cells_holding(PERSON);
    let within = |most_steps, moves: Moves| {
        people.iter().find_map(|&one| {
            let steps = moves.fewest(room, &[one], |letter| letter != PARTITION);
            let is_within = |&&other: &&Cell| other != one && steps[other].is_some_and(|steps| steps <= most_steps);
            people.iter().find(is_within).map(|&other| [one, other])
        })
    };
    let found = [
        (&PARTITION_IN_A_LINE, parted_by(1)),
        (&CLOSED_DIAGONAL, parted_by(2)),
        (&THREE_STEPS_APART, within(NEAR + 1, Moves::Sides)),
        (&ACROSS_THE_EDGE, within(NEAR, Moves::SidesAndWrapping)),
    ];
    found.into_iter().filter_map(|(situation, people)| Some((situation, people?))).collect()
}

pub(super) fn of_all_rooms(notes: &mut Notes, rooms: &[Grid<char>], verdicts: &[i64]) {
    let mut findings = Findings::new(notes, format!("{verdicts:?}"), ROOMS * SIDE * SIDE);
    findings.meets_always(&ROOMS_ARE_CHECKED);
    findings.witness(|| {
        let sentences: Vec<_> = (1..).zip(rooms).map(|(number, room)| room_in_words(number, room)).collect();
        Text::compose(|lang| sentences.iter().map(|sentence| sentence.get(lang)).collect::<Vec<_>>().join(" "))
    });
}

fn room_in_words(number: usize, room: &Grid<char>) -> Text {
    let Some(fault) = near_pairs(room).into_iter().find(Pair::is_too_close) else {
        return text!("In room {number}, nobody is too close.", "{number}번 대기실에서는 모두 거리두기를 지킵니다.");
    };
    let [one, other] = fault.people.map(place);
    let ((one_en, one_ko), (other_en, other_ko)) = (in_both(&one), in_both(&other));
    text!(
        "In room {number}, {one_en} is too close to {other_en}.",
        "{number}번 대기실에서는 {one_ko}, {other_ko}의 두 사람이 너무 가깝습니다."
    )
}
