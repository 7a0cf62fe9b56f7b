//! How the sides in the air are counted, and which air melts the cheese.

use super::SIDES_TO_MELT;
use crate::catalogue::shared::cheese::{
    CHEESE, CORNER_IS_AIRTIGHT, HOLE_MELTS_NOTHING, HOLE_OPENS, MELTS_AT_ONCE, SEVERAL_PIECES, compare_other_airs,
    exposed, in_hour, melted_by_hour, outside_air, sides_in,
};
use crate::catalogue::shared::findings::Findings;
use crate::grid::Grid;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const TWO_OR_MORE: [&str; 2] = [
    "cheese melts if two or more of its four sides touch the outside air.",
    "네 변 중 두 변 이상이 바깥 공기와 닿은 치즈가 녹습니다.",
];

static HOURS_ARE_COUNTED: Situation = situation(
    "hours-are-counted",
    ["the hours are counted", "걸린 시간을 셀 때"],
    [
        "the answer is the number of hours in which some cheese melts.",
        "치즈가 한 칸이라도 녹은 시간만 세어 답으로 출력합니다.",
    ],
)
.met_by(Spread::All);
static SEVERAL_HOURS: Situation = situation(
    "several-hours",
    ["the cheese lasts for more than an hour", "모두 녹는 데 두 시간 이상 걸릴 때"],
    [
        "the outside air is searched again every hour, with fresh marks.",
        "바깥 공기는 매시간 방문 표시를 지우고 다시 찾습니다.",
    ],
);
static MORE_THAN_TWO_SIDES: Situation = situation(
    "more-than-two-sides",
    ["some cheese has three or four sides in the outside air", "세 변이나 네 변이 바깥 공기와 닿은 치즈가 있을 때"],
    TWO_OR_MORE,
);
static ONE_SIDE_IS_NOT_ENOUGH: Situation = situation(
    "one-side-is-not-enough",
    ["melting cheese with one side in the air would change the answer", "한 변만 닿은 치즈도 녹이면 답이 달라질 때"],
    TWO_OR_MORE,
);
static SIDES_DO_NOT_ADD_UP: Situation = situation(
    "sides-do-not-add-up",
    [
        "carrying the count of sides over to the next hour would change the answer",
        "닿은 변의 수를 다음 시간까지 누적하면 답이 달라질 때",
    ],
    ["the sides in the air are counted from 0 every hour.", "공기와 닿은 변의 수는 매시간 0부터 다시 셉니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &HOURS_ARE_COUNTED,
    &SEVERAL_HOURS,
    &SEVERAL_PIECES,
    &MORE_THAN_TWO_SIDES,
    &ONE_SIDE_IS_NOT_ENOUGH,
    &SIDES_DO_NOT_ADD_UP,
    &MELTS_AT_ONCE,
    &HOLE_MELTS_NOTHING,
    &HOLE_OPENS,
    &CORNER_IS_AIRTIGHT,
];

pub(super) fn of_an_hour(notes: &mut Notes, hour: usize, plate: &Grid<i64>, air: &Grid<bool>) {
    if notes.lacks(&MORE_THAN_TWO_SIDES)
        && let Some(&cell) = exposed(plate, air, SIDES_TO_MELT + 1).first()
    {
        let sides = sides_in(air, cell);
        let what =
            || text!("the cheese at <1> has {sides} sides in the air", "<1>의 치즈는 변 {sides}개가 공기와 닿습니다");
        notes.meets(&MORE_THAN_TWO_SIDES, || in_hour(hour, Sighting::new(what(), [cell])));
    }
}

pub(super) fn of_the_melting(notes: &mut Notes, given: &Grid<i64>, hours: usize) {
    let mut findings = Findings::new(notes, hours, hours * given.values().len());
    findings.meets_always(&HOURS_ARE_COUNTED);
    if hours > 1 {
        findings.meets(&SEVERAL_HOURS, &[], || text!("it takes {hours} hours", "{hours}시간이 걸립니다"));
    }
    findings.compare(&ONE_SIDE_IS_NOT_ENOUGH, || {
        melted_by_hour(given, |plate| exposed(plate, &outside_air(plate), 1)).len()
    });
    findings.compare(&SIDES_DO_NOT_ADD_UP, || hours_if_sides_add_up(given));
    compare_other_airs(&mut findings, given, SIDES_TO_MELT, <[usize]>::len);
}

fn hours_if_sides_add_up(given: &Grid<i64>) -> usize {
    let mut sides = given.map(|_| 0);
    let melted = melted_by_hour(given, |plate| {
        let air = outside_air(plate);
        let mut cheese = plate.cells_holding(CHEESE);
        cheese.iter().for_each(|&cell| sides[cell] += sides_in(&air, cell));
        cheese.retain(|&cell| sides[cell] >= SIDES_TO_MELT);
        cheese
    });
    melted.len()
}
