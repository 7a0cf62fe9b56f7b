//! What every best border is like. A solution that leaves such borders out, or fills them wrongly, then fails.

use itertools::Itertools;

use super::{Border, DISTRICTS};
use crate::grid::Grid;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static CITY_IS_DIVIDED: Situation = situation(
    "city-is-divided",
    ["the city is divided into five districts", "도시를 다섯 선거구로 나눌 때"],
    [
        "outside district 5, the cells above the top corner are in 1, right of the right corner in 2, left of the left \
         corner in 3, and below the bottom corner in 4.",
        "5번 바깥에서 위 꼭짓점의 위쪽은 1번, 오른쪽 꼭짓점의 오른쪽은 2번, 왼쪽 꼭짓점의 왼쪽은 3번, \
         아래 꼭짓점의 아래쪽은 4번입니다.",
    ],
)
.met_by(Spread::All);
static LONGER_TO_THE_LEFT: Situation = situation(
    "longer-to-the-left",
    ["every best border has d1 > d2", "가장 좋은 경계선이 모두 d1 > d2일 때"],
    [
        "the bottom corner is in column y - d1 + d2, which is then left of y. That column parts districts 3 and 4.",
        "아래 꼭짓점은 y - d1 + d2열이라 이때는 y보다 왼쪽입니다. 3번과 4번은 그 열을 기준으로 나뉩니다.",
    ],
);
static LONGER_TO_THE_RIGHT: Situation = situation(
    "longer-to-the-right",
    ["every best border has d1 < d2", "가장 좋은 경계선이 모두 d1 < d2일 때"],
    [
        "district 3 starts in row x + d1, and district 4 only after row x + d2.",
        "3번 선거구는 x + d1행부터, 4번 선거구는 x + d2행의 다음 행부터입니다.",
    ],
);
static THIN: Situation = situation(
    "thin",
    ["every best border has d1 = 1 or d2 = 1", "가장 좋은 경계선마다 d1이나 d2가 1일 때"],
    [
        "d1 and d2 may be 1. The cells within such a border touch only at corners, and all are in district 5.",
        "d1과 d2는 1이어도 됩니다. 이때 경계선 안쪽 칸은 대각선으로만 닿지만 모두 5번 선거구입니다.",
    ],
);
static THICK: Situation = situation(
    "thick",
    ["every best border has d1 and d2 of at least 2", "가장 좋은 경계선마다 d1과 d2가 모두 2 이상일 때"],
    ["district 5 is the border and every cell within it.", "경계선과 그 안쪽의 모든 칸이 5번 선거구입니다."],
);
static AT_THE_TOP: Situation = situation(
    "at-the-top",
    ["every best border touches the first row", "가장 좋은 경계선이 모두 첫 행에 닿을 때"],
    ["x may be 1.", "x는 1일 수 있습니다."],
);
static AT_THE_BOTTOM: Situation = situation(
    "at-the-bottom",
    ["every best border touches the last row", "가장 좋은 경계선이 모두 마지막 행에 닿을 때"],
    ["x + d1 + d2 may equal N.", "x + d1 + d2는 N과 같을 수 있습니다."],
);
static AT_THE_LEFT: Situation = situation(
    "at-the-left",
    ["every best border touches the first column", "가장 좋은 경계선이 모두 첫 열에 닿을 때"],
    ["y - d1 may be 1.", "y - d1은 1일 수 있습니다."],
);
static AT_THE_RIGHT: Situation = situation(
    "at-the-right",
    ["every best border touches the last column", "가장 좋은 경계선이 모두 마지막 열에 닿을 때"],
    ["y + d2 may equal N.", "y + d2는 N과 같을 수 있습니다."],
);
static FIFTH_IS_AN_END: Situation = situation(
    "fifth-is-an-end",
    [
        "district 5 alone is the largest or the smallest, with every best border",
        "가장 좋은 경계선마다 5번 선거구가 홀로 가장 크거나 가장 작을 때",
    ],
    ["all five districts are compared.", "다섯 선거구의 인구를 모두 비교합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &CITY_IS_DIVIDED,
    &THIN,
    &THICK,
    &LONGER_TO_THE_LEFT,
    &LONGER_TO_THE_RIGHT,
    &FIFTH_IS_AN_END,
    &AT_THE_TOP,
    &AT_THE_BOTTOM,
    &AT_THE_LEFT,
    &AT_THE_RIGHT,
];

pub(super) fn of_the_best_borders(notes: &mut Notes, city: &Grid<i64>, best_borders: &[Border]) {
    let best = best_borders[0];
    let choice = format!("x = {}, y = {}, d1 = {}, d2 = {}", best.x + 1, best.y + 1, best.d1, best.d2);
    notes.witness(|| {
        let populations = best.populations(city).iter().join(", ");
        text!(
            "With {choice}, the districts 1 to 5 have the populations {populations}.",
            "{choice}일 때 1번부터 5번 선거구의 인구는 {populations}입니다."
        )
    });
    let districts = city.map_cells(|cell| best.district_of(cell) as i64);
    notes.board(&districts, || text!("the districts of a best border", "가장 좋은 경계선의 선거구"));

    let last = city.rows() - 1;
    let all = |is_so: &dyn Fn(&Border) -> bool| best_borders.iter().all(is_so);
    let tests = [
        (&CITY_IS_DIVIDED, true),
        (&LONGER_TO_THE_LEFT, all(&|border| border.d1 > border.d2)),
        (&LONGER_TO_THE_RIGHT, all(&|border| border.d1 < border.d2)),
        (&THIN, all(&|border| border.d1.min(border.d2) == 1)),
        (&THICK, all(&|border| border.d1.min(border.d2) > 1)),
        (&AT_THE_TOP, all(&|border| border.x == 0)),
        (&AT_THE_BOTTOM, all(&|border| border.x + border.d1 + border.d2 == last)),
        (&AT_THE_LEFT, all(&|border| border.y == border.d1)),
        (&AT_THE_RIGHT, all(&|border| border.y + border.d2 == last)),
        (&FIFTH_IS_AN_END, all(&|border| is_fifth_an_end(border.populations(city)))),
    ];
    let what = || text!("a best border has {choice}", "가장 좋은 경계선은 {choice}입니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), [(best.x, best.y)]));
    }
}

fn is_fifth_an_end([others @ .., fifth]: [i64; DISTRICTS]) -> bool {
    others.iter().all(|&other| other < fifth) || others.iter().all(|&other| other > fifth)
}
