//! The heights after each year, and then the pieces.

use super::{Heights, Piece, WATER, water_round};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const ICE: [&str; 2] = ["ice", "얼음"];
const PIECE_REASON: [&str; 2] = [
    "its height is {value}, and it belongs to piece {a} of {b}",
    "높이는 {value}이고, {b}개의 덩어리 중 {a}번째에 속합니다",
];

static SEA: Look = look(Hue::Blank, ["water", "바닷물"], ["no ice", "얼음이 없습니다"]);
static AT_START: Look = look(Hue::Blue, ICE, ["starts with {value}", "처음 높이는 {value}입니다"]).numbered().shaded();
static SHELTERED: Look = look(
    Hue::Blue,
    ICE,
    ["no neighbour was water, so it stays {value}", "맞닿은 바닷물이 없어서 그대로 {value}입니다"],
)
.numbered()
.shaded();
static MELTING: Look = look(
    Hue::Orange,
    ["melts", "녹는 얼음"],
    ["neighbours that were water: {a}, so {b} → {value}", "맞닿은 바닷물이 {a}칸이어서 {b} → {value}"],
)
.numbered()
.marked(Mark::Down);
static GONE: Look = look(
    Hue::Red,
    ["melts away", "다 녹은 얼음"],
    [
        "neighbours that were water: {a}, so its height of {b} is gone",
        "높이가 {b}인데 맞닿은 바닷물이 {a}칸이어서 다 녹았습니다",
    ],
)
.marked(Mark::Cross);
static FIRST_PIECE: Look =
    look(Hue::Green, ["first piece", "첫 번째 덩어리"], PIECE_REASON).numbered().marked(Mark::Square);
static OTHER_PIECE: Look =
    look(Hue::Purple, ["other pieces", "나머지 덩어리"], PIECE_REASON).numbered().marked(Mark::Ring);

pub(super) fn start(heights: &Heights) -> Step {
    let tiles = heights.map(|&height| Shown::new(if height == WATER { &SEA } else { &AT_START }, height));
    Step {
        caption: text!("At the start, the ice is in one piece", "처음에 빙산은 한 덩어리입니다"), tiles
    }
}

pub(super) fn after_year(year: usize, before: &Heights, after: &Heights) -> Step {
    let tiles = after.map_cells(|cell| {
        let look = match (before[cell], after[cell]) {
            (WATER, _) => return Shown::new(&SEA, WATER),
            (_, WATER) => &GONE,
            (was, is) if was == is => &SHELTERED,
            _ => &MELTING,
        };
        Shown::new(look, after[cell]).with_facts(water_round(before, cell), before[cell])
    });
    Step { caption: text!("Year {year}: the ice melts", "{year}년째: 얼음이 녹습니다"), tiles }
}

pub(super) fn end(year: usize, heights: &Heights, pieces: &[Piece]) -> Step {
    let count = pieces.len();
    let mut tiles = heights.map(|_| Shown::new(&SEA, WATER));
    for (number, piece) in (1..).zip(pieces) {
        let look = if number == 1 { &FIRST_PIECE } else { &OTHER_PIECE };
        for &cell in piece {
            tiles[cell] = Shown::new(look, heights[cell]).with_facts(number, count as i64);
        }
    }
    let caption = match count {
        0 => text!("The ice is gone and never split, so the answer is 0", "갈라지지 않고 다 녹았으므로 답은 0입니다"),
        _ => text!(
            "After year {year}, the ice is in {count} pieces",
            "{year}년 뒤에 빙산이 {count}개의 덩어리로 갈라집니다"
        ),
    };
    Step { caption, tiles }
}
