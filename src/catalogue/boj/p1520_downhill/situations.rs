//! Where paths turn, part and merge, and where they end too soon.

use super::show::dead_ends;
use super::{Hill, START};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{CORNERS_MATTER, WRAPPING_MATTERS};
use crate::grid::moves::Moves;
use crate::grid::toolkit::{Direction, moves_along};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, situation};

const FOUR_WAYS: [&str; 2] = [
    "a path may go up, down, left or right, as long as it gets lower.",
    "높이만 낮아지면 상하좌우 어느 쪽으로든 갈 수 있습니다.",
];

static PATHS_ARE_COUNTED: Situation = situation(
    "paths-are-counted",
    ["the downhill paths are counted", "내리막길의 수를 셀 때"],
    [
        "the answer counts the paths from the top left to the bottom right in which every move goes to a lower cell.",
        "왼쪽 위에서 오른쪽 아래까지, 매번 더 낮은 칸으로 움직이는 경로의 수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NO_PATH: Situation = situation(
    "no-path",
    ["no downhill path reaches the goal", "도착 칸까지 가는 내리막길이 없을 때"],
    ["with no path, the answer is 0.", "경로가 없으면 답은 0입니다."],
);
static PATHS_MERGE: Situation = situation(
    "paths-merge",
    ["two paths to the goal merge", "도착 칸으로 가는 두 경로가 합쳐질 때"],
    [
        "paths that share cells still count apart, so a cell that was seen before adds its count again.",
        "칸이 겹쳐도 다른 경로이므로, 이미 본 칸에서도 그 칸의 경로 수를 다시 더해야 합니다.",
    ],
);
static DEAD_END: Situation = situation(
    "dead-end",
    [
        "there is a path, and also a way down that misses the goal",
        "경로가 있고, 도착 칸에 닿지 못하는 내리막도 있을 때",
    ],
    [
        "a dead end adds 0 paths, which is not the same as a cell that has not been worked out.",
        "막다른 칸의 경로 수는 0이고, 이는 아직 계산하지 않은 칸과 구별해야 합니다.",
    ],
);
static LEVEL_STEP: Situation = situation(
    "level-step",
    ["a cell that can be reached has a neighbour of the same height", "갈 수 있는 칸 옆에 높이가 같은 칸이 있을 때"],
    [
        "a move must go strictly lower, so equal heights are not joined.",
        "반드시 더 낮은 칸으로 가야 하므로 높이가 같은 칸으로는 갈 수 없습니다.",
    ],
);
static GOES_UP: Situation =
    situation("goes-up", ["some path moves up a row", "위쪽 행으로 움직이는 경로가 있을 때"], FOUR_WAYS)
        .stored(&["2 3\n9 6 5\n8 7 4\n", "3 3\n9 4 3\n8 5 2\n7 6 1\n"]);
static GOES_LEFT: Situation =
    situation("goes-left", ["some path moves left", "왼쪽으로 움직이는 경로가 있을 때"], FOUR_WAYS)
        .stored(&["3 2\n9 8\n6 7\n5 4\n", "3 3\n9 8 7\n4 5 6\n3 2 1\n"]);
static LENGTHS_DIFFER: Situation = situation(
    "lengths-differ",
    ["paths of different lengths reach the goal", "길이가 서로 다른 경로가 도착 칸에 닿을 때"],
    [
        "a cell's count is complete only when all its higher neighbours are, so cells go by height and not distance.",
        "더 높은 이웃을 모두 센 뒤에야 그 칸의 경로 수가 정해지므로, 거리가 아니라 높이 순서로 계산해야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &PATHS_ARE_COUNTED,
    &NO_PATH,
    &PATHS_MERGE,
    &DEAD_END,
    &LEVEL_STEP,
    &GOES_UP,
    &GOES_LEFT,
    &LENGTHS_DIFFER,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_hill(notes: &mut Notes, hill: &Hill, ways: &Grid<u64>, on_a_path: &[Cell]) {
    let heights = &hill.heights;
    let mut findings = Findings::new(notes, ways[hill.goal], heights.values().len());
    findings.witness(|| witness(hill, ways[hill.goal]));
    findings.meets_always(&PATHS_ARE_COUNTED);

    let has_level_step = |cell| heights.neighbours(cell).any(|next| heights[next] == heights[cell]);
    let level = heights.cells().find(|&cell| ways[cell] > 0 && has_level_step(cell));
    findings.meets_at(&LEVEL_STEP, level, ["<1> is as high as a neighbour", "<1>은 이웃과 높이가 같습니다"]);
    findings.compare(&CORNERS_MATTER, || hill.ways(Moves::SidesAndCorners, |_, _| true)[hill.goal]);
    findings.compare(&WRAPPING_MATTERS, || hill.ways(Moves::SidesAndWrapping, |_, _| true)[hill.goal]);
    if on_a_path.is_empty() {
        return findings.meets_at(
            &NO_PATH,
            Some(hill.goal),
            ["no way down leads to <1>", "<1>까지 내려가는 길이 없습니다"],
        );
    }

    let merge = on_a_path.iter().copied().find(|&cell| ways[cell] > 1);
    findings.meets_at(&PATHS_MERGE, merge, ["paths merge at <1>", "<1>에서 경로가 합쳐집니다"]);
    let dead_end = dead_ends(ways, on_a_path).first().copied();
    findings.meets_at(
        &DEAD_END,
        dead_end,
        ["no way down from <1> reaches the goal", "<1>에서는 도착 칸으로 내려갈 수 없습니다"],
    );
    for (situation, left_out) in [(&GOES_UP, Direction::Up), (&GOES_LEFT, Direction::Left)] {
        findings.needs(situation, || {
            hill.ways(Moves::Sides, |from, to| Direction::between(from, to) != left_out)[hill.goal]
        });
    }

    let fewest = heights.fewest_moves(&[START], |cell| hill.lower_than(cell));
    let shortest_paths = hill.ways(Moves::Sides, |from, to| fewest[from] < fewest[to])[hill.goal];
    let what = ["not every path is a shortest one", "가장 짧은 경로보다 긴 경로도 있습니다"];
    findings.meets_if(&LENGTHS_DIFFER, shortest_paths < ways[hill.goal], what);
}

fn witness(hill: &Hill, count: u64) -> Text {
    match hill.shortest_path() {
        None => text!("Every way down ends before the goal.", "어느 내리막도 도착 칸에 닿지 못합니다."),
        Some(path) if path.len() == 1 => text!("The only path has no move.", "움직이지 않는 경로 하나뿐입니다."),
        Some(path) => {
            let moves = moves_along(&path);
            let (en, ko) = in_both(&moves);
            text!("One path, of {count} in all, goes {en}.", "경로 {count}개 중 하나는 {ko} 순서로 갑니다.")
        }
    }
}
