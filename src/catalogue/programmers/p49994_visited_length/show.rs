//! The plane after each command. Points and the roads between them take turns.

use super::{Outcome, Walk, coordinates};
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static BETWEEN: Look =
    look(Hue::Blank, ["between roads", "길 사이"], ["neither a point nor a road", "점도 길도 아닌 곳입니다"]);
static POINT: Look = look(Hue::Grey, ["point", "점"], ["the point x = {a}, y = {b}", "x = {a}, y = {b}인 점입니다"]);
static UNWALKED: Look = look(
    Hue::Blank,
    ["road not walked", "걷지 않은 길"],
    ["this road has not been walked", "아직 걸어 보지 않은 길입니다"],
);
static WALKED: Look =
    look(Hue::Blue, ["road walked", "걸어 본 길"], ["this road has been counted once", "이미 한 번 센 길입니다"])
        .marked(Mark::Square);
static NEW_ROAD: Look = look(
    Hue::Green,
    ["new road", "처음 걷는 길"],
    ["walked for the first time, so it counts", "처음 걷는 길이므로 셉니다"],
)
.marked(Mark::Star);
static OLD_ROAD: Look = look(
    Hue::Orange,
    ["walked again", "다시 걷는 길"],
    ["walked before, so it does not count again", "걸어 본 길이므로 다시 세지 않습니다"],
)
.marked(Mark::Wave);
static CHARACTER: Look = look(
    Hue::Yellow,
    ["character", "캐릭터"],
    ["the character is at x = {a}, y = {b}", "캐릭터가 x = {a}, y = {b}에 있습니다"],
)
.marked(Mark::Disc);
static STOPPED: Look = look(
    Hue::Red,
    ["stopped by the edge", "경계에 막힘"],
    ["the character stays at x = {a}, y = {b}", "캐릭터가 x = {a}, y = {b}에 그대로 있습니다"],
)
.marked(Mark::Cross);

fn tiles_of(walk: &Walk, character: &'static Look) -> Grid<Shown> {
    walk.roads.map_cells(|cell| {
        let (x, y) = coordinates(cell);
        match (cell.0 % 2, cell.1 % 2) {
            (0, 0) => Shown::new(if cell == walk.point { character } else { &POINT }, 0).with_facts(x, y),
            (1, 1) => Shown::new(&BETWEEN, 0),
            _ => Shown::new(if walk.roads[cell].is_some() { &WALKED } else { &UNWALKED }, 0),
        }
    })
}

pub(super) fn start(walk: &Walk) -> Step {
    let caption = text!("The character starts at (0, 0)", "캐릭터가 (0, 0)에서 출발합니다");
    Step { caption, tiles: tiles_of(walk, &CHARACTER) }
}

pub(super) fn after_command(number: usize, command: Direction, outcome: Outcome, walk: &Walk) -> Step {
    let mut tiles = tiles_of(walk, if outcome == Outcome::Ignored { &STOPPED } else { &CHARACTER });
    let (result_en, result_ko) = match outcome {
        Outcome::NewRoad(road) => {
            tiles[road] = Shown::new(&NEW_ROAD, 0);
            ("takes a new road", "처음 걷는 길입니다")
        }
        Outcome::OldRoad(road) => {
            tiles[road] = Shown::new(&OLD_ROAD, 0);
            ("takes an old road", "걸어 본 길입니다")
        }
        Outcome::Ignored => ("would leave the plane", "평면을 벗어나므로 무시합니다"),
    };
    let (en, ko, length) = (command.name(Lang::En), command.name(Lang::Ko), walk.length);
    let caption = text!(
        "Command {number}, {en}, {result_en}. Roads so far: {length}",
        "{number}번째 명령({ko}): {result_ko}. 지금까지 걸어 본 길은 {length}개입니다"
    );
    Step { caption, tiles }
}
