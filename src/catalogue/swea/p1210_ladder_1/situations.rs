//! Which rungs the walk to the goal crosses, and which edges of the board it touches.

use super::{Crossing, LAST, Ladder, SIDE, end_of};
use crate::catalogue::shared::findings::Findings;
use crate::message::cut_list;
use crate::problem::situation::{Notes, Situation, Spread, situation};

const MOST_POLES_TOLD: usize = 12;

static START_IS_PRINTED: Situation = situation(
    "start-is-printed",
    ["the start is printed", "출발점을 출력할 때"],
    [
        "each of the ten cases begins with its number. Print #t, a space and the start's column, counted from 0.",
        "10개의 케이스는 각각 번호로 시작합니다. #t와 공백 뒤에 0부터 센 출발점의 열을 출력합니다.",
    ],
)
.met_by(Spread::All);
static NO_RUNG: Situation = situation(
    "no-rung",
    ["the walk to the goal meets no rung", "도착점까지 가로선을 하나도 만나지 않을 때"],
    ["the start is then the top of the goal's own pole.", "이때는 도착점이 있는 막대의 맨 위가 출발점입니다."],
);
static CROSSES_LEFT: Situation = situation(
    "crosses-left",
    ["the walk down crosses a rung to the left", "내려가다가 가로선을 왼쪽으로 건널 때"],
    [
        "a rung on either side comes before going on, and is followed to its end without turning back.",
        "어느 쪽이든 가로선이 있으면 먼저 건너고, 되돌아가지 않고 끝까지 갑니다.",
    ],
);
static CROSSES_RIGHT: Situation = situation(
    "crosses-right",
    ["the walk down crosses a rung to the right", "내려가다가 가로선을 오른쪽으로 건널 때"],
    [
        "a rung on either side comes before going on, and is followed to its end without turning back.",
        "어느 쪽이든 가로선이 있으면 먼저 건너고, 되돌아가지 않고 끝까지 갑니다.",
    ],
);
static ON_THE_FIRST_POLE: Situation = situation(
    "on-the-first-pole",
    ["the walk uses the pole at x = 0", "x = 0인 막대를 지날 때"],
    [
        "that pole is part of the ladder, and nothing lies left of it. An index of -1 is no cell.",
        "그 막대도 사다리의 일부이고, 그 왼쪽에는 칸이 없습니다. 인덱스가 -1인 칸은 없습니다.",
    ],
);
static ON_THE_LAST_POLE: Situation = situation(
    "on-the-last-pole",
    ["the walk uses the pole at x = 99", "x = 99인 막대를 지날 때"],
    [
        "that pole is part of the ladder, and nothing lies right of it.",
        "그 막대도 사다리의 일부이고, 그 오른쪽에는 칸이 없습니다.",
    ],
);
static RUNG_BELOW_THE_TOP: Situation = situation(
    "rung-below-the-top",
    ["the walk crosses a rung just below the top row", "위에서 두 번째 행의 가로선을 건널 때"],
    ["the walk runs through every row, so that rung is crossed too.", "모든 행을 지나므로 그 가로선도 건넙니다."],
);
static RUNG_ABOVE_THE_GOAL: Situation = situation(
    "rung-above-the-goal",
    ["the walk crosses a rung just above the bottom row", "아래에서 두 번째 행의 가로선을 건널 때"],
    [
        "that rung is crossed too, and the 2 below it is part of its pole.",
        "그 가로선도 건너고, 그 아래의 2도 막대의 일부입니다.",
    ],
);
static RUNGS_IN_A_ROW: Situation = situation(
    "rungs-in-a-row",
    ["the walk crosses rungs in two neighbouring rows", "이웃한 두 행에서 잇달아 가로선을 건널 때"],
    [
        "after a rung the walk moves just one row, and looks to both sides again.",
        "가로선을 건넌 뒤에는 한 행만 움직이고 다시 양옆을 살핍니다.",
    ],
)
.stored(&["1\n2\n5\n9\n2\n40 1\n41 6\n9\n"]);
static SHORTEST_RUNG: Situation = situation(
    "shortest-rung",
    ["the walk crosses between poles that are only 2 apart", "간격이 2인 두 막대 사이를 건널 때"],
    ["a rung may have just one cell between its poles.", "가로선은 두 막대 사이의 한 칸뿐일 수도 있습니다."],
);
static BACK_TO_A_POLE: Situation = situation(
    "back-to-a-pole",
    ["the walk comes back to a pole that it has left", "떠났던 막대로 다시 돌아올 때"],
    ["a walk may use a pole more than once, in different rows.", "행이 다르면 같은 막대를 여러 번 지날 수 있습니다."],
);
static DIRECTION_MATTERS: Situation = situation(
    "direction-matters",
    ["walking down from the goal's column would change the answer", "도착점의 열에서 아래로 내려가면 답이 달라질 때"],
    [
        "the answer is the start that leads to the 2, so a walk from the 2 must go upwards.",
        "2에 도착하는 출발점이 답이므로, 2에서 시작한다면 위로 올라가야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &START_IS_PRINTED,
    &NO_RUNG,
    &CROSSES_LEFT,
    &CROSSES_RIGHT,
    &ON_THE_FIRST_POLE,
    &ON_THE_LAST_POLE,
    &RUNG_BELOW_THE_TOP,
    &RUNG_ABOVE_THE_GOAL,
    &RUNGS_IN_A_ROW,
    &SHORTEST_RUNG,
    &BACK_TO_A_POLE,
    &DIRECTION_MATTERS,
];

/// The climb is the walk backwards, from the goal up.
pub(super) fn of_a_climb(notes: &mut Notes, case: usize, ladder: &Ladder, climb: &[Crossing]) {
    let goal = ladder.goal;
    let mut findings = Findings::new(notes, end_of(climb, goal), SIDE).in_case(case);
    findings.meets_always(&START_IS_PRINTED);
    findings.witness(|| {
        let poles = climb.iter().rev().map(|crossing| crossing.to).chain([goal]);
        let poles = cut_list(poles.map(|pole| pole.to_string()), MOST_POLES_TOLD, " → ");
        text!("from the top, the walk follows x = {poles}.", "맨 위에서부터 x = {poles} 순서로 내려갑니다.")
    });
    findings.meets_if(&NO_RUNG, climb.is_empty(), ["the walk goes straight down", "곧장 아래로 내려갑니다"]);
    findings.compare(&DIRECTION_MATTERS, || end_of(&ladder.walk(goal, 0..SIDE), goal));

    for (situation, edge) in [(&ON_THE_FIRST_POLE, 0), (&ON_THE_LAST_POLE, LAST)] {
        let mut arrivals = [(LAST, goal)].into_iter().chain(climb.iter().map(|crossing| (crossing.row, crossing.to)));
        let found = arrivals.find(|&(_, column)| column == edge);
        findings.meets_at(situation, found, ["the walk passes <1>", "<1>을 지납니다"]);
    }
    for (index, &crossing @ Crossing { row, from, to }) in climb.iter().enumerate() {
        let below = &climb[..index];
        let tests = [
            (&CROSSES_LEFT, from < to),
            (&CROSSES_RIGHT, from > to),
            (&RUNG_BELOW_THE_TOP, row == 1),
            (&RUNG_ABOVE_THE_GOAL, row == LAST - 1),
            (&RUNGS_IN_A_ROW, below.last().is_some_and(|other| other.row == row + 1)),
            (&SHORTEST_RUNG, crossing.length() == 2),
            (&BACK_TO_A_POLE, below.iter().any(|other| other.from == to)),
        ];
        let what = || text!("the walk down crosses from <1> to <2>", "내려가면서 <1>에서 <2>로 건넙니다");
        for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
            findings.meets(situation, &[(row, to), (row, from)], what);
        }
    }
}
