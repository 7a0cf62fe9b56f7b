//! Ramps that only just fit, and lines that are blocked for one reason alone.

use itertools::Itertools;

use super::show::name_of;
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::ramps::{Line, Obstacle, Ramp, Road};
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_LISTED_LINES: usize = 20;

static RUNWAYS_ARE_COUNTED: Situation = situation(
    "runways-are-counted",
    ["the runways are counted", "활주로를 지을 수 있는 줄을 셀 때"],
    [
        "a line counts if it is level, or if each step can have a ramp. For case t, print `#t` and the count.",
        "평평하거나 높이가 달라지는 곳마다 경사로를 놓을 수 있는 줄을 세어 `#t` 뒤에 출력합니다.",
    ],
)
.met_by(Spread::All);
static ROWS_AND_COLUMNS_DIFFER: Situation = situation(
    "rows-and-columns-differ",
    ["the numbers of runways along rows and along columns differ", "가로 활주로의 수와 세로 활주로의 수가 다를 때"],
    ["the N rows and the N columns are all tested.", "N개의 행과 N개의 열을 모두 따로 확인합니다."],
);
static RAMP_UP: Situation = situation(
    "ramp-up",
    ["a runway has a step up, going right or down", "활주로가 오른쪽이나 아래로 가며 높아질 때"],
    ["a step up by 1 has its ramp on the X cells before it.", "1만큼 높아지는 곳에는 그 앞의 X칸에 경사로를 놓습니다."],
);
static RAMP_DOWN: Situation = situation(
    "ramp-down",
    ["a runway has a step down, going right or down", "활주로가 오른쪽이나 아래로 가며 낮아질 때"],
    [
        "a step down by 1 has its ramp on the X cells after it.",
        "1만큼 낮아지는 곳에는 그 뒤의 X칸에 경사로를 놓습니다.",
    ],
);
static RAMP_AT_THE_EDGE: Situation = situation(
    "ramp-at-the-edge",
    ["a ramp of a runway reaches the edge of the map", "활주로의 경사로가 지도의 끝에 닿을 때"],
    [
        "a ramp may cover the first or the last cell of its line.",
        "경사로는 줄의 첫 칸이나 마지막 칸에도 놓을 수 있습니다.",
    ],
);
static RAMPS_TOUCH: Situation = situation(
    "ramps-touch",
    ["two ramps of a runway lie end to end", "활주로에서 두 경사로가 맞닿을 때"],
    [
        "a ramp takes exactly X cells, and the next may start in the cell after them.",
        "경사로는 정확히 X칸을 차지하고, 바로 다음 칸부터 다른 경사로를 놓을 수 있습니다.",
    ],
)
.stored(&[TERRACES]);
static RAMPS_CROSS: Situation = situation(
    "ramps-cross",
    [
        "a row's runway and a column's need a ramp on the same cell",
        "가로 활주로와 세로 활주로의 경사로가 같은 칸에 놓일 때",
    ],
    [
        "each line is tested by itself, so the ramps of one are never in the way of another.",
        "줄마다 따로 확인하므로 다른 줄의 경사로는 방해가 되지 않습니다.",
    ],
)
.stored(&[TERRACES]);
static STEP_TOO_HIGH: Situation = situation(
    "step-too-high",
    ["a line is blocked only by a step of more than 1", "높이 차이가 2 이상이라는 이유만으로 막히는 줄이 있을 때"],
    [
        "a ramp bridges a difference of exactly 1, up or down.",
        "오르막이든 내리막이든 높이 차이가 정확히 1일 때만 경사로를 놓을 수 있습니다.",
    ],
);
static RAMP_OFF_THE_MAP: Situation = situation(
    "ramp-off-the-map",
    [
        "a line is blocked only because a ramp would leave the map",
        "경사로가 지도를 벗어난다는 이유만으로 막히는 줄이 있을 때",
    ],
    ["all X cells of a ramp must be on the map.", "경사로의 X칸은 모두 지도 안에 있어야 합니다."],
);
static UNEVEN_GROUND: Situation = situation(
    "uneven-ground",
    [
        "a line is blocked only by uneven ground under a ramp",
        "경사로의 바닥이 평평하지 않다는 이유만으로 막히는 줄이 있을 때",
    ],
    ["all X cells under a ramp must have the same height.", "경사로를 놓는 X칸은 높이가 모두 같아야 합니다."],
);
static RAMPS_OVERLAP: Situation = situation(
    "ramps-overlap",
    ["a line is blocked only because two ramps would overlap", "두 경사로가 겹친다는 이유만으로 막히는 줄이 있을 때"],
    [
        "no cell of a line holds two ramps, so a dip needs 2X level cells.",
        "한 칸에 경사로를 두 번 놓을 수 없으므로, 내려갔다 올라오려면 평평한 칸이 2X개 필요합니다.",
    ],
)
.stored(&[TERRACES]);

