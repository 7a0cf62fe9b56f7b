//! The ladder with the walker on each line, as the rungs of a best choice are added.

use super::{Ladder, walkers_by_row};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const LINE: [&str; 2] = ["line, with its walker's start", "세로선과 출발 번호"];

static NO_RUNG: Look = look(Hue::Blank, ["no rung", "빈자리"], ["no rung is here", "가로선이 없는 자리입니다"]);
static OLD_RUNG: Look =
    look(Hue::Grey, ["rung", "가로선"], ["a rung that the input gives", "입력으로 주어진 가로선입니다"])
        .marked(Mark::Square);
static NEW_RUNG: Look = look(
    Hue::Blue,
    ["new rung", "추가한 가로선"],
    ["a best choice adds this rung", "가장 좋은 선택에서 추가하는 가로선입니다"],
)
.marked(Mark::Star);
static AT_FIRST: Look = look(
    Hue::Sand,
    LINE,
    ["the walker from line {value} leaves this row here", "{value}번에서 출발하면 이 행을 지난 뒤 여기에 있습니다"],
)
.numbered();
static AS_NOW: Look = look(
    Hue::Sand,
    LINE,
    [
        "with the rungs shown, the walker from line {value} leaves this row here",
        "지금의 가로선으로는 {value}번에서 출발하면 이 행을 지난 뒤 여기에 있습니다",
    ],
)
.numbered();
static HOME: Look = look(
    Hue::Green,
    ["ends on its own line", "제자리에 도착"],
    ["the walker from line {value} ends on that line", "{value}번에서 출발해 같은 번호에 도착합니다"],
)
.numbered();
static ASTRAY: Look = look(
    Hue::Red,
    ["ends on another line", "다른 곳에 도착"],
    ["the walker from line {value} ends on line {a}", "{value}번에서 출발해 {a}번에 도착합니다"],
)
.numbered()
.marked(Mark::Cross);

/// Where the place of a rung is drawn. Lines and gaps take turns across the picture.
pub(super) fn cell_of((row, gap): Cell) -> Cell {
    (row, 2 * gap + 1)
}

fn tiles_of(given: &Ladder, added: &[Cell], on_a_line: impl Fn(Cell, usize) -> Shown) -> Grid<Shown> {
    let ladder = given.map_cells(|place| given[place] || added.contains(&place));
    let walkers = walkers_by_row(&ladder);
    Grid::from_fn(given.rows(), 2 * given.cols() + 1, |(row, column)| {
        let place = (row, column / 2);
        match column % 2 {
            0 => on_a_line(place, walkers[row + 1][column / 2]),
            _ if given[place] => Shown::new(&OLD_RUNG, 1),
            _ if ladder[place] => Shown::new(&NEW_RUNG, 1),
            _ => Shown::new(&NO_RUNG, 0),
        }
    })
}

fn walker(look: &'static Look, start: usize) -> Shown {
    Shown::new(look, start as i64 + 1)
}

fn with_arrivals(ladder: &Ladder, added: &[Cell]) -> Grid<Shown> {
    tiles_of(ladder, added, |(row, line), start| match row + 1 == ladder.rows() {
        true => walker(if start == line { &HOME } else { &ASTRAY }, start).with_facts(line as i64 + 1, 0),
        false => walker(&AS_NOW, start),
    })
}

pub(super) fn start(ladder: &Ladder) -> Step {
    let caption = text!(
        "The ladder as it is given. A number tells who is on the line after that row",
        "처음 사다리입니다. 적힌 수는 몇 번에서 출발하면 그 행을 지나 여기에 오는지를 뜻합니다"
    );
    Step { caption, tiles: tiles_of(ladder, &[], |_, start| walker(&AT_FIRST, start)) }
}

pub(super) fn with_new_rungs(ladder: &Ladder, added: &[Cell]) -> Step {
    let (row, gap) = added[added.len() - 1];
    let (row, left, right) = (row + 1, gap + 1, gap + 2);
    let caption = text!(
        "A new rung in row {row} joins lines {left} and {right}",
        "{row}행에서 {left}번과 {right}번 세로선을 새 가로선으로 잇습니다"
    );
    Step { caption, tiles: tiles_of(ladder, added, |_, start| walker(&AS_NOW, start)) }
}

pub(super) fn solved(ladder: &Ladder, added: &[Cell]) -> Step {
    let count = added.len();
    let caption = text!(
        "All end on their own lines. New rungs: {count}",
        "모두 제자리에 도착합니다. 추가한 가로선은 {count}개입니다"
    );
    Step { caption, tiles: with_arrivals(ladder, added) }
}

pub(super) fn unsolved(ladder: &Ladder) -> Step {
    let caption = text!(
        "Up to three new rungs cannot bring all home, so the answer is -1",
        "가로선을 3개까지 추가해도 모두 제자리에 보낼 수 없어 답은 -1입니다"
    );
    Step { caption, tiles: with_arrivals(ladder, &[]) }
}
