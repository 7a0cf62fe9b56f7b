//! Where the edges are joined and where they are not, and which cells may grow a cloud.

use super::{CORNERS, WATER_IN_A_CLOUD, Water, wet_corners};
use crate::catalogue::shared::flight::Flight;
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const JOINED_EDGES: [&str; 2] = [
    "a cloud that leaves by one edge comes back in by the opposite one.",
    "한쪽 가장자리로 나간 구름은 반대쪽 가장자리로 들어옵니다.",
];

static CLOUDS_RAIN: Situation = situation(
    "clouds-rain",
    ["the clouds move and rain", "구름이 움직여 비를 내릴 때"],
    [
        "four clouds start at the bottom left. Direction 1 is left, and the numbers go on clockwise. Rain adds 1.",
        "구름 네 개는 왼쪽 아래에서 시작합니다. 방향은 왼쪽이 1이고 시계 방향으로 이어지며, 비는 물을 1 늘립니다.",
    ],
)
.met_by(Spread::All);
static OVER_TOP_OR_LEFT: Situation = situation(
    "over-top-or-left",
    ["a cloud crosses the top or the left edge", "구름이 위쪽이나 왼쪽 가장자리를 넘을 때"],
    JOINED_EDGES,
);
static OVER_BOTTOM_OR_RIGHT: Situation = situation(
    "over-bottom-or-right",
    ["a cloud crosses the bottom or the right edge", "구름이 아래쪽이나 오른쪽 가장자리를 넘을 때"],
    JOINED_EDGES,
);
static MORE_THAN_A_LAP: Situation = situation(
    "more-than-a-lap",
    ["the clouds move more than N cells", "구름이 N칸보다 멀리 움직일 때"],
    [
        "a cloud may go round several times, so adding or taking away N once is not enough.",
        "여러 바퀴를 돌 수 있으므로 N을 한 번 더하거나 빼는 것으로는 모자랍니다.",
    ],
);
static NO_CLOUDS: Situation = situation(
    "no-clouds",
    ["a move begins with no clouds", "구름이 하나도 없이 이동을 시작할 때"],
    ["nothing rains then, but new clouds still rise.", "비는 내리지 않지만 새 구름은 생길 수 있습니다."],
);
static DRY_CORNER: Situation = situation(
    "dry-corner",
    ["a cell that got rain has a dry cell at a corner", "비가 내린 칸의 대각선에 물이 없는 칸이 있을 때"],
    [
        "it gains 1 for each diagonal neighbour that has any water, however much.",
        "물의 양과 상관없이, 물이 있는 대각선 칸의 개수만큼 늘어납니다.",
    ],
);
static WATER_ACROSS_THE_EDGE: Situation = situation(
    "water-across-the-edge",
    [
        "a cell that got rain would have a wet corner across the edge",
        "비가 내린 칸의 가장자리 너머 대각선에 물이 있을 때",
    ],
    [
        "the edges are joined only for clouds, and not for copying water.",
        "가장자리는 구름이 움직일 때만 이어지고, 물을 복사할 때는 이어지지 않습니다.",
    ],
);
static CORNER_JUST_WETTED: Situation = situation(
    "corner-just-wetted",
    ["a corner is wet only from the rain of the same move", "물이 없던 대각선 칸에 같은 이동에서 비가 내릴 때"],
    ["all clouds rain before any cell copies water.", "모든 구름이 비를 내린 뒤에야 물을 복사합니다."],
);
static EXACTLY_TWO: Situation = situation(
    "exactly-two",
    ["a cloud rises from a cell with exactly 2", "물이 정확히 2인 칸에서 구름이 생길 때"],
    ["a cloud rises where there is 2 or more, and takes 2.", "물이 2 이상인 칸에 구름이 생기고 물이 2 줄어듭니다."],
);
static NO_CLOUD_AFTER_RAIN: Situation = situation(
    "no-cloud-after-rain",
    ["a cell that got rain has enough water for a cloud", "비가 내린 칸의 물이 2 이상일 때"],
    [
        "no cloud rises where one has vanished in this move.",
        "이번 이동에서 구름이 사라진 칸에는 새 구름이 생기지 않습니다.",
    ],
);
static RISES_WHERE_ONE_LEFT: Situation = situation(
    "rises-where-one-left",
    ["a cloud rises where one stood before the move", "이동하기 전에 구름이 있던 칸에서 새 구름이 생길 때"],
    [
        "only the cells where it rained in this move are barred, and not those that the clouds left.",
        "구름이 떠난 칸이 아니라 이번 이동에서 비가 내린 칸만 제외합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &CLOUDS_RAIN,
    &OVER_TOP_OR_LEFT,
    &OVER_BOTTOM_OR_RIGHT,
    &MORE_THAN_A_LAP,
    &NO_CLOUDS,
    &DRY_CORNER,
    &WATER_ACROSS_THE_EDGE,
    &CORNER_JUST_WETTED,
    &EXACTLY_TWO,
    &NO_CLOUD_AFTER_RAIN,
    &RISES_WHERE_ONE_LEFT,
];

fn in_move(turn: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in move {turn}", "{turn}번째 이동에서"))
}

pub(super) fn of_the_drift(notes: &mut Notes, turn: usize, flight: Flight, water: &Water, clouds: &[Cell]) {
    if clouds.is_empty() {
        notes.meets(&NO_CLOUDS, || in_move(turn, text!("there is no cloud", "구름이 없습니다"), []));
    }
    let backwards = Flight { direction: flight.direction.turned(4), ..flight };
    for &from in clouds {
        let to = flight.landing(water, from);
        let drifts =
            || in_move(turn, text!("the cloud at <2> rains on <1>", "<2>의 구름이 <1>에 비를 내립니다"), [to, from]);
        notes.meets(&CLOUDS_RAIN, drifts);
        if flight.crosses_top_or_left(from) {
            notes.meets(&OVER_TOP_OR_LEFT, drifts);
        }
        // A cloud that left by the bottom or the right would go back by the top or the left.
        if backwards.crosses_top_or_left(to) {
            notes.meets(&OVER_BOTTOM_OR_RIGHT, drifts);
        }
        if flight.distance > water.rows() {
            notes.meets(&MORE_THAN_A_LAP, drifts);
        }
    }
}

pub(super) fn of_copying(notes: &mut Notes, turn: usize, water: &Water, rained_on: &[Cell]) {
    notes.board(water, || text!("after the copying of move {turn}", "{turn}번째 이동에서 물을 복사한 뒤"));
    let mut was_dry = water.map(|_| false);
    rained_on.iter().for_each(|&cell| was_dry[cell] = water[cell] - wet_corners(water, cell) == 1);
    for &cell in rained_on {
        for offset in CORNERS {
            let corner = water.wrapped(cell, offset);
            let is_on_board = water.shifted(cell, offset).is_some();
            let seen = |what| in_move(turn, what, [cell, corner]);
            if !is_on_board && water[corner] > 0 {
                notes.meets(&WATER_ACROSS_THE_EDGE, || {
                    seen(text!("<1> copies nothing from <2>", "<1>에서 물을 복사할 때 <2>은 세지 않습니다"))
                });
            } else if is_on_board && water[corner] == 0 {
                notes.meets(&DRY_CORNER, || {
                    seen(text!("<1> gains nothing for <2>, which is dry", "<1>의 대각선인 <2>에는 물이 없습니다"))
                });
            } else if is_on_board && was_dry[corner] {
                notes.meets(&CORNER_JUST_WETTED, || {
                    seen(text!(
                        "<1> counts <2>, which was dry before the rain",
                        "<1>에서 물을 복사할 때 방금 비로 물이 생긴 <2>도 셉니다"
                    ))
                });
            }
        }
    }
}

/// The old clouds are in the order of the board's cells.
pub(super) fn of_new_clouds(
    notes: &mut Notes,
    turn: usize,
    water: &Water,
    [old_clouds, rained_on, new_clouds]: [&[Cell]; 3],
) {
    notes.board(water, || text!("after move {turn}", "{turn}번째 이동 뒤"));
    if let Some(&cell) = rained_on.iter().find(|&&cell| water[cell] >= WATER_IN_A_CLOUD) {
        notes.meets(&NO_CLOUD_AFTER_RAIN, || {
            in_move(turn, text!("no cloud rises at <1>", "<1>에는 구름이 생기지 않습니다"), [cell])
        });
    }
    for &cell in new_clouds {
        let rises = || in_move(turn, text!("a cloud rises at <1>", "<1>에 구름이 생깁니다"), [cell]);
        if water[cell] == 0 {
            notes.meets(&EXACTLY_TWO, rises);
        }
        if notes.lacks(&RISES_WHERE_ONE_LEFT) && old_clouds.binary_search(&cell).is_ok() {
            notes.meets(&RISES_WHERE_ONE_LEFT, rises);
        }
    }
}
