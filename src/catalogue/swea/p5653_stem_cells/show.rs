//! The dish hour by hour. A cell's number is its vitality.

use super::{Dish, StemCell, alive_after};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const GIVEN_NAME: [&str; 2] = ["dormant", "비활성 세포"];

static GIVEN: Look = look(Hue::Yellow, GIVEN_NAME, ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static DORMANT: Look = look(
    Hue::Yellow,
    GIVEN_NAME,
    ["there since hour {a}, and active from hour {b}", "배양 {a}시간째에 생겼고, {b}시간째에 활성이 됩니다"],
)
.numbered();
static ACTIVE: Look = look(
    Hue::Blue,
    ["active", "활성 세포"],
    ["active since hour {a}, and dead from hour {b}", "배양 {a}시간째에 활성이 되었고, {b}시간째에 죽습니다"],
)
.numbered();
static DEAD: Look = look(
    Hue::Grey,
    ["dead", "죽은 세포"],
    ["dead since hour {a}, and it keeps its place", "배양 {a}시간째에 죽었고, 칸은 계속 차지합니다"],
)
.numbered();
static EMPTY: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["no cell has bred into it", "아직 세포가 번식하지 않은 칸입니다"]);

/// Shows the input's part of the dish, and so wide a margin round it.
pub(super) fn after(hour: usize, case: usize, seeds: &Grid<i64>, dish: &Dish, margin: usize) -> Step {
    let (rows, columns) = (seeds.rows() + 2 * margin, seeds.cols() + 2 * margin);
    let hidden = (dish.rows() - rows) / 2;
    let tiles = Grid::from_fn(rows, columns, |(row, column)| match dish[(hidden + row, hidden + column)] {
        Some(cell) if cell.born <= hour => tile_of(cell, hour),
        _ => Shown::new(&EMPTY, 0),
    });
    let alive = alive_after(hour, dish);
    let caption = text!(
        "Case {case}, hour {hour}: the number of living cells is {alive}",
        "{case}번 케이스: {hour}시간 뒤에 살아 있는 세포는 {alive}개입니다"
    );
    Step { caption, tiles }
}

fn tile_of(cell: StemCell, hour: usize) -> Shown {
    let [vitality, born, wakes, dies] =
        [cell.vitality, cell.born, cell.wakes(), cell.dies()].map(|number| number as i64);
    if hour == 0 {
        Shown::new(&GIVEN, vitality)
    } else if hour < cell.wakes() {
        Shown::new(&DORMANT, vitality).with_facts(born, wakes)
    } else if hour < cell.dies() {
        Shown::new(&ACTIVE, vitality).with_facts(wakes, dies)
    } else {
        Shown::new(&DEAD, vitality).with_facts(dies, 0)
    }
}
