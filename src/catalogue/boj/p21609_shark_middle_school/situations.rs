//! What makes a group, which group goes, and how blocks fall.

use super::{BLACK, Board, EMPTY, Group, RAINBOW};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static GROUPS_ARE_SOUGHT: Situation = situation(
    "groups-are-sought",
    ["groups are looked for", "블록 그룹을 찾을 때"],
    [
        "a group is two or more joined blocks of one colour or rainbow. The largest scores its size squared.",
        "그룹은 한 색의 블록과 무지개 블록이 2개 이상 이어진 것이고, 가장 큰 그룹의 크기를 제곱한 값이 점수입니다.",
    ],
)
.met_by(Spread::All);
static SINGLE_BLOCK_IS_LEFT: Situation = situation(
    "single-block-is-left",
    ["a coloured block is left on its own", "일반 블록이 혼자 남을 때"],
    [
        "one block is no group, so it stays and scores nothing.",
        "블록 하나는 그룹이 아니므로 없애지 않고 점수도 없습니다.",
    ],
);
static ONLY_RAINBOWS: Situation = situation(
    "only-rainbows",
    ["rainbow blocks are left side by side", "무지개 블록끼리만 이어진 채 남을 때"],
    ["a group needs at least one coloured block.", "그룹에는 일반 블록이 적어도 하나 있어야 합니다."],
);
static SHARED_RAINBOW: Situation = situation(
    "shared-rainbow",
    ["the group that goes shares a rainbow block with another", "없애는 그룹이 다른 그룹과 무지개 블록을 함께 쓸 때"],
    [
        "a rainbow block counts for every colour that touches it, so its mark is cleared between searches.",
        "무지개 블록은 닿는 색마다 그룹에 들어가므로, 탐색이 끝날 때마다 방문 표시를 지워야 합니다.",
    ],
);
static TIE_BY_RAINBOWS: Situation = situation(
    "tie-by-rainbows",
    ["the largest groups differ in their rainbow blocks", "가장 큰 그룹끼리 무지개 블록의 수가 다를 때"],
    [
        "of the largest groups, the one with the most rainbow blocks goes.",
        "크기가 같으면 무지개 블록이 가장 많은 그룹을 없앱니다.",
    ],
);
static TIE_BY_ROW: Situation = situation(
    "tie-by-row",
    ["the row of the key block decides between groups", "없앨 그룹이 기준 블록의 행으로 정해질 때"],
    [
        "a group's key block is its topmost, but the group whose key block is lowest goes.",
        "기준 블록은 그룹에서 가장 위의 블록이지만, 그룹끼리는 기준 블록이 가장 아래인 것을 고릅니다.",
    ],
);
static TIE_BY_COLUMN: Situation = situation(
    "tie-by-column",
    ["the column of the key block decides between groups", "없앨 그룹이 기준 블록의 열로 정해질 때"],
    [
        "of groups whose key blocks share a row, the one farthest right goes.",
        "기준 블록의 행도 같으면 가장 오른쪽인 그룹을 고릅니다.",
    ],
);
static KEY_IS_NO_RAINBOW: Situation = situation(
    "key-is-no-rainbow",
    [
        "a rainbow as the key block would break a tie differently",
        "무지개 블록을 기준으로 삼으면 그룹의 순위가 달라질 때",
    ],
    [
        "the key block is the topmost and then leftmost block that is not a rainbow.",
        "기준 블록은 무지개가 아닌 블록 중에서 가장 위, 그중 가장 왼쪽입니다.",
    ],
);
static BLACK_STAYS_UP: Situation = situation(
    "black-stays-up",
    ["a black block has an empty cell under it", "검은색 블록의 아래가 비어 있을 때"],
    [
        "a black block never falls, and no block falls through it.",
        "검은색 블록은 떨어지지 않고, 다른 블록이 그것을 뚫고 떨어지지도 않습니다.",
    ],
);
static LONG_FALL: Situation = situation(
    "long-fall",
    ["a block has two or more empty cells to fall through", "블록이 빈칸을 둘 이상 지나 떨어질 때"],
    [
        "blocks fall all the way, the lowest first, and rainbow blocks fall too.",
        "무지개 블록을 포함해, 아래의 블록부터 끝까지 떨어집니다.",
    ],
);
static FALLS_AFTER_THE_TURN: Situation = situation(
    "falls-after-the-turn",
    ["blocks fall after the board turns", "판이 돈 뒤에 블록이 떨어질 때"],
    [
        "the blocks fall, the board turns a quarter anticlockwise, and they fall again.",
        "블록이 떨어지고, 판이 반시계 방향으로 90도 돌고, 블록이 다시 떨어집니다.",
    ],
);
static SECOND_ROUND: Situation = situation(
    "second-round",
    ["a second group goes", "그룹을 두 번 이상 없앨 때"],
    [
        "each round looks afresh at the board, turned anticlockwise. An emptied cell is no rainbow.",
        "회차마다 반시계 방향으로 돈 판에서 그룹을 새로 찾으며, 빈칸은 무지개 블록이 아닙니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &GROUPS_ARE_SOUGHT,
    &SINGLE_BLOCK_IS_LEFT,
    &ONLY_RAINBOWS,
    &SHARED_RAINBOW,
    &TIE_BY_RAINBOWS,
    &TIE_BY_ROW,
    &TIE_BY_COLUMN,
    &KEY_IS_NO_RAINBOW,
    &BLACK_STAYS_UP,
    &LONG_FALL,
    &FALLS_AFTER_THE_TURN,
    &SECOND_ROUND,
];

fn in_round(round: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in round {round}", "{round}회차에"))
}

pub(super) fn of_a_choice(notes: &mut Notes, round: usize, best: &Group, groups: &[Group]) {
    let size = best.cells.len();
    let goes = || {
        in_round(
            round,
            text!(
                "the group of {size} with its key block at <1> goes",
                "기준 블록이 <1>인 크기 {size}의 그룹을 없앱니다"
            ),
            best.cells.iter().copied(),
        )
    };
    notes.meets(&GROUPS_ARE_SOUGHT, goes);
    if round == 2 {
        notes.meets(&SECOND_ROUND, goes);
    }
    for other in groups.iter().filter(|other| other.key() != best.key()) {
        let wins = || {
            in_round(
                round,
                text!(
                    "the group with its key block at <1> goes, and not that of <2>",
                    "기준 블록이 <2>인 그룹이 아니라 <1>인 그룹을 없앱니다"
                ),
                [best.key(), other.key()],
            )
        };
        if notes.lacks(&SHARED_RAINBOW)
            && best.rainbows > 0
            && other.rainbows > 0
            && other.cells.iter().any(|cell| best.cells.contains(cell))
        {
            notes.meets(&SHARED_RAINBOW, wins);
        }
        if other.cells.len() < size {
            continue;
        }
        if other.rainbows < best.rainbows {
            notes.meets(&TIE_BY_RAINBOWS, wins);
            continue;
        }
        notes.meets(if other.key().0 == best.key().0 { &TIE_BY_COLUMN } else { &TIE_BY_ROW }, wins);
        if other.cells.iter().min() >= best.cells.iter().min() {
            notes.meets(&KEY_IS_NO_RAINBOW, wins);
        }
    }
}

pub(super) fn of_a_fall(notes: &mut Notes, round: usize, before: &Board, after: &Board) {
    let is_empty_under =
        |board: &Board, cell, rows| board.shifted(cell, (rows, 0)).is_some_and(|under| board[under] == EMPTY);
    for cell in before.cells() {
        if after[cell] == BLACK && is_empty_under(after, cell, 1) {
            notes.meets(&BLACK_STAYS_UP, || {
                in_round(round, text!("the black block at <1> stays", "<1>의 검은색 블록은 그대로 있습니다"), [cell])
            });
        }
        if before[cell] >= RAINBOW && is_empty_under(before, cell, 1) && is_empty_under(before, cell, 2) {
            notes.meets(&LONG_FALL, || falls(round, cell));
        }
    }
}

fn falls(round: usize, cell: Cell) -> Sighting {
    in_round(round, text!("the block that was at <1> falls", "<1>에 있던 블록이 떨어집니다"), [cell])
}

pub(super) fn of_the_second_fall(notes: &mut Notes, round: usize, before: &Board, after: &Board) {
    notes.board(after, || text!("after round {round}", "{round}회차 뒤"));
    of_a_fall(notes, round, before, after);
    if let Some(cell) = before.cells().find(|&cell| before[cell] != EMPTY && after[cell] == EMPTY) {
        notes.meets(&FALLS_AFTER_THE_TURN, || falls(round, cell));
    }
}

pub(super) fn of_the_end(notes: &mut Notes, rounds: usize, board: &Board) {
    let round = rounds + 1;
    notes.meets(&GROUPS_ARE_SOUGHT, || in_round(round, text!("there is no group", "그룹이 하나도 없습니다"), []));
    let stays = |cell| {
        in_round(round, text!("the block at <1> is in no group", "<1>의 블록은 어느 그룹에도 들지 않습니다"), [cell])
    };
    if let Some(cell) = board.cells().find(|&cell| board[cell] > RAINBOW) {
        notes.meets(&SINGLE_BLOCK_IS_LEFT, || stays(cell));
    }
    if let Some(region) = board.regions(RAINBOW).into_iter().find(|region| region.len() > 1) {
        notes.meets(&ONLY_RAINBOWS, || stays(region[0]));
    }
}
