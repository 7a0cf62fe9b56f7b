//! The jumps of a knight, and the pictures of a search whose moves may be jumps.

use crate::grid::compass::Offset;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, look};

/// Two cells one way, and one cell across.
pub(crate) const JUMPS: [Offset; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

const REACHED_REASON: [&str; 2] =
    ["the fewest moves to get here is {value}", "여기까지 적어도 {value}번 움직여야 합니다"];

pub(crate) static UNREACHED: Look =
    look(Hue::Blank, ["open", "빈칸"], ["the search has not reached it", "탐색이 아직 닿지 않았습니다"]);
pub(crate) static GOAL: Look =
    look(Hue::Red, ["goal", "도착 칸"], ["the cell to get to", "가려고 하는 칸입니다"]).marked(Mark::Ring);
static START: Look =
    look(Hue::Purple, ["start", "출발 칸"], ["the search starts here", "여기서 출발합니다"]).marked(Mark::Disc);
static REACHED: Look = look(Hue::Blue, ["reached", "도달한 칸"], REACHED_REASON).numbered().shaded();
static JUST_REACHED: Look = look(Hue::Yellow, ["just reached", "방금 도달한 칸"], REACHED_REASON).numbered();
static ON_THE_WAY: Look = look(
    Hue::Green,
    ["shortest way", "가장 짧은 길"],
    ["a shortest way is here after move {value}", "가장 짧은 길로 {value}번 움직이면 이 칸에 옵니다"],
)
.numbered()
.marked(Mark::Star);

/// The cells that a search has reached, each with its fewest moves, the nearest first.
pub(crate) type Arrivals = [(Cell, usize)];

/// Numbers the cells that at most so many moves reach, and picks out the farthest.
pub(crate) fn with_arrivals(mut tiles: Grid<Shown>, arrivals: &Arrivals, most: usize) -> Grid<Shown> {
    for &(cell, moves) in arrivals.iter().take_while(|&&(_, moves)| moves <= most) {
        let look = match moves {
            0 => &START,
            _ if moves == most => &JUST_REACHED,
            _ => &REACHED,
        };
        tiles[cell] = Shown::new(look, moves as i64);
    }
    tiles
}

pub(crate) fn with_the_way(mut tiles: Grid<Shown>, way: &[Cell]) -> Grid<Shown> {
    for (moves, &cell) in (0..).zip(way) {
        tiles[cell] = Shown::new(&ON_THE_WAY, moves);
    }
    tiles
}
