//! The board after each key. Its top row has the largest y.

use super::{MIDDLE, Point, Reach};
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static FREE: Look = look(Hue::Blank, ["cell", "칸"], ["the cell [{a}, {b}]", "좌표가 [{a}, {b}]인 칸입니다"]);
static PASSED: Look = look(
    Hue::Sand,
    ["passed", "지나온 칸"],
    ["the character has been at [{a}, {b}]", "캐릭터가 지나온 칸이고, 좌표는 [{a}, {b}]입니다"],
)
.marked(Mark::Ring);
static CHARACTER: Look = look(
    Hue::Blue,
    ["character", "캐릭터"],
    ["the character is at [{a}, {b}]", "지금 캐릭터의 좌표는 [{a}, {b}]입니다"],
)
.marked(Mark::Disc);
static STOPPED: Look = look(
    Hue::Red,
    ["key ignored", "키를 무시한 칸"],
    [
        "the key leads off the board, so the character stays at [{a}, {b}]",
        "판 밖으로 나가는 키이므로 [{a}, {b}]에 그대로 있습니다",
    ],
)
.marked(Mark::Cross);

/// The last point of the trail gets the look `latest`.
fn tiles_of(reach: Reach, trail: &[Point], latest: &'static Look) -> Grid<Shown> {
    let (last_row, last_column) = reach.cell_of([reach.x, -reach.y]);
    let mut tiles = Grid::from_fn(last_row + 1, last_column + 1, |(row, column)| {
        Shown::new(&FREE, 0).with_facts(column as i64 - reach.x, reach.y - row as i64)
    });
    for (number, &[x, y]) in (1..).zip(trail) {
        let look = if number == trail.len() { latest } else { &PASSED };
        tiles[reach.cell_of([x, y])] = Shown::new(look, 0).with_facts(x, y);
    }
    tiles
}

pub(super) fn start(reach: Reach) -> Step {
    let caption = text!("The character starts in the middle, at [0, 0]", "캐릭터가 한가운데인 [0, 0]에서 출발합니다");
    Step { caption, tiles: tiles_of(reach, &[MIDDLE], &CHARACTER) }
}

pub(super) fn after_key(reach: Reach, trail: &[Point], key: Direction) -> Step {
    let (number, word) = (trail.len() - 1, key.name(Lang::En));
    let point = trail[number];
    if point == trail[number - 1] {
        let caption = text!(
            "Key {number}, \"{word}\", leads off the board and is ignored",
            "{number}번째 키 \"{word}\": 판 밖으로 나가므로 무시합니다"
        );
        return Step { caption, tiles: tiles_of(reach, trail, &STOPPED) };
    }
    let caption = text!(
        "Key {number}, \"{word}\", leads to {point:?}",
        "{number}번째 키 \"{word}\": 이제 좌표는 {point:?}입니다"
    );
    Step { caption, tiles: tiles_of(reach, trail, &CHARACTER) }
}

pub(super) fn end(reach: Reach, trail: &[Point]) -> Step {
    let point = trail[trail.len() - 1];
    let caption = text!("The character ends at {point:?}", "캐릭터의 마지막 좌표는 {point:?}입니다");
    Step { caption, tiles: tiles_of(reach, trail, &CHARACTER) }
}
