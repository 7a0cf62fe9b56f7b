//! A longest path, cell by cell.

use super::{Letters, name_of};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const ON_THE_PATH: [&str; 2] =
    ["this {value} is cell {a} of the path", "경로의 {a}번째 칸이고, 알파벳은 {value}입니다"];

static UNUSED: Look = look(
    Hue::Blank,
    ["unused letter", "아직 안 쓴 알파벳"],
    ["the path has not used {value}", "{value} 칸은 아직 지난 적이 없습니다"],
)
.lettered();
static USED_UP: Look = look(
    Hue::Grey,
    ["used letter", "이미 쓴 알파벳"],
    [
        "the path has used {value} elsewhere, so it cannot come here",
        "{value} 칸을 이미 지났으므로 이 칸에는 올 수 없습니다",
    ],
)
.lettered();
static WALKED: Look = look(Hue::Green, ["path", "경로"], ON_THE_PATH).lettered();
static NEWEST: Look = look(Hue::Yellow, ["end of the path", "경로의 끝"], ON_THE_PATH).lettered().marked(Mark::Disc);

fn tiles_with(board: &Grid<Letters>, path: &[Cell]) -> Grid<Shown> {
    let shown = |look, letter: Letters| Shown::new(look, name_of(letter) as i64);
    let used = path.iter().fold(0, |used, &cell| used | board[cell]);
    let mut tiles = board.map(|&letter| shown(if used & letter == 0 { &UNUSED } else { &USED_UP }, letter));
    for (number, &cell) in (1..).zip(path) {
        let look = if number == path.len() { &NEWEST } else { &WALKED };
        tiles[cell] = shown(look, board[cell]).with_facts(number as i64, 0);
    }
    tiles
}

pub(super) fn given(board: &Grid<Letters>) -> Step {
    let caption = text!("The board as it is given", "처음 보드의 모습");
    Step { caption, tiles: tiles_with(board, &[]) }
}

pub(super) fn walked(board: &Grid<Letters>, so_far: &[Cell], is_whole: bool) -> Step {
    let (count, cells) = (so_far.len(), counted(so_far.len(), "cell"));
    let letters: String = so_far.iter().map(|&cell| name_of(board[cell])).collect();
    let caption = if is_whole {
        text!("A longest path has {cells}: {letters}", "가장 긴 경로는 {count}칸입니다: {letters}")
    } else {
        text!("The path so far: {letters}", "지금까지의 경로: {letters}")
    };
    Step { caption, tiles: tiles_with(board, so_far) }
}
