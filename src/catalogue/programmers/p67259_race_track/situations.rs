//! Why the cheapest way into a cell need not be the best, and which moves a cheapest track needs.

use super::{Arrival, CORNER_COST, EMPTY, MOVE_COST, START, Tracks};
use crate::catalogue::shared::findings::in_both;
use crate::grid::toolkit::{Direction, moves_along};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static TRACK_IS_PRICED: Situation = situation(
    "track-is-priced",
    ["the cost of a track is worked out", "경주로의 비용을 계산할 때"],
    [
        "a move costs 100, and a corner 500 on top of that. The first move makes no corner.",
        "한 칸에 100원이고, 코너에는 500원이 추가로 듭니다. 첫 이동은 코너가 아닙니다.",
    ],
)
.met_by(Spread::All);
static DEARER_ARRIVAL_WINS: Situation = situation(
    "dearer-arrival-wins",
    [
        "the cheapest track enters some cell at more than that cell's least cost",
        "중간의 어떤 칸에 최소 비용보다 비싸게 들어가야 전체 비용이 가장 쌀 때",
    ],
    [
        "a dearer way into a cell may save a corner afterwards, so each cell needs a cost for each direction.",
        "더 비싸게 들어와도 다음 코너를 아낄 수 있으므로, 비용은 칸마다 방향별로 따로 기록해야 합니다.",
    ],
)
.stored(&["6\n0 0 0 0 0 1\n0 1 1 1 0 1\n0 0 1 0 0 0\n1 0 0 0 1 0\n1 1 1 0 1 1\n0 0 1 0 0 0\n"]);
static TIED_ARRIVALS: Situation = situation(
    "tied-arrivals",
    [
        "two ways into a cell cost the same, and keeping only one would change the answer",
        "같은 비용으로 한 칸에 들어오는 두 길 가운데 하나만 남기면 답이 달라질 때",
    ],
    [
        "ways that cost the same but come from different directions must both be followed.",
        "비용이 같아도 들어온 방향이 다르면 둘 다 이어서 탐색해야 합니다.",
    ],
);
static LONGER_IS_CHEAPER: Situation = situation(
    "longer-is-cheaper",
    ["every cheapest track has more moves than the shortest", "가장 싼 경주로가 가장 짧은 길보다 길 때"],
    [
        "the cost counts and not the length, so a longer track with fewer corners may win.",
        "길이가 아니라 비용을 비교하므로, 길어도 코너가 적은 경주로가 답일 수 있습니다.",
    ],
)
.stored(&[
    "7\n0 0 0 0 0 0 0\n0 0 1 1 1 1 0\n1 0 0 1 1 1 0\n1 1 0 0 1 1 0\n1 1 1 0 0 0 0\n1 1 1 1 0 1 1\n1 1 1 1 0 0 0\n",
]);
static MUST_START_DOWN: Situation = situation(
    "must-start-down",
    ["every cheapest track starts downwards", "아래로 출발해야만 최소 비용이 나올 때"],
    [
        "the first move may go right or down, and is no corner either way.",
        "첫 이동은 오른쪽이든 아래든 코너 비용이 없습니다.",
    ],
);
static MUST_START_RIGHT: Situation = situation(
    "must-start-right",
    ["every cheapest track starts to the right", "오른쪽으로 출발해야만 최소 비용이 나올 때"],
    [
        "the first move may go right or down, and is no corner either way.",
        "첫 이동은 오른쪽이든 아래든 코너 비용이 없습니다.",
    ],
);
static ENDS_DIFFER: Situation = situation(
    "ends-differ",
    [
        "the goal can be entered from above and from the left, at different costs",
        "도착점에 위에서 들어올 때와 왼쪽에서 들어올 때의 비용이 다를 때",
    ],
    [
        "the answer is the least over all directions in which the goal is entered.",
        "도착점에 들어오는 모든 방향 가운데 가장 싼 비용이 답입니다.",
    ],
);
static MUST_GO_UP: Situation = situation(
    "must-go-up",
    ["every cheapest track has a move up", "위로도 가야 최소 비용이 나올 때"],
    ["a track may go up, down, left or right.", "경주로는 상하좌우 어느 쪽으로든 이어질 수 있습니다."],
)
.stored(&["5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 1 1 0\n0 0 0 0 0\n"]);
static MUST_GO_LEFT: Situation = situation(
    "must-go-left",
    ["every cheapest track has a move left", "왼쪽으로도 가야 최소 비용이 나올 때"],
    ["a track may go up, down, left or right.", "경주로는 상하좌우 어느 쪽으로든 이어질 수 있습니다."],
);
static SEVERAL_CORNERS: Situation = situation(
    "several-corners",
    ["the cheapest track has more than one corner", "가장 싼 경주로에 코너가 둘 이상일 때"],
    [
        "each corner costs 500, whether it turns left or right.",
        "왼쪽으로 꺾든 오른쪽으로 꺾든 코너마다 500원이 듭니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &TRACK_IS_PRICED,
    &DEARER_ARRIVAL_WINS,
    &TIED_ARRIVALS,
    &LONGER_IS_CHEAPER,
    &MUST_START_DOWN,
    &MUST_START_RIGHT,
    &ENDS_DIFFER,
    &MUST_GO_UP,
    &MUST_GO_LEFT,
    &SEVERAL_CORNERS,
];

pub(super) fn of_the_track(notes: &mut Notes, board: &Grid<i64>, track: &[Arrival]) {
    let last = track[track.len() - 1];
    let (moves, cost) = (track.len(), last.cost);
    let corners = (cost - moves * MOVE_COST) / CORNER_COST;
    notes.witness(|| {
        let cells: Vec<Cell> = [START].into_iter().chain(track.iter().map(|arrival| arrival.cell)).collect();
        let way = moves_along(&cells);
        let (en, ko) = in_both(&way);
        text!("A cheapest track goes {en}. It costs {cost}.", "{ko} 순서로 놓는 경주로가 {cost}원으로 가장 쌉니다.")
    });
    let sum = || {
        let what = text!(
            "the cost is {moves} × {MOVE_COST} + {corners} × {CORNER_COST} = {cost}",
            "비용은 {moves} × {MOVE_COST} + {corners} × {CORNER_COST} = {cost}원입니다"
        );
        Sighting::new(what, [])
    };
    notes.meets(&TRACK_IS_PRICED, sum);
    if corners > 1 {
        notes.meets(&SEVERAL_CORNERS, sum);
    }
    for (situation, other) in costs_under_limits(notes, board, last) {
        if other != Some(cost) {
            notes.meets(situation, || otherwise(cost, other));
        }
    }
}

/// Each situation, with the least cost of a track that does without what it names.
fn costs_under_limits(notes: &mut Notes, board: &Grid<i64>, last: Arrival) -> Vec<(&'static Situation, Option<usize>)> {
    let mut cost_on = |board: &Grid<i64>, is_allowed: &dyn Fn(&Tracks, Arrival) -> bool| {
        notes.spend(Direction::ALL.len() * board.values().len());
        Some(Tracks::search(board, is_allowed).at_the_goal()?.cost)
    };
    let starts = |arrival: Arrival, direction| arrival.came_from.0 == START && arrival.direction() == direction;
    let steps = board.distances(&[START], EMPTY);
    let with_ties = cost_on(board, &|tracks, it| tracks.cheapest_at(it.cell).is_none_or(|best| best.cost == it.cost));
    let other_end = cost_on(board, &|_, it| (it.cell, it.heading) != (last.cell, last.heading));
    let mut costs = vec![
        (&DEARER_ARRIVAL_WINS, with_ties),
        (&LONGER_IS_CHEAPER, cost_on(board, &|_, it| steps.to(it.cell) > steps.to(it.came_from.0))),
        (&MUST_START_DOWN, cost_on(board, &|_, it| !starts(it, Direction::Down))),
        (&MUST_START_RIGHT, cost_on(board, &|_, it| !starts(it, Direction::Right))),
        (&MUST_GO_UP, cost_on(board, &|_, it| it.direction() != Direction::Up)),
        (&MUST_GO_LEFT, cost_on(board, &|_, it| it.direction() != Direction::Left)),
    ];
    if other_end.is_some() {
        costs.push((&ENDS_DIFFER, other_end));
    }
    if with_ties == Some(last.cost) {
        // With rows as columns, a tie is settled the other way.
        for board in [board, &board.with_rows_as_columns()] {
            costs.push((&TIED_ARRIVALS, cost_on(board, &|tracks, it| tracks.cheapest_at(it.cell).is_none())));
        }
    }
    costs
}

fn otherwise(cost: usize, other: Option<usize>) -> Sighting {
    let what = match other {
        Some(other) => text!(
            "the least cost is {cost}, and otherwise {other}",
            "최소 비용은 {cost}원이고, 달리 가면 {other}원입니다"
        ),
        None => text!("no other track reaches the goal", "달리 가면 도착점에 닿지 못합니다"),
    };
    Sighting::new(what, [])
}
