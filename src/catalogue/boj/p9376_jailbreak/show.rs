//! For each case, the fewest doors to every cell from the outside and from each prisoner, and then the best ways out.

use super::{DOOR, PRISONER, Prison, WALL};
use crate::catalogue::shared::cheapest::Cheapest;
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const DOORS_SO_FAR: [&str; 2] =
    ["the fewest doors to get here is {value}", "여기까지 오려면 문을 적어도 {value}개 열어야 합니다"];

static FLOOR: Look = look(Hue::Blank, ["floor", "빈칸"], ["it can be crossed freely", "그냥 지나갈 수 있습니다"]);
static SOLID: Look =
    look(Hue::Grey, ["wall", "벽"], ["it cannot be entered", "지나갈 수 없습니다"]).marked(Mark::Square);
static SHUT: Look =
    look(Hue::Orange, ["door", "문"], ["it must be opened to pass", "열어야 지나갈 수 있습니다"]).marked(Mark::Cross);
static HELD: Look =
    look(Hue::Purple, ["prisoner", "죄수"], ["a prisoner starts here", "죄수가 있는 칸입니다"]).with_letter(PRISONER);
static COUNTED_FLOOR: Look =
    look(Hue::Blue, ["doors to get here", "여기까지 여는 문의 수"], DOORS_SO_FAR).numbered().shaded();
static COUNTED_DOOR: Look = look(Hue::Orange, ["door", "문"], DOORS_SO_FAR).numbered().marked(Mark::Cross);
static COUNTED_PRISONER: Look = look(Hue::Purple, ["prisoner", "죄수"], DOORS_SO_FAR).numbered().with_letter(PRISONER);
static WALKED: Look =
    look(Hue::Green, ["way out", "나가는 길"], ["a prisoner walks through here", "죄수가 지나가는 칸입니다"])
        .marked(Mark::Ring);
static OPENED: Look = look(
    Hue::Yellow,
    ["opened door", "연 문"],
    ["door {value} of those that are opened", "여는 문 중 {value}번째입니다"],
)
.numbered()
.marked(Mark::Star);

fn map_tiles(prison: &Prison) -> Grid<Shown> {
    prison.map.map(|&letter| match letter {
        WALL => Shown::new(&SOLID, 0),
        DOOR => Shown::new(&SHUT, 0),
        PRISONER => Shown::new(&HELD, 0),
        _ => Shown::new(&FLOOR, 0),
    })
}

fn search_tiles(prison: &Prison, search: &Cheapest) -> Grid<Shown> {
    let tiles = map_tiles(prison);
    tiles.map_cells(|cell| {
        let look = match prison.map[cell] {
            DOOR => &COUNTED_DOOR,
            PRISONER => &COUNTED_PRISONER,
            _ => &COUNTED_FLOOR,
        };
        search.cost_of(cell).map_or(tiles[cell], |doors| Shown::new(look, doors as i64))
    })
}

pub(super) fn given(case: usize, prison: &Prison) -> Step {
    let caption = text!("Case {case}: the prison as it is given", "{case}번 케이스: 처음 감옥의 모습");
    Step { caption, tiles: map_tiles(prison) }
}

pub(super) fn from_outside(case: usize, prison: &Prison) -> Step {
    let caption = text!("Case {case}: the fewest doors from the outside", "{case}번 케이스: 바깥에서부터 여는 문의 수");
    Step { caption, tiles: search_tiles(prison, &prison.from_outside) }
}

pub(super) fn from_a_prisoner(case: usize, prisoner: usize, prison: &Prison) -> Step {
    let number = prisoner + 1;
    let caption = text!(
        "Case {case}: the fewest doors from prisoner {number}",
        "{case}번 케이스: {number}번 죄수에서부터 여는 문의 수"
    );
    Step { caption, tiles: search_tiles(prison, &prison.from_prisoners[prisoner]) }
}

pub(super) fn end(case: usize, prison: &Prison, ways: &[Cell], doors: &[Cell]) -> Step {
    let mut tiles = map_tiles(prison);
    for &cell in ways.iter().filter(|&&cell| prison.map[cell] != PRISONER) {
        tiles[cell] = Shown::new(&WALKED, 0);
    }
    for (number, &door) in (1..).zip(doors) {
        tiles[door] = Shown::new(&OPENED, number);
    }
    let (count, doors) = (doors.len(), counted(doors.len(), "door"));
    let caption =
        text!("Case {case}: opening {doors} frees both", "{case}번 케이스: 문 {count}개를 열면 둘 다 나갑니다");
    Step { caption, tiles }
}
