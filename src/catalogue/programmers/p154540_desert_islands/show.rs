//! The map, and then its islands one by one. A cell of land shows its food.

use super::{SEA, food_on};
use crate::grid::{Cell, Grid};
use crate::message::cut_list;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const MOST_STAYS_TOLD: usize = 12;
const ON_AN_ISLAND: [&str; 2] = [
    "it adds {value} to island {a}, whose sum is {b}",
    "{a}번 섬의 식량 {b}일 치 가운데 {value}일 치가 이 칸에 있습니다",
];

static WATER: Look = look(Hue::Blank, ["sea", "바다"], ["an X, which is sea", "X인 칸은 바다입니다"]).with_letter('X');
static LAND: Look = look(
    Hue::Sand,
    ["land", "땅"],
    [
        "land with food of {value}, which has not been added yet",
        "식량이 {value}일 치 있는 땅이고, 아직 더하지 않았습니다",
    ],
)
.numbered();
static ADDED: Look = look(Hue::Green, ["added up", "이미 더한 섬"], ON_AN_ISLAND).numbered();
static JUST_ADDED: Look = look(Hue::Yellow, ["just added up", "방금 더한 섬"], ON_AN_ISLAND).numbered();

/// The last of the islands gets the look `latest`.
fn tiles_of(map: &Grid<i64>, islands: &[Vec<Cell>], latest: &'static Look) -> Grid<Shown> {
    let mut tiles = map.map(|&food| Shown::new(if food == SEA { &WATER } else { &LAND }, food));
    for (number, island) in (1..).zip(islands) {
        let look = if number == islands.len() { latest } else { &ADDED };
        let sum = food_on(island, map);
        for &cell in island {
            tiles[cell] = Shown::new(look, map[cell]).with_facts(number as i64, sum);
        }
    }
    tiles
}

pub(super) fn islands_so_far(map: &Grid<i64>, islands: &[Vec<Cell>]) -> Step {
    let number = islands.len();
    let caption = match islands.last().map(|island| food_on(island, map)) {
        Some(sum) => {
            text!("The food on island {number} adds up to {sum}", "{number}번 섬에서는 {sum}일 머물 수 있습니다")
        }
        None => text!("The map, with the food in each cell", "칸마다 식량이 적힌 지도"),
    };
    Step { caption, tiles: tiles_of(map, islands, &JUST_ADDED) }
}

pub(super) fn all_islands(map: &Grid<i64>, islands: &[Vec<Cell>], stays: &[i64]) -> Step {
    let caption = if islands.is_empty() {
        text!("There is no island, so the answer is [-1]", "섬이 하나도 없으므로 답은 [-1]입니다")
    } else {
        let list = cut_list(stays.iter().map(i64::to_string), MOST_STAYS_TOLD, ", ");
        text!("In ascending order, the sums are [{list}]", "합을 오름차순으로 늘어놓으면 [{list}]입니다")
    };
    Step { caption, tiles: tiles_of(map, islands, &ADDED) }
}
