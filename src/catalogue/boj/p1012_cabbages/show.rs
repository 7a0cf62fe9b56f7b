//! Each case's field, and then its groups of cabbages one by one. Places are given as in the input, by x and y from 0.

use super::CABBAGE;
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const IN_A_GROUP: [&str; 2] = [
    "in group {value}, whose first cabbage is at x = {a}, y = {b}",
    "{value}번 무리의 배추입니다. 이 무리는 x = {a}, y = {b}에서 시작합니다",
];

static SOIL: Look =
    look(Hue::Sand, ["soil", "빈 땅"], ["no cabbage is planted here", "배추를 심지 않은 칸입니다"]).shaded();
static UNCOUNTED: Look = look(
    Hue::Green,
    ["cabbage", "배추"],
    ["a cabbage whose group has not been counted yet", "아직 무리를 세지 않은 배추입니다"],
)
.marked(Mark::Disc);
static COUNTED: Look = look(Hue::Blue, ["counted group", "이미 센 무리"], IN_A_GROUP).numbered();
static JUST_COUNTED: Look = look(Hue::Yellow, ["new group", "방금 찾은 무리"], IN_A_GROUP).numbered();

fn field_tiles(field: &Grid<i64>) -> Grid<Shown> {
    field.map(|&value| Shown::new(if value == CABBAGE { &UNCOUNTED } else { &SOIL }, 0))
}

pub(super) fn planted(case: usize, field: &Grid<i64>) -> Step {
    let (height, width) = field.size();
    let caption = text!(
        "Case {case}: a field {width} wide and {height} high",
        "{case}번 케이스: 가로 {width}, 세로 {height}인 밭"
    );
    Step { caption, tiles: field_tiles(field) }
}

/// The field once the first `found` groups have been counted.
pub(super) fn groups_so_far(case: usize, field: &Grid<i64>, groups: &[Vec<Cell>], found: usize) -> Step {
    let mut tiles = field_tiles(field);
    for (number, group) in (1..=found).zip(groups) {
        let look = if number == found { &JUST_COUNTED } else { &COUNTED };
        let (y, x) = group[0];
        for &cell in group {
            tiles[cell] = Shown::new(look, number as i64).with_facts(x as i64, y as i64);
        }
    }
    let caption = if found < groups.len() {
        text!("Case {case}: group {found}", "{case}번 케이스: {found}번 무리")
    } else {
        let worms = counted(found, "worm");
        text!(
            "Case {case}: group {found} is the last, so the field needs {worms}",
            "{case}번 케이스: {found}번 무리가 마지막이므로 지렁이는 {found}마리 필요합니다"
        )
    };
    Step { caption, tiles }
}
