//! The room as each student sits down, and then everyone's satisfaction.

use super::{FREE, Offer, Room, SATISFACTION, Student};
use crate::grid::Grid;
use crate::message::counted;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

static EMPTY: Look = look(Hue::Blank, ["free seat", "빈자리"], ["nobody sits here yet", "아직 아무도 앉지 않았습니다"]);
static PASSED_OVER: Look = look(
    Hue::Blank,
    ["free seat", "빈자리"],
    ["friends next to it: {a}; free seats next to it: {b}", "옆에 좋아하는 학생이 {a}명, 빈자리가 {b}개였습니다"],
);
static SEATED: Look =
    look(Hue::Sand, ["student", "학생"], ["student {value} sat down earlier", "{value}번 학생이 먼저 앉았습니다"])
        .numbered();
static FRIEND: Look = look(
    Hue::Green,
    ["liked by the new student", "새로 앉은 학생이 좋아하는 학생"],
    ["student {a} likes student {value}", "{a}번 학생이 {value}번 학생을 좋아합니다"],
)
.numbered();
static CHOSEN: Look = look(
    Hue::Orange,
    ["new student", "새로 앉은 학생"],
    [
        "the best seat; friends next to it: {a}; free seats next to it: {b}",
        "옆에 좋아하는 학생이 {a}명, 빈자리가 {b}개인 가장 좋은 자리입니다",
    ],
)
.numbered();
static SCORE: Look = look(
    Hue::Blue,
    ["satisfaction", "만족도"],
    [
        "student {a} has {b} of their friends next to them, which gives {value}",
        "{a}번 학생의 옆에 좋아하는 학생이 {b}명이라 만족도는 {value}입니다",
    ],
)
.numbered();

pub(super) fn start(room: &Room) -> Step {
    Step {
        caption: text!("The room starts empty", "교실은 비어 있습니다"),
        tiles: room.map(|_| Shown::new(&EMPTY, FREE)),
    }
}

pub(super) fn after_seating(room: &Room, student: Student, best: Offer, offers: &[Offer]) -> Step {
    let mut tiles = room.map(|&other| {
        Shown::new(if student.friends.contains(&other) { &FRIEND } else { &SEATED }, other)
            .with_facts(student.number, 0)
    });
    for &Offer { seat, friends, free } in offers {
        tiles[seat] = Shown::new(if seat == best.seat { &CHOSEN } else { &PASSED_OVER }, room[seat])
            .with_facts(friends as i64, free as i64);
    }
    let (number, Offer { friends, free, .. }) = (student.number, best);
    let (liked, seats) = (counted(friends, "friend"), counted(free, "free seat"));
    Step {
        caption: text!(
            "Student {number} sits next to {liked} and {seats}",
            "{number}번 학생의 옆에는 좋아하는 학생 {friends}명, 빈자리 {free}개"
        ),
        tiles,
    }
}

pub(super) fn satisfaction(room: &Room, friends: &Grid<usize>, total: i64) -> Step {
    let tiles = room
        .map_cells(|seat| Shown::new(&SCORE, SATISFACTION[friends[seat]]).with_facts(room[seat], friends[seat] as i64));
    Step { caption: text!("The satisfaction of all students adds up to {total}", "만족도의 합은 {total}"), tiles }
}
