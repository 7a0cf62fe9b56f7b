//! Who is fetched next, cells that serve twice, and each way in which the work ends.

use super::{City, Failure, Passenger};
use crate::grid::Cell;
use crate::grid::toolkit::Distances;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static NEAREST_IS_CHOSEN: Situation = situation(
    "nearest-is-chosen",
    ["the taxi looks for the nearest passenger", "가장 가까운 승객을 찾을 때"],
    [
        "distances are those of the shortest ways round the walls, from where the taxi is now.",
        "거리는 지금 택시가 있는 칸에서 벽을 피해 가는 최단 거리입니다.",
    ],
)
.met_by(Spread::All);
static ALL_DELIVERED: Situation = situation(
    "all-delivered",
    ["every passenger is delivered", "모든 승객을 데려다줄 때"],
    [
        "each step uses 1 fuel, and a delivery gives back twice what was used with the passenger aboard.",
        "한 칸마다 연료를 1 쓰고, 데려다주면 승객을 태우고 쓴 연료의 두 배를 채웁니다.",
    ],
);
static PASSENGER_AT_THE_TAXI: Situation = situation(
    "passenger-at-the-taxi",
    ["a passenger waits in the taxi's own cell", "택시가 있는 칸에 승객이 있을 때"],
    ["that passenger is at distance 0, and is taken first.", "그 승객은 거리가 0이므로 가장 먼저 태웁니다."],
);
static TIE_BY_ROW: Situation = situation(
    "tie-by-row",
    ["passengers in different rows tie for nearest", "가장 가까운 승객이 여럿이고 서로 행이 다를 때"],
    [
        "of all the nearest, the taxi takes the topmost, which need not be the first that a search finds.",
        "가장 가까운 승객을 모두 찾아 그중 가장 위의 승객을 태웁니다. 탐색이 처음 만난 승객이 아닐 수 있습니다.",
    ],
);
static TIE_BY_COLUMN: Situation = situation(
    "tie-by-column",
    ["the topmost of the nearest passengers share a row", "가장 가까운 승객 중 가장 위에 있는 승객이 여럿일 때"],
    ["of those the taxi takes the leftmost.", "그중 가장 왼쪽의 승객을 태웁니다."],
);
static SHARED_GOAL: Situation = situation(
    "shared-goal",
    ["two passengers have the same goal", "두 승객의 목적지가 같을 때"],
    [
        "only the starts all differ, so one cell may be the goal of several.",
        "서로 다른 것은 출발지뿐이므로 한 칸이 여러 승객의 목적지일 수 있습니다.",
    ],
);
static GOAL_IS_A_START: Situation = situation(
    "goal-is-a-start",
    ["one passenger's goal is another's start", "한 승객의 목적지가 다른 승객의 출발지일 때"],
    [
        "a cell may be both, and a delivery there leaves the other passenger waiting.",
        "한 칸이 둘 다일 수 있고, 그 칸에 승객을 내려 주어도 기다리던 승객은 그대로 있습니다.",
    ],
);
static ARRIVES_EMPTY: Situation = situation(
    "arrives-empty",
    ["the fuel reaches 0 just at a goal", "목적지에 닿는 순간 연료가 0이 될 때"],
    ["that is a delivery, and the tank is refilled.", "이때는 실패가 아니며 연료를 채웁니다."],
);
static NO_FUEL_TO_FETCH: Situation = situation(
    "no-fuel-to-fetch",
    ["the fuel runs out on the way to a passenger", "승객에게 가는 길에 연료가 떨어질 때"],
    [
        "the way to a passenger uses fuel too, and running out makes the answer -1.",
        "승객에게 갈 때도 연료를 쓰고, 모자라면 답은 -1입니다.",
    ],
);
static NO_FUEL_TO_DELIVER: Situation = situation(
    "no-fuel-to-deliver",
    ["the fuel runs out with a passenger aboard", "승객을 태우고 가다가 연료가 떨어질 때"],
    [
        "the fuel must last to the goal before any is given back, or the answer is -1.",
        "채우기 전의 연료로 목적지까지 가야 하고, 모자라면 답은 -1입니다.",
    ],
);
static NO_WAY_TO_A_PASSENGER: Situation = situation(
    "no-way-to-a-passenger",
    ["walls cut off all the passengers who are left", "벽에 막혀 남은 승객 누구에게도 갈 수 없을 때"],
    ["unless everyone is delivered, the answer is -1.", "한 명이라도 데려다주지 못하면 답은 -1입니다."],
);
static NO_WAY_TO_THE_GOAL: Situation = situation(
    "no-way-to-the-goal",
    ["walls cut a passenger off from the goal", "벽에 막혀 태운 승객의 목적지로 갈 수 없을 때"],
    [
        "a goal need not be within reach, and the answer is then -1.",
        "목적지로 가는 길이 없을 수도 있고, 이때 답은 -1입니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &NEAREST_IS_CHOSEN,
    &ALL_DELIVERED,
    &PASSENGER_AT_THE_TAXI,
    &TIE_BY_ROW,
    &TIE_BY_COLUMN,
    &SHARED_GOAL,
    &GOAL_IS_A_START,
    &ARRIVES_EMPTY,
    &NO_FUEL_TO_FETCH,
    &NO_FUEL_TO_DELIVER,
    &NO_WAY_TO_A_PASSENGER,
    &NO_WAY_TO_THE_GOAL,
];

fn in_ride(ride: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in ride {ride}", "{ride}번째 운행에서"))
}

pub(super) fn of_the_start(notes: &mut Notes, city: &City) {
    notes.meets(&NEAREST_IS_CHOSEN, || {
        Sighting::new(text!("the taxi first looks from <1>", "택시는 처음에 <1>에서 승객을 찾습니다"), [city.taxi])
    });
    let mut is_a_goal = city.map.map(|_| false);
    for &Passenger { goal, .. } in &city.waiting {
        if std::mem::replace(&mut is_a_goal[goal], true) {
            notes.meets(&SHARED_GOAL, || {
                Sighting::new(text!("several passengers go to <1>", "여러 승객이 <1>로 갑니다"), [goal])
            });
        }
    }
    if let Some(passenger) = city.waiting.iter().find(|passenger| is_a_goal[passenger.start]) {
        notes.meets(&GOAL_IS_A_START, || {
            Sighting::new(text!("<1> is a start and a goal", "<1>은 출발지이면서 목적지입니다"), [passenger.start])
        });
    }
}

pub(super) fn of_a_choice(
    notes: &mut Notes,
    ride: usize,
    city: &City,
    distances: &Distances,
    chosen: Passenger,
    steps: usize,
) {
    if steps == 0 {
        notes.meets(&PASSENGER_AT_THE_TAXI, || {
            in_ride(
                ride,
                text!("the taxi and a passenger are both at <1>", "택시와 승객이 모두 <1>에 있습니다"),
                [chosen.start],
            )
        });
    }
    for other in city.waiting.iter().filter(|&&other| other != chosen && distances.to(other.start) == Some(steps)) {
        let tie = if other.start.0 == chosen.start.0 { &TIE_BY_COLUMN } else { &TIE_BY_ROW };
        notes.meets(tie, || {
            in_ride(
                ride,
                text!(
                    "the passengers at <1> and <2> are both {steps} away",
                    "<1>과 <2>의 승객이 모두 {steps}칸 거리입니다"
                ),
                [chosen.start, other.start],
            )
        });
    }
}

pub(super) fn of_a_delivery(notes: &mut Notes, ride: usize, city: &City, on_arrival: usize) {
    if on_arrival == 0 {
        notes.meets(&ARRIVES_EMPTY, || {
            in_ride(ride, text!("the taxi reaches <1> with no fuel", "<1>에 도착했을 때 연료가 0입니다"), [city.taxi])
        });
    }
}

pub(super) fn of_a_failure(notes: &mut Notes, ride: usize, city: &City, failure: Failure) {
    let fuel = city.fuel;
    let no_way = |cell| {
        in_ride(ride, text!("no way leads from <2> to <1>", "<2>에서 <1>로 가는 길이 없습니다"), [cell, city.taxi])
    };
    let too_far = |cell, steps| {
        in_ride(
            ride,
            text!("<1> is {steps} away, and the fuel is {fuel}", "<1>까지 {steps}칸인데 연료는 {fuel}입니다"),
            [cell],
        )
    };
    match failure {
        Failure::PassengersCutOff => notes.meets(&NO_WAY_TO_A_PASSENGER, || no_way(city.waiting[0].start)),
        Failure::GoalCutOff { goal } => notes.meets(&NO_WAY_TO_THE_GOAL, || no_way(goal)),
        Failure::NoFuelToFetch { start, steps } => notes.meets(&NO_FUEL_TO_FETCH, || too_far(start, steps)),
        Failure::NoFuelToDeliver { goal, steps } => notes.meets(&NO_FUEL_TO_DELIVER, || too_far(goal, steps)),
    }
}

pub(super) fn of_success(notes: &mut Notes, city: &City) {
    let fuel = city.fuel;
    notes.meets(&ALL_DELIVERED, || {
        Sighting::new(
            text!("the last ride ends at <1>, with {fuel} fuel", "마지막 운행이 <1>에서 끝나고 연료는 {fuel}입니다"),
            [city.taxi],
        )
    });
}
