//! The whole map as it is decoded row by row, with the digits of the two given maps to its right.

use super::{has_wall, line_of};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const DIGIT_REASON: [&str; 2] =
    ["this binary digit of {a}, in map {b}, is {value}", "지도 {b}의 수 {a}에서 이 칸에 해당하는 비트는 {value}입니다"];

static WAITING: Look = look(
    Hue::Sand,
    ["not decoded yet", "아직 해독하지 않은 칸"],
    ["its row has not been decoded yet", "아직 이 행의 차례가 아닙니다"],
);
static WALL: Look = look(
    Hue::Grey,
    ["wall", "벽"],
    [
        "map 1 has {a} here and map 2 has {b}, and one 1 is enough",
        "지도 1은 {a}, 지도 2는 {b}입니다. 하나라도 1이면 벽입니다",
    ],
)
.marked(Mark::Square);
static SPACE: Look = look(Hue::Blank, ["space", "공백"], ["both maps have 0 here", "두 지도 모두 0이므로 공백입니다"])
    .marked(Mark::Ring);
static ONE: Look = look(Hue::Blue, ["1 in a given map", "주어진 지도의 1"], DIGIT_REASON).numbered();
static ZERO: Look = look(Hue::Blank, ["0 in a given map", "주어진 지도의 0"], DIGIT_REASON).numbered();

fn digit_at((row, column): Cell, map: &[i64]) -> i64 {
    i64::from(has_wall(map[row], column, map.len()))
}

fn given_map(number: i64, map: &[i64]) -> Grid<Shown> {
    Grid::from_fn(map.len(), map.len(), |cell @ (row, _)| {
        let digit = digit_at(cell, map);
        Shown::new(if digit == 1 { &ONE } else { &ZERO }, digit).with_facts(map[row], number)
    })
}

pub(super) fn decoded(rows_done: usize, first: &[i64], second: &[i64]) -> Step {
    let side = first.len();
    let whole = Grid::from_fn(side, side, |cell @ (row, _)| match (digit_at(cell, first), digit_at(cell, second)) {
        _ if row >= rows_done => Shown::new(&WAITING, 0),
        (0, 0) => Shown::new(&SPACE, 0),
        (one, other) => Shown::new(&WALL, 1).with_facts(one, other),
    });
    let caption = match rows_done.checked_sub(1) {
        None => text!("From the left: the whole map, map 1 and map 2", "왼쪽부터 전체 지도, 지도 1, 지도 2입니다"),
        Some(row) => {
            let (one, other) = (first[row], second[row]);
            let line = line_of(one | other, side);
            text!(
                "Row {rows_done}: {one} and {other} give \"{line}\"",
                "{rows_done}행: 두 수 {one}, {other}의 벽을 합치면 \"{line}\"입니다"
            )
        }
    };
    let given = with_panel(&given_map(1, first), &given_map(2, second));
    Step { caption, tiles: with_panel(&whole, &given) }
}
