//! A best hunt, meal by meal and fish by fish. Beside the sea it is drawn larger, with a dot for each heading.

use super::{SIDE, Sea};
use crate::catalogue::shared::side_panel::{margin, with_panel};
use crate::grid::compass::Compass;
use crate::grid::{Cell, Grid};
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const FISH: [&str; 2] = ["fish", "물고기"];

static WATER: Look = look(Hue::Sand, ["empty", "빈칸"], ["no fish is here", "물고기가 없는 칸입니다"]);
static GIVEN: Look = look(
    Hue::Blue,
    FISH,
    ["fish {value} starts here, in direction {a}", "{value}번 물고기가 처음 있는 칸이고, 방향은 {a}번입니다"],
)
.numbered();
static RESTING: Look = look(
    Hue::Blue,
    FISH,
    ["fish {value} is here now, in direction {a}", "지금 {value}번 물고기가 있고, 방향은 {a}번입니다"],
)
.numbered();
static SWIMMING: Look = look(
    Hue::Yellow,
    ["has just swum", "방금 이동한 물고기"],
    ["fish {value} came from row {a}, column {b}", "{value}번 물고기가 {a}행 {b}열에서 왔습니다"],
)
.numbered();
static SWAPPED: Look = look(
    Hue::Green,
    ["swapped with it", "자리를 바꾼 물고기"],
    ["fish {value} had to leave row {a}, column {b}", "{value}번 물고기가 {a}행 {b}열에서 밀려났습니다"],
)
.numbered();
static SHARK: Look = look(
    Hue::Red,
    ["shark", "상어"],
    ["the shark has direction {a}, from the fish that it ate", "상어는 먹은 물고기의 방향인 {a}번 방향을 봅니다"],
)
.marked(Mark::Star);
static HEADING: Look = look(
    Hue::Grey,
    ["heading", "방향"],
    ["the one at row {a}, column {b} heads this way", "{a}행 {b}열의 물고기나 상어가 향하는 쪽입니다"],
)
.marked(Mark::Disc);

/// A heading as the input numbers it.
fn number_of(heading: Compass) -> i64 {
    (8 - heading as i64) % 8 + 1
}

fn fish_of(sea: &Sea, look: &'static Look) -> Grid<Shown> {
    sea.fish.map_cells(|cell| match sea.fish[cell] {
        Some(fish) => Shown::new(look, fish.number).with_facts(number_of(fish.heading), 0),
        None if cell == sea.shark => Shown::new(&SHARK, 0).with_facts(number_of(sea.shark_heading), 0),
        None => Shown::new(&WATER, 0),
    })
}

/// Each cell takes three rows and three columns of the panel.
fn with_headings(sea: &Sea, tiles: &Grid<Shown>) -> Grid<Shown> {
    let mut panel = Grid::filled(3 * SIDE, 3 * SIDE, margin());
    for cell @ (row, column) in tiles.cells() {
        let middle = (3 * row + 1, 3 * column + 1);
        panel[middle] = tiles[cell];
        let of_the_shark = (cell == sea.shark).then_some(sea.shark_heading);
        if let Some(heading) = sea.fish[cell].map(|fish| fish.heading).or(of_the_shark) {
            let dot = panel.wrapped(middle, heading.offset());
            panel[dot] = Shown::new(&HEADING, 0).with_place(cell);
        }
    }
    with_panel(tiles, &panel)
}

pub(super) fn start(sea: &Sea) -> Step {
    let caption = text!(
        "The fish as they are given. On the right, a dot shows where each heads",
        "처음 물고기의 모습입니다. 오른쪽 그림의 점은 각자의 방향입니다"
    );
    Step { caption, tiles: with_headings(sea, &fish_of(sea, &GIVEN)) }
}

pub(super) fn after_meal(sea: &Sea, meal: usize, eaten: i64, sum: i64) -> Step {
    let caption = text!(
        "Meal {meal} of a best hunt: the shark eats fish {eaten}. Sum: {sum}",
        "가장 좋은 경로의 {meal}번째 먹이는 {eaten}번 물고기입니다. 합은 {sum}입니다"
    );
    Step { caption, tiles: with_headings(sea, &fish_of(sea, &RESTING)) }
}

pub(super) fn after_swim(sea: &Sea, number: i64, from: Cell, to: Cell) -> Step {
    let mut tiles = fish_of(sea, &RESTING);
    tiles[to] = Shown::new(&SWIMMING, number).with_place(from);
    if let Some(other) = sea.fish[from] {
        tiles[from] = Shown::new(&SWAPPED, other.number).with_place(to);
    }
    let heading = sea.fish[to].expect("the fish has just swum here").heading;
    let (en, ko) = (heading.name(Lang::En), heading.name(Lang::Ko));
    let caption = text!("Fish {number} swims {en}", "{number}번 물고기가 {ko} 방향으로 이동합니다");
    Step { caption, tiles: with_headings(sea, &tiles) }
}

pub(super) fn end(sea: &Sea, sum: i64) -> Step {
    let caption = text!(
        "No fish is ahead, so the shark leaves. Sum: {sum}",
        "앞에 물고기가 없어 상어가 떠납니다. 합은 {sum}입니다"
    );
    Step { caption, tiles: with_headings(sea, &fish_of(sea, &RESTING)) }
}
