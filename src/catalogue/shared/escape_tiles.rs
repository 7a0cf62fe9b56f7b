//! The pictures of an [`Escape`]. A cell's number is the time at which the runner or the danger got there.

use super::escape::{Escape, Ground};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, look};

const REACHED_REASON: [&str; 2] =
    ["it can be reached safely at time {value}", "안전하게 올 수 있는 칸이고, 도착 시각은 {value}입니다"];

static OPEN: Look = look(Hue::Blank, ["open", "빈칸"], ["nothing has got here yet", "아직 아무것도 닿지 않았습니다"]);
/// Only 3055 has a den, so this is its letter.
static DEN: Look =
    look(Hue::Purple, ["den", "굴"], ["the goal, which is always safe", "도착할 곳이고, 언제나 안전합니다"])
        .with_letter('D');
static REACHED: Look = look(Hue::Sand, ["reached", "도달한 칸"], REACHED_REASON).numbered();
static JUST_REACHED: Look = look(Hue::Yellow, ["just reached", "방금 도달한 칸"], REACHED_REASON).numbered();
static ON_THE_WAY: Look = look(
    Hue::Green,
    ["quickest way", "가장 빠른 길"],
    ["a quickest way is here at time {value}", "가장 빠른 길로 {value}번 움직이면 이 칸에 옵니다"],
)
.numbered()
.marked(Mark::Star);

/// A wall, to which a problem adds its mark or its letter.
pub(crate) const fn wall_look() -> Look {
    look(Hue::Grey, ["blocked", "막힌 칸"], ["nothing can pass here", "아무것도 지나갈 수 없습니다"])
}

pub(crate) const fn start_look(runner: char) -> Look {
    look(Hue::Orange, ["start", "출발 칸"], ["the way starts here at time 0", "여기서 출발하며, 이때 시각은 0입니다"])
        .with_letter(runner)
}

/// The looks that differ between problems.
pub(crate) struct EscapeLooks {
    pub wall: Look,
    pub start: Look,
    pub source: Look,
    pub spread: Look,
}

fn tiles_with(escape: &Escape, time: usize, newest: &'static Look, looks: &'static EscapeLooks) -> Grid<Shown> {
    let by_then = |arrival: Option<usize>| arrival.filter(|&arrival| arrival <= time);
    escape.map.map_cells(|cell| {
        match (escape.map[cell], by_then(escape.danger.to(cell)), by_then(escape.safe_arrival(cell))) {
            (Ground::Wall, ..) => Shown::new(&looks.wall, 0),
            (Ground::Den, ..) => Shown::new(&DEN, 0),
            (Ground::Source, ..) => Shown::new(&looks.source, 0),
            (_, Some(danger), _) => Shown::new(&looks.spread, danger as i64),
            (Ground::Start, ..) => Shown::new(&looks.start, 0),
            (.., Some(arrival)) => Shown::new(if arrival == time { newest } else { &REACHED }, arrival as i64),
            _ => Shown::new(&OPEN, 0),
        }
    })
}

pub(crate) fn tiles_at(escape: &Escape, time: usize, looks: &'static EscapeLooks) -> Grid<Shown> {
    tiles_with(escape, time, &JUST_REACHED, looks)
}

/// The map one move after the runner's last new cell, with the way out if there is one.
pub(crate) fn tiles_at_the_end(escape: &Escape, looks: &'static EscapeLooks) -> Grid<Shown> {
    let mut tiles = tiles_with(escape, escape.last_time() + 1, &REACHED, looks);
    for (time, cell) in (0..).zip(escape.way_out().unwrap_or_default()) {
        tiles[cell] = Shown::new(&ON_THE_WAY, time);
    }
    tiles
}
