//! The sea after each meal, with the way that the shark swam. A fish's look says what the shark can do with it now.

use std::cmp::Ordering;

use super::{Hunt, WATER};
use crate::grid::Grid;
use crate::grid::toolkit::Distances;
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const SHARK_NAME: [&str; 2] = ["shark", "상어"];

static OPEN_WATER: Look = look(Hue::Blank, ["water", "빈칸"], ["no fish is here", "물고기가 없는 칸입니다"]);
static WAKE: Look = look(
    Hue::Blue,
    ["the shark's way", "상어가 지나온 길"],
    ["the shark was here {a} s into its swim", "상어가 출발하고 {a}초 뒤에 있던 칸입니다"],
)
.marked(Mark::Wave);
static SMALLER: Look = look(
    Hue::Green,
    ["smaller fish", "작은 물고기"],
    [
        "its size {value} is below the shark's {a}, so it can be eaten",
        "물고기의 크기는 {value}, 상어의 크기는 {a}이므로 먹을 수 있습니다",
    ],
)
.numbered()
.marked(Mark::Disc);
static SAME_SIZE: Look = look(
    Hue::Yellow,
    ["fish of the shark's size", "크기가 같은 물고기"],
    [
        "its size {value} is the shark's, so it can be passed but not eaten",
        "크기가 상어와 같은 {value}이므로 지나갈 수만 있습니다",
    ],
)
.numbered()
.marked(Mark::Ring);
static LARGER: Look = look(
    Hue::Grey,
    ["larger fish", "큰 물고기"],
    [
        "its size {value} is above the shark's {a}, so it blocks the way",
        "물고기의 크기는 {value}, 상어의 크기는 {a}이므로 지나갈 수 없습니다",
    ],
)
.numbered()
.marked(Mark::Square);
static SHARK_AT_FIRST: Look = look(
    Hue::Red,
    SHARK_NAME,
    ["the shark starts here, with size {value}", "상어가 출발하는 칸입니다. 크기는 {value}입니다"],
)
.numbered()
.marked(Mark::Pointer);
static FED_SHARK: Look = look(
    Hue::Red,
    SHARK_NAME,
    [
        "the shark ate here; its size is {value}, and it has had {a} of the {value} fish that it needs to grow",
        "여기서 물고기를 먹었습니다. 크기는 {value}이고, 커지는 데 필요한 {value}마리 중 {a}마리를 먹었습니다",
    ],
)
.numbered()
.marked(Mark::Pointer);

fn tiles_of(hunt: &Hunt) -> Grid<Shown> {
    let mut tiles = hunt.sea.map(|&fish| {
        let look = match fish.cmp(&hunt.size) {
            _ if fish == WATER => &OPEN_WATER,
            Ordering::Less => &SMALLER,
            Ordering::Equal => &SAME_SIZE,
            Ordering::Greater => &LARGER,
        };
        Shown::new(look, fish).with_facts(hunt.size, 0)
    });
    let look = if hunt.seconds == 0 { &SHARK_AT_FIRST } else { &FED_SHARK };
    tiles[hunt.shark] = Shown::new(look, hunt.size).with_facts(hunt.eaten, 0);
    tiles
}

pub(super) fn start(hunt: &Hunt) -> Step {
    Step { caption: text!("The sea as it is given", "처음 바다의 모습"), tiles: tiles_of(hunt) }
}

/// `distances` are those from where the shark was before this meal.
pub(super) fn after_meal(number: usize, hunt: &Hunt, distances: &Distances) -> Step {
    let way = distances.path_to(hunt.shark).expect("the shark has just swum here");
    let mut tiles = tiles_of(hunt);
    for (second, &cell) in (0..).zip(&way) {
        if hunt.sea[cell] == WATER && cell != hunt.shark {
            tiles[cell] = Shown::new(&WAKE, WATER).with_facts(second, 0);
        }
    }
    let (count, steps, seconds, size) = (way.len() - 1, counted(way.len() - 1, "step"), hunt.seconds, hunt.size);
    let caption = match hunt.eaten {
        0 => text!(
            "Meal {number}, {steps} away, at second {seconds}: the shark grows to size {size}",
            "{number}번째 먹이: {count}칸을 가서 {seconds}초에 먹고, 크기가 {size}까지 자랍니다"
        ),
        _ => text!(
            "Meal {number}, {steps} away, at second {seconds}",
            "{number}번째 먹이: {count}칸을 가서 {seconds}초에 먹습니다"
        ),
    };
    Step { caption, tiles }
}

pub(super) fn end(hunt: &Hunt) -> Step {
    let (count, seconds) = (hunt.seconds, counted(hunt.seconds, "second"));
    let caption = text!(
        "The shark can reach nothing more to eat, after {seconds}",
        "더 먹으러 갈 물고기가 없습니다. 모두 {count}초가 걸렸습니다"
    );
    Step { caption, tiles: tiles_of(hunt) }
}
