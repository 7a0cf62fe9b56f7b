//! The red area and both wells, as each block lands and after lines have gone.

use super::{DEPTH, Fall, ON_THE_BOARD, PALE_LINES, WIDTH, Well, is_full, tiles_in};
use crate::grid::cells;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OUTSIDE: Look = look(
    Hue::Grey,
    ["not part of the board", "판이 아닌 곳"],
    ["nothing comes here", "여기에는 아무것도 오지 않습니다"],
);
static RED_AREA: Look =
    look(Hue::Red, ["red area", "빨간색 보드"], ["blocks are put down here", "블록을 놓는 곳입니다"]);
static PUT_DOWN: Look = look(
    Hue::Red,
    ["where the block is put", "블록을 놓은 자리"],
    ["the block slides down and right from here", "블록이 여기서 아래와 오른쪽으로 미끄러집니다"],
)
.marked(Mark::Square);
static PALE: Look = look(
    Hue::Sand,
    ["pale line", "연한 칸"],
    ["a tile that stays here pushes out the farthest line", "여기에 타일이 남으면 가장 먼 줄이 밀려납니다"],
);
static VACANT: Look = look(Hue::Blank, ["empty", "빈칸"], ["no tile is here", "타일이 없습니다"]);
static TILES: [Look; 2] = [
    look(
        Hue::Green,
        ["tile in the green well", "초록색 보드의 타일"],
        ["it has come down from the red area", "빨간색 보드에서 내려온 타일입니다"],
    ),
    look(
        Hue::Blue,
        ["tile in the blue well", "파란색 보드의 타일"],
        ["it has come right from the red area", "빨간색 보드에서 오른쪽으로 온 타일입니다"],
    ),
];
static LANDED: Look = look(
    Hue::Yellow,
    ["just landed", "방금 멈춘 블록"],
    ["the block can slide no farther", "블록이 더 가지 못하고 멈추었습니다"],
)
.marked(Mark::Square);
static FULL: Look = look(
    Hue::Purple,
    ["full line", "가득 찬 줄"],
    ["this line is full, so it scores 1 and goes", "가득 찬 줄이라 1점을 얻고 사라집니다"],
);

fn board(wells: [Well; 2]) -> Grid<Shown> {
    let side = WIDTH + DEPTH;
    let mut tiles =
        Grid::from_fn(side, side, |(row, col)| Shown::new(if row.max(col) < WIDTH { &RED_AREA } else { &OUTSIDE }, 0));
    for ((well, on_the_board), tile) in wells.into_iter().zip(ON_THE_BOARD).zip(&TILES) {
        for (line, place) in cells(DEPTH, WIDTH) {
            tiles[on_the_board((line, place))] = match well[line][place] {
                true => Shown::new(if is_full(well[line]) { &FULL } else { tile }, 1),
                false => Shown::new(if line < PALE_LINES { &PALE } else { &VACANT }, 0),
            };
        }
    }
    tiles
}

pub(super) fn start() -> Step {
    Step {
        caption: text!("Both wells start empty", "두 보드는 비어 있습니다"), tiles: board([Well::default(); 2])
    }
}

pub(super) fn after_landing(number: usize, block: [Cell; 2], falls: &[Fall; 2], score: usize) -> Step {
    let wells = falls.map(|fall| fall.landed);
    let mut tiles = board(wells);
    block.into_iter().for_each(|cell| tiles[cell] = Shown::new(&PUT_DOWN, 1));
    for (fall, on_the_board) in falls.iter().zip(ON_THE_BOARD) {
        fall.ends.into_iter().for_each(|end| tiles[on_the_board(end)] = Shown::new(&LANDED, 1));
    }
    let count = tiles_in(wells);
    Step {
        caption: text!(
            "Block {number} lands. Score: {score}; tiles: {count}",
            "{number}번째 블록이 멈춥니다. 점수는 {score}, 타일은 {count}개"
        ),
        tiles,
    }
}

pub(super) fn after_clearing(number: usize, wells: [Well; 2], score: usize) -> Step {
    let count = tiles_in(wells);
    Step {
        caption: text!(
            "Block {number}: lines go. Score: {score}; tiles: {count}",
            "{number}번째 블록: 줄이 사라집니다. 점수는 {score}, 타일은 {count}개"
        ),
        tiles: board(wells),
    }
}
