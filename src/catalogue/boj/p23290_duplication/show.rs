//! The number of fish in each cell after the swim, on the shark's route, and after the copies appear.

use super::{Fish, Practice, Tank, catch_on, fish_at, total};
use crate::grid::Cell;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const FISH: [&str; 2] = ["number of fish", "물고기의 수"];
const SHARK: [&str; 2] = ["the shark's cell, and its fish", "상어가 있는 칸과 그 칸의 물고기"];
const SMELL: [&str; 2] = ["smell, and the fish there", "냄새가 있는 칸과 그 칸의 물고기"];
const COPIES: [&str; 2] = ["the copies add {a}, which makes {value}", "복제된 {a}마리를 더해 {value}마리입니다"];

static WATER: Look = look(Hue::Blank, ["no fish", "물고기 없음"], ["no fish is here", "물고기가 없습니다"]);
static GIVEN: Look = look(Hue::Blue, FISH, ["the input puts {value} here", "처음에 {value}마리가 있습니다"]).numbered();
static SHARK_AT_FIRST: Look = look(Hue::Red, SHARK, ["the shark starts here", "상어가 여기서 시작합니다"]).numbered();
static SWUM: Look =
    look(Hue::Blue, FISH, ["the swim leaves {value} here", "헤엄친 뒤에 {value}마리가 있습니다"]).numbered();
static SHARK_AVOIDED: Look =
    look(Hue::Red, SHARK, ["no fish swims into the shark's cell", "상어가 있는 칸으로는 물고기가 들어오지 않습니다"])
        .numbered();
static SMELL_AVOIDED: Look =
    look(Hue::Sand, SMELL, ["no fish swims into a smell", "냄새가 있는 칸으로는 물고기가 들어오지 않습니다"])
        .numbered();
static PASSED: Look = look(
    Hue::Orange,
    ["on the route, and the fish eaten", "상어가 지나간 칸과 먹은 수"],
    [
        "the shark's step {a} ends here, and it eats {value}",
        "상어가 {a}번째 이동으로 여기에 와서 {value}마리를 먹습니다",
    ],
)
.numbered();
static COPIED: Look = look(Hue::Blue, FISH, COPIES).numbered();
static COPIED_BY_THE_SHARK: Look = look(Hue::Red, SHARK, COPIES).numbered();
static COPIED_IN_A_SMELL: Look = look(Hue::Sand, SMELL, COPIES).numbered();

fn plain(fish: &Fish, cell: Cell, look: &'static Look) -> Shown {
    let count = fish_at(fish, cell);
    Shown::new(if count == 0 { &WATER } else { look }, count)
}

/// The looks are for a cell with only fish, for the shark's cell, and for a cell with a smell.
fn in_tank(tank: &Tank, fish: &Fish, cell: Cell, [only_fish, shark, smell]: [&'static Look; 3]) -> Shown {
    if cell == tank.shark {
        Shown::new(shark, fish_at(fish, cell))
    } else if tank.smells(cell) {
        Shown::new(smell, fish_at(fish, cell))
    } else {
        plain(fish, cell, only_fish)
    }
}

pub(super) fn start(tank: &Tank) -> Step {
    let tiles = tank.fish.map_cells(|cell| in_tank(tank, &tank.fish, cell, [&GIVEN, &SHARK_AT_FIRST, &SMELL_AVOIDED]));
    let total = total(&tank.fish);
    Step { caption: text!("The tank starts with {total} fish", "처음 물고기는 {total}마리"), tiles }
}

pub(super) fn after_swimming(before: &Tank, Practice { swum, after, .. }: &Practice) -> Step {
    let tiles = swum.map_cells(|cell| in_tank(before, swum, cell, [&SWUM, &SHARK_AVOIDED, &SMELL_AVOIDED]));
    let number = after.practices;
    Step {
        caption: text!("Practice {number}: the fish swim", "{number}번째 연습: 물고기가 헤엄칩니다"), tiles
    }
}

pub(super) fn after_the_hunt(Practice { swum, route, after }: &Practice) -> Step {
    let mut tiles = swum.map_cells(|cell| plain(swum, cell, &SWUM));
    // Going backwards leaves the first visit on a cell that is visited twice.
    for (at, &cell) in route.iter().enumerate().rev() {
        tiles[cell] = Shown::new(&PASSED, fish_at(swum, cell)).with_facts(at as i64 + 1, 0);
    }
    let (number, eaten) = (after.practices, catch_on(*route, swum));
    Step {
        caption: text!(
            "Practice {number}: the shark takes three steps, and eats {eaten}",
            "{number}번째 연습: 상어가 세 칸을 가며 {eaten}마리를 먹습니다"
        ),
        tiles,
    }
}

pub(super) fn after_copying(before: &Tank, after: &Tank) -> Step {
    let looks = [&COPIED, &COPIED_BY_THE_SHARK, &COPIED_IN_A_SMELL];
    let tiles = after
        .fish
        .map_cells(|cell| in_tank(after, &after.fish, cell, looks).with_facts(fish_at(&before.fish, cell), 0));
    let (number, total) = (after.practices, total(&after.fish));
    Step {
        caption: text!(
            "Practice {number}: the copies appear, which makes {total} fish",
            "{number}번째 연습: 복제된 물고기가 나타나 모두 {total}마리"
        ),
        tiles,
    }
}
