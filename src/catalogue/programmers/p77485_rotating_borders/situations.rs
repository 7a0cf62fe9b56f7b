//! Where the least number lies, and what one query leaves behind for the next.

use super::{Query, least_on, numbered, rotate};
use crate::catalogue::shared::findings::in_both;
use crate::grid::{self, Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_MINIMA_TOLD: usize = 12;

static BORDER_IS_TURNED: Situation = situation(
    "border-is-turned",
    ["a border is turned", "테두리를 돌릴 때"],
    [
        "each number on the border moves one cell clockwise, and the least of them is that query's answer. x is the \
         row and y the column, both counted from 1.",
        "테두리의 수가 시계 방향으로 한 칸씩 움직이고, 그중 최솟값이 그 쿼리의 답입니다. x는 행, y는 열이고 1부터 \
         셉니다.",
    ],
)
.met_by(Spread::All);
static EARLIER_QUERIES_MATTER: Situation = situation(
    "earlier-queries-matter",
    ["a query's answer depends on the queries before it", "앞의 쿼리 때문에 답이 달라지는 쿼리가 있을 때"],
    [
        "each query works on what the last one left, with every number of its border one cell on and none lost.",
        "쿼리는 앞의 쿼리를 마친 행렬에 적용합니다. 테두리의 수는 하나도 사라지지 않고 한 칸씩 옮겨져 있어야 합니다.",
    ],
);
static DIRECTION_MATTERS: Situation = situation(
    "direction-matters",
    ["turning anticlockwise would change the answer", "반시계 방향으로 돌리면 답이 달라질 때"],
    [
        "the top side moves right, the right side down, the bottom side left and the left side up.",
        "윗변은 오른쪽, 오른쪽 변은 아래, 아랫변은 왼쪽, 왼쪽 변은 위로 움직입니다.",
    ],
);
static ROW_LENGTH_MATTERS: Situation = situation(
    "row-length-matters",
    [
        "numbering with rows in place of columns would change the answer",
        "처음 수를 채울 때 columns 대신 rows를 곱하면 답이 달라질 때",
    ],
    ["row i, column j starts with (i - 1) × columns + j.", "i행 j열의 처음 값은 (i - 1) × columns + j입니다."],
);
static SMALLER_INSIDE: Situation = situation(
    "smaller-inside",
    [
        "a number inside the rectangle is less than all on its border",
        "직사각형 안쪽에 테두리의 최솟값보다 작은 수가 있을 때",
    ],
    [
        "only the numbers on the border move, and only they count.",
        "테두리의 수만 움직이고, 최솟값도 그중에서만 찾습니다.",
    ],
);
static LEAST_LEAVES_ANOTHER_CORNER: Situation = situation(
    "least-leaves-another-corner",
    [
        "the least number starts in a corner other than the top left",
        "회전 전의 최솟값이 왼쪽 위가 아닌 꼭짓점에 있을 때",
    ],
    ["all four corners belong to the border.", "네 꼭짓점은 모두 테두리에 속합니다."],
);
static LEAST_LEAVES_A_SIDE: Situation = situation(
    "least-leaves-a-side",
    ["the least number starts between two corners", "회전 전의 최솟값이 꼭짓점이 아닌 변 위에 있을 때"],
    ["the least number may lie anywhere on the four sides.", "최솟값은 네 변의 어디에든 있을 수 있습니다."],
);
static LEAST_GROWS: Situation = situation(
    "least-grows",
    ["a query's answer is larger than an earlier one", "앞의 쿼리보다 답이 큰 쿼리가 있을 때"],
    [
        "the least number is sought afresh for each query, and the answers keep the order of the queries.",
        "최솟값은 쿼리마다 새로 구하고, 쿼리의 순서대로 담습니다.",
    ],
);
static NOTHING_INSIDE: Situation = situation(
    "nothing-inside",
    ["a rectangle is only two cells high or wide", "높이나 너비가 2인 직사각형이 있을 때"],
    [
        "all its cells are on the border then, and each moves just once.",
        "이때는 모든 칸이 테두리이고, 각각 한 번만 움직입니다.",
    ],
);
static REACHES_THE_FAR_EDGE: Situation = situation(
    "reaches-the-far-edge",
    ["a rectangle reaches the last row or column", "직사각형이 마지막 행이나 열에 닿을 때"],
    [
        "the queries count from 1, so x2 may equal rows and y2 may equal columns.",
        "쿼리는 1부터 세므로 x2는 rows와, y2는 columns와 같을 수 있습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BORDER_IS_TURNED,
    &EARLIER_QUERIES_MATTER,
    &DIRECTION_MATTERS,
    &ROW_LENGTH_MATTERS,
    &SMALLER_INSIDE,
    &LEAST_LEAVES_ANOTHER_CORNER,
    &LEAST_LEAVES_A_SIDE,
    &LEAST_GROWS,
    &NOTHING_INSIDE,
    &REACHES_THE_FAR_EDGE,
];

/// `matrix` is the one that the query has left.
pub(super) fn of_a_query(notes: &mut Notes, number: usize, matrix: &Grid<i64>, query: Query, least: i64) {
    notes.board(matrix, || text!("after query {number}", "{number}번째 쿼리 뒤"));
    let Query { top, left, bottom, right } = query;
    let (height, width) = (bottom - top + 1, right - left + 1);
    notes.spend(height * width);

    let border = query.border();
    let arrival = border.iter().position(|&cell| matrix[cell] == least).expect("the least stays on the border");
    let origin = border[(arrival + border.len() - 1) % border.len()];
    let is_a_corner = [top, bottom].contains(&origin.0) && [left, right].contains(&origin.1);
    let tests = [
        (&BORDER_IS_TURNED, true),
        (&SMALLER_INSIDE, grid::cells(height, width).any(|(row, column)| matrix[(top + row, left + column)] < least)),
        (&LEAST_LEAVES_ANOTHER_CORNER, is_a_corner && origin != (top, left)),
        (&LEAST_LEAVES_A_SIDE, !is_a_corner),
        (&NOTHING_INSIDE, height.min(width) == 2),
        (&REACHES_THE_FAR_EDGE, bottom + 1 == matrix.rows() || right + 1 == matrix.cols()),
    ];
    let sighting = || {
        let what = text!(
            "the border runs from <2> to <3>, and its least number, {least}, leaves <1>",
            "테두리는 <2>부터 <3>까지이고, 최솟값({least})은 회전 전에 <1>에 있습니다"
        );
        let moment = text!("in query {number}", "{number}번째 쿼리에서");
        Sighting::new(what, [origin, (top, left), (bottom, right)]).when(moment)
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, sighting);
    }
}

pub(super) fn of_all_queries(notes: &mut Notes, (rows, columns): (usize, usize), queries: &[Query], minima: &[i64]) {
    notes.witness(|| {
        let list = listed(minima, MOST_MINIMA_TOLD, |least, _| least.to_string());
        let (en, ko) = in_both(&list);
        text!("Query by query, the least numbers are {en}.", "쿼리별 최솟값은 차례로 {ko}입니다.")
    });
    let borders: Vec<Vec<Cell>> = queries.iter().map(|query| query.border()).collect();
    let backwards: Vec<Vec<Cell>> = borders.iter().map(|border| border.iter().rev().copied().collect()).collect();
    let fresh = numbered(rows, columns, columns);
    let least_so_far = |so_far: &mut i64, &least: &i64| {
        *so_far = least.min(*so_far);
        Some(*so_far)
    };
    let mistakes = [
        (&EARLIER_QUERIES_MATTER, borders.iter().map(|border| least_on(&fresh, border)).collect()),
        (&DIRECTION_MATTERS, minima_of(fresh.clone(), &backwards)),
        (&ROW_LENGTH_MATTERS, minima_of(numbered(rows, columns, rows), &borders)),
        (&LEAST_GROWS, minima.iter().scan(i64::MAX, least_so_far).collect()),
    ];
    notes.spend(mistakes.len() * borders.iter().map(Vec::len).sum::<usize>());
    for (situation, mistaken) in mistakes {
        let Some(index) = (0..minima.len()).find(|&index| minima[index] != mistaken[index]) else { continue };
        let (number, right, other) = (index + 1, minima[index], mistaken[index]);
        // The replay's first step is the matrix before any query.
        notes.at_step(number);
        notes.meets(situation, || {
            let what = text!(
                "query {number} gives {right}, and not {other}",
                "{number}번째 쿼리의 답은 {right}인데, 이 실수를 하면 {other}입니다"
            );
            Sighting::new(what, [])
        });
    }
}

/// The least number of each ring, when the rings are turned one after another.
fn minima_of(mut matrix: Grid<i64>, rings: &[Vec<Cell>]) -> Vec<i64> {
    let turn = |ring: &Vec<Cell>| {
        rotate(&mut matrix, ring);
        least_on(&matrix, ring)
    };
    rings.iter().map(turn).collect()
}
