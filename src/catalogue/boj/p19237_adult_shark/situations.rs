//! How smells steer the sharks, how sharks meet, and the limit of 1000 seconds.

use itertools::Itertools;

use super::{MOST_SECONDS, Sea, Shark};
use crate::grid::Cell;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const LIFETIME: [&str; 2] = [
    "a smell counts for the k moves after it is left, and is gone for the next.",
    "냄새는 뿌린 뒤 k번의 이동까지 남아 있고, 그다음 이동에는 없습니다.",
];
const TIME_LIMIT: [&str; 2] =
    ["1000 seconds is still an answer, and 1001 is not.", "1000초까지는 답이 되고, 1001초부터는 -1입니다."];

static SHARKS_MOVE: Situation = situation(
    "sharks-move",
    ["the sharks move", "상어가 움직일 때"],
    [
        "all take at once their first cell with no smell, by the line for the way they face, and then face that way.",
        "상어마다 보는 방향에 따른 우선순위대로 냄새 없는 칸을 골라 동시에 움직이고, 움직인 방향을 보게 됩니다.",
    ],
)
.met_by(Spread::All);
static SHARKS_MEET: Situation = situation(
    "sharks-meet",
    ["sharks meet in one cell", "상어들이 한 칸에서 만날 때"],
    [
        "a cell that was free may be chosen by several. The lowest number stays, and only it leaves a smell there.",
        "비어 있던 칸은 여러 상어가 고를 수 있습니다. 번호가 가장 작은 상어만 남아 냄새를 뿌립니다.",
    ],
);
static SEVERAL_DRIVEN_OUT: Situation = situation(
    "several-driven-out",
    ["several sharks are driven out in one second", "같은 초에 상어 여러 마리가 쫓겨날 때"],
    ["in every cell, all but the lowest number go.", "칸마다 번호가 가장 작은 상어를 빼고 모두 쫓겨납니다."],
);
static BACK_TO_ITS_SMELL: Situation = situation(
    "back-to-its-smell",
    ["a shark has no neighbouring cell without a smell", "상어의 이웃 칸에 모두 냄새가 있을 때"],
    [
        "it then moves to a cell with its own smell, which becomes fresh again.",
        "이때는 자기 냄새가 있는 칸으로 가고, 그 칸에 냄새를 새로 뿌립니다.",
    ],
);
static SEVERAL_OWN_SMELLS: Situation = situation(
    "several-own-smells",
    ["a shark must choose among several cells with its own smell", "자기 냄새가 있는 여러 칸 중에서 골라야 할 때"],
    [
        "the same priorities decide, so it takes the first, which need not be the cell that it came from.",
        "이때도 우선순위가 가장 높은 칸으로 가며, 그 칸이 방금 있던 칸이 아닐 수도 있습니다.",
    ],
);
static FREE_BEFORE_OWN: Situation = situation(
    "free-before-own",
    [
        "a shark passes over its own smell for a free cell of lower priority",
        "자기 냄새가 있는 칸의 우선순위가 더 높은데도 냄새 없는 칸으로 갈 때",
    ],
    [
        "any cell with no smell comes before every cell with its own.",
        "냄새가 없는 칸이 하나라도 있으면 자기 냄새가 있는 칸보다 먼저입니다.",
    ],
);
static SMELL_IN_ITS_LAST_SECOND: Situation = situation(
    "smell-in-its-last-second",
    ["a smell that is about to vanish turns a shark away", "곧 사라질 냄새 때문에 상어가 다른 칸으로 갈 때"],
    LIFETIME,
);
static SMELL_JUST_GONE: Situation = situation(
    "smell-just-gone",
    ["a shark enters a cell whose smell has just vanished", "냄새가 막 사라진 칸에 상어가 들어갈 때"],
    LIFETIME,
);
static SMELL_OF_THE_DEPARTED: Situation = situation(
    "smell-of-the-departed",
    [
        "the smell of a shark that was driven out turns another away",
        "쫓겨난 상어의 냄새 때문에 다른 상어가 방향을 바꿀 때",
    ],
    [
        "the smells of a shark that was driven out stay, and fade as usual.",
        "쫓겨난 상어의 냄새도 남아 있다가 제때 사라집니다.",
    ],
);
static NEVER_ALONE: Situation = situation(
    "never-alone",
    ["several sharks are left after 1000 seconds", "1000초가 지나도 상어가 여러 마리 남을 때"],
    ["the answer is then -1.", "이때 답은 -1입니다."],
);
static ALONE_JUST_IN_TIME: Situation = situation(
    "alone-just-in-time",
    ["shark 1 is alone after exactly 1000 seconds", "정확히 1000초에 1번 상어만 남을 때"],
    TIME_LIMIT,
)
.stored(&[
    "3 2 996\n0 0 1\n0 0 0\n2 0 0\n1 3\n2 3 4 1\n2 4 1 3\n3 4 1 2\n4 3 1 2\n2 4 1 3\n3 2 4 1\n4 2 3 1\n2 3 1 4\n",
    "4 2 998\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 2 0 0\n4 2\n3 2 4 1\n3 4 2 1\n3 4 1 2\n3 4 2 1\n3 1 2 4\n1 2 3 4\n\
     2 1 3 4\n2 4 3 1\n",
    "4 2 998\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 2\n3 2\n4 2 3 1\n1 3 4 2\n3 4 2 1\n3 2 1 4\n1 4 3 2\n1 2 3 4\n\
     1 4 3 2\n2 1 3 4\n",
]);
static ALONE_TOO_LATE: Situation = situation(
    "alone-too-late",
    ["shark 1 would be alone after 1001 seconds", "1001초에야 1번 상어만 남을 때"],
    TIME_LIMIT,
)
.stored(&[
    "3 2 996\n0 0 2\n0 0 0\n1 0 0\n2 4\n1 2 4 3\n1 3 2 4\n1 3 4 2\n4 1 3 2\n4 1 3 2\n4 1 3 2\n3 4 2 1\n2 1 3 4\n",
    "4 2 996\n0 0 0 0\n0 0 0 0\n2 0 0 0\n0 0 0 1\n1 3\n3 1 2 4\n1 2 3 4\n2 4 1 3\n1 3 2 4\n2 4 3 1\n3 2 1 4\n\
     3 1 2 4\n4 3 2 1\n",
    "3 2 996\n0 0 1\n0 2 0\n0 0 0\n4 3\n4 1 2 3\n3 1 2 4\n1 3 4 2\n1 4 2 3\n3 1 2 4\n4 2 3 1\n3 1 2 4\n4 3 1 2\n",
]);

