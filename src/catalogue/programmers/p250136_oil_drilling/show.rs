//! The deposits, and then the pipe in each column. A cell of oil shows the size of its deposit.

use super::Field;
use crate::grid::Grid;
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static DRY: Look = look(Hue::Blank, ["no oil", "빈 땅"], ["a 0, which holds no oil", "0인 칸에는 석유가 없습니다"]);
static DEPOSIT: Look = look(
    Hue::Purple,
    ["deposit, with its size", "덩어리와 그 크기"],
    ["part of deposit {a}, whose size is {value}", "크기가 {value}인 {a}번 덩어리의 칸입니다"],
)
.numbered();
static PIPE: Look =
    look(Hue::Grey, ["pipe", "시추관"], ["the pipe meets no oil here", "시추관이 지나지만 석유가 없는 칸입니다"])
        .marked(Mark::Down);
static PIERCED: Look = look(
    Hue::Orange,
    ["pipe in oil", "시추관이 지나는 석유"],
    [
        "the pipe meets deposit {a} here, whose size of {value} counts once",
        "시추관이 {a}번 덩어리를 지납니다. 이 덩어리의 {value}칸은 한 번만 더합니다",
    ],
)
.numbered()
.marked(Mark::Down);
static TAPPED: Look = look(
    Hue::Yellow,
    ["oil that is drawn", "뽑히는 석유"],
    [
        "the pipe meets deposit {a} elsewhere, and draws all of it",
        "시추관이 {a}번 덩어리의 다른 칸을 지나므로 함께 뽑힙니다",
    ],
)
.numbered();

fn oil_tile(look: &'static Look, field: &Field, deposit: usize) -> Shown {
    Shown::new(look, field.size_of(deposit) as i64).with_facts(deposit as i64 + 1, 0)
}

fn tiles_of(field: &Field) -> Grid<Shown> {
    field.deposit_at.map(|deposit| deposit.map_or(Shown::new(&DRY, 0), |deposit| oil_tile(&DEPOSIT, field, deposit)))
}

fn tiles_with_pipe(field: &Field, column: usize) -> Grid<Shown> {
    let mut tiles = tiles_of(field);
    for deposit in field.tapped_by(column) {
        field.deposits[deposit].iter().for_each(|&cell| tiles[cell] = oil_tile(&TAPPED, field, deposit));
    }
    for (row, deposit) in field.down(column).enumerate() {
        tiles[(row, column)] = deposit.map_or(Shown::new(&PIPE, 0), |deposit| oil_tile(&PIERCED, field, deposit));
    }
    tiles
}

pub(super) fn deposits(field: &Field) -> Step {
    let count = field.deposits.len();
    let deposits = counted(count, "deposit");
    Step {
        caption: text!("The ground holds {deposits}", "석유 덩어리는 {count}개입니다"), tiles: tiles_of(field)
    }
}

pub(super) fn pipe(field: &Field, column: usize) -> Step {
    let (number, oil) = (column + 1, field.yield_of(column));
    let caption = text!("A pipe in column {number} yields {oil}", "{number}열을 뚫으면 {oil}칸을 뽑습니다");
    Step { caption, tiles: tiles_with_pipe(field, column) }
}

pub(super) fn best_pipe(field: &Field, column: usize) -> Step {
    let (number, oil) = (column + 1, field.yield_of(column));
    let caption =
        text!("No pipe yields more than the {oil} of column {number}", "{number}열에서 뽑는 {oil}칸이 가장 많습니다");
    Step { caption, tiles: tiles_with_pipe(field, column) }
}
