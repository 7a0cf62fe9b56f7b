//! The trees in spring and autumn, and the nutrients in summer and winter.

use super::{Land, living_trees, trees_in};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const TREES: [&str; 2] = ["number of trees", "나무의 수"];
const NUTRIENTS: [&str; 2] = ["nutrients", "양분"];

static BARE: Look = look(Hue::Blank, ["no tree", "나무 없음"], ["no tree stands here", "나무가 없습니다"]);
static PLANTED: Look =
    look(Hue::Green, TREES, ["a tree of age {a} is planted here", "{a}살인 나무를 심었습니다"]).numbered();
static FED: Look = look(
    Hue::Green,
    TREES,
    [
        "{value} ate and grew older, which leaves nutrients of {a}",
        "{value}그루가 양분을 먹고 자랐고, 남은 양분은 {a}입니다",
    ],
)
.numbered();
static STARVED: Look = look(
    Hue::Red,
    ["trees left where some starved", "나무가 죽은 칸에 남은 나무의 수"],
    [
        "{value} ate and {a} starved, with nutrients of {b} left",
        "{value}그루는 먹었고 {a}그루는 죽었습니다. 남은 양분은 {b}입니다",
    ],
)
.numbered();
static NO_COMPOST: Look = look(
    Hue::Sand,
    NUTRIENTS,
    ["no tree died here, so the nutrients stay {value}", "죽은 나무가 없어서 양분은 그대로 {value}입니다"],
)
.numbered();
static COMPOST: Look = look(
    Hue::Orange,
    ["nutrients where trees died", "나무가 죽은 칸의 양분"],
    ["the dead trees add {a}, which makes {value}", "죽은 나무에서 {a}만큼 더해져 양분은 {value}입니다"],
)
.numbered();
static NO_SAPLINGS: Look = look(
    Hue::Green,
    TREES,
    ["no neighbour breeds, so there are still {value}", "번식하는 이웃이 없어서 그대로 {value}그루입니다"],
)
.numbered();
static SAPLINGS: Look = look(
    Hue::Yellow,
    ["trees where new ones grew", "새 나무가 생긴 칸의 나무 수"],
    ["its neighbours add {a} of age 1, which makes {value}", "1살인 나무가 {a}그루 생겨서 모두 {value}그루입니다"],
)
.numbered();
static FERTILISED: Look = look(
    Hue::Sand,
    NUTRIENTS,
    ["the winter adds {a}, which makes {value}", "겨울에 {a}만큼 더해져서 양분은 {value}입니다"],
)
.numbered();

pub(super) fn start(land: &Land) -> Step {
    let tiles = land.map(|plot| match plot.living.first() {
        Some(tree) => Shown::new(&PLANTED, 1).with_facts(tree.age, 0),
        None => Shown::new(&BARE, 0),
    });
    Step {
        caption: text!("The trees are planted, and every cell has 5 nutrients", "나무를 심었고, 양분은 칸마다 5입니다"),
        tiles,
    }
}

pub(super) fn spring(year: usize, land: &Land) -> Step {
    let tiles = land.map(|plot| match (trees_in(&plot.living), trees_in(&plot.starved)) {
        (0, 0) => Shown::new(&BARE, 0),
        (fed, 0) => Shown::new(&FED, fed).with_facts(plot.nutrients, 0),
        (fed, starved) => Shown::new(&STARVED, fed).with_facts(starved, plot.nutrients),
    });
    let living = living_trees(land);
    Step {
        caption: text!(
            "Spring {year}: the trees eat or starve, which leaves {living}",
            "{year}년째 봄: 양분을 먹고 살아남은 나무는 {living}그루"
        ),
        tiles,
    }
}

pub(super) fn summer(year: usize, land: &Land) -> Step {
    let tiles = land.map(|plot| {
        let look = if plot.starved.is_empty() { &NO_COMPOST } else { &COMPOST };
        Shown::new(look, plot.nutrients).with_facts(plot.compost(), 0)
    });
    Step {
        caption: text!(
            "Summer {year}: the nutrients after the dead trees rot",
            "{year}년째 여름: 죽은 나무가 썩은 뒤의 양분"
        ),
        tiles,
    }
}

pub(super) fn autumn(year: usize, land: &Land, saplings: &Grid<i64>) -> Step {
    let tiles = land.map_cells(|cell| match (trees_in(&land[cell].living), saplings[cell]) {
        (0, _) => Shown::new(&BARE, 0),
        (trees, 0) => Shown::new(&NO_SAPLINGS, trees),
        (trees, new) => Shown::new(&SAPLINGS, trees).with_facts(new, 0),
    });
    let living = living_trees(land);
    Step {
        caption: text!(
            "Autumn {year}: the trees breed, which makes {living}",
            "{year}년째 가을: 번식한 뒤의 나무는 {living}그루"
        ),
        tiles,
    }
}

pub(super) fn winter(year: usize, land: &Land, fertiliser: &Grid<i64>) -> Step {
    let tiles = land.map_cells(|cell| Shown::new(&FERTILISED, land[cell].nutrients).with_facts(fertiliser[cell], 0));
    let living = living_trees(land);
    Step {
        caption: text!(
            "Winter {year}: the nutrients after more are added. Trees alive: {living}",
            "{year}년째 겨울: 양분을 더한 뒤의 땅. 살아 있는 나무는 {living}그루"
        ),
        tiles,
    }
}
