//! Ties, the two ends of the numbers, and which rooms are neighbours.

use std::cmp::Reverse;

use super::{Walk, are_neighbours, walks};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, place, situation};

static ROOMS_ARE_COUNTED: Situation = situation(
    "rooms-are-counted",
    ["the rooms of a walk are counted", "지나는 방을 셀 때"],
    [
        "for case t, print `#t`, the first room's number, and the count of rooms, that one among them.",
        "`#t` 뒤에 출발하는 방에 적힌 수와, 그 방을 포함해 지나는 방의 개수를 차례로 출력합니다.",
    ],
)
.met_by(Spread::All);
static NO_MOVE: Situation = situation(
    "no-move",
    ["no move is possible anywhere", "어느 방에서도 이동할 수 없을 때"],
    [
        "a walk with no move has one room, so the answer is then `1 1`.",
        "이동하지 못해도 출발한 방 하나는 세므로, 이때의 답은 `1 1`입니다.",
    ],
);
static TIE: Situation = situation(
    "tie",
    ["several walks are the longest", "가장 긴 경로가 여럿일 때"],
    [
        "of the rooms that tie, the one with the smallest number is printed.",
        "지나는 방의 개수가 같으면 적힌 수가 가장 작은 방을 출력합니다.",
    ],
);
static TIE_IN_READING_ORDER: Situation = situation(
    "tie-in-reading-order",
    [
        "keeping the first of the longest walks, row by row, would change the answer",
        "가장 긴 경로 중 위에서부터 먼저 찾은 것을 고르면 답이 달라질 때",
    ],
    [
        "a tie goes to the smallest number, wherever its room is.",
        "개수가 같을 때는 방의 위치가 아니라 적힌 수가 작은 쪽을 고릅니다.",
    ],
);
static ENDS_AT_THE_LAST_NUMBER: Situation = situation(
    "ends-at-the-last-number",
    ["the best walk ends at the number N²", "답이 되는 경로가 N²에서 끝날 때"],
    [
        "the numbers go up to N², and the walk that ends there counts like any other.",
        "수는 N²까지 있고, N²에서 끝나는 경로도 빠뜨리지 않고 비교합니다.",
    ],
);
static MIDDLE_IS_MET_FIRST: Situation = situation(
    "middle-is-met-first",
    [
        "row by row, a later room of the best walk comes before its first",
        "답이 되는 경로의 중간 방이 입력에서 출발 방보다 먼저 나올 때",
    ],
    [
        "a walk may go through rooms that another start has visited already.",
        "다른 방에서 출발했을 때 이미 지난 방도 다시 지날 수 있습니다.",
    ],
);
static LARGER_NUMBER_AHEAD: Situation = situation(
    "larger-number-ahead",
    [
        "the best walk ends next to a number that is larger by more than 1",
        "답이 되는 경로의 마지막 방 옆에 그보다 2 이상 큰 수가 있을 때",
    ],
    ["the next room's number must be exactly 1 more.", "다음 방에 적힌 수는 정확히 1만큼 커야 합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &ROOMS_ARE_COUNTED,
    &NO_MOVE,
    &TIE,
    &TIE_IN_READING_ORDER,
    &ENDS_AT_THE_LAST_NUMBER,
    &MIDDLE_IS_MET_FIRST,
    &LARGER_NUMBER_AHEAD,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_a_board(notes: &mut Notes, case: usize, board: &Grid<i64>, places: &[Cell], best: Walk) {
    let room_of = |number: usize| places[number - 1];
    let (first_room, last_room) = (room_of(best.first), room_of(best.last()));
    let mut findings = Findings::new(notes, best, places.len()).in_case(case);
    findings.witness(|| {
        let (first, last, start) = (best.first, best.last(), place(first_room));
        let (en, ko) = in_both(&start);
        text!(
            "the walk starts at {en}, and has the numbers {first} to {last}.",
            "{ko}에서 출발해 {first}부터 {last}까지 지납니다."
        )
    });
    findings.meets_always(&ROOMS_ARE_COUNTED);
    findings.meets_if(&NO_MOVE, best.rooms == 1, ["every walk has one room", "어디서 출발해도 방 하나뿐입니다"]);

    let rivals: Vec<Walk> = walks(places, are_neighbours).filter(|walk| walk.rooms == best.rooms).collect();
    let rival = rivals.get(1).map(|walk| room_of(walk.first));
    findings.meets_at(&TIE, rival, ["the walk from <1> is just as long", "<1>에서 출발해도 개수가 같습니다"]);
    findings.compare(&TIE_IN_READING_ORDER, || {
        rivals.iter().copied().min_by_key(|walk| room_of(walk.first)).unwrap_or(best)
    });

    let at_the_top = (best.last() == places.len()).then_some(last_room);
    findings.meets_at(&ENDS_AT_THE_LAST_NUMBER, at_the_top, ["it ends at <1>", "<1>에서 끝납니다"]);
    let met_first = (best.first..=best.last()).map(room_of).min().filter(|&room| room != first_room);
    findings.meets_at(&MIDDLE_IS_MET_FIRST, met_first, ["<1> is on the walk", "<1>이 경로 위에 있습니다"]);
    let larger = board.neighbours(last_room).find(|&next| board[next] > board[last_room]);
    findings.meets_at(&LARGER_NUMBER_AHEAD, larger, ["the walk cannot go on to <1>", "<1>로는 이동할 수 없습니다"]);
    compare_other_moves(&mut findings, |moves| {
        let can_move = |from, to| moves.leaving(from, board.size()).any(|next| next == to);
        walks(places, can_move).min_by_key(|walk| Reverse(walk.rooms)).unwrap_or(best)
    });
}
