//! The plan of the house, and then the temperatures after each part of a round.

use super::{CHECKED, Heat, House, MOST_ROUNDS};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const HEATER: [&str; 2] = ["heater, with its direction", "온풍기와 그 방향"];

static FLOOR: Look = look(Hue::Blank, ["empty", "빈칸"], ["its temperature starts at 0", "온도는 0에서 시작합니다"]);
static BY_A_WALL: Look = look(
    Hue::Yellow,
    ["has a wall on one side", "한쪽에 벽이 있는 칸"],
    ["a wall parts it from row {a}, column {b}", "{a}행 {b}열과의 사이에 벽이 있습니다"],
);
static BLOWER: Look =
    look(Hue::Red, HEATER, ["it blows into row {a}, column {b}", "{a}행 {b}열로 바람을 보냅니다"]).numbered();
static TO_CHECK: Look = look(
    Hue::Purple,
    ["checked cell", "조사하는 칸"],
    ["its temperature must reach {a}", "온도가 {a} 이상이 되어야 합니다"],
)
.marked(Mark::Ring);
static UNCHANGED: Look = look(
    Hue::Blank,
    ["temperature", "온도"],
    ["this step leaves it at {value}", "이 단계에서는 그대로 {value}도입니다"],
)
.numbered();
static WARMED: Look = look(
    Hue::Orange,
    ["got warmer", "온도가 오른 칸"],
    ["the heaters add {a}, which makes {value}", "바람으로 {a}도 올라 {value}도입니다"],
)
.numbered();
static GAINED: Look = look(
    Hue::Orange,
    ["got warmer", "온도가 오른 칸"],
    [
        "it gains {a} on balance from its neighbours, which makes {value}",
        "이웃과 주고받은 끝에 {a}도 올라 {value}도입니다",
    ],
)
.numbered();
static LOST: Look = look(
    Hue::Blue,
    ["got cooler", "온도가 내린 칸"],
    [
        "it loses {a} on balance to its neighbours, which leaves {value}",
        "이웃과 주고받은 끝에 {a}도 내려 {value}도입니다",
    ],
)
.numbered();
static COOLED: Look = look(
    Hue::Blue,
    ["got cooler", "온도가 내린 칸"],
    ["an outer cell loses 1, which leaves {value}", "바깥쪽 칸이라 1도 내려 {value}도입니다"],
)
.numbered();
static TOO_COLD: Look = look(
    Hue::Purple,
    ["checked, and below K", "조사하는 칸 (K 미만)"],
    ["{value} is less than {a}", "{value}도라서 {a}도에 못 미칩니다"],
)
.numbered();
static WARM_ENOUGH: Look = look(
    Hue::Green,
    ["checked, and at least K", "조사하는 칸 (K 이상)"],
    ["{value} is at least {a}", "{value}도라서 {a}도 이상입니다"],
)
.numbered();

pub(super) fn start(house: &House) -> Step {
    let mut tiles =
        house.plan.map_cells(|cell| match house.walls[cell].first().and_then(|&side| house.plan.step(cell, side)) {
            _ if house.plan[cell] == CHECKED => Shown::new(&TO_CHECK, CHECKED).with_facts(house.wanted, 0),
            Some(beyond) => Shown::new(&BY_A_WALL, 0).with_place(beyond),
            None => Shown::new(&FLOOR, 0),
        });
    for (cell, ahead) in house.heaters().filter_map(|(cell, way)| Some((cell, house.step(cell, way)?))) {
        tiles[cell] = Shown::new(&BLOWER, house.plan[cell]).with_place(ahead);
    }
    let wanted = house.wanted;
    Step {
        caption: text!("Every checked cell must reach {wanted}", "조사하는 칸이 모두 {wanted}도 이상이 되어야 합니다"),
        tiles,
    }
}

pub(super) fn after_the_wind(round: usize, heat: &Heat, warming: &Heat) -> Step {
    let tiles = heat.map_cells(|cell| {
        Shown::new(if warming[cell] > 0 { &WARMED } else { &UNCHANGED }, heat[cell]).with_facts(warming[cell], 0)
    });
    Step {
        caption: text!("Round {round}: the heaters blow", "{round}회차: 온풍기에서 바람이 나옵니다"), tiles
    }
}

pub(super) fn after_evening_out(round: usize, before: &Heat, after: &Heat) -> Step {
    let tiles = after.map_cells(|cell| match after[cell] - before[cell] {
        0 => Shown::new(&UNCHANGED, after[cell]),
        change => Shown::new(if change > 0 { &GAINED } else { &LOST }, after[cell]).with_facts(change.abs(), 0),
    });
    Step {
        caption: text!(
            "Round {round}: neighbours even out their heat",
            "{round}회차: 이웃한 칸끼리 온도를 주고받습니다"
        ),
        tiles,
    }
}

pub(super) fn after_cooling(round: usize, house: &House, before: &Heat, after: &Heat) -> Step {
    let tiles = after.map_cells(|cell| {
        let look = match house.plan[cell] {
            CHECKED if after[cell] >= house.wanted => &WARM_ENOUGH,
            CHECKED => &TOO_COLD,
            _ if after[cell] < before[cell] => &COOLED,
            _ => &UNCHANGED,
        };
        Shown::new(look, after[cell]).with_facts(house.wanted, 0)
    });
    let caption = if house.is_warm(after) {
        text!(
            "Round {round}: the edge cools, and all checked cells are warm enough",
            "{round}회차: 바깥쪽이 식은 뒤에도 조사하는 칸이 모두 K 이상입니다"
        )
    } else if round == MOST_ROUNDS {
        text!(
            "Round {round}: a checked cell is still too cold, so the answer is 101",
            "{round}회차: 아직 K에 못 미친 칸이 있어서 답은 101"
        )
    } else {
        text!(
            "Round {round}: the edge cools, and a checked cell is too cold",
            "{round}회차: 바깥쪽이 식고, 아직 K에 못 미친 칸이 있습니다"
        )
    };
    Step { caption, tiles }
}
