//! The water after the rain, after the copying, and after new clouds rise.

use super::{Water, total, wet_corners};
use crate::catalogue::shared::flight::Flight;
use crate::grid::Cell;
use crate::message::{Lang, counted};
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const WATER: [&str; 2] = ["water", "물의 양"];
const CLOUD: [&str; 2] = ["under a cloud", "구름이 있는 칸"];
const RAIN: [&str; 2] = ["rained on", "비가 내린 칸"];

static GIVEN: Look = look(Hue::Blank, WATER, ["starts with {value}", "처음 물의 양은 {value}입니다"]).numbered();
static FIRST_CLOUD: Look =
    look(Hue::Purple, CLOUD, ["one of the first four clouds is here", "처음 구름 네 개 중 하나가 있습니다"]).numbered();
static KEPT: Look =
    look(Hue::Blank, WATER, ["no rain fell here, so it stays {value}", "비가 내리지 않아 그대로 {value}입니다"])
        .numbered();
static RAINED_ON: Look = look(
    Hue::Blue,
    RAIN,
    [
        "the cloud from row {a}, column {b} adds 1, which makes {value}",
        "{a}행 {b}열에서 온 구름이 비를 내려 물이 1 늘었고, 이제 {value}입니다",
    ],
)
.numbered();
static COPIED: Look = look(
    Hue::Green,
    ["copies water", "물을 복사하는 칸"],
    ["its wet corners add {a}, which makes {value}", "대각선에 물이 있는 칸이 {a}개라서 이제 {value}입니다"],
)
.numbered();
static TOO_DRY: Look =
    look(Hue::Blank, WATER, ["{value} is too little for a cloud", "물이 {value}뿐이라 구름이 생기지 않습니다"])
        .numbered();
static JUST_RAINED: Look = look(
    Hue::Blue,
    RAIN,
    ["a cloud has just vanished here, so none rises", "방금 구름이 사라진 칸이라 구름이 생기지 않습니다"],
)
.numbered();
static NEW_CLOUD: Look = look(
    Hue::Purple,
    CLOUD,
    ["a new cloud takes 2, which leaves {value}", "구름이 생기면서 물이 2 줄어 {value}입니다"],
)
.numbered();

pub(super) fn start(water: &Water, clouds: &[Cell]) -> Step {
    let mut tiles = water.map(|&amount| Shown::new(&GIVEN, amount));
    clouds.iter().for_each(|&cell| tiles[cell] = Shown::new(&FIRST_CLOUD, water[cell]));
    Step {
        caption: text!("Four clouds start in the bottom left corner", "구름 네 개가 왼쪽 아래에서 시작합니다"),
        tiles,
    }
}

pub(super) fn after_rain(turn: usize, flight: Flight, water: &Water, clouds: &[Cell]) -> Step {
    let mut tiles = water.map(|&amount| Shown::new(&KEPT, amount));
    for &from in clouds {
        let to = flight.landing(water, from);
        tiles[to] = Shown::new(&RAINED_ON, water[to]).with_place(from);
    }
    let (en, ko, distance) = (flight.direction.name(Lang::En), flight.direction.name(Lang::Ko), flight.distance);
    let caption = if clouds.is_empty() {
        text!("Move {turn}: there are no clouds to move", "{turn}번째 이동: 움직일 구름이 없습니다")
    } else {
        text!(
            "Move {turn}: the clouds go {distance} {en}, and rain",
            "{turn}번째 이동: 구름이 {ko} 방향으로 {distance}칸 가서 비를 내립니다"
        )
    };
    Step { caption, tiles }
}

pub(super) fn after_copying(turn: usize, water: &Water, rained_on: &[Cell]) -> Step {
    let mut tiles = water.map(|&amount| Shown::new(&KEPT, amount));
    for &cell in rained_on {
        tiles[cell] = Shown::new(&COPIED, water[cell]).with_facts(wet_corners(water, cell), 0);
    }
    Step {
        caption: text!(
            "Move {turn}: each cell that got rain gains 1 for each wet corner",
            "{turn}번째 이동: 비가 내린 칸이 대각선의 물을 복사합니다"
        ),
        tiles,
    }
}

pub(super) fn after_rising(turn: usize, water: &Water, rained_on: &[Cell], clouds: &[Cell]) -> Step {
    let mut tiles = water.map(|&amount| Shown::new(&TOO_DRY, amount));
    rained_on.iter().for_each(|&cell| tiles[cell] = Shown::new(&JUST_RAINED, water[cell]));
    clouds.iter().for_each(|&cell| tiles[cell] = Shown::new(&NEW_CLOUD, water[cell]));
    let (total, count) = (total(water), clouds.len());
    let risen = counted(count, "new cloud");
    Step {
        caption: text!(
            "Move {turn}: with {risen}, the water adds up to {total}",
            "{turn}번째 이동: 새 구름은 {count}개, 물의 양은 모두 {total}"
        ),
        tiles,
    }
}
