//! The rectangles one by one, their outer edge, and the shorter way round. A tile is half a unit, and y grows upwards.

use super::{Ground, Land, Rectangle, Setup};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OUTSIDE: Look =
    look(Hue::Blank, ["no land", "지형 바깥"], ["no rectangle covers this", "직사각형이 덮지 않은 곳입니다"]);
static COVERED: Look = look(
    Hue::Sand,
    ["land", "지형"],
    ["covered, but not on the outer edge", "직사각형이 덮은 곳이고, 바깥 테두리는 아닙니다"],
);
static EARLIER: Look = look(
    Hue::Sand,
    ["earlier rectangles", "앞의 직사각형"],
    ["an earlier rectangle covers this", "앞의 직사각형이 덮은 곳입니다"],
);
static NEWEST: Look = look(
    Hue::Orange,
    ["this rectangle", "이번 직사각형"],
    ["this rectangle covers it", "이번 직사각형이 덮는 곳입니다"],
)
.marked(Mark::Wave);
static HOLE: Look = look(
    Hue::Grey,
    ["hole", "구멍"],
    ["land lies all round, so its edge is no way", "지형에 둘러싸인 곳이라 그 둘레로는 다니지 않습니다"],
);
static EDGE: Look = look(
    Hue::Blue,
    ["outer edge", "바깥 테두리"],
    ["the land meets the outside here", "지형이 바깥과 맞닿는 곳입니다"],
)
.marked(Mark::Square);
static CHARACTER: Look = look(
    Hue::Yellow,
    ["character", "캐릭터"],
    ["the character starts at ({a}, {b})", "캐릭터가 ({a}, {b})에서 출발합니다"],
)
.marked(Mark::Disc);
static ITEM: Look = look(Hue::Red, ["item", "아이템"], ["the item is at ({a}, {b})", "아이템이 ({a}, {b})에 있습니다"])
    .marked(Mark::Star);
static STRIDE: Look = look(
    Hue::Green,
    ["shortest way", "가장 짧은 길"],
    ["a step of length 1 along the edge", "테두리를 따라 1만큼 가는 곳입니다"],
)
.marked(Mark::Ring);
static REACHED: Look = look(
    Hue::Green,
    ["point on the way", "지나는 점"],
    ["({a}, {b}) is {value} from the start", "출발점에서 ({a}, {b})까지의 거리는 {value}입니다"],
)
.numbered();

/// The last of these rectangles is the one that is added.
pub(super) fn rectangles(land: &Land, rectangles: &[Rectangle]) -> Step {
    let number = rectangles.len();
    let mut tiles = land.ground.map(|_| Shown::new(&OUTSIDE, 0));
    for (count, &rectangle) in (1..).zip(rectangles) {
        for (cell, _) in land.cells_of(rectangle) {
            tiles[cell] = Shown::new(if count == number { &NEWEST } else { &EARLIER }, 0);
        }
    }
    let Rectangle { left, bottom, right, top } = rectangles[number - 1];
    let caption = text!(
        "Rectangle {number} runs from ({left}, {bottom}) to ({right}, {top}). A tile is half a unit",
        "{number}번째 직사각형은 ({left}, {bottom})부터 ({right}, {top})까지입니다. 한 칸의 길이는 0.5입니다"
    );
    Step { caption, tiles }
}

fn tiles_of(land: &Land, setup: &Setup) -> Grid<Shown> {
    let mut tiles = land.ground.map(|ground| match ground {
        Ground::Outside => Shown::new(&OUTSIDE, 0),
        Ground::Edge => Shown::new(&EDGE, 0),
        Ground::Inside => Shown::new(&COVERED, 0),
        Ground::Hole => Shown::new(&HOLE, 0),
    });
    for (look, (x, y)) in [(&CHARACTER, setup.character), (&ITEM, setup.item)] {
        tiles[land.cell_of((x, y))] = Shown::new(look, 0).with_facts(x as i64, y as i64);
    }
    tiles
}

pub(super) fn outer_edge(land: &Land, setup: &Setup) -> Step {
    let caption = text!("The character may walk only on the outer edge", "캐릭터는 바깥 테두리로만 다닙니다");
    Step { caption, tiles: tiles_of(land, setup) }
}

pub(super) fn shortest_way(land: &Land, setup: &Setup, path: &[Cell], distance: usize) -> Step {
    let mut tiles = tiles_of(land, setup);
    for (halves, &cell) in (1..).zip(&path[1..path.len() - 1]) {
        tiles[cell] = match land.point_at(cell) {
            Some((x, y)) => Shown::new(&REACHED, halves / 2).with_facts(x as i64, y as i64),
            None => Shown::new(&STRIDE, 0),
        };
    }
    let caption =
        text!("The shortest way to the item has length {distance}", "아이템까지의 최단 거리는 {distance}입니다");
    Step { caption, tiles }
}
