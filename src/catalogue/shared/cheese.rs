//! Cheese that melts where the outside air touches it: the air, the pictures, and the mistakes about holes.

use std::fmt::Display;

use super::findings::Findings;
use crate::grid::moves::Moves;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::problem::situation::{Notes, Sighting, Situation, situation};
use crate::solver::{InputText, Shown, look};

pub(crate) const AIR: i64 = 0;
pub(crate) const CHEESE: i64 = 1;
const LONGEST_SIDE: usize = 100;

const SIDES_REASON: [&str; 2] =
    ["the outside air touches {value} of its sides", "바깥 공기와 닿은 변이 {value}개입니다"];

static OUTSIDE: Look = look(
    Hue::Blank,
    ["outside air", "바깥 공기"],
    ["air that is joined to the border", "가장자리와 이어진 공기입니다"],
);
static HOLE: Look =
    look(Hue::Blue, ["hole", "구멍"], ["it is shut in, so it melts nothing", "갇혀 있으므로 치즈를 녹이지 못합니다"])
        .marked(Mark::Ring);
static SOLID: Look = look(Hue::Yellow, ["cheese", "치즈"], SIDES_REASON);
static MELTING: Look = look(Hue::Red, ["melts in this hour", "이번에 녹는 치즈"], SIDES_REASON).marked(Mark::Cross);
static MELTED: Look = look(
    Hue::Sand,
    ["hour in which it melted", "녹은 시각"],
    ["it melted in hour {value}", "{value}시간째에 녹았습니다"],
)
.numbered()
.shaded();

pub(crate) static SEVERAL_PIECES: Situation = situation(
    "several-pieces",
    ["the cheese is in several pieces at some hour", "치즈가 한 번이라도 여러 조각이 될 때"],
    [
        "all the pieces melt at the same time, until none is left.",
        "모든 조각이 동시에 녹고, 하나도 남지 않을 때까지 계속합니다.",
    ],
);
pub(crate) static MELTS_AT_ONCE: Situation = situation(
    "melts-at-once",
    [
        "removing cheese during the scan of an hour would change the answer",
        "판을 훑는 도중에 치즈를 바로 지우면 답이 달라질 때",
    ],
    [
        "all that melts in an hour goes at once, so it lets no air in until the next hour.",
        "녹을 치즈는 한꺼번에 사라지므로, 그 자리에 들어온 공기는 한 시간 뒤부터 치즈를 녹입니다.",
    ],
);
pub(crate) static HOLE_MELTS_NOTHING: Situation = situation(
    "hole-melts-nothing",
    [
        "letting the air in a hole melt cheese would change the answer",
        "구멍 속 공기도 치즈를 녹인다고 보면 답이 달라질 때",
    ],
    ["only air that is joined to the border melts cheese.", "가장자리와 이어진 바깥 공기만 치즈를 녹입니다."],
);
pub(crate) static HOLE_OPENS: Situation = situation(
    "hole-opens",
    [
        "never letting the air into an opened hole would change the answer",
        "열린 구멍에 공기가 들어가지 않으면 답이 달라질 때",
    ],
    [
        "once a hole is opened, all of it is outside air, so the outside is found afresh every hour.",
        "구멍이 열리면 그 안도 모두 바깥 공기가 되므로, 바깥 공기는 매시간 새로 찾아야 합니다.",
    ],
);
pub(crate) static CORNER_IS_AIRTIGHT: Situation = situation(
    "corner-is-airtight",
    ["letting the air pass diagonally would change the answer", "공기가 대각선으로도 통하면 답이 달라질 때"],
    ["air passes only between cells that share a side.", "공기는 변을 맞댄 칸 사이로만 통합니다."],
);

/// The border never holds cheese, so the top left corner is always outside.
fn air_joined_by(moves: Moves, plate: &Grid<i64>) -> Grid<bool> {
    moves.fewest(plate, &[(0, 0)], |value| value == AIR).map(Option::is_some)
}

pub(crate) fn outside_air(plate: &Grid<i64>) -> Grid<bool> {
    air_joined_by(Moves::Sides, plate)
}

pub(crate) fn sides_in(air: &Grid<bool>, cell: Cell) -> usize {
    air.neighbours(cell).filter(|&next| air[next]).count()
}

/// The cheese that has at least so many sides in the air.
pub(crate) fn exposed(plate: &Grid<i64>, air: &Grid<bool>, least_sides: usize) -> Vec<Cell> {
    plate.cells().filter(|&cell| plate[cell] == CHEESE && sides_in(air, cell) >= least_sides).collect()
}

