//! The picture, and its regions as each of the two viewers sees them. A cell's number is that of its region.

use super::{BLUE, GREEN, RED};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const GIVEN: [&str; 2] = ["the colour that the input gives it", "입력에 주어진 색입니다"];
const IN_A_REGION: [&str; 2] =
    ["in region {value}, which starts at row {a}, column {b}", "{a}행 {b}열에서 시작하는 {value}번 구역의 칸입니다"];

static GIVEN_RED: Look = look(Hue::Red, ["red", "빨강"], GIVEN).with_letter(RED);
static GIVEN_GREEN: Look = look(Hue::Green, ["green", "초록"], GIVEN).with_letter(GREEN);
static GIVEN_BLUE: Look = look(Hue::Blue, ["blue", "파랑"], GIVEN).with_letter(BLUE);
static RED_REGION: Look = look(Hue::Red, ["red", "빨강"], IN_A_REGION).numbered().with_letter(RED);
static GREEN_REGION: Look = look(Hue::Green, ["green", "초록"], IN_A_REGION).numbered().with_letter(GREEN);
static BLUE_REGION: Look = look(Hue::Blue, ["blue", "파랑"], IN_A_REGION).numbered().with_letter(BLUE);
static MERGED_REGION: Look = look(Hue::Yellow, ["red or green", "빨강 또는 초록"], IN_A_REGION).numbered();

pub(super) fn given(picture: &Grid<char>) -> Step {
    let look_of = |colour| match colour {
        RED => &GIVEN_RED,
        GREEN => &GIVEN_GREEN,
        _ => &GIVEN_BLUE,
    };
    let tiles = picture.map(|&colour| Shown::new(look_of(colour), 0));
    Step { caption: text!("The picture as it is given", "처음 그림의 모습"), tiles }
}

fn region_tiles(picture: &Grid<char>, regions: &[Vec<Cell>], look_of: fn(char) -> &'static Look) -> Grid<Shown> {
    let mut tiles = picture.map(|&colour| Shown::new(look_of(colour), 0));
    for (number, region) in (1..).zip(regions) {
        for &cell in region {
            tiles[cell] = Shown::new(look_of(picture[cell]), number).with_place(region[0]);
        }
    }
    tiles
}

pub(super) fn usual_regions(picture: &Grid<char>, usual: &[Vec<Cell>]) -> Step {
    let (count, regions) = (usual.len(), counted(usual.len(), "region"));
    let caption = text!("With three colours it has {regions}", "세 색을 모두 구별하면 구역은 {count}개입니다");
    let look_of = |colour| match colour {
        RED => &RED_REGION,
        GREEN => &GREEN_REGION,
        _ => &BLUE_REGION,
    };
    Step { caption, tiles: region_tiles(picture, usual, look_of) }
}

pub(super) fn merged_regions(picture: &Grid<char>, merged: &[Vec<Cell>], usual: usize) -> Step {
    let (count, regions) = (merged.len(), counted(merged.len(), "region"));
    let caption = text!(
        "With red and green alike it has {regions}, so the answer is {usual} {count}",
        "빨강과 초록을 같게 보면 구역이 {count}개이므로 답은 {usual} {count}입니다"
    );
    let look_of = |colour| if colour == BLUE { &BLUE_REGION } else { &MERGED_REGION };
    Step { caption, tiles: region_tiles(picture, merged, look_of) }
}
