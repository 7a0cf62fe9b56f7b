//! The region that scores in each move, with the die folded out beside the map.

use super::{FIRST_DIE, Map, Move, START};
use crate::catalogue::shared::die::{FIRST_FACES, LATER_FACES, bearing};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const DIE: [&str; 2] = ["die", "주사위"];

static GIVEN: Look = look(Hue::Sand, ["map", "지도"], ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static STARTING: Look =
    look(Hue::Blue, DIE, ["the die starts here", "주사위가 여기서 출발합니다"]).numbered().marked(Mark::Disc);
static LANDED: Look = look(
    Hue::Blue,
    DIE,
    [
        "the die lands here and scores {value} × {a}; its bottom face is {b}",
        "주사위가 여기에 와서 {value} × {a}점을 얻습니다. 바닥면은 {b}입니다",
    ],
)
.numbered()
.marked(Mark::Disc);
static SCORING: Look = look(
    Hue::Yellow,
    ["scores too", "함께 세는 칸"],
    ["joined to the die's cell by cells of {value}", "값이 {value}인 칸들로 주사위가 있는 칸과 이어집니다"],
)
.numbered();

fn tiles_of(map: &Map, scoring: &[Cell]) -> Grid<Shown> {
    let mut tiles = map.numbers.map(|&value| Shown::new(&GIVEN, value));
    for &cell in scoring {
        tiles[cell] = Shown::new(&SCORING, map.numbers[cell]);
    }
    tiles
}

pub(super) fn start(map: &Map) -> Step {
    let mut tiles = tiles_of(map, &[]);
    tiles[START] = Shown::new(&STARTING, map.numbers[START]);
    let caption = text!(
        "The die heads east. It is folded out on the right",
        "주사위는 동쪽으로 출발합니다. 오른쪽은 주사위의 전개도입니다"
    );
    Step { caption, tiles: with_panel(&tiles, &FIRST_DIE.unfolded(&FIRST_FACES)) }
}

pub(super) fn after_move(number: usize, map: &Map, made: Move, score: i64) -> Step {
    let (value, region) = (map.numbers[made.to], map.region_at(made.to));
    let mut tiles = tiles_of(map, region);
    let cells = region.len();
    tiles[made.to] = Shown::new(&LANDED, value).with_facts(cells as i64, made.die.bottom);

    let ((en, ko), (next_en, next_ko)) = (bearing(made.direction), bearing(made.heading));
    let (verb_en, verb_ko) = if made.is_bounce { ("bounces", "되돌아") } else { ("rolls", "굴러") };
    let caption = text!(
        "Move {number}: it {verb_en} {en}, scores {value} × {cells} and heads {next_en}. Total: {score}",
        "{number}번째 이동: {ko}으로 {verb_ko}가서 {value} × {cells}점을 얻고 {next_ko}을 향합니다. 합계 {score}점"
    );
    Step { caption, tiles: with_panel(&tiles, &made.die.unfolded(&LATER_FACES)) }
}
