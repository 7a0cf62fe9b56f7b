//! What can go wrong in counting the pictures, and in finding the largest.

use super::{PAINTED, largest_area};
use crate::catalogue::shared::findings::Findings;
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::catalogue::shared::region_counting::{
    LONE_CELL, ON_THE_BORDER, REGION_HAS_A_LOOP, of_the_shapes, regions_in_words, regions_under,
};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

static PICTURES_ARE_COUNTED: Situation = situation(
    "pictures-are-counted",
    ["the pictures are counted and measured", "그림의 수와 넓이를 구할 때"],
    [
        "1s that share a side are one picture. The first line is their number, and the second the largest area.",
        "변을 맞댄 1은 한 그림입니다. 첫 줄에 그림의 수를, 둘째 줄에 가장 큰 넓이를 출력합니다.",
    ],
)
.met_by(Spread::All);
static NO_PICTURE: Situation = situation(
    "no-picture",
    ["there is no picture", "그림이 하나도 없을 때"],
    ["with no picture, the count and the largest area are both 0.", "그림이 없으면 개수와 넓이 모두 0을 출력합니다."],
);
static SEVERAL_PICTURES: Situation = situation(
    "several-pictures",
    ["there is more than one picture", "그림이 둘 이상일 때"],
    ["each picture's area is counted afresh.", "넓이는 그림마다 처음부터 다시 셉니다."],
);
static LARGEST_IS_ONE_CELL: Situation = situation(
    "largest-is-one-cell",
    ["the largest picture is a single cell", "가장 큰 그림이 한 칸짜리일 때"],
    [
        "a picture of one cell has an area of 1, though a search moves nowhere from it.",
        "한 칸짜리 그림은 탐색이 더 나아가지 않아도 넓이가 1입니다.",
    ],
);
static LARGEST_IS_NOT_LAST: Situation = situation(
    "largest-is-not-last",
    ["the picture that is found last is not the largest", "마지막에 찾는 그림이 가장 크지 않을 때"],
    ["the second line is the largest of all the areas.", "둘째 줄에는 모든 그림의 넓이 중 최댓값을 출력합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &PICTURES_ARE_COUNTED,
    &NO_PICTURE,
    &SEVERAL_PICTURES,
    &LONE_CELL,
    &LARGEST_IS_ONE_CELL,
    &LARGEST_IS_NOT_LAST,
    &ON_THE_BORDER,
    &REGION_HAS_A_LOOP,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_pictures(notes: &mut Notes, paper: &Grid<i64>, pictures: &[Vec<Cell>]) {
    let as_printed = |pictures: &[Vec<Cell>]| format!("{}, {}", pictures.len(), largest_area(pictures));
    let mut findings = Findings::new(notes, as_printed(pictures), paper.values().len());
    findings.witness(|| regions_in_words(pictures));
    findings.meets_always(&PICTURES_ARE_COUNTED);
    findings.meets_if(&NO_PICTURE, pictures.is_empty(), ["every cell holds a 0", "모든 칸이 0입니다"]);

    let second = pictures.get(1).map(|picture| picture[0]);
    findings.meets_at(&SEVERAL_PICTURES, second, ["the second starts at <1>", "둘째 그림은 <1>에서 시작합니다"]);

    let largest = largest_area(pictures);
    let what = ["no two 1s share a side", "변을 맞댄 1이 없습니다"];
    findings.meets_if(&LARGEST_IS_ONE_CELL, largest == 1, what);
    if let Some(last) = pictures.last().filter(|last| last.len() < largest) {
        let area = last.len();
        findings.meets(&LARGEST_IS_NOT_LAST, &last[..1], || {
            text!(
                "the last picture, at <1>, has an area of {area}, and the largest has {largest}",
                "<1>에서 시작하는 마지막 그림은 넓이가 {area}이고, 가장 큰 넓이는 {largest}입니다"
            )
        });
    }
    of_the_shapes(&mut findings, paper, pictures);
    compare_other_moves(&mut findings, |moves| as_printed(&regions_under(moves, paper, |value| value == PAINTED)));
}
