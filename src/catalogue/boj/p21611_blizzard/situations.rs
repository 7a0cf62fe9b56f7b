//! Where runs explode, in what order, and the two ends of the line.

use super::{EMPTY, SHORTEST_TO_EXPLODE, Track, explodes, runs};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static BLIZZARD_STRIKES: Situation = situation(
    "blizzard-strikes",
    ["a blizzard strikes", "블리자드를 쓸 때"],
    [
        "1 to 4 are up, down, left and right. The s cells that way are emptied, score nothing, and the gaps close.",
        "1~4는 위, 아래, 왼쪽, 오른쪽입니다. 그 방향 s칸의 구슬은 점수 없이 파괴되고, 빈칸은 당겨서 메웁니다.",
    ],
)
.met_by(Spread::All);
static STRIKES_AN_EMPTY_CELL: Situation = situation(
    "strikes-an-empty-cell",
    ["a blizzard strikes an empty cell", "블리자드가 빈칸에 떨어질 때"],
    [
        "a cell past the last marble stays empty, and no other marble is destroyed in its place.",
        "마지막 구슬보다 뒤의 칸은 그대로 비어 있고, 다른 구슬이 대신 파괴되지도 않습니다.",
    ],
);
static NO_MARBLES: Situation = situation(
    "no-marbles",
    ["no marble is left", "구슬이 하나도 남지 않을 때"],
    ["an empty line has no runs, so it stays empty.", "구슬이 없으면 그룹도 없으므로 계속 비어 있습니다."],
);
static SPIRAL_IS_FULL: Situation = situation(
    "spiral-is-full",
    ["a spell begins with every cell full", "모든 칸이 찬 채로 마법을 시작할 때"],
    [
        "the spiral has N × N - 1 places and ends in the top left corner, which is empty once a gap has closed.",
        "나선은 N × N - 1칸이고 왼쪽 위 칸에서 끝납니다. 구슬을 당기고 나면 그 칸은 빕니다.",
    ],
);
static RUN_EXPLODES: Situation = situation(
    "run-explodes",
    ["a run explodes", "구슬이 폭발할 때"],
    [
        "four or more equal marbles in a row along the spiral explode, and each scores its number.",
        "나선을 따라 같은 구슬이 4개 이상 이어지면 폭발하고, 구슬마다 자기 번호만큼 점수가 됩니다.",
    ],
);
static LONG_RUN: Situation = situation(
    "long-run",
    ["a run of five or more explodes", "5개 이상 이어진 구슬이 폭발할 때"],
    [
        "the whole run explodes and scores, and not only four of it.",
        "4개만이 아니라 이어진 구슬 전체가 폭발하고 점수가 됩니다.",
    ],
);
static FIRST_RUN_EXPLODES: Situation = situation(
    "first-run-explodes",
    ["the run next to the shark explodes", "상어 바로 옆의 그룹이 폭발할 때"],
    [
        "the first run starts in the cell left of the shark, and explodes like any other.",
        "첫 그룹은 상어의 왼쪽 칸에서 시작하고 다른 그룹과 똑같이 폭발합니다.",
    ],
);
static LAST_RUN_EXPLODES: Situation = situation(
    "last-run-explodes",
    ["the last run of the line explodes", "줄의 마지막 그룹이 폭발할 때"],
    [
        "the last run explodes too, though no different marble follows it.",
        "뒤에 다른 구슬이 없어도 마지막 그룹은 폭발합니다.",
    ],
);
static CHAIN_REACTION: Situation = situation(
    "chain-reaction",
    ["an explosion leads to another", "폭발한 뒤에 다시 폭발이 일어날 때"],
    [
        "the gaps close and runs explode again, until no run of four is left.",
        "4개 이상인 그룹이 없어질 때까지 당기기와 폭발을 되풀이합니다.",
    ],
);
static EXPLODE_AT_ONCE: Situation = situation(
    "explode-at-once",
    [
        "a run would grow if the run beside it exploded first",
        "함께 폭발할 그룹을 하나씩 터뜨리면 다른 그룹이 더 길어질 때",
    ],
    [
        "all long runs explode at once, and only then do the gaps close.",
        "4개 이상인 그룹은 모두 동시에 폭발하고, 그 뒤에야 구슬을 당깁니다.",
    ],
)
.stored(&[
    "5 1\n1 2 2 3 3\n1 3 3 3 3\n1 1 0 1 1\n1 1 1 3 3\n2 2 2 3 3\n4 2\n",
    "5 1\n3 1 1 3 3\n1 3 3 3 1\n1 1 0 2 2\n1 3 3 3 1\n3 3 3 1 1\n4 2\n",
    "5 1\n3 1 1 1 2\n2 2 2 1 3\n3 2 0 1 3\n3 1 3 1 2\n2 2 1 2 2\n2 2\n",
]);
static EXPLODES_AFTER_REWRITING: Situation = situation(
    "explodes-after-rewriting",
    ["a run explodes in a later spell than the first", "두 번째 이후의 마법에서 구슬이 폭발할 때"],
    [
        "after each spell every run, the last one too, becomes two marbles: its length, and then its number.",
        "마법이 끝날 때마다 마지막 그룹까지 모두 개수, 번호 순서의 구슬 두 개로 바뀝니다.",
    ],
);
static MARBLES_OVERFLOW: Situation = situation(
    "marbles-overflow",
    ["the rewritten marbles do not fit", "바뀐 구슬이 칸보다 많을 때"],
    [
        "only the first N × N - 1 are kept, and the others never come back.",
        "앞의 N × N - 1개만 남고 나머지는 영영 사라집니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BLIZZARD_STRIKES,
    &STRIKES_AN_EMPTY_CELL,
    &NO_MARBLES,
    &SPIRAL_IS_FULL,
    &RUN_EXPLODES,
    &LONG_RUN,
    &FIRST_RUN_EXPLODES,
    &LAST_RUN_EXPLODES,
    &CHAIN_REACTION,
    &EXPLODE_AT_ONCE,
    &EXPLODES_AFTER_REWRITING,
    &MARBLES_OVERFLOW,
];

fn in_spell(spell: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in spell {spell}", "{spell}번째 마법에서"))
}

pub(super) fn of_a_blizzard(notes: &mut Notes, spell: usize, track: &Track, board: &Grid<i64>, struck: &[Cell]) {
    notes.meets(&BLIZZARD_STRIKES, || {
        in_spell(
            spell,
            text!("the blizzard reaches as far as <1>", "블리자드가 <1>까지 닿습니다"),
            struck.iter().rev().copied(),
        )
    });
    if let Some(&cell) = struck.iter().find(|&&cell| board[cell] == EMPTY) {
        notes.meets(&STRIKES_AN_EMPTY_CELL, || {
            in_spell(spell, text!("<1> is already empty", "<1>은 이미 비어 있습니다"), [cell])
        });
    }
    if let Some(&last) = track.cells.last().filter(|&&last| board[last] != EMPTY) {
        notes.meets(&SPIRAL_IS_FULL, || {
            in_spell(spell, text!("the marbles reach <1>", "구슬이 <1>까지 차 있습니다"), [last])
        });
    }
}

pub(super) fn of_an_explosion(notes: &mut Notes, spell: usize, wave: usize, track: &Track, marbles: &[i64]) {
    let runs: Vec<&[i64]> = runs(marbles).collect();
    let mut start = 0;
    for (at, run) in runs.iter().enumerate() {
        let (length, number) = (run.len(), run[0]);
        let cells = &track.cells[start..start + length];
        start += length;
        if !explodes(run) {
            continue;
        }
        let would_join = |beside: usize, beyond: usize| {
            runs.get(beyond).is_some_and(|far| far[0] == number && explodes(runs[beside]))
        };
        let cases = [
            (&RUN_EXPLODES, true),
            (&LONG_RUN, length > SHORTEST_TO_EXPLODE),
            (&FIRST_RUN_EXPLODES, at == 0),
            (&LAST_RUN_EXPLODES, at + 1 == runs.len()),
            (&CHAIN_REACTION, wave > 1),
            (&EXPLODE_AT_ONCE, would_join(at + 1, at + 2) || (at >= 2 && would_join(at - 1, at - 2))),
            (&EXPLODES_AFTER_REWRITING, spell > 1),
        ];
        for (case, _) in cases.into_iter().filter(|&(_, is_met)| is_met) {
            notes.meets(case, || {
                in_spell(
                    spell,
                    text!(
                        "{length} marbles of number {number} explode, from <1> on",
                        "<1>부터 {number}번 구슬 {length}개가 폭발합니다"
                    ),
                    cells.iter().copied(),
                )
            });
        }
    }
}

pub(super) fn of_the_rewriting(notes: &mut Notes, spell: usize, track: &Track, marbles: &[i64], lost: usize) {
    if notes.has_all_boards {
        notes.board(&track.board_of(marbles), || text!("after spell {spell}", "{spell}번째 마법 뒤"));
    }
    if marbles.is_empty() {
        notes.meets(&NO_MARBLES, || in_spell(spell, text!("the line is empty", "구슬이 하나도 없습니다"), []));
    }
    if lost > 0 {
        notes.meets(&MARBLES_OVERFLOW, || {
            in_spell(spell, text!("{lost} marbles find no cell", "구슬 {lost}개가 들어갈 칸이 없습니다"), [])
        });
    }
}