pub(crate) static ALL: &[&Situation] = &[
    &SHARKS_MOVE,
    &SHARKS_MEET,
    &SEVERAL_DRIVEN_OUT,
    &BACK_TO_ITS_SMELL,
    &SEVERAL_OWN_SMELLS,
    &FREE_BEFORE_OWN,
    &SMELL_IN_ITS_LAST_SECOND,
    &SMELL_JUST_GONE,
    &SMELL_OF_THE_DEPARTED,
    &NEVER_ALONE,
    &ALONE_JUST_IN_TIME,
    &ALONE_TOO_LATE,
];

/// These belong to the step before the move, which shows the smells that the sharks go by.
pub(super) fn of_the_choices(notes: &mut Notes, sea: &Sea, moved: &[Shark]) {
    for (shark, after) in sea.sharks.iter().zip(moved) {
        of_a_choice(notes, sea, shark, after.cell);
    }
}

fn of_a_choice(notes: &mut Notes, sea: &Sea, shark: &Shark, to: Cell) {
    let (number, second) = (shark.number, sea.seconds + 1);
    let goes = || {
        Sighting::new(
            text!("shark {number} goes from <2> to <1>", "{number}번 상어가 <2>에서 <1>로 갑니다"),
            [to, shark.cell],
        )
        .in_second(second)
    };
    notes.meets(&SHARKS_MOVE, goes);
    let is_free = sea.smell_at(to).is_none();
    if sea.smells[to].is_some_and(|smell| sea.age_of(smell) == sea.lifetime) {
        notes.meets(&SMELL_JUST_GONE, goes);
    }
    if !is_free {
        notes.meets(&BACK_TO_ITS_SMELL, goes);
    }
    // A shark that falls back on its own smell has tried every neighbour.
    let tried = sea.moves_of(shark).map(|(_, cell)| cell).take_while(|&cell| !is_free || cell != to);
    for (cell, smell) in tried.filter(|&cell| cell != to).filter_map(|cell| Some((cell, sea.smell_at(cell)?))) {
        let avoids = || {
            Sighting::new(
                text!("shark {number} goes to <2>, and not to <1>", "{number}번 상어가 <1>이 아니라 <2>로 갑니다"),
                [cell, to],
            )
            .in_second(second)
        };
        if smell.owner == number {
            notes.meets(if is_free { &FREE_BEFORE_OWN } else { &SEVERAL_OWN_SMELLS }, avoids);
        }
        if sea.age_of(smell) + 1 == sea.lifetime {
            notes.meets(&SMELL_IN_ITS_LAST_SECOND, avoids);
        }
        if sea.sharks.binary_search_by_key(&smell.owner, |other| other.number).is_err() {
            notes.meets(&SMELL_OF_THE_DEPARTED, avoids);
        }
    }
}

pub(super) fn of_the_arrivals(notes: &mut Notes, sea: &Sea, moved: &[Shark]) {
    let second = sea.seconds;
    if notes.has_all_boards {
        let mut board = sea.smells.map(|_| 0);
        sea.sharks.iter().for_each(|shark| board[shark.cell] = shark.number);
        notes.board(&board, || text!("after second {second}", "{second}초 뒤"));
    }
    let driven_out = moved.iter().filter(|shark| sea.smells[shark.cell].is_some_and(|it| it.owner != shark.number));
    for (earlier, &Shark { number, cell, .. }) in driven_out.enumerate() {
        notes.meets(&SHARKS_MEET, || {
            Sighting::new(text!("shark {number} is driven out at <1>", "{number}번 상어가 <1>에서 쫓겨납니다"), [cell])
                .in_second(second)
        });
        if earlier > 0 {
            notes.meets(&SEVERAL_DRIVEN_OUT, || {
                Sighting::new(
                    text!("shark {number} is driven out too, at <1>", "{number}번 상어도 <1>에서 쫓겨납니다"),
                    [cell],
                )
                .in_second(second)
            });
        }
    }
}

pub(super) fn of_the_end(notes: &mut Notes, sea: &Sea) {
    let left = sea.sharks.len();
    let count = || {
        Sighting::new(
            text!("the sharks that are left number {left}", "남은 상어는 {left}마리입니다"),
            sea.sharks.iter().map(|shark| shark.cell),
        )
        .in_second(sea.seconds)
    };
    if left > 1 {
        notes.meets(&NEVER_ALONE, count);
        if sea.moved_sharks().is_ok_and(|moved| moved.iter().map(|shark| shark.cell).all_equal()) {
            notes.meets(&ALONE_TOO_LATE, count);
        }
    } else if sea.seconds == MOST_SECONDS {
        notes.meets(&ALONE_JUST_IN_TIME, count);
    }
}
