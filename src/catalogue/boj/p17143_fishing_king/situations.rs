//! What is caught, how sharks turn at the walls, and how they meet.

use super::{Sea, Shark, lane, sharks_in, swim};
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static ANGLER_FISHES: Situation = situation(
    "angler-fishes",
    ["the angler fishes a column", "낚시왕이 한 열에서 낚시할 때"],
    [
        "each second he fishes the next column, from column 1 on, before the sharks swim. The sizes are added up.",
        "1열부터 매초 한 열씩, 상어가 움직이기 전에 낚시하고 잡은 상어의 크기를 더합니다.",
    ],
)
.met_by(Spread::All);
static EMPTY_COLUMN: Situation = situation(
    "empty-column",
    ["the angler's column has no shark", "낚시왕이 선 열에 상어가 없을 때"],
    [
        "he catches nothing then, and the sharks still swim. There may be no sharks at all.",
        "아무것도 잡지 못해도 상어는 움직입니다. 상어가 처음부터 없을 수도 있습니다.",
    ],
);
static SEVERAL_IN_THE_COLUMN: Situation = situation(
    "several-in-the-column",
    ["the angler's column has several sharks", "낚시왕이 선 열에 상어가 여러 마리 있을 때"],
    [
        "he catches only the one nearest to row 1, and it is gone.",
        "1행에 가장 가까운 한 마리만 잡고, 잡힌 상어는 사라집니다.",
    ],
);
static CATCH_IN_THE_LAST_COLUMN: Situation = situation(
    "catch-in-the-last-column",
    ["a shark is caught in the last column", "마지막 열에서 상어를 잡을 때"],
    ["he fishes all C columns, the last one too.", "마지막 열까지 C개의 열에서 모두 낚시합니다."],
);
static STILL_SHARK: Situation = situation(
    "still-shark",
    ["a shark has speed 0", "속력이 0인 상어가 있을 때"],
    [
        "it stays in its cell, where it can still eat, be eaten or be caught.",
        "제자리에 머물며, 그 칸에서 먹거나 먹히거나 잡힐 수 있습니다.",
    ],
);
static TURNS_IN_A_ROW: Situation = situation(
    "turns-in-a-row",
    ["a shark turns at the left or the right wall", "상어가 왼쪽이나 오른쪽 벽에서 돌아설 때"],
    [
        "3 is right and 4 is left. A shark turns round without losing a step, and keeps its new direction.",
        "3은 오른쪽, 4는 왼쪽입니다. 방향을 바꾸는 것은 이동 거리에 들어가지 않고, 바뀐 방향은 계속 유지됩니다.",
    ],
);
static TURNS_IN_A_COLUMN: Situation = situation(
    "turns-in-a-column",
    ["a shark turns at the top or the bottom wall", "상어가 위나 아래 벽에서 돌아설 때"],
    [
        "1 is up and 2 is down. A shark turns round without losing a step, and keeps its new direction.",
        "1은 위, 2는 아래입니다. 방향을 바꾸는 것은 이동 거리에 들어가지 않고, 바뀐 방향은 계속 유지됩니다.",
    ],
);
static STARTS_FACING_THE_WALL: Situation = situation(
    "starts-facing-the-wall",
    ["a shark sets off next to the wall that it faces", "상어가 바로 앞의 벽을 보고 출발할 때"],
    ["it turns round first, and then swims its whole distance.", "먼저 돌아선 뒤에 속력만큼 다 움직입니다."],
);
static ROUND_TRIP: Situation = situation(
    "round-trip",
    ["a shark is fast enough for a whole round trip in one second", "상어가 1초에 한 번 왕복할 만큼 빠를 때"],
    [
        "a round trip takes 2 × (C - 1) steps along a row, and 2 × (R - 1) along a column.",
        "한 번 왕복하는 거리는 가로로 2 × (C - 1)칸, 세로로 2 × (R - 1)칸입니다.",
    ],
);
static TAKES_A_VACATED_CELL: Situation = situation(
    "takes-a-vacated-cell",
    [
        "a shark ends in a cell that another leaves in the same second",
        "다른 상어가 같은 초에 떠나는 칸에 상어가 도착할 때",
    ],
    [
        "all sharks swim at once, each just once, and they meet only where they end.",
        "모든 상어는 동시에 한 번씩 움직이고, 도착한 칸에서만 만납니다.",
    ],
);
static SHARKS_MEET: Situation = situation(
    "sharks-meet",
    ["sharks end a second in one cell", "여러 상어가 한 칸에 도착할 때"],
    [
        "only the largest stays, with its own size, speed and direction.",
        "가장 큰 상어만 남고, 그 상어의 크기와 속력과 방향은 그대로입니다.",
    ],
);
static THREE_MEET: Situation = situation(
    "three-meet",
    ["three or more sharks end a second in one cell", "상어 세 마리 이상이 한 칸에 도착할 때"],
    ["the largest eats all the others.", "가장 큰 상어가 나머지를 모두 먹습니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &ANGLER_FISHES,
    &EMPTY_COLUMN,
    &SEVERAL_IN_THE_COLUMN,
    &CATCH_IN_THE_LAST_COLUMN,
    &STILL_SHARK,
    &TURNS_IN_A_ROW,
    &TURNS_IN_A_COLUMN,
    &STARTS_FACING_THE_WALL,
    &ROUND_TRIP,
    &TAKES_A_VACATED_CELL,
    &SHARKS_MEET,
    &THREE_MEET,
];

pub(super) fn of_fishing(notes: &mut Notes, column: usize, sea: &Sea, catch: Option<(Cell, Shark)>) {
    let second = column + 1;
    let Some((cell, Shark { size, .. })) = catch else {
        let nothing = || {
            Sighting::new(text!("column {second} has no shark", "{second}열에 상어가 없습니다"), []).in_second(second)
        };
        notes.meets(&ANGLER_FISHES, nothing);
        notes.meets(&EMPTY_COLUMN, nothing);
        return;
    };
    let caught = || {
        Sighting::new(
            text!("the shark of size {size} at <1> is caught", "<1>에서 크기가 {size}인 상어를 잡습니다"),
            [cell],
        )
        .in_second(second)
    };
    notes.meets(&ANGLER_FISHES, caught);
    if second == sea.cols() {
        notes.meets(&CATCH_IN_THE_LAST_COLUMN, caught);
    }
    if let Some(below) = (0..sea.rows()).map(|row| (row, column)).find(|&below| sea[below].is_some()) {
        notes.meets(&SEVERAL_IN_THE_COLUMN, || {
            Sighting::new(
                text!(
                    "the shark at <1> is caught, and not the one at <2>",
                    "<2>의 상어가 아니라 <1>의 상어를 잡습니다"
                ),
                [cell, below],
            )
            .in_second(second)
        });
    }
}

pub(super) fn of_swimming(notes: &mut Notes, second: usize, before: &Sea, after: &Sea) {
    notes.board(&after.map(|shark| shark.map_or(0, |shark| shark.size)), || {
        text!("after second {second}", "{second}초 뒤")
    });
    let mut arrivals = before.map(|_| 0);
    for (from, shark) in sharks_in(before) {
        let (to, _) = swim(before, from, shark);
        of_one_swim(notes, second, before, shark, [to, from]);
        arrivals[to] += 1;
    }
    for cell in before.cells().filter(|&cell| arrivals[cell] > 1) {
        let sharks = arrivals[cell];
        let meeting = || {
            Sighting::new(text!("{sharks} sharks end at <1>", "<1>에 상어 {sharks}마리가 모입니다"), [cell])
                .in_second(second)
        };
        notes.meets(&SHARKS_MEET, meeting);
        if sharks > 2 {
            notes.meets(&THREE_MEET, meeting);
        }
    }
}

fn of_one_swim(notes: &mut Notes, second: usize, sea: &Sea, shark: Shark, [to, from]: [Cell; 2]) {
    let speed = shark.speed;
    let swims = || {
        Sighting::new(
            text!(
                "the shark at <2>, with speed {speed}, ends at <1>",
                "<2>에 있던 속력 {speed}의 상어가 <1>에 도착합니다"
            ),
            [to, from],
        )
        .in_second(second)
    };
    let (behind, length) = lane(sea, from, shark.direction);
    if speed == 0 {
        notes.meets(&STILL_SHARK, swims);
    }
    if behind + speed > length {
        let is_in_a_row = matches!(shark.direction, Direction::Left | Direction::Right);
        notes.meets(if is_in_a_row { &TURNS_IN_A_ROW } else { &TURNS_IN_A_COLUMN }, swims);
        if behind == length {
            notes.meets(&STARTS_FACING_THE_WALL, swims);
        }
    }
    if speed >= 2 * length {
        notes.meets(&ROUND_TRIP, swims);
    }
    if notes.lacks(&TAKES_A_VACATED_CELL) && to != from && sea[to].is_some_and(|other| swim(sea, to, other).0 != to) {
        notes.meets(&TAKES_A_VACATED_CELL, swims);
    }
}
