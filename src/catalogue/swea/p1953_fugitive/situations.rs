//! Which tunnels are joined, and how the hours are counted.

use itertools::Itertools;

use super::{Arrivals, Hunt, NO_TUNNEL, places_after};
use crate::catalogue::shared::findings::Findings;
use crate::catalogue::shared::neighbour_mistakes::WRAPPING_MATTERS;
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

static PLACES_ARE_COUNTED: Situation = situation(
    "places-are-counted",
    ["the fugitive's places are counted", "탈주범이 있을 수 있는 칸을 셀 때"],
    [
        "R and C count from 0. For case t, print `#t` and the number of cells, the manhole among them.",
        "R과 C는 0부터 셉니다. `#t` 뒤에 맨홀을 포함한 칸의 수를 출력합니다.",
    ],
)
.met_by(Spread::All);
static ONE_HOUR: Situation = situation(
    "one-hour",
    ["only one hour has passed", "1시간만 지났을 때"],
    [
        "after 1 hour the fugitive is at the manhole, so the answer is 1.",
        "1시간 뒤에는 맨홀에만 있을 수 있으므로 답은 1입니다.",
    ],
);
static EXTRA_HOUR_MATTERS: Situation = situation(
    "extra-hour-matters",
    ["one more move would change the answer", "한 칸 더 움직일 수 있다고 보면 답이 달라질 때"],
    [
        "the first hour ends at the manhole, so L hours allow L − 1 moves.",
        "맨홀에 들어가는 데 1시간이 걸리므로, L시간 동안 L − 1칸까지 움직입니다.",
    ],
);
static TIME_TO_SPARE: Situation = situation(
    "time-to-spare",
    ["every joined tunnel is reached before the last hour", "시간이 다 되기 전에 이어진 터널에 모두 닿을 때"],
    [
        "the fugitive may stay where he is, so each cell that he reaches within L hours counts, once.",
        "탈주범은 제자리에 머물 수도 있으므로, L시간 안에 닿는 칸을 모두 한 번씩 셉니다.",
    ],
);
static WAY_IN_MATTERS: Situation = situation(
    "way-in-matters",
    ["entering a tunnel by a closed side would change the answer", "다음 터널의 막힌 쪽으로 들어가면 답이 달라질 때"],
    [
        "the next tunnel must open towards the one that he leaves.",
        "다음 칸의 터널도 지금 칸을 향해 뚫려 있어야 합니다.",
    ],
);
static WAY_OUT_MATTERS: Situation = situation(
    "way-out-matters",
    ["leaving a tunnel by a closed side would change the answer", "지금 터널의 막힌 쪽으로 나가면 답이 달라질 때"],
    ["he leaves a tunnel only by a side to which it opens.", "지금 칸의 터널이 뚫린 방향으로만 나갈 수 있습니다."],
);
static DETOUR_MATTERS: Situation = situation(
    "detour-matters",
    [
        "a depth-first search that enters each cell only once can change the answer",
        "한 번 방문한 칸에 다시 가지 않는 DFS로는 답이 달라질 수 있을 때",
    ],
    [
        "each cell is reached by its shortest way, even if a longer one is found first.",
        "돌아가는 길을 먼저 찾았더라도, 각 칸에는 가장 빠른 길로 도착한 시간을 씁니다.",
    ],
);
static TYPE_4_MATTERS: Situation = situation(
    "type-4-matters",
    ["the answer needs a tunnel of type 4", "4번 터널이 있어야 답이 나올 때"],
    ["type 4 opens up and right.", "4번 터널은 위쪽과 오른쪽으로 뚫려 있습니다."],
);
static TYPE_5_MATTERS: Situation = situation(
    "type-5-matters",
    ["the answer needs a tunnel of type 5", "5번 터널이 있어야 답이 나올 때"],
    ["type 5 opens down and right.", "5번 터널은 아래쪽과 오른쪽으로 뚫려 있습니다."],
);
static TYPE_6_MATTERS: Situation = situation(
    "type-6-matters",
    ["the answer needs a tunnel of type 6", "6번 터널이 있어야 답이 나올 때"],
    ["type 6 opens down and left.", "6번 터널은 아래쪽과 왼쪽으로 뚫려 있습니다."],
);
static TYPE_7_MATTERS: Situation = situation(
    "type-7-matters",
    ["the answer needs a tunnel of type 7", "7번 터널이 있어야 답이 나올 때"],
    ["type 7 opens up and left.", "7번 터널은 위쪽과 왼쪽으로 뚫려 있습니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &PLACES_ARE_COUNTED,
    &ONE_HOUR,
    &EXTRA_HOUR_MATTERS,
    &TIME_TO_SPARE,
    &WAY_IN_MATTERS,
    &WAY_OUT_MATTERS,
    &DETOUR_MATTERS,
    &TYPE_4_MATTERS,
    &TYPE_5_MATTERS,
    &TYPE_6_MATTERS,
    &TYPE_7_MATTERS,
    &WRAPPING_MATTERS,
];

pub(super) fn of_a_hunt(notes: &mut Notes, case: usize, hunt: &Hunt, arrivals: &Arrivals) {
    let places = places_after(hunt.hours, arrivals);
    let mut findings = Findings::new(notes, places, hunt.map.values().len()).in_case(case);
    findings.witness(|| {
        let counts = (1..=hunt.hours).map(|hour| places_after(hour, arrivals)).join(", ");
        text!(
            "hour by hour, the number of cells is {counts}.",
            "있을 수 있는 칸의 수는 한 시간마다 차례로 {counts}입니다."
        )
    });
    findings.meets_always(&PLACES_ARE_COUNTED);
    findings.meets_if(&ONE_HOUR, hunt.hours == 1, ["L is 1", "L이 1입니다"]);
    findings.compare(&EXTRA_HOUR_MATTERS, || places_after(hunt.hours + 1, arrivals));
    let has_time_to_spare = places_after(hunt.hours - 1, arrivals) == places;
    findings.meets_if(
        &TIME_TO_SPARE,
        has_time_to_spare,
        ["the last hour adds no cell", "마지막 한 시간에는 늘어나는 칸이 없습니다"],
    );
    findings.compare(&DETOUR_MATTERS, || fewest_depth_first(hunt));
    of_the_joints(&mut findings, hunt);
}

fn of_the_joints(findings: &mut Findings<'_, usize>, hunt: &Hunt) {
    let map = &hunt.map;
    let places_if = |step: &dyn Fn(Cell, Direction) -> Option<Cell>| places_after(hunt.hours, &hunt.arrivals(step));
    findings.compare(&WAY_IN_MATTERS, || {
        places_if(&|cell, way| map.step(cell, way).filter(|&next| hunt.opens(cell, way) && map[next] != NO_TUNNEL))
    });
    findings.compare(&WAY_OUT_MATTERS, || {
        places_if(&|cell, way| map.step(cell, way).filter(|&next| hunt.opens(next, way.opposite())))
    });
    findings.compare(&WRAPPING_MATTERS, || {
        places_if(&|cell, way| {
            let next = match way {
                Direction::Up | Direction::Left => map.wrapped(cell, way.offset()),
                Direction::Down | Direction::Right => map.step(cell, way)?,
            };
            (hunt.opens(cell, way) && hunt.opens(next, way.opposite())).then_some(next)
        })
    });
    for (bend, situation) in (4..).zip([&TYPE_4_MATTERS, &TYPE_5_MATTERS, &TYPE_6_MATTERS, &TYPE_7_MATTERS]) {
        findings.needs(situation, || {
            places_if(&|cell, way| {
                hunt.through_a_joint(cell, way).filter(|&next| map[cell] != bend && map[next] != bend)
            })
        });
    }
}

/// The fewest cells that a depth-first search marks, with any order of the four directions.
fn fewest_depth_first(hunt: &Hunt) -> usize {
    let orders = Direction::ALL.into_iter().permutations(Direction::ALL.len());
    let marked_in = |order: Vec<_>| mark(hunt, &order, hunt.manhole, 1, &mut hunt.map.map(|_| false));
    orders.map(marked_in).min().expect("there is an order")
}

/// Marks a cell and all that the search finds from it, and says how many those are.
fn mark(hunt: &Hunt, order: &[Direction], cell: Cell, hour: usize, is_marked: &mut Grid<bool>) -> usize {
    is_marked[cell] = true;
    let mut marked = 1;
    for next in order.iter().filter_map(|&way| hunt.through_a_joint(cell, way)) {
        if hour < hunt.hours && !is_marked[next] {
            marked += mark(hunt, order, next, hour + 1, is_marked);
        }
    }
    marked
}
