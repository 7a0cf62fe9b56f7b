//! Where a block stops, and the two ways in which lines go.

use super::{DEPTH, Fall, ON_THE_BOARD, WIDTH, Well, is_full, used_pale_lines};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static BLOCK_SLIDES: Situation = situation(
    "block-slides",
    ["a block slides into the wells", "블록이 두 보드로 미끄러질 때"],
    [
        "type 2 covers (x, y + 1) and type 3 covers (x + 1, y). \
         It slides down into green, and right into blue.",
        "2번 블록은 (x, y + 1), 3번 블록은 (x + 1, y)도 차지합니다. \
         초록색에서는 아래로, 파란색에서는 오른쪽으로 갑니다.",
    ],
)
.met_by(Spread::All);
static RESTS_ON_ONE_END: Situation = situation(
    "rests-on-one-end",
    ["only one end of a block is stopped", "블록의 한쪽만 다른 타일에 걸릴 때"],
    [
        "a block slides as one piece, and stops when either of its tiles is stopped.",
        "블록은 한 덩어리로 움직이므로 한 칸만 걸려도 멈춥니다.",
    ],
);
static STOPS_BEFORE_A_HOLLOW: Situation = situation(
    "stops-before-a-hollow",
    ["a block stops although there is room for it farther on", "더 안쪽에 들어갈 자리가 있는데도 블록이 멈출 때"],
    [
        "a block stops at the first tile that it meets, so its place is sought from the mouth of the well.",
        "블록은 처음 만나는 타일 앞에서 멈추므로 자리는 입구 쪽에서부터 찾습니다.",
    ],
);
static GREEN_ROW_IS_FULL: Situation = situation(
    "green-row-is-full",
    ["a green row is full", "초록색 보드의 행이 가득 찰 때"],
    [
        "it scores 1 and goes, and all rows above it move down by one, the pale ones too.",
        "1점을 얻고 그 행이 사라지며, 연한 칸을 포함해 위의 행이 모두 한 칸씩 내려옵니다.",
    ],
);
static BLUE_COLUMN_IS_FULL: Situation = situation(
    "blue-column-is-full",
    ["a blue column is full", "파란색 보드의 열이 가득 찰 때"],
    [
        "it scores 1 and goes, and all columns left of it move right by one, the pale ones too.",
        "1점을 얻고 그 열이 사라지며, 연한 칸을 포함해 왼쪽의 열이 모두 한 칸씩 오른쪽으로 갑니다.",
    ],
);
static TWO_FULL_LINES: Situation = situation(
    "two-full-lines",
    ["one block fills two lines of a well", "블록 하나로 한 보드의 두 줄이 가득 찰 때"],
    [
        "both score and both go, so a line that has just moved must be looked at too.",
        "두 줄 모두 점수가 되고 사라지므로, 방금 옮겨 온 줄도 확인해야 합니다.",
    ],
);
static TILE_IS_LEFT_HANGING: Situation = situation(
    "tile-is-left-hanging",
    ["a tile has a gap under it after a full line has gone", "가득 찬 줄이 사라진 뒤 타일 밑에 빈칸이 있을 때"],
    [
        "whole lines move by the number that went, and no tile falls any farther.",
        "사라진 줄의 수만큼 줄째로 움직일 뿐, 타일이 따로 더 떨어지지는 않습니다.",
    ],
);
static ONE_PALE_LINE: Situation = situation(
    "one-pale-line",
    ["one pale line of a well has a tile", "연한 칸의 한 줄에 타일이 있을 때"],
    [
        "the farthest line goes with no score, and all others move on by one.",
        "가장 먼 줄이 점수 없이 사라지고 나머지가 한 칸씩 밀립니다.",
    ],
);
static TWO_PALE_LINES: Situation = situation(
    "two-pale-lines",
    ["both pale lines of a well have a tile", "연한 칸의 두 줄에 모두 타일이 있을 때"],
    [
        "the two farthest lines go, and the pale ones are empty afterwards.",
        "가장 먼 두 줄이 사라지고 연한 칸은 비게 됩니다.",
    ],
);
static FULL_BEFORE_PALE: Situation = situation(
    "full-before-pale",
    ["a block fills a line and reaches a pale one at once", "블록 하나가 줄을 채우면서 연한 칸에도 걸칠 때"],
    [
        "full lines go first, and only then are the pale ones looked at.",
        "가득 찬 줄을 먼저 없앤 뒤에 연한 칸을 확인합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BLOCK_SLIDES,
    &RESTS_ON_ONE_END,
    &STOPS_BEFORE_A_HOLLOW,
    &GREEN_ROW_IS_FULL,
    &BLUE_COLUMN_IS_FULL,
    &TWO_FULL_LINES,
    &TILE_IS_LEFT_HANGING,
    &ONE_PALE_LINE,
    &TWO_PALE_LINES,
    &FULL_BEFORE_PALE,
];

pub(super) fn of_a_block(notes: &mut Notes, number: usize, falls: &[Fall; 2]) {
    for ((fall, on_the_board), line_is_full) in
        falls.iter().zip(ON_THE_BOARD).zip([&GREEN_ROW_IS_FULL, &BLUE_COLUMN_IS_FULL])
    {
        let Fall { ends, landed, full_lines, pushed_out, .. } = *fall;
        let is_free = |(line, place): Cell, farther: usize| line + farther < DEPTH && !landed[line + farther][place];
        let cases = [
            (&BLOCK_SLIDES, true),
            (&RESTS_ON_ONE_END, ends.iter().any(|&end| is_free(end, 1))),
            (&STOPS_BEFORE_A_HOLLOW, (2..DEPTH).any(|farther| ends.iter().all(|&end| is_free(end, farther)))),
            (line_is_full, full_lines > 0),
            (&TWO_FULL_LINES, full_lines == 2),
            (&TILE_IS_LEFT_HANGING, leaves_a_tile_hanging(landed)),
            (&ONE_PALE_LINE, pushed_out == 1),
            (&TWO_PALE_LINES, pushed_out == 2),
            (&FULL_BEFORE_PALE, full_lines > 0 && used_pale_lines(landed) > 0),
        ];
        for (case, _) in cases.into_iter().filter(|&(_, is_met)| is_met) {
            notes.meets(case, || {
                let what = text!(
                    "it stops at <1> of the whole board; full lines: {full_lines}; lines pushed out: {pushed_out}",
                    "전체 판의 <1>에 멈춥니다. 가득 찬 줄은 {full_lines}개, 밀려나는 줄은 {pushed_out}개입니다"
                );
                Sighting::new(what, ends.map(on_the_board)).when(text!("with block {number}", "{number}번째 블록에서"))
            });
        }
    }
}

/// Whether the line before the full ones has a tile where the line after them has none.
fn leaves_a_tile_hanging(landed: Well) -> bool {
    let Some(first) = landed.into_iter().position(is_full) else { return false };
    let beyond = landed[first..].iter().find(|&&line| !is_full(line));
    // No pale line can be full, so there is a line before.
    beyond.is_some_and(|beyond| (0..WIDTH).any(|place| landed[first - 1][place] && !beyond[place]))
}

pub(super) fn of_the_wells(notes: &mut Notes, number: usize, [green, _]: [Well; 2]) {
    if notes.has_all_boards {
        let board = Grid::from_fn(DEPTH, WIDTH, |(line, place)| i64::from(green[line][place]));
        notes.board(&board, || {
            text!("in the green well after block {number}", "{number}번째 블록을 놓은 뒤 초록색 보드에서")
        });
    }
}
