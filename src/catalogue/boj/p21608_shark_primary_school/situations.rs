//! Which of the four rules picks a seat, and the steps of the satisfaction.

use super::{Offer, Room};
use crate::grid::Grid;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const SCALE: [&str; 2] = [
    "0, 1, 2, 3 and 4 friends give 0, 1, 10, 100 and 1000, counted when all are seated.",
    "모두 앉은 뒤에 세며, 좋아하는 학생이 0, 1, 2, 3, 4명이면 만족도는 0, 1, 10, 100, 1000입니다.",
];

static STUDENT_SITS: Situation = situation(
    "student-sits",
    ["a student takes a seat", "학생이 자리를 정할 때"],
    [
        "a student takes the seat with most friends next to it, then most free seats, then the topmost and leftmost.",
        "옆에 좋아하는 학생이 많은 자리, 옆에 빈자리가 많은 자리, 위쪽, 왼쪽 순으로 따져서 앉습니다.",
    ],
)
.met_by(Spread::All);
static FRIENDS_BEFORE_SPACE: Situation = situation(
    "friends-before-space",
    [
        "a seat with more friends wins against one with more free seats",
        "빈자리가 더 많은 자리 대신 좋아하는 학생이 많은 자리를 고를 때",
    ],
    [
        "free seats are compared only among the seats with the most friends.",
        "빈자리의 수는 좋아하는 학생이 가장 많은 자리끼리만 비교합니다.",
    ],
);
static SPACE_DECIDES: Situation = situation(
    "space-decides",
    [
        "free seats decide between seats that have friends next to them",
        "좋아하는 학생 옆의 자리 중에서 인접한 빈자리의 수로 자리가 정해질 때",
    ],
    [
        "of the seats with the most friends, the one with the most free seats next to it wins.",
        "좋아하는 학생의 수가 같으면 옆에 빈자리가 가장 많은 자리에 앉습니다.",
    ],
);
static ROW_DECIDES: Situation = situation(
    "row-decides",
    [
        "the best seats next to friends tie, and a lower one is farther left",
        "좋아하는 학생 옆에 조건이 같은 자리가 여럿이고, 아래쪽 자리가 더 왼쪽일 때",
    ],
    [
        "a tie goes to the topmost seat, and the column counts only after the row.",
        "조건이 같으면 가장 위의 자리이고, 열은 행이 같을 때만 봅니다.",
    ],
);
static COLUMN_DECIDES: Situation = situation(
    "column-decides",
    ["the best seats next to friends tie within one row", "좋아하는 학생 옆에 조건이 같은 자리가 한 행에 여럿 있을 때"],
    ["of tied seats in the topmost row, the leftmost wins.", "가장 위의 행에서도 여럿이면 가장 왼쪽 자리에 앉습니다."],
);
static NOTHING_NEXT_TO_IT: Situation = situation(
    "nothing-next-to-it",
    ["no free seat has a friend or a free seat next to it", "어느 빈자리의 옆에도 좋아하는 학생이나 빈자리가 없을 때"],
    [
        "a seat with 0 and 0 can be the best, so the student takes the first free one, and never a taken one.",
        "둘 다 0인 자리도 가장 좋은 자리일 수 있습니다. 이미 찬 자리가 아니라 첫 번째 빈자리에 앉습니다.",
    ],
);
static NO_FRIEND: Situation = situation(
    "no-friend",
    ["a student ends with no friend next to them", "어떤 학생의 옆에 좋아하는 학생이 한 명도 없을 때"],
    SCALE,
);
static THREE_FRIENDS: Situation = situation(
    "three-friends",
    ["a student ends next to just three friends", "어떤 학생의 옆에 좋아하는 학생이 정확히 세 명일 때"],
    SCALE,
);
static FOUR_FRIENDS: Situation = situation(
    "four-friends",
    ["a student ends next to all four friends", "어떤 학생의 옆에 좋아하는 학생 네 명이 모두 앉을 때"],
    SCALE,
);
static OUT_OF_ORDER: Situation = situation(
    "out-of-order",
    ["the students are not listed by their numbers", "학생이 번호 순서대로 주어지지 않을 때"],
    [
        "a line's first number says whose friends they are, and the lines give the order of sitting down.",
        "각 줄의 첫 수가 학생의 번호이고, 줄의 순서는 앉는 순서일 뿐입니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &STUDENT_SITS,
    &FRIENDS_BEFORE_SPACE,
    &SPACE_DECIDES,
    &ROW_DECIDES,
    &COLUMN_DECIDES,
    &NOTHING_NEXT_TO_IT,
    &NO_FRIEND,
    &THREE_FRIENDS,
    &FOUR_FRIENDS,
    &OUT_OF_ORDER,
];

pub(super) fn of_a_choice(notes: &mut Notes, room: &Room, best: Offer, offers: &[Offer]) {
    let (number, Offer { seat, friends, free }) = (room[best.seat], best);
    notes.board(room, || text!("after student {number} sits down", "{number}번 학생이 앉은 뒤"));
    let sits = || Sighting::new(text!("student {number} takes <1>", "{number}번 학생이 <1>에 앉습니다"), [seat]);
    notes.meets(&STUDENT_SITS, sits);
    if friends == 0 && free == 0 {
        notes.meets(&NOTHING_NEXT_TO_IT, sits);
    }
    let line = room.values().len() - offers.len() + 1;
    if number != line as i64 {
        notes.meets(&OUT_OF_ORDER, sits);
    }
    for other in offers.iter().filter(|other| other.seat != seat) {
        // Seats with no friends next to them tie in every input, so such a tie tells nothing.
        let is_tied = friends > 0 && (other.friends, other.free) == (friends, free);
        let case = if other.free > free {
            &FRIENDS_BEFORE_SPACE
        } else if is_tied && other.seat.0 == seat.0 {
            &COLUMN_DECIDES
        } else if is_tied && other.seat.1 < seat.1 {
            &ROW_DECIDES
        } else if friends > 0 && other.friends == friends && other.seat < seat {
            &SPACE_DECIDES
        } else {
            continue;
        };
        notes.meets(case, || {
            Sighting::new(
                text!("student {number} takes <1>, and not <2>", "{number}번 학생이 <2>이 아니라 <1>에 앉습니다"),
                [seat, other.seat],
            )
        });
    }
}

pub(super) fn of_the_end(notes: &mut Notes, room: &Room, friends: &Grid<usize>) {
    for (case, count) in [(&NO_FRIEND, 0), (&THREE_FRIENDS, 3), (&FOUR_FRIENDS, 4)] {
        if let Some(&seat) = friends.cells_holding(count).first() {
            let number = room[seat];
            notes.meets(case, || {
                Sighting::new(
                    text!(
                        "student {number} at <1> is next to {count} friends",
                        "<1>의 {number}번 학생 옆에는 좋아하는 학생이 {count}명입니다"
                    ),
                    [seat],
                )
            });
        }
    }
}
