//! What the order of the rotations decides, and what each rotation must do.

use itertools::Itertools;

use super::{Array, Rotation, sum_of_row, value_after, value_of, work_of_all_orders};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static LEAST_ROW_IS_SOUGHT: Situation = situation(
    "least-row-is-sought",
    ["the least sum of a row is sought", "행의 합의 최솟값을 구할 때"],
    [
        "r and c count from 1. A rotation moves each ring round that cell one step, and then the rows are summed.",
        "r과 c는 1부터 셉니다. 그 칸을 둘러싼 테두리를 각각 한 칸씩 돌리고, 다 돌린 뒤에 행마다 합을 구합니다.",
    ],
)
.met_by(Spread::All);
static SEVERAL_ROTATIONS: Situation = situation(
    "several-rotations",
    ["there is more than one rotation", "회전 연산이 둘 이상일 때"],
    ["each order starts again from the array as it was given.", "순서마다 처음 배열에서 새로 시작합니다."],
);
static SENSE_MATTERS: Situation = situation(
    "sense-matters",
    ["rotating anticlockwise would change the answer", "반시계 방향으로 돌린다면 답이 달라질 때"],
    [
        "a ring moves clockwise: its top goes right, and its right side goes down.",
        "테두리는 시계 방향으로 돕니다. 윗변은 오른쪽으로, 오른쪽 변은 아래로 갑니다.",
    ],
);
static INNER_RINGS_MATTER: Situation = situation(
    "inner-rings-matter",
    ["moving only the outermost rings would change the answer", "가장 바깥 테두리만 돌린다면 답이 달라질 때"],
    [
        "all the rings at the distances 1 to s move, each by one cell.",
        "중심에서 거리가 1부터 s까지인 테두리가 모두 한 칸씩 돕니다.",
    ],
);
static REACHES_THE_EDGE: Situation = situation(
    "reaches-the-edge",
    ["a rotation reaches the last row or column", "회전 범위가 마지막 행이나 열에 닿을 때"],
    [
        "a rotation covers the rows r - s to r + s and the columns c - s to c + s, counted from 1.",
        "회전 범위는 1부터 세어 r - s행부터 r + s행, c - s열부터 c + s열까지입니다.",
    ],
);
static ONLY_THE_LAST_ROW: Situation = situation(
    "only-the-last-row",
    ["only the last row has the least sum, after a best order", "가장 좋은 순서에서 마지막 행의 합만 가장 작을 때"],
    ["all N rows are compared.", "N개의 행을 모두 비교합니다."],
);
static ORDER_MATTERS: Situation = situation(
    "order-matters",
    ["the order of the input is not a best one", "입력 순서대로 돌리는 것이 최선이 아닐 때"],
    [
        "the rotations may be done in any order, so all must be tried.",
        "연산의 순서는 마음대로 정할 수 있으므로 모두 해 보아야 합니다.",
    ],
);
static GIVEN_IS_LESS: Situation = situation(
    "given-is-less",
    ["the array as given has a smaller row than the answer", "처음 배열에 답보다 합이 작은 행이 있을 때"],
    ["the rows count only after the rotations.", "행의 합은 회전을 마친 뒤의 것만 봅니다."],
);
static ONE_FEWER_IS_LESS: Situation = situation(
    "one-fewer-is-less",
    ["leaving out one of several rotations would give less", "여러 연산 중 하나를 빼면 값이 더 작아질 때"],
    ["every rotation is done exactly once.", "모든 연산을 정확히 한 번씩 해야 합니다."],
);
static SAME_ROTATION_TWICE: Situation = situation(
    "same-rotation-twice",
    ["the same rotation is given twice", "같은 연산이 두 번 주어질 때"],
    ["it is then done twice.", "이때는 그 연산을 두 번 합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &LEAST_ROW_IS_SOUGHT,
    &SEVERAL_ROTATIONS,
    &REACHES_THE_EDGE,
    &SENSE_MATTERS,
    &INNER_RINGS_MATTER,
    &ONLY_THE_LAST_ROW,
    &ORDER_MATTERS,
    &GIVEN_IS_LESS,
    &ONE_FEWER_IS_LESS,
    &SAME_ROTATION_TWICE,
];

pub(super) fn of_a_rotation(notes: &mut Notes, array: &Array, rotation: &Rotation) {
    let (number, centre, reach) = (rotation.number, rotation.centre, rotation.rings.len());
    notes.board(array, || {
        text!("after rotation {number}, in a best order", "가장 좋은 순서에서 {number}번 연산을 한 뒤")
    });
    if centre.0 + reach + 1 == array.rows() || centre.1 + reach + 1 == array.cols() {
        let what =
            || text!("rotation {number} round <1> has s = {reach}", "<1>이 중심인 {number}번 연산은 s = {reach}입니다");
        notes.meets(&REACHES_THE_EDGE, || Sighting::new(what(), [centre]));
    }
}

pub(super) fn of_the_order(notes: &mut Notes, given: &Array, rotations: &[Rotation], best: &[&Rotation], end: &Array) {
    let (least, order) = (value_of(end), best.iter().map(|rotation| rotation.number).join(", "));
    let row = (0..end.rows()).position(|row| sum_of_row(end, row) == least).unwrap_or(0) + 1;
    notes.witness(|| {
        text!(
            "After the rotations in the order {order}, row {row} sums to {least}.",
            "연산을 {order} 순서로 하면 {row}행의 합이 {least}입니다."
        )
    });
    let tests = [
        (&LEAST_ROW_IS_SOUGHT, true),
        (&SEVERAL_ROTATIONS, rotations.len() > 1),
        (&ONLY_THE_LAST_ROW, row == end.rows()),
    ];
    let what = || {
        text!(
            "in the order {order}, row {row} sums to {least}",
            "연산을 {order} 순서로 하면 {row}행의 합이 {least}입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), (0..end.cols()).map(|column| (row - 1, column))));
    }
    if let Some(twice) = rotations.iter().duplicates_by(|rotation| (rotation.centre, rotation.rings.len())).next() {
        let number = twice.number;
        let what = || text!("rotation {number} repeats an earlier one", "{number}번 연산이 앞의 연산과 같습니다");
        notes.meets(&SAME_ROTATION_TWICE, || Sighting::new(what(), [twice.centre]));
    }
    of_other_rules(notes, given, rotations, least);
}

fn of_other_rules(notes: &mut Notes, given: &Array, rotations: &[Rotation], least: i64) {
    let count = rotations.len();
    notes.spend(3 * work_of_all_orders(given, count));
    let least_with = |rotations: &[Rotation], count| {
        rotations.iter().permutations(count).map(|order| value_after(given, &order)).min()
    };
    let (mut anticlockwise, mut outermost) = (rotations.to_vec(), rotations.to_vec());
    anticlockwise.iter_mut().flat_map(|rotation| &mut rotation.rings).for_each(|ring| ring.reverse());
    for rotation in &mut outermost {
        rotation.rings = rotation.rings.last().cloned().into_iter().collect();
    }
    let others = [
        (&SENSE_MATTERS, least_with(&anticlockwise, count)),
        (&INNER_RINGS_MATTER, least_with(&outermost, count)),
        (&ORDER_MATTERS, Some(value_after(given, &rotations.iter().collect_vec()))),
        (&GIVEN_IS_LESS, Some(value_of(given).min(least))),
        (&ONE_FEWER_IS_LESS, least_with(rotations, count - 1).filter(|&other| count > 1 && other < least)),
    ];
    for (situation, other) in others {
        if let Some(other) = other.filter(|&other| other != least) {
            let what = || {
                text!("that gives {other}, and the answer is {least}", "그 경우의 값은 {other}인데, 답은 {least}입니다")
            };
            notes.meets(situation, || Sighting::new(what(), []));
        }
    }
}
