//! Where the two viewers differ, and where they must not.

use super::{BLUE, GREEN, RED, with_green_as_red};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::catalogue::shared::region_counting::regions_in_words;
use crate::grid::moves::Moves;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

const BOTH_WAYS: [&str; 2] = [
    "for the second count, red and green are one colour, from red to green and from green to red alike.",
    "두 번째로 셀 때는 빨강과 초록이 같은 색이므로, 빨강에서 초록으로도, 초록에서 빨강으로도 이어집니다.",
];

static REGIONS_ARE_COUNTED: Situation = situation(
    "regions-are-counted",
    ["the regions are counted twice", "구역의 수를 두 번 셀 때"],
    [
        "one line has the count with three colours and then that with red and green alike. Each starts with no marks.",
        "세 색을 구별한 개수와 빨강과 초록을 같게 본 개수를 한 줄에 차례로 출력합니다. 방문 표시는 셀 때마다 지웁니다.",
    ],
)
.met_by(Spread::All);
static ONE_CELL_REGION: Situation = situation(
    "one-cell-region",
    ["a cell has no neighbour of its own colour", "같은 색의 이웃이 없는 칸이 있을 때"],
    ["a single cell is a region too.", "한 칸도 구역 하나입니다."],
);
static RED_TOUCHES_GREEN: Situation = situation(
    "red-touches-green",
    ["a red cell is beside a green one", "빨강과 초록이 맞닿아 있을 때"],
    [
        "red and green are different colours for the first count, and one colour for the second.",
        "빨강과 초록은 첫 번째로 셀 때는 다른 색이고, 두 번째로 셀 때는 같은 색입니다.",
    ],
);
static BLUE_TOUCHES_ANOTHER: Situation = situation(
    "blue-touches-another",
    ["a blue cell is beside a red or a green one", "파랑이 빨강이나 초록과 맞닿아 있을 때"],
    ["blue stays a colour of its own in both counts.", "파랑은 두 번 모두 다른 색과 구별됩니다."],
);
static GREEN_WITHOUT_RED: Situation = situation(
    "green-without-red",
    ["a green region touches no red", "빨강과 맞닿지 않은 초록 구역이 있을 때"],
    ["a region that is all green counts both times.", "초록뿐인 구역도 두 번 모두 셉니다."],
);
static RED_INTO_GREEN: Situation = situation(
    "red-into-green",
    ["the second count needs a search to pass from red into green", "두 번째로 셀 때 빨강에서 초록으로 넘어가야 할 때"],
    BOTH_WAYS,
);
static GREEN_INTO_RED: Situation = situation(
    "green-into-red",
    ["the second count needs a search to pass from green into red", "두 번째로 셀 때 초록에서 빨강으로 넘어가야 할 때"],
    BOTH_WAYS,
);

pub(crate) static ALL: &[&Situation] = &[
    &REGIONS_ARE_COUNTED,
    &ONE_CELL_REGION,
    &RED_TOUCHES_GREEN,
    &BLUE_TOUCHES_ANOTHER,
    &GREEN_WITHOUT_RED,
    &RED_INTO_GREEN,
    &GREEN_INTO_RED,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_picture(notes: &mut Notes, picture: &Grid<char>, usual: &[Vec<Cell>], merged: &[Vec<Cell>]) {
    let as_printed = |usual: usize, merged: usize| format!("{usual} {merged}");
    let mut findings = Findings::new(notes, as_printed(usual.len(), merged.len()), 2 * picture.values().len());
    findings.witness(|| {
        let (usual, merged) = (regions_in_words(usual), regions_in_words(merged));
        let ((usual_en, usual_ko), (merged_en, merged_ko)) = (in_both(&usual), in_both(&merged));
        text!("{usual_en} Now take red and green alike. {merged_en}", "{usual_ko} 빨강과 초록을 같게 보면, {merged_ko}")
    });
    findings.meets_always(&REGIONS_ARE_COUNTED);
    of_the_colours(&mut findings, picture, usual, merged);

    let without_passing = |from: char, to: char| {
        let is_joined = |one, next| (one == BLUE) == (next == BLUE) && (one, next) != (from, to);
        as_printed(usual.len(), count_regions(picture, Moves::Sides, is_joined))
    };
    findings.needs(&RED_INTO_GREEN, || without_passing(RED, GREEN));
    findings.needs(&GREEN_INTO_RED, || without_passing(GREEN, RED));
    compare_other_moves(&mut findings, |moves| {
        let count = |picture: &Grid<char>| count_regions(picture, moves, |one, next| one == next);
        as_printed(count(picture), count(&with_green_as_red(picture)))
    });
}

fn of_the_colours(
    findings: &mut Findings<'_, String>,
    picture: &Grid<char>,
    usual: &[Vec<Cell>],
    merged: &[Vec<Cell>],
) {
    let lone = usual.iter().find(|region| region.len() == 1).map(|region| region[0]);
    findings.meets_at(&ONE_CELL_REGION, lone, ["<1> is a region by itself", "<1>은 한 칸짜리 구역입니다"]);

    let touching = |colour: char, others: &[char]| {
        let touches = |cell| picture.neighbours(cell).any(|next| others.contains(&picture[next]));
        picture.cells().find(|&cell| picture[cell] == colour && touches(cell))
    };
    let what = ["the red at <1> has a green neighbour", "<1>의 빨강이 초록과 맞닿아 있습니다"];
    findings.meets_at(&RED_TOUCHES_GREEN, touching(RED, &[GREEN]), what);
    let what = ["the blue at <1> has a neighbour of another colour", "<1>의 파랑이 다른 색과 맞닿아 있습니다"];
    findings.meets_at(&BLUE_TOUCHES_ANOTHER, touching(BLUE, &[RED, GREEN]), what);

    let all_green = merged.iter().find(|region| region.iter().all(|&cell| picture[cell] == GREEN));
    let what = ["the region that starts at <1> is all green", "<1>에서 시작하는 구역은 초록뿐입니다"];
    findings.meets_at(&GREEN_WITHOUT_RED, all_green.map(|region| region[0]), what);
}

/// The number of regions, if a search made these moves wherever `is_joined` allows the two colours.
fn count_regions(picture: &Grid<char>, moves: Moves, is_joined: impl Fn(char, char) -> bool + Copy) -> usize {
    let joined_to =
        |cell| moves.leaving(cell, picture.size()).filter(move |&next| is_joined(picture[cell], picture[next]));
    picture.groups(|_| true, joined_to).len()
}