pub(crate) static ALL: &[&Situation] = &[
    &RUNWAYS_ARE_COUNTED,
    &ROWS_AND_COLUMNS_DIFFER,
    &RAMP_UP,
    &RAMP_DOWN,
    &RAMP_AT_THE_EDGE,
    &RAMPS_TOUCH,
    &RAMPS_CROSS,
    &STEP_TOO_HIGH,
    &RAMP_OFF_THE_MAP,
    &UNEVEN_GROUND,
    &RAMPS_OVERLAP,
];

const TERRACES: &str = "1\n6 2\n1 1 2 2 3 3\n1 1 2 2 3 3\n2 2 2 2 2 2\n2 1 1 1 1 2\n2 1 1 1 2 2\n2 2 2 2 2 2\n";

static NO_RAMP: Text =
    Text::fixed("the step between <1> and <2> can have no ramp", "<1>과 <2> 사이에 경사로를 놓을 수 없습니다");
static RAMP: Text = Text::fixed("a ramp lies from <1> to <2>", "<1>부터 <2>까지 경사로를 놓습니다");
static TWO_RAMPS: Text = Text::fixed(
    "one ramp ends at <1>, and the next starts at <2>",
    "한 경사로가 <1>에서 끝나고 다음 경사로가 <2>에서 시작합니다",
);

pub(super) fn of_a_strip(notes: &mut Notes, case: usize, strip: &Road, side: usize) {
    let line = strip.line;
    let mut meets = |situation, [first, last]: [usize; 2], what: &Text| {
        notes.meets(situation, || {
            let name = name_of(line);
            let (en, ko) = in_both(&name);
            let sighting = Sighting::new(what.clone(), [line.cell(first), line.cell(last)]);
            sighting.when(text!("on {en} of case {case}", "{case}번 케이스의 {ko}에서"))
        });
    };
    if let Some(&(before, obstacle)) = strip.obstacles.first() {
        if strip.obstacles.iter().all(|&(_, other)| other == obstacle) {
            meets(situation_of(obstacle), [before, before + 1], &NO_RAMP);
        }
        return;
    }
    for Ramp { places, leads_up } in &strip.ramps {
        let ends = [places.start, places.end - 1];
        meets(if *leads_up { &RAMP_UP } else { &RAMP_DOWN }, ends, &RAMP);
        if places.start == 0 || places.end == side {
            meets(&RAMP_AT_THE_EDGE, ends, &RAMP);
        }
    }
    if let Some([_, next]) = strip.ramps.array_windows().find(|[ramp, next]| ramp.places.end == next.places.start) {
        meets(&RAMPS_TOUCH, [next.places.start - 1, next.places.start], &TWO_RAMPS);
    }
}

fn situation_of(obstacle: Obstacle) -> &'static Situation {
    match obstacle {
        Obstacle::TooHigh => &STEP_TOO_HIGH,
        Obstacle::OffTheMap => &RAMP_OFF_THE_MAP,
        Obstacle::UnevenGround => &UNEVEN_GROUND,
        Obstacle::AnotherRamp => &RAMPS_OVERLAP,
    }
}

pub(super) fn of_the_runways(notes: &mut Notes, case: usize, runways: &[Road]) {
    let mut findings = Findings::new(notes, runways.len(), runways.len()).in_case(case);
    findings.witness(|| {
        if runways.is_empty() {
            return text!("no line can have a runway.", "활주로를 지을 수 있는 줄이 없습니다.");
        }
        let lines = listed(runways, MOST_LISTED_LINES, |runway, lang| name_of(runway.line).get(lang).to_owned());
        let (en, ko) = in_both(&lines);
        text!("these can have a runway: {en}.", "활주로를 지을 수 있는 줄은 {ko}입니다.")
    });
    findings.meets_always(&RUNWAYS_ARE_COUNTED);

    let rows = runways.iter().filter(|runway| matches!(runway.line, Line::Row(_))).count();
    let columns = runways.len() - rows;
    if rows != columns {
        findings.meets(&ROWS_AND_COLUMNS_DIFFER, &[], || {
            text!(
                "runways along rows: {rows}; along columns: {columns}",
                "가로 활주로는 {rows}개, 세로 활주로는 {columns}개입니다"
            )
        });
    }
    let under_ramps = runways.iter().flat_map(|runway| {
        runway.ramps.iter().flat_map(|ramp| ramp.places.clone()).map(|place| runway.line.cell(place))
    });
    let crossing = under_ramps.duplicates().next();
    findings.meets_at(&RAMPS_CROSS, crossing, ["<1> has a ramp of each", "<1>에 두 줄의 경사로가 모두 놓입니다"]);
}
