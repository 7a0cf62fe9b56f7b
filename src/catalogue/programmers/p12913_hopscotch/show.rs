//! The scores on the left, and on the right the best total that ends in each cell.

use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const TOTAL_NAME: [&str; 2] = ["best total", "최대 합계"];

static SCORE: Look =
    look(Hue::Sand, ["score", "점수"], ["the input gives this cell {value}", "입력에서 이 칸의 점수는 {value}입니다"])
        .numbered();
static WAITING: Look = look(
    Hue::Blank,
    ["not worked out yet", "아직 구하지 않은 칸"],
    ["its row has not been worked out yet", "아직 이 행의 차례가 아닙니다"],
);
static FIRST_TOTAL: Look = look(
    Hue::Blue,
    TOTAL_NAME,
    ["in the first row, the total is just the score", "첫 행에서는 점수가 그대로 합계입니다"],
)
.numbered();
static TOTAL: Look = look(
    Hue::Blue,
    TOTAL_NAME,
    [
        "its score of {a}, plus {b}, the best total in another column of the row above",
        "이 칸의 점수 {a}점에, 바로 위 행의 다른 열에서 가장 큰 합계 {b}점을 더했습니다",
    ],
)
.numbered();
static STEPPED_ON: Look = look(
    Hue::Green,
    ["best way down", "최적 경로"],
    ["a best way steps here, and then has {a} in all", "최적 경로에서 밟는 칸이고, 여기까지 합계는 {a}점입니다"],
)
.numbered()
.marked(Mark::Star);

fn tiles_of(rows_done: usize, land: &Grid<i64>, totals: &Grid<i64>) -> Grid<Shown> {
    let panel = totals.map_cells(|cell @ (row, _)| match row {
        _ if row >= rows_done => Shown::new(&WAITING, 0),
        0 => Shown::new(&FIRST_TOTAL, totals[cell]),
        _ => Shown::new(&TOTAL, totals[cell]).with_facts(land[cell], totals[cell] - land[cell]),
    });
    with_panel(&land.map(|&score| Shown::new(&SCORE, score)), &panel)
}

pub(super) fn totals_so_far(rows_done: usize, land: &Grid<i64>, totals: &Grid<i64>) -> Step {
    let caption = match rows_done {
        0 => text!(
            "The scores are on the left, and the best totals go on the right",
            "왼쪽은 점수이고, 오른쪽에는 칸마다 최대 합계를 적습니다"
        ),
        _ => text!("The best totals down to row {rows_done}", "{rows_done}행까지의 최대 합계"),
    };
    Step { caption, tiles: tiles_of(rows_done, land, totals) }
}

pub(super) fn best_path(path: &[Cell], land: &Grid<i64>, totals: &Grid<i64>) -> Step {
    let mut tiles = tiles_of(land.rows(), land, totals);
    for &cell in path {
        tiles[cell] = Shown::new(&STEPPED_ON, land[cell]).with_facts(totals[cell], 0);
    }
    let best = totals[path[path.len() - 1]];
    Step {
        caption: text!("The best way down scores {best}", "최적 경로의 점수 합은 {best}점입니다"), tiles
    }
}
