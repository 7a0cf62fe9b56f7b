//! The triangle after each straight stretch, with its rows pushed to the left.

use std::ops::RangeInclusive;

use super::EMPTY;
use crate::catalogue::shared::side_panel::margin;
use crate::grid::Grid;
use crate::grid::compass::Compass;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

static UNFILLED: Look =
    look(Hue::Grey, ["empty", "빈칸"], ["the spiral has not come here yet", "나선이 아직 닿지 않은 칸입니다"]);
static FILLED: Look = look(
    Hue::Blue,
    ["filled", "채운 칸"],
    [
        "cell {value} of the spiral, at index {a} of the answer",
        "나선의 {value}번째 칸이고, 답에서의 인덱스는 {a}입니다",
    ],
)
.numbered()
.shaded();
static NEWEST: Look = look(
    Hue::Yellow,
    ["just filled", "방금 채운 칸"],
    [
        "cell {value} of the spiral, filled in this stretch, at index {a} of the answer",
        "나선의 {value}번째 칸으로 방금 채웠고, 답에서의 인덱스는 {a}입니다",
    ],
)
.numbered();

fn tiles_of(triangle: &Grid<i64>, first_new: i64) -> Grid<Shown> {
    triangle.map_cells(|(row, column)| match triangle[(row, column)] {
        _ if column > row => margin(),
        EMPTY => Shown::new(&UNFILLED, EMPTY),
        number => {
            let index = row * (row + 1) / 2 + column;
            Shown::new(if number < first_new { &FILLED } else { &NEWEST }, number).with_facts(index as i64, 0)
        }
    })
}

pub(super) fn after_stretch(triangle: &Grid<i64>, heading: Compass, numbers: RangeInclusive<i64>) -> Step {
    let (first, last) = numbers.into_inner();
    let (en, ko) = (heading.name(Lang::En), heading.name(Lang::Ko));
    let caption = text!("The spiral goes {en}, as far as {last}", "{ko} 방향으로 가며 {last}까지 적습니다");
    Step { caption, tiles: tiles_of(triangle, first) }
}

pub(super) fn finished(triangle: &Grid<i64>, last: i64) -> Step {
    let caption = text!(
        "The last number is {last}. The answer reads the rows from the top",
        "마지막 수는 {last}입니다. 맨 위 행부터 차례로 읽으면 답입니다"
    );
    Step { caption, tiles: tiles_of(triangle, last + 1) }
}
