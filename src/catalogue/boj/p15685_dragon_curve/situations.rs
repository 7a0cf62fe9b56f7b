//! How a curve grows, how far it reaches, and what makes a square count.

use std::collections::BTreeSet;

use super::{Curve, LIMIT, Plane, corners_of};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const MOST_GENERATIONS: usize = 10;

static SQUARES_ARE_COUNTED: Situation = situation(
    "squares-are-counted",
    ["the squares are counted", "정사각형을 셀 때"],
    [
        "a 1 × 1 square counts if all four of its corners are points of curves.",
        "네 꼭짓점이 모두 커브 위에 있는 1 × 1 정사각형을 셉니다.",
    ],
)
.met_by(Spread::All);
static GENERATION_ZERO: Situation = situation(
    "generation-zero",
    ["a curve is of generation 0", "0세대 커브가 있을 때"],
    ["it is one segment, and both of its ends are on it.", "0세대는 선분 하나이고, 양 끝점이 모두 커브에 속합니다."],
);
static CURVE_TURNS: Situation = situation(
    "curve-turns",
    ["a curve is of generation 1 or more", "1세대 이상인 커브가 있을 때"],
    [
        "in each new generation, a segment of direction d gives one of direction (d + 1) mod 4.",
        "세대가 늘 때마다 방향이 d인 선분에서 방향이 (d + 1) mod 4인 선분이 생깁니다.",
    ],
);
static ORDER_MATTERS: Situation = situation(
    "order-matters",
    ["a curve is of generation 2 or more", "2세대 이상인 커브가 있을 때"],
    [
        "a generation repeats all the segments so far, from the last to the first, each turned.",
        "새 세대는 지금까지의 모든 선분을 마지막 것부터 거꾸로, 방향을 돌려서 이어 붙입니다.",
    ],
);
static STARTS_VERTICALLY: Situation = situation(
    "starts-vertically",
    ["a curve starts in direction 1 or 3", "시작 방향이 1이나 3인 커브가 있을 때"],
    [
        "direction 1 makes y smaller, and direction 3 makes it larger.",
        "방향 1은 y가 줄어드는 쪽이고, 3은 y가 늘어나는 쪽입니다.",
    ],
);
static GENERATION_TEN: Situation = situation(
    "generation-ten",
    ["a curve is of generation 10", "10세대 커브가 있을 때"],
    ["it has 1024 segments and 1025 points.", "10세대는 선분이 1024개, 점이 1025개입니다."],
);
static REACHES_100: Situation = situation(
    "reaches-100",
    ["a curve reaches x = 100 or y = 100", "커브가 x = 100이나 y = 100에 닿을 때"],
    ["x and y run from 0 to 100, so there are 101 of each.", "x와 y는 0부터 100까지이므로 각각 101가지입니다."],
);
static SQUARE_AT_100: Situation = situation(
    "square-at-100",
    [
        "a square that counts has a corner at x = 100 or y = 100",
        "답에 들어가는 정사각형의 꼭짓점이 x = 100이나 y = 100에 있을 때",
    ],
    ["a square's top left corner may be at 99.", "정사각형의 왼쪽 위 꼭짓점은 좌표가 99일 수도 있습니다."],
);
static SQUARE_AT_0: Situation = situation(
    "square-at-0",
    [
        "a square that counts has a corner at x = 0 or y = 0",
        "답에 들어가는 정사각형의 꼭짓점이 x = 0이나 y = 0에 있을 때",
    ],
    ["a square's top left corner may be at 0.", "정사각형의 왼쪽 위 꼭짓점은 좌표가 0일 수도 있습니다."],
);
static NEEDS_A_START: Situation = situation(
    "needs-a-start",
    [
        "a corner of a square is only the start of a curve",
        "정사각형의 꼭짓점 중에 커브가 시작만 하고 다시 지나지 않는 점이 있을 때",
    ],
    ["the point where a curve starts is on the curve.", "커브의 시작점도 커브에 속합니다."],
);
static CORNER_PASSED_TWICE: Situation = situation(
    "corner-passed-twice",
    ["a corner of a square is passed more than once", "정사각형의 한 꼭짓점을 커브가 두 번 이상 지날 때"],
    [
        "curves may overlap, and a point is simply on one or not.",
        "커브는 겹칠 수 있고, 점은 몇 번을 지나든 똑같이 셉니다.",
    ],
);
static NEEDS_SEVERAL_CURVES: Situation = situation(
    "needs-several-curves",
    ["no single curve has all the corners of some square", "여러 커브의 점이 모여야 완성되는 정사각형이 있을 때"],
    [
        "the corners may be on different curves, and the sides need not be drawn. Each start is given as x, then y.",
        "꼭짓점은 서로 다른 커브에 있어도 되고, 변은 없어도 됩니다. 시작점은 x, y 순서로 주어집니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &SQUARES_ARE_COUNTED,
    &GENERATION_ZERO,
    &CURVE_TURNS,
    &ORDER_MATTERS,
    &STARTS_VERTICALLY,
    &NEEDS_SEVERAL_CURVES,
    &NEEDS_A_START,
    &CORNER_PASSED_TWICE,
    &REACHES_100,
    &SQUARE_AT_100,
    &SQUARE_AT_0,
    &GENERATION_TEN,
];

pub(super) fn of_a_curve(notes: &mut Notes, plane: &Plane, number: usize, curve: Curve, path: &[Cell]) {
    let Curve { start: (y, x), direction, generation } = curve;
    notes.board(plane, || text!("after curve {number}", "{number}번째 커브를 그린 뒤"));
    let tests = [
        (&GENERATION_ZERO, generation == 0),
        (&CURVE_TURNS, generation >= 1),
        (&ORDER_MATTERS, generation >= 2),
        (&STARTS_VERTICALLY, direction % 2 == 1),
        (&GENERATION_TEN, generation == MOST_GENERATIONS),
        (&REACHES_100, path.iter().any(|&(y, x)| y.max(x) == LIMIT)),
    ];
    let what = || {
        text!(
            "curve {number} starts at x = {x}, y = {y} in direction {direction}, and is of generation {generation}",
            "{number}번째 커브는 x = {x}, y = {y}에서 {direction}번 방향으로 시작하는 {generation}세대입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), [curve.start]));
    }
}

pub(super) fn of_the_squares(notes: &mut Notes, paths: &[Vec<Cell>], squares: &[Cell]) {
    let count = squares.len();
    let what = || text!("the number of squares is {count}", "정사각형은 {count}개입니다");
    notes.meets(&SQUARES_ARE_COUNTED, || Sighting::new(what(), []));

    // For each point, the curves that pass it, once for each time.
    let mut passes = Grid::filled(LIMIT + 1, LIMIT + 1, Vec::new());
    for (curve, path) in paths.iter().enumerate() {
        notes.spend(path.len());
        path.iter().for_each(|&point| passes[point].push(curve));
    }
    let starts: BTreeSet<Cell> = paths.iter().map(|path| path[0]).collect();
    for &square @ (y, x) in squares {
        let corners = corners_of(square);
        let has_all_corners = |curve: &usize| corners.iter().all(|&corner| passes[corner].contains(curve));
        let tests = [
            (&SQUARE_AT_100, y.max(x) + 1 == LIMIT),
            (&SQUARE_AT_0, y.min(x) == 0),
            (&NEEDS_A_START, corners.iter().any(|corner| passes[*corner].len() == 1 && starts.contains(corner))),
            (&CORNER_PASSED_TWICE, corners.iter().any(|&corner| passes[corner].len() > 1)),
            (&NEEDS_SEVERAL_CURVES, !passes[square].iter().any(has_all_corners)),
        ];
        let what = || {
            text!(
                "it is the square whose top left corner is x = {x}, y = {y}",
                "왼쪽 위 꼭짓점이 x = {x}, y = {y}인 정사각형이 여기에 해당합니다"
            )
        };
        for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
            notes.meets(situation, || Sighting::new(what(), corners));
        }
    }
}