pub(crate) fn plate_tiles(plate: &Grid<i64>, melting: &[Cell]) -> Grid<Shown> {
    let air = outside_air(plate);
    let cheese = |look, cell| Shown::new(look, sides_in(&air, cell) as i64);
    let mut tiles = plate.map_cells(|cell| match plate[cell] {
        CHEESE => cheese(&SOLID, cell),
        _ => Shown::new(if air[cell] { &OUTSIDE } else { &HOLE }, 0),
    });
    melting.iter().for_each(|&cell| tiles[cell] = cheese(&MELTING, cell));
    tiles
}

/// The empty plate at the end, with the hour in which each cell of cheese melted.
pub(crate) fn melted_tiles(given: &Grid<i64>, least_sides: usize) -> Grid<Shown> {
    let mut tiles = given.map(|_| Shown::new(&OUTSIDE, 0));
    let mut hour = 0;
    melted_by_hour(given, |plate| {
        hour += 1;
        let melting = exposed(plate, &outside_air(plate), least_sides);
        melting.iter().for_each(|&cell| tiles[cell] = Shown::new(&MELTED, hour));
        melting
    });
    tiles
}

/// Notes the plate as it is when so many hours have passed.
pub(crate) fn of_the_plate(notes: &mut Notes, hours: usize, plate: &Grid<i64>) {
    notes.board(plate, || match hours {
        0 => text!("at the start", "처음"),
        _ => text!("after hour {hours}", "{hours}시간 뒤"),
    });
    if !notes.lacks(&SEVERAL_PIECES) {
        return;
    }
    notes.spend(plate.values().len());
    if let [first, second, ..] = &plate.regions(CHEESE)[..] {
        let what =
            || text!("the cheese at <1> is not joined to that at <2>", "<1>의 치즈와 <2>의 치즈가 떨어져 있습니다");
        notes.meets(&SEVERAL_PIECES, || in_hour(hours + 1, Sighting::new(what(), [first[0], second[0]])));
    }
}

pub(crate) fn in_hour(hour: usize, sighting: Sighting) -> Sighting {
    sighting.when(text!("in hour {hour}", "{hour}시간째에"))
}

/// How much melts in each hour, if `melting` says what does.
pub(crate) fn melted_by_hour(given: &Grid<i64>, mut melting: impl FnMut(&Grid<i64>) -> Vec<Cell>) -> Vec<usize> {
    let mut plate = given.clone();
    let mut melted = Vec::new();
    loop {
        let cells = melting(&plate);
        if cells.is_empty() {
            return melted;
        }
        cells.iter().for_each(|&cell| plate[cell] = AIR);
        melted.push(cells.len());
    }
}

/// Notes each mistake about the air that changes the answer, which `answer_of` works out from each hour's melting.
pub(crate) fn compare_other_airs<A: Display + PartialEq>(
    findings: &mut Findings<'_, A>,
    given: &Grid<i64>,
    least_sides: usize,
    answer_of: impl Fn(&[usize]) -> A,
) {
    let with_air = |air_of: &dyn Fn(&Grid<i64>) -> Grid<bool>| {
        answer_of(&melted_by_hour(given, |plate| exposed(plate, &air_of(plate), least_sides)))
    };
    findings.compare(&MELTS_AT_ONCE, || answer_of(&melted_by_hour(given, |plate| melting_in_turn(plate, least_sides))));

    let first_air = outside_air(given);
    let is_hole = |cell| given[cell] == AIR && !first_air[cell];
    if given.cells().any(is_hole) {
        findings.compare(&HOLE_MELTS_NOTHING, || with_air(&|plate| plate.map(|&value| value == AIR)));
        findings
            .compare(&HOLE_OPENS, || with_air(&|plate| plate.map_cells(|cell| plate[cell] == AIR && !is_hole(cell))));
        findings.compare(&CORNER_IS_AIRTIGHT, || with_air(&|plate| air_joined_by(Moves::SidesAndCorners, plate)));
    }
}

/// What would melt in one hour, if each cell turned into outside air as soon as the scan came to it.
fn melting_in_turn(plate: &Grid<i64>, least_sides: usize) -> Vec<Cell> {
    let mut air = outside_air(plate);
    let mut cheese = plate.cells_holding(CHEESE);
    cheese.retain(|&cell| {
        air[cell] = sides_in(&air, cell) >= least_sides;
        air[cell]
    });
    cheese
}

/// The largest input, with cheese in all the cells inside the border that are `has_cheese`.
pub(crate) fn largest_plate(has_cheese: impl Fn(Cell) -> bool) -> String {
    let empty = Grid::filled(LONGEST_SIDE, LONGEST_SIDE, AIR);
    let plate = empty.map_cells(|cell| if !empty.is_on_border(cell) && has_cheese(cell) { CHEESE } else { AIR });
    InputText::default().line([LONGEST_SIDE, LONGEST_SIDE]).board(&plate).finish()
}
