//! The park after each route, with the cells that the route crosses or would cross.

use super::{Attempt, OBSTACLE, Route};
use crate::grid::{Cell, Grid};
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OPEN: Look =
    look(Hue::Blank, ["open", "통로"], ["the dog may cross this cell", "강아지가 지나갈 수 있는 칸입니다"]);
static BLOCKED: Look =
    look(Hue::Grey, ["obstacle", "장애물"], ["an X, which no route may meet", "지나갈 수 없는 X 칸입니다"])
        .with_letter('X');
static DOG: Look = look(
    Hue::Yellow,
    ["dog", "강아지"],
    ["the dog is at [{a}, {b}], counted from 0", "강아지가 [{a}, {b}]에 있습니다(0부터 센 좌표)"],
)
.marked(Mark::Disc);
static CROSSED: Look =
    look(Hue::Green, ["crossed", "지나온 칸"], ["the dog has just come this way", "강아지가 방금 지나온 칸입니다"])
        .marked(Mark::Ring);
static SKIPPED: Look = look(
    Hue::Orange,
    ["skipped route", "건너뛴 명령"],
    ["the route would come this way, but is skipped", "명령을 건너뛰지 않았다면 지나갔을 칸입니다"],
)
.marked(Mark::Wave);
static IN_THE_WAY: Look = look(
    Hue::Red,
    ["in the way", "가로막은 장애물"],
    ["this obstacle lies on the route", "가려던 길에 있는 장애물입니다"],
)
.marked(Mark::Cross);

fn tiles_of(park: &Grid<char>) -> Grid<Shown> {
    park.map(|&letter| Shown::new(if letter == OBSTACLE { &BLOCKED } else { &OPEN }, 0))
}

fn dog_at((row, column): Cell) -> Shown {
    Shown::new(&DOG, 0).with_facts(row as i64, column as i64)
}

pub(super) fn start(park: &Grid<char>, dog @ (row, column): Cell) -> Step {
    let mut tiles = tiles_of(park);
    tiles[dog] = dog_at(dog);
    let caption = text!(
        "The dog starts at [{row}, {column}], counted from 0",
        "강아지가 [{row}, {column}]에서 출발합니다(0부터 센 좌표)"
    );
    Step { caption, tiles }
}

pub(super) fn after_route(number: usize, park: &Grid<char>, route: Route, attempt: &Attempt) -> Step {
    let mut tiles = tiles_of(park);
    tiles[attempt.from] = Shown::new(&CROSSED, 0);
    let free = if attempt.is_skipped() { &SKIPPED } else { &CROSSED };
    for &cell in &attempt.cells {
        tiles[cell] = Shown::new(if park[cell] == OBSTACLE { &IN_THE_WAY } else { free }, 0);
    }
    let dog @ (row, column) = attempt.end();
    tiles[dog] = dog_at(dog);

    let (result_en, result_ko) = match attempt.first_obstacle {
        Some(_) => ("meets an obstacle and is skipped", "장애물을 만나므로 건너뜁니다"),
        None if attempt.leaves_the_park => ("leaves the park and is skipped", "공원을 벗어나므로 건너뜁니다"),
        None => ("is free", "명령대로 움직입니다"),
    };
    let (en, ko, steps) = (route.direction.name(Lang::En), route.direction.name(Lang::Ko), route.steps);
    let caption = text!(
        "Route {number}, {en} {steps}, {result_en}. The dog is at [{row}, {column}]",
        "{number}번째 명령({ko} {steps}칸): {result_ko}. 위치는 [{row}, {column}]입니다"
    );
    Step { caption, tiles }
}
