//! How the two numbers of a row overlap, and where its spaces fall.

use crate::catalogue::shared::findings::in_both;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_ROWS_TOLD: usize = 6;
/// From here on, a number's binary digits read as a decimal number are too large for 32 bits.
const LEAST_OF_ELEVEN_DIGITS: i64 = 1 << 10;

static MAP_IS_DECODED: Situation = situation(
    "map-is-decoded",
    ["the map is decoded", "지도를 해독할 때"],
    [
        "each row is a string of n characters, with \"#\" for a 1 in either number and a space otherwise.",
        "각 행은 n글자 문자열이고, 두 수 중 하나라도 1인 자리는 \"#\", 나머지는 공백입니다.",
    ],
)
.met_by(Spread::All);
static STARTS_WITH_A_SPACE: Situation = situation(
    "starts-with-a-space",
    ["a row starts with a space", "공백으로 시작하는 행이 있을 때"],
    ["a number with fewer than n binary digits gets zeros in front.", "이진수가 n자리보다 짧으면 앞을 0으로 채웁니다."],
);
static STARTS_WITH_SPACES: Situation = situation(
    "starts-with-spaces",
    ["a row starts with two spaces or more", "공백 둘 이상으로 시작하는 행이 있을 때"],
    ["as many zeros go in front as it takes to make n digits.", "n자리가 될 때까지 모자란 만큼 0을 채웁니다."],
);
static ENDS_WITH_A_SPACE: Situation = situation(
    "ends-with-a-space",
    ["a row ends with a space", "공백으로 끝나는 행이 있을 때"],
    ["spaces at the end are part of the row.", "끝에 오는 공백도 행의 일부입니다."],
);
static SPACES_IN_A_ROW: Situation = situation(
    "spaces-in-a-row",
    ["two spaces are side by side", "공백이 연달아 나오는 행이 있을 때"],
    ["each 0 gives a space of its own.", "0 하나마다 공백을 하나씩 씁니다."],
);
static NUMBER_IS_ZERO: Situation = situation(
    "number-is-zero",
    ["one of the numbers is 0", "주어진 수 가운데 0이 있을 때"],
    ["a 0 stands for a row of n cells with no wall.", "0은 벽이 하나도 없는 n칸짜리 행입니다."],
);
static WALL_IN_BOTH: Situation = situation(
    "wall-in-both",
    ["both maps have a wall in the same cell", "두 지도의 같은 칸이 모두 벽일 때"],
    [
        "two walls in one cell make one wall, and nothing is carried to the next.",
        "벽이 겹쳐도 그대로 벽 하나이고, 옆 칸으로 올림하지 않습니다.",
    ],
);
static WALL_IN_ONE: Situation = situation(
    "wall-in-one",
    ["only one map has a wall in some cell", "한 지도에서만 벽인 칸이 있을 때"],
    ["a wall in either map is a wall in the whole map.", "어느 한 지도에서만 벽이어도 전체 지도에서는 벽입니다."],
);
static LENGTHS_DIFFER: Situation = situation(
    "lengths-differ",
    [
        "the two numbers of a row differ in their count of binary digits",
        "한 행의 두 수를 이진수로 쓰면 자릿수가 다를 때",
    ],
    ["the two numbers line up at their last digits.", "두 수는 마지막 자리를 맞추어 겹칩니다."],
);
static ORDER_MATTERS: Situation = situation(
    "order-matters",
    ["a row reads differently from the right", "좌우를 뒤집으면 달라지는 행이 있을 때"],
    ["the highest binary digit is the leftmost cell.", "이진수의 가장 높은 자리가 맨 왼쪽 칸입니다."],
);
static LONG_NUMBER: Situation = situation(
    "long-number",
    ["a number has 11 binary digits or more", "이진수로 11자리 이상인 수가 있을 때"],
    [
        "a number may have 16 binary digits, which do not fit in 32 bits when read as a decimal number.",
        "이진수는 16자리까지 길어지므로, 십진수처럼 읽으면 32비트 정수에 담기지 않습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &MAP_IS_DECODED,
    &STARTS_WITH_A_SPACE,
    &STARTS_WITH_SPACES,
    &ENDS_WITH_A_SPACE,
    &SPACES_IN_A_ROW,
    &NUMBER_IS_ZERO,
    &WALL_IN_BOTH,
    &WALL_IN_ONE,
    &LENGTHS_DIFFER,
    &ORDER_MATTERS,
    &LONG_NUMBER,
];

pub(super) fn of_a_row(notes: &mut Notes, row: usize, [one, other]: [i64; 2], line: &str) {
    let side = line.len();
    let tests = [
        (&MAP_IS_DECODED, true),
        (&STARTS_WITH_A_SPACE, line.starts_with(' ')),
        (&STARTS_WITH_SPACES, line.starts_with("  ")),
        (&ENDS_WITH_A_SPACE, line.ends_with(' ')),
        (&SPACES_IN_A_ROW, line.contains("  ")),
        (&NUMBER_IS_ZERO, one == 0 || other == 0),
        (&WALL_IN_BOTH, one & other != 0),
        (&WALL_IN_ONE, one != other),
        (&LENGTHS_DIFFER, one.max(1).ilog2() != other.max(1).ilog2()),
        (&ORDER_MATTERS, line.chars().ne(line.chars().rev())),
        (&LONG_NUMBER, one.max(other) >= LEAST_OF_ELEVEN_DIGITS),
    ];
    let number = row + 1;
    let what = || {
        text!(
            "{one} is {one:0side$b} and {other} is {other:0side$b}, which give \"{line}\"",
            "두 수 {one}, {other}의 이진수가 {one:0side$b}, {other:0side$b}이므로 \"{line}\"입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        let cells = (0..side).map(|column| (row, column));
        notes.meets(situation, || Sighting::new(what(), cells).when(text!("in row {number}", "{number}행에서")));
    }
}

pub(super) fn of_the_map(notes: &mut Notes, first: &[i64], second: &[i64]) {
    notes.witness(|| {
        let side = first.len();
        let rows: Vec<_> = first.iter().zip(second).collect();
        let list = listed(&rows, MOST_ROWS_TOLD, |&(one, other), _| {
            format!("{one:0side$b} | {other:0side$b} = {:0side$b}", one | other)
        });
        let (en, ko) = in_both(&list);
        text!("In binary, the rows are: {en}.", "각 행을 이진수로 쓰면 {ko}입니다.")
    });
}
