//! The situations that follow from the size of an input alone, and so are the same for every problem.

use std::ops::RangeInclusive;

use super::{Notes, Sighting, Situation, situation};

const SIDES_RULE: [&str; 2] = [
    "rows and columns each have their own count, in the order that the input's format gives.",
    "행의 수와 열의 수는 서로 다를 수 있고, 입력 형식에 적힌 순서대로 주어집니다.",
];

static NOT_SQUARE: Situation =
    situation("not-square", ["the board is not square", "판이 정사각형이 아닐 때"], SIDES_RULE);
static MORE_ROWS: Situation =
    situation("more-rows", ["there are more rows than columns", "행이 열보다 많을 때"], SIDES_RULE);
static MORE_COLUMNS: Situation =
    situation("more-columns", ["there are more columns than rows", "열이 행보다 많을 때"], SIDES_RULE);
static SIDE_OF_ONE: Situation = situation(
    "side-of-one",
    ["the board has only one row or one column", "판의 행이나 열이 하나뿐일 때"],
    ["a side of the board may be as short as 1.", "판은 한 변의 길이가 1일 수도 있습니다."],
);
/// The board has the most rows or the most columns.
pub static SIDE_AT_LIMIT: Situation = situation(
    "side-at-limit",
    ["a side of the board is as long as is allowed", "판의 한 변이 제한의 최댓값일 때"],
    [
        "a side may reach its limit, so every array needs room for that.",
        "변의 길이는 제한의 최댓값까지 커질 수 있으므로 배열도 그만큼 커야 합니다.",
    ],
);
/// A named value other than a side, such as the number of seconds, is as large as is allowed.
pub static VALUE_AT_LIMIT: Situation = situation(
    "value-at-limit",
    ["a value is as large as is allowed", "어떤 값이 제한의 최댓값일 때"],
    ["a value may reach its limit.", "입력에는 제한의 최댓값도 나올 수 있습니다."],
);
/// The input holds several test cases.
pub static SECOND_CASE: Situation = situation(
    "second-case",
    ["there is more than one test case", "테스트 케이스가 둘 이상일 때"],
    [
        "each test case stands alone, so nothing may be left over from the one before.",
        "테스트 케이스는 서로 독립이므로 앞 케이스에서 쓴 값이 남아 있으면 안 됩니다.",
    ],
);

pub(super) static ALL: [&Situation; 7] =
    [&NOT_SQUARE, &MORE_ROWS, &MORE_COLUMNS, &SIDE_OF_ONE, &SIDE_AT_LIMIT, &VALUE_AT_LIMIT, &SECOND_CASE];

/// The sizes that a problem's board can have.
pub struct Sides {
    /// The least and the most rows.
    pub rows: RangeInclusive<usize>,
    /// The least and the most columns.
    pub cols: RangeInclusive<usize>,
    /// Whether one number gives both.
    pub is_always_square: bool,
}

impl Sides {
    /// The situations that a board of these sizes can both meet and avoid.
    pub fn situations(&self) -> Vec<&'static Situation> {
        let (rows, cols) = (&self.rows, &self.cols);
        // With one side fixed, as in a single line of numbers, "more columns than rows" would only mean "not tiny".
        if rows.start() == rows.end() || cols.start() == cols.end() {
            return Vec::new();
        }
        let can_be_tall = !self.is_always_square && rows.end() > cols.start();
        let can_be_wide = !self.is_always_square && cols.end() > rows.start();
        let can_be_square = rows.start().max(cols.start()) <= rows.end().min(cols.end());
        let possible = [
            (&NOT_SQUARE, can_be_tall && can_be_wide && can_be_square),
            (&MORE_ROWS, can_be_tall && can_be_square),
            (&MORE_COLUMNS, can_be_wide && can_be_square),
            (&SIDE_OF_ONE, rows.contains(&1) || cols.contains(&1)),
            (&SIDE_AT_LIMIT, true),
        ];
        possible.into_iter().filter(|&(_, is_possible)| is_possible).map(|(situation, _)| situation).collect()
    }

    /// Notes those of them that a board of this size meets.
    pub fn note(&self, notes: &mut Notes, (rows, cols): (usize, usize)) {
        let possible = self.situations();
        let tests = [
            (&NOT_SQUARE, rows != cols),
            (&MORE_ROWS, rows > cols),
            (&MORE_COLUMNS, rows < cols),
            (&SIDE_OF_ONE, rows == 1 || cols == 1),
            (&SIDE_AT_LIMIT, rows == *self.rows.end() || cols == *self.cols.end()),
        ];
        for (situation, is_met) in tests {
            if is_met && possible.contains(&situation) {
                notes.meets(situation, || size_of(rows, cols));
            }
        }
    }
}

fn size_of(rows: usize, cols: usize) -> Sighting {
    let (row_count, col_count) = (crate::message::counted(rows, "row"), crate::message::counted(cols, "column"));
    Sighting::new(text!("the board has {row_count} and {col_count}", "판은 {rows}행 {cols}열입니다"), [])
}
