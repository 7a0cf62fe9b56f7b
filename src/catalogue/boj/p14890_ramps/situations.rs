//! Ramps that only just fit, and roads that are blocked for one reason alone.

use super::show::name_of;
use crate::catalogue::shared::ramps::{Line, Obstacle, Ramp, Road, lay_ramps};
use crate::grid::{Cell, Grid};
use crate::message::{Lang, Text};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_LISTED_ROADS: usize = 20;

static ROADS_ARE_COUNTED: Situation = situation(
    "roads-are-counted",
    ["the passable roads are counted", "지나갈 수 있는 길을 셀 때"],
    [
        "each row and each column is a road. It counts if it is level, or if every step on it can have a ramp.",
        "행과 열이 각각 하나의 길입니다. 평평하거나, 높이가 달라지는 곳마다 경사로를 놓을 수 있으면 셉니다.",
    ],
)
.met_by(Spread::All);
static ROWS_AND_COLUMNS_DIFFER: Situation = situation(
    "rows-and-columns-differ",
    ["the numbers of passable rows and columns differ", "지나갈 수 있는 행의 수와 열의 수가 다를 때"],
    ["the N rows and the N columns are all tested.", "N개의 행과 N개의 열을 모두 따로 확인합니다."],
);
static RAMP_UP: Situation = situation(
    "ramp-up",
    ["a passable road has a step up, going right or down", "지나갈 수 있는 길이 오른쪽이나 아래로 가며 높아질 때"],
    ["a step up by 1 has its ramp on the L cells before it.", "1만큼 높아지는 곳에는 그 앞의 L칸에 경사로를 놓습니다."],
);
static RAMP_DOWN: Situation = situation(
    "ramp-down",
    ["a passable road has a step down, going right or down", "지나갈 수 있는 길이 오른쪽이나 아래로 가며 낮아질 때"],
    [
        "a step down by 1 has its ramp on the L cells after it.",
        "1만큼 낮아지는 곳에는 그 뒤의 L칸에 경사로를 놓습니다.",
    ],
);
static RAMP_AT_THE_EDGE: Situation = situation(
    "ramp-at-the-edge",
    ["a ramp of a passable road reaches the edge of the map", "지나갈 수 있는 길의 경사로가 지도의 끝에 닿을 때"],
    [
        "a ramp may cover the first or the last cell of its road.",
        "경사로는 길의 첫 칸이나 마지막 칸에도 놓을 수 있습니다.",
    ],
);
static RAMPS_TOUCH: Situation = situation(
    "ramps-touch",
    ["two ramps of a passable road lie end to end", "지나갈 수 있는 길에서 두 경사로가 맞닿을 때"],
    [
        "a ramp takes exactly L cells, and the next may start in the cell after them.",
        "경사로는 정확히 L칸을 차지하고, 바로 다음 칸부터 다른 경사로를 놓을 수 있습니다.",
    ],
);
static RAMPS_CROSS: Situation = situation(
    "ramps-cross",
    ["a passable column needs a ramp where a row has one", "지나갈 수 있는 열의 경사로 자리에 행의 경사로도 놓일 때"],
    [
        "each road is tested by itself, so the ramps of one are never in the way of another.",
        "길마다 따로 확인하므로 다른 길의 경사로는 방해가 되지 않습니다.",
    ],
);
static STEP_TOO_HIGH: Situation = situation(
    "step-too-high",
    ["a road is blocked only by a step of more than 1", "높이 차이가 2 이상이라는 이유만으로 막히는 길이 있을 때"],
    [
        "a ramp bridges a difference of exactly 1, up or down.",
        "오르막이든 내리막이든 높이 차이가 정확히 1일 때만 경사로를 놓을 수 있습니다.",
    ],
);
static RAMP_OFF_THE_MAP: Situation = situation(
    "ramp-off-the-map",
    [
        "a road is blocked only because a ramp would leave the map",
        "경사로가 지도를 벗어난다는 이유만으로 막히는 길이 있을 때",
    ],
    ["all L cells of a ramp must be on the map.", "경사로의 L칸은 모두 지도 안에 있어야 합니다."],
);
static UNEVEN_GROUND: Situation = situation(
    "uneven-ground",
    [
        "a road is blocked only by uneven ground under a ramp",
        "경사로의 바닥이 평평하지 않다는 이유만으로 막히는 길이 있을 때",
    ],
    ["all L cells under a ramp must have the same height.", "경사로를 놓는 L칸은 높이가 모두 같아야 합니다."],
);
static RAMPS_OVERLAP: Situation = situation(
    "ramps-overlap",
    ["a road is blocked only because two ramps would overlap", "두 경사로가 겹친다는 이유만으로 막히는 길이 있을 때"],
    [
        "no cell of a road holds two ramps, so a dip needs 2L level cells.",
        "한 칸에 경사로를 두 번 놓을 수 없으므로, 내려갔다 올라오려면 평평한 칸이 2L개 필요합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &ROADS_ARE_COUNTED,
    &ROWS_AND_COLUMNS_DIFFER,
    &RAMP_UP,
    &RAMP_DOWN,
    &STEP_TOO_HIGH,
    &RAMP_AT_THE_EDGE,
    &RAMP_OFF_THE_MAP,
    &UNEVEN_GROUND,
    &RAMPS_TOUCH,
    &RAMPS_OVERLAP,
    &RAMPS_CROSS,
];

fn on_road(line: Line, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    let (en, ko) = name_of(line);
    Sighting::new(what, cells).when(text!("on the road of {en}", "{ko}의 길에서"))
}

pub(super) fn of_a_road(notes: &mut Notes, map: &Grid<i64>, road: &Road, ramp_length: usize) {
    let Some(&(before, first)) = road.obstacles.first() else {
        of_the_ramps(notes, road, map.rows());
        return of_crossing_ramps(notes, map, road, ramp_length);
    };
    if road.obstacles.iter().any(|&(_, obstacle)| obstacle != first) {
        return;
    }
    let situation = match first {
        Obstacle::TooHigh => &STEP_TOO_HIGH,
        Obstacle::OffTheMap => &RAMP_OFF_THE_MAP,
        Obstacle::UnevenGround => &UNEVEN_GROUND,
        Obstacle::AnotherRamp => &RAMPS_OVERLAP,
    };
    let what = || text!("the step between <1> and <2> can have no ramp", "<1>과 <2> 사이에 경사로를 놓을 수 없습니다");
    notes.meets(situation, || on_road(road.line, what(), [before, before + 1].map(|place| road.line.cell(place))));
}

fn of_the_ramps(notes: &mut Notes, road: &Road, side: usize) {
    let line = road.line;
    for Ramp { places, leads_up } in &road.ramps {
        let what = || text!("a ramp starts at <1>", "<1>부터 경사로를 놓습니다");
        let sighting = || on_road(line, what(), places.clone().map(|place| line.cell(place)));
        notes.meets(if *leads_up { &RAMP_UP } else { &RAMP_DOWN }, sighting);
        if places.start == 0 || places.end == side {
            notes.meets(&RAMP_AT_THE_EDGE, sighting);
        }
    }
    if let Some([_, next]) = road.ramps.array_windows().find(|[ramp, next]| ramp.places.end == next.places.start) {
        let cells = [next.places.start - 1, next.places.start].map(|place| line.cell(place));
        let what = || {
            text!(
                "one ramp ends at <1>, and the next starts at <2>",
                "한 경사로가 <1>에서 끝나고 다음 경사로가 <2>에서 시작합니다"
            )
        };
        notes.meets(&RAMPS_TOUCH, || on_road(line, what(), cells));
    }
}

fn of_crossing_ramps(notes: &mut Notes, map: &Grid<i64>, road: &Road, ramp_length: usize) {
    let Line::Column(column) = road.line else { return };
    for row in road.ramps.iter().flat_map(|ramp| ramp.places.clone()) {
        if !notes.lacks(&RAMPS_CROSS) {
            return;
        }
        notes.spend(map.cols());
        if lay_ramps(map, Line::Row(row), ramp_length).ramps.iter().any(|ramp| ramp.places.contains(&column)) {
            let what = || {
                text!(
                    "<1> has a ramp for its column and one for its row",
                    "<1>에는 열의 경사로와 행의 경사로가 모두 놓입니다"
                )
            };
            notes.meets(&RAMPS_CROSS, || on_road(road.line, what(), [(row, column)]));
        }
    }
}

pub(super) fn of_all_roads(notes: &mut Notes, passable: &[Line]) {
    let rows = passable.iter().filter(|line| matches!(line, Line::Row(_))).count();
    let columns = passable.len() - rows;
    let what = || {
        text!(
            "passable rows: {rows}; passable columns: {columns}",
            "지나갈 수 있는 행은 {rows}개, 열은 {columns}개입니다"
        )
    };
    notes.meets(&ROADS_ARE_COUNTED, || Sighting::new(what(), []));
    if rows != columns {
        notes.meets(&ROWS_AND_COLUMNS_DIFFER, || Sighting::new(what(), []));
    }
    if !passable.is_empty() {
        notes.witness(|| {
            let roads = listed(passable, MOST_LISTED_ROADS, |&line, lang| {
                let (en, ko) = name_of(line);
                lang.pick(en, ko)
            });
            let (en, ko) = (roads.get(Lang::En), roads.get(Lang::Ko));
            text!("These roads can be passed: {en}.", "지나갈 수 있는 길은 {ko}입니다.")
        });
    }
}
