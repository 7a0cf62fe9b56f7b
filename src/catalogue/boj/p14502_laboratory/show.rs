//! The best three walls, the virus as it spreads round them, and the cells that stay safe.

use super::{EMPTY, Outbreak, VIRUS, WALL};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OPEN: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["empty, with no virus yet", "아직 바이러스가 없는 빈칸입니다"]);
static OLD_WALL: Look =
    look(Hue::Grey, ["wall", "벽"], ["a wall that was there from the start", "처음부터 있던 벽입니다"])
        .marked(Mark::Square);
static NEW_WALL: Look = look(
    Hue::Blue,
    ["new wall", "새로 세운 벽"],
    [
        "one of three new walls; no other choice keeps more cells safe",
        "새로 세운 벽 셋 중 하나입니다. 어디에 세워도 이보다 많은 칸을 지킬 수는 없습니다",
    ],
)
.marked(Mark::Cross);
static SOURCE: Look =
    look(Hue::Red, ["virus", "바이러스"], ["the virus was here from the start", "처음부터 바이러스가 있던 칸입니다"])
        .marked(Mark::Disc);
static INFECTED: Look = look(
    Hue::Orange,
    ["infected", "감염된 칸"],
    ["the virus came from row {a}, column {b}", "{a}행 {b}열에서 바이러스가 퍼져 왔습니다"],
)
.marked(Mark::Ring);
static SAFE: Look = look(
    Hue::Green,
    ["safe", "안전한 칸"],
    ["walls stand between it and every virus", "벽에 막혀 어느 바이러스도 닿지 못합니다"],
)
.marked(Mark::Star);

fn as_given(value: i64) -> Shown {
    match value {
        WALL => Shown::new(&OLD_WALL, value),
        VIRUS => Shown::new(&SOURCE, value),
        _ => Shown::new(&OPEN, value),
    }
}

/// The laboratory after so many steps of the virus. The cells that are still empty get the look `untouched`.
fn tiles_after(steps: usize, untouched: &'static Look, outbreak: &Outbreak) -> Grid<Shown> {
    let Outbreak { new_walls, lab, distances, .. } = outbreak;
    lab.map_cells(|cell| match distances.came_from(cell) {
        Some(neighbour) if distances.to(cell) <= Some(steps) => Shown::new(&INFECTED, VIRUS).with_place(neighbour),
        _ if new_walls.contains(&cell) => Shown::new(&NEW_WALL, WALL),
        _ if lab[cell] == EMPTY => Shown::new(untouched, EMPTY),
        _ => as_given(lab[cell]),
    })
}

pub(super) fn start(lab: &Grid<i64>) -> Step {
    Step {
        caption: text!("The laboratory as it is given", "처음 연구소의 모습"),
        tiles: lab.map(|&value| as_given(value)),
    }
}

pub(super) fn spread_within(steps: usize, outbreak: &Outbreak) -> Step {
    let [first, second, third] = outbreak.new_walls.map(|(row, column)| format!("({}, {})", row + 1, column + 1));
    let caption = match steps {
        0 => text!(
            "A best choice: walls at {first}, {second} and {third}, by row and column",
            "가장 좋은 선택: (행, 열)이 {first}, {second}, {third}인 칸에 벽을 세웁니다"
        ),
        _ => text!("The virus spreads: step {steps}", "바이러스가 퍼집니다: {steps}단계"),
    };
    Step { caption, tiles: tiles_after(steps, &OPEN, outbreak) }
}

pub(super) fn safe_cells(outbreak: &Outbreak) -> Step {
    let safe = outbreak.safe_cells;
    let caption = text!(
        "The virus can go no further. Safe cells: {safe}",
        "바이러스가 더 퍼지지 못합니다. 안전한 칸은 {safe}개입니다"
    );
    Step { caption, tiles: tiles_after(usize::MAX, &SAFE, outbreak) }
}
