//! The room after each spread and after each wind.

use super::{PURIFIER, Room, Wind, open_neighbours, share_of, total_dust};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const DUST: [&str; 2] = ["dust", "먼지"];
const PURIFIER_NAME: [&str; 2] = ["purifier", "공기청정기"];
const WIND: [&str; 2] = ["moved by the wind", "바람이 지나간 칸"];

static CLEAN: Look = look(Hue::Blank, ["no dust", "먼지 없음"], ["no dust", "먼지가 없습니다"]);
static AT_START: Look =
    look(Hue::Sand, DUST, ["starts with {value}", "처음 먼지의 양은 {value}입니다"]).numbered().shaded();
static KEPT: Look = look(
    Hue::Sand,
    DUST,
    [
        "neither it nor a neighbour has 5 or more to spread, so it stays {value}",
        "이 칸도 이웃한 칸도 먼지가 5보다 적어 퍼지지 않으므로 그대로 {value}입니다",
    ],
)
.numbered()
.shaded();
static SPREAD: Look = look(
    Hue::Orange,
    ["gave or got dust", "먼지를 주고받은 칸"],
    [
        "gave {a} to its neighbours and got {b} from them, which leaves {value}",
        "이웃한 칸에 {a}만큼 주고 {b}만큼 받아서 남은 양은 {value}입니다",
    ],
)
.numbered()
.shaded();
static OUT_OF_THE_WIND: Look = look(
    Hue::Sand,
    DUST,
    ["no wind passes here, so it stays {value}", "바람이 지나가지 않는 칸이라 그대로 {value}입니다"],
)
.numbered()
.shaded();
static BLOWN: Look = look(
    Hue::Blue,
    WIND,
    ["the wind brought {value} from row {a}, column {b}", "{a}행 {b}열에서 먼지가 {value}만큼 바람에 밀려왔습니다"],
)
.numbered()
.shaded();
static FRESH_AIR: Look = look(
    Hue::Blue,
    WIND,
    ["clean air came from the purifier, so it is 0", "공기청정기에서 깨끗한 공기가 나와서 0입니다"],
)
.numbered()
.shaded();
static PURIFIER_AT_REST: Look = look(
    Hue::Grey,
    PURIFIER_NAME,
    ["the purifier, into which no dust spreads", "공기청정기에는 먼지가 퍼지지 않습니다"],
)
.marked(Mark::Square);
static PURIFYING: Look = look(
    Hue::Grey,
    PURIFIER_NAME,
    ["the wind brought it {a}, and that dust is gone", "바람을 타고 들어온 먼지를 {a}만큼 없앴습니다"],
)
.marked(Mark::Square);

/// A cell to which nothing has happened in this step.
fn unchanged(value: i64, dusty: &'static Look) -> Shown {
    match value {
        PURIFIER => Shown::new(&PURIFIER_AT_REST, value),
        0 => Shown::new(&CLEAN, value),
        _ => Shown::new(dusty, value),
    }
}

pub(super) fn start(room: &Room) -> Step {
    let total = total_dust(room);
    let caption = text!("At the start, the dust adds up to {total}", "처음 먼지의 양은 모두 {total}");
    Step { caption, tiles: room.map(|&value| unchanged(value, &AT_START)) }
}

pub(super) fn after_spread(second: usize, before: &Room, after: &Room) -> Step {
    let tiles = after.map_cells(|cell| {
        let given = share_of(before[cell]) * open_neighbours(before, cell).count() as i64;
        let received = after[cell] - before[cell] + given;
        if given == 0 && received == 0 {
            unchanged(after[cell], &KEPT)
        } else {
            Shown::new(&SPREAD, after[cell]).with_facts(given, received)
        }
    });
    Step { caption: text!("Second {second}: the dust spreads", "{second}초: 먼지가 퍼집니다"), tiles }
}

pub(super) fn after_wind(second: usize, before: &Room, after: &Room, winds: &[Wind]) -> Step {
    let mut tiles = after.map(|&value| unchanged(value, &OUT_OF_THE_WIND));
    for &[from, to] in winds.iter().flat_map(|wind| wind.array_windows()) {
        tiles[to] = match (before[from], before[to]) {
            (dust, PURIFIER) => Shown::new(&PURIFYING, PURIFIER).with_facts(dust, 0),
            (PURIFIER, _) => Shown::new(&FRESH_AIR, after[to]),
            _ => Shown::new(&BLOWN, after[to]).with_place(from),
        };
    }
    let total = total_dust(after);
    let caption = text!(
        "Second {second}: the wind blows, and the dust adds up to {total}",
        "{second}초: 바람이 불고, 남은 먼지의 양은 {total}"
    );
    Step { caption, tiles }
}
