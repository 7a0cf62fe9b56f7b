//! For each ride, the distances that choose the passenger, and then the way to the goal.

use super::{City, Failure, ROAD};
use crate::grid::toolkit::Distances;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const WAITING_NAME: [&str; 2] = ["waiting passenger", "기다리는 승객"];

static WALL: Look = look(Hue::Grey, ["wall", "벽"], ["the taxi cannot enter a wall", "택시는 벽을 지나지 못합니다"]);
static STREET: Look = look(Hue::Blank, ["road", "길"], ["the taxi may pass here", "택시가 지나갈 수 있는 칸입니다"]);
static TAXI: Look =
    look(Hue::Yellow, ["taxi", "택시"], ["the taxi is here, with {a} fuel", "택시가 여기에 있고 연료는 {a}입니다"])
        .marked(Mark::Square);
static WAITING: Look =
    look(Hue::Purple, WAITING_NAME, ["wants to go to row {a}, column {b}", "{a}행 {b}열로 가려는 승객입니다"])
        .marked(Mark::Disc);
static FARTHER: Look = look(
    Hue::Purple,
    ["another passenger's distance", "다른 승객까지의 거리"],
    ["at a distance of {value}, this passenger is not the first", "거리가 {value}인 이 승객은 아직 차례가 아닙니다"],
)
.numbered();
static NEAREST: Look = look(
    Hue::Green,
    ["the chosen passenger's distance", "고른 승객까지의 거리"],
    [
        "the nearest, at {value}; ties go to the top and then to the left",
        "거리는 {value}이고, 가장 가까운 승객 중 가장 위, 그중 가장 왼쪽입니다",
    ],
)
.numbered();
static ON_THE_WAY: Look = look(
    Hue::Blue,
    ["steps along the way", "가는 길과 거리"],
    ["step {value} of a shortest way", "가장 짧은 길의 {value}번째 걸음입니다"],
)
.numbered();
static MISSED: Look =
    look(Hue::Red, ["not reached", "가지 못한 칸"], ["the taxi cannot get here", "택시가 여기까지 오지 못합니다"])
        .marked(Mark::Cross);

/// The way is drawn first, so that it hides no passenger and no taxi.
fn map_with(city: &City, way: &[Cell]) -> Grid<Shown> {
    let mut tiles = city.map.map(|&value| Shown::new(if value == ROAD { &STREET } else { &WALL }, value));
    (0..).zip(way).for_each(|(steps, &cell)| tiles[cell] = Shown::new(&ON_THE_WAY, steps));
    city.waiting.iter().for_each(|it| tiles[it.start] = Shown::new(&WAITING, 0).with_place(it.goal));
    tiles[city.taxi] = Shown::new(&TAXI, 0).with_facts(city.fuel as i64, 0);
    tiles
}

pub(super) fn start(city: &City) -> Step {
    let fuel = city.fuel;
    Step { caption: text!("The taxi starts with {fuel} fuel", "처음 연료는 {fuel}"), tiles: map_with(city, &[]) }
}

pub(super) fn choice(ride: usize, city: &City, distances: &Distances, start: Cell, steps: usize) -> Step {
    let mut tiles = map_with(city, &distances.path_to(start).unwrap_or_default());
    for (cell, steps) in city.waiting.iter().filter_map(|it| Some((it.start, distances.to(it.start)?))) {
        tiles[cell] = Shown::new(if cell == start { &NEAREST } else { &FARTHER }, steps as i64);
    }
    let fuel = city.fuel;
    Step {
        caption: text!(
            "Ride {ride}: with {fuel} fuel, the nearest passenger is {steps} away",
            "{ride}번째 운행: 연료는 {fuel}, 가장 가까운 승객까지는 {steps}칸"
        ),
        tiles,
    }
}

pub(super) fn delivery(ride: usize, city: &City, distances: &Distances, steps: usize) -> Step {
    let (fuel, earned) = (city.fuel, 2 * steps);
    let caption = text!(
        "Ride {ride}: the trip uses {steps} and earns {earned}, so the fuel is {fuel}",
        "{ride}번째 운행: {steps}만큼 쓰고 {earned}만큼 채워서 연료는 {fuel}"
    );
    Step { caption, tiles: map_with(city, &distances.path_to(city.taxi).unwrap_or_default()) }
}

pub(super) fn failure(ride: usize, city: &City, failure: Failure) -> Step {
    let fuel = city.fuel;
    let (missed, caption) = match failure {
        Failure::PassengersCutOff => (
            city.waiting[0].start,
            text!(
                "Ride {ride}: no passenger can be reached, so the answer is -1",
                "{ride}번째 운행: 태우러 갈 수 있는 승객이 없어서 답은 -1"
            ),
        ),
        Failure::GoalCutOff { goal } => (
            goal,
            text!(
                "Ride {ride}: the goal cannot be reached, so the answer is -1",
                "{ride}번째 운행: 목적지로 가는 길이 없어서 답은 -1"
            ),
        ),
        Failure::NoFuelToFetch { start: cell, steps } | Failure::NoFuelToDeliver { goal: cell, steps } => (
            cell,
            text!(
                "Ride {ride}: {fuel} fuel is too little for a distance of {steps}, so the answer is -1",
                "{ride}번째 운행: {steps}칸을 가야 하는데 연료가 {fuel}뿐이라 답은 -1"
            ),
        ),
    };
    let mut tiles = map_with(city, &[]);
    tiles[missed] = Shown::new(&MISSED, 0);
    Step { caption, tiles }
}
