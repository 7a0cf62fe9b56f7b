//! Where a search that suits a maze goes wrong once the cells have costs.

use std::collections::VecDeque;

use super::{START, cheapest_ways, goal_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::grid::toolkit::moves_along;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

static TIMES_ARE_ADDED: Situation = situation(
    "times-are-added",
    ["the times along a route are added up", "경로의 복구 시간을 더할 때"],
    [
        "each digit of a row is one cell. For case t, print `#t` and the least sum from corner to corner.",
        "한 줄의 숫자 하나가 한 칸입니다. `#t` 뒤에 출발지에서 도착지까지 복구 시간 합의 최솟값을 출력합니다.",
    ],
)
.met_by(Spread::All);
static FREE_ROUTE: Situation = situation(
    "free-route",
    ["a route needs no repair at all", "복구할 칸이 없는 경로가 있을 때"],
    [
        "a cell of 0 takes no time, so 0 can be the least time to a cell, and the answer.",
        "0인 칸에는 시간이 들지 않으므로, 어떤 칸까지의 최소 시간도 답도 0일 수 있습니다.",
    ],
);
static ZEROS_SIDE_BY_SIDE: Situation = situation(
    "zeros-side-by-side",
    ["two cells of 0 lie side by side", "값이 0인 칸끼리 이웃해 있을 때"],
    [
        "going back and forth between cells of 0 takes no time, so only a smaller sum is a better way.",
        "0인 칸끼리는 오가도 시간이 늘지 않으므로, 합이 더 작아질 때만 더 좋은 길입니다.",
    ],
);
static FIRST_VISIT_MATTERS: Situation = situation(
    "first-visit-matters",
    [
        "keeping the first way that a breadth-first search finds to each cell would change the answer",
        "BFS로 각 칸에 처음 도착한 길만 쓰면 답이 달라질 때",
    ],
    [
        "only the sum counts, so a way that reaches a cell later may still be the better one.",
        "합만 따지므로, 이미 방문한 칸에 나중에 도착하는 길이 더 좋을 수 있습니다.",
    ],
);
static EARLY_STOP_MATTERS: Situation = situation(
    "early-stop-matters",
    [
        "ending a breadth-first search when it first gets to the goal would change the answer",
        "BFS가 도착지에 처음 닿았을 때 끝내면 답이 달라질 때",
    ],
    [
        "the number of moves does not count, so a longer route may take less time.",
        "이동 거리는 따지지 않으므로, 더 돌아가는 경로의 복구 시간이 더 짧을 수 있습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &TIMES_ARE_ADDED,
    &FREE_ROUTE,
    &ZEROS_SIDE_BY_SIDE,
    &FIRST_VISIT_MATTERS,
    &EARLY_STOP_MATTERS,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_a_map(notes: &mut Notes, case: usize, map: &Grid<i64>, route: &[Cell], time: i64) {
    let mut findings = Findings::new(notes, time, map.values().len()).in_case(case);
    findings.witness(|| {
        let moves = moves_along(route);
        let (en, ko) = in_both(&moves);
        text!("a cheapest route goes {en}, and takes {time}.", "{ko} 순서로 가면 복구 시간은 {time}입니다.")
    });
    findings.meets_always(&TIMES_ARE_ADDED);
    findings.meets_if(&FREE_ROUTE, time == 0, ["the route has only cells of 0", "0인 칸만 지나서 도착합니다"]);
    let zero = map.cells().find(|&cell| map[cell] == 0 && map.neighbours(cell).any(|next| map[next] == 0));
    findings.meets_at(&ZEROS_SIDE_BY_SIDE, zero, ["<1> and a neighbour both hold 0", "<1>과 그 이웃이 모두 0입니다"]);
    findings.compare(&FIRST_VISIT_MATTERS, || breadth_first(map, |_, known| known.is_none()));
    findings.compare(&EARLY_STOP_MATTERS, || breadth_first(map, |time, known| known.is_none_or(|known| time < known)));
    compare_other_moves(&mut findings, |moves| cheapest_ways(map, moves)[goal_of(map)].time);
}

/// The time that the goal has when it first leaves a plain queue.
/// `replaces` says whether a new time for a cell takes the place of what is known.
fn breadth_first(map: &Grid<i64>, replaces: impl Fn(i64, Option<i64>) -> bool) -> i64 {
    let mut times = map.map_cells(|cell| (cell == START).then_some(0));
    let mut queue = VecDeque::from([START]);
    loop {
        let cell = queue.pop_front().expect("nothing blocks the way to the goal");
        let time_so_far = times[cell].expect("a cell in the queue has a time");
        if cell == goal_of(map) {
            return time_so_far;
        }
        for next in map.neighbours(cell) {
            let time = time_so_far + map[next];
            if replaces(time, times[next]) {
                times[next] = Some(time);
                queue.push_back(next);
            }
        }
    }
}
