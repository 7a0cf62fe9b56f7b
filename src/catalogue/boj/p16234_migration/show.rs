//! The people after each day, with the unions in colours.

use super::{Union, World};
use crate::message::counted;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const COUNTRY: [&str; 2] = ["people", "인구"];
const SHARED: [&str; 2] = [
    "its union shares {a} people among {b} countries, which gives {value}",
    "연합의 {a}명을 {b}개 나라가 나누어 {value}명입니다",
];

static GIVEN: Look = look(Hue::Blank, COUNTRY, ["starts with {value}", "처음 인구는 {value}명입니다"]).numbered();
static CLOSED: Look = look(
    Hue::Blank,
    COUNTRY,
    ["none of its borders opens, so it stays {value}", "열리는 국경이 없어서 그대로 {value}명입니다"],
)
.numbered();
/// The unions of a day take these in turn.
static UNIONS: [Look; 3] = [
    look(Hue::Blue, ["union 1, 4, …", "연합 1, 4, …"], SHARED).numbered(),
    look(Hue::Green, ["union 2, 5, …", "연합 2, 5, …"], SHARED).numbered(),
    look(Hue::Orange, ["union 3, 6, …", "연합 3, 6, …"], SHARED).numbered(),
];

pub(super) fn start(world: &World) -> Step {
    let (least, most) = (world.opening.start(), world.opening.end());
    let caption = text!(
        "A border opens at a difference from {least} to {most}",
        "인구 차이가 {least} 이상 {most} 이하이면 국경이 열립니다"
    );
    Step { caption, tiles: world.people.map(|&people| Shown::new(&GIVEN, people)) }
}

pub(super) fn after_a_day(day: usize, before: &World, after: &World, unions: &[Union]) -> Step {
    let mut tiles = after.people.map(|&people| Shown::new(&CLOSED, people));
    for (union, look) in unions.iter().zip(UNIONS.iter().cycle()) {
        let shown = Shown::new(look, after.people[union[0]]).with_facts(before.people_in(union), union.len() as i64);
        union.iter().for_each(|&cell| tiles[cell] = shown);
    }
    let count = unions.len();
    let in_english = counted(count, "union");
    Step {
        caption: text!("Day {day}: people move within {in_english}", "{day}일째: 연합 {count}개에서 인구가 이동합니다"),
        tiles,
    }
}

pub(super) fn end(days: usize, world: &World) -> Step {
    let in_english = counted(days, "day");
    let caption = text!(
        "No border opens. People moved on {in_english}",
        "열리는 국경이 없습니다. 인구가 이동한 날은 {days}일입니다"
    );
    Step { caption, tiles: world.people.map(|&people| Shown::new(&CLOSED, people)) }
}
