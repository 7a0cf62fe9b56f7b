//! How far a blast goes, which games must be tried, and walls that run out of bricks.

use std::iter::successors;

use itertools::Itertools;

use super::{EMPTY, Game, Wall, after_a_ball, best_game, blasted, bricks_in, fallen, reach_of, top_bricks};
use crate::catalogue::shared::findings::Findings;
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Situation, Spread, situation};

static BRICKS_ARE_COUNTED: Situation = situation(
    "bricks-are-counted",
    ["the bricks that are left are counted", "남은 벽돌을 셀 때"],
    [
        "the width comes before the height. For case t, print `#t` and the fewest bricks that can be left.",
        "너비 W가 높이 H보다 먼저 주어집니다. `#t` 뒤에 남는 벽돌 수의 최솟값을 출력합니다.",
    ],
)
.met_by(Spread::All);
static CLEARED_EARLY: Situation = situation(
    "cleared-early",
    ["no brick is left before the last ball", "구슬을 다 쓰기 전에 벽돌이 없어질 때"],
    [
        "if the bricks run out before the balls do, the answer is 0.",
        "구슬이 남았는데 벽돌이 하나도 없으면 답은 0입니다.",
    ],
);
static EMPTY_COLUMN: Situation = situation(
    "empty-column",
    ["a column is empty from the start", "처음부터 빈 열이 있을 때"],
    [
        "a ball in an empty column breaks nothing, and the other columns can still be chosen.",
        "빈 열에 떨어뜨린 구슬은 아무것도 깨지 못하고, 다른 열은 여전히 고를 수 있습니다.",
    ],
);
static LONGER_REACH_MATTERS: Situation = situation(
    "longer-reach-matters",
    ["a blast that goes one cell too far would change the answer", "한 칸 더 멀리까지 깨면 답이 달라질 때"],
    [
        "a brick with the number k reaches k − 1 cells each way, so a 1 breaks only itself.",
        "숫자가 k인 벽돌의 범위는 각 방향으로 k − 1칸이므로, 숫자가 1이면 그 벽돌만 깨집니다.",
    ],
);
static CHAIN_MATTERS: Situation = situation(
    "chain-matters",
    ["the answer needs a chain of blasts", "연쇄 폭발이 있어야 답이 나올 때"],
    [
        "a brick that a blast breaks has a blast of its own, by its own number.",
        "범위 안에서 깨진 벽돌도 자기 숫자만큼의 범위로 다른 벽돌을 깹니다.",
    ],
);
static GAP_MATTERS: Situation = situation(
    "gap-matters",
    ["stopping a blast at an empty cell would change the answer", "폭발이 빈칸에서 멈추면 답이 달라질 때"],
    ["a blast goes on across empty cells, to the end of its reach.", "폭발은 빈칸을 지나 범위의 끝까지 갑니다."],
);
static UPWARD_BLAST_MATTERS: Situation = situation(
    "upward-blast-matters",
    ["the answer needs a blast that goes upwards", "폭발이 위쪽으로도 퍼져야 답이 나올 때"],
    [
        "a blast goes in all four directions, and a brick in a chain may have others above it.",
        "폭발은 상하좌우로 모두 퍼지고, 연쇄로 깨지는 벽돌 위에는 다른 벽돌이 있을 수 있습니다.",
    ],
);
static FALLING_MATTERS: Situation = situation(
    "falling-matters",
    ["the answer needs bricks to fall", "벽돌이 떨어져야 답이 나올 때"],
    [
        "after each ball's whole chain, the bricks fall to the bottom of their columns and keep their order.",
        "구슬 하나의 연쇄가 모두 끝나면, 벽돌은 순서를 지키며 자기 열의 바닥까지 떨어집니다.",
    ],
);
static GREED_MATTERS: Situation = situation(
    "greed-matters",
    [
        "breaking the most bricks with each ball would change the answer",
        "구슬마다 당장 가장 많이 깨는 열을 고르면 답이 달라질 때",
    ],
    [
        "only the end counts, so a ball may break little and prepare for the next.",
        "마지막에 남는 수만 따지므로, 당장은 적게 깨고 다음 구슬을 준비하는 편이 나을 수 있습니다.",
    ],
);
static SAME_COLUMN_MATTERS: Situation = situation(
    "same-column-matters",
    ["the answer needs two balls in one column", "같은 열에 구슬을 두 번 떨어뜨려야 답이 나올 때"],
    ["any column may be chosen again.", "이미 고른 열도 다시 고를 수 있습니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &BRICKS_ARE_COUNTED,
    &CLEARED_EARLY,
    &EMPTY_COLUMN,
    &LONGER_REACH_MATTERS,
    &CHAIN_MATTERS,
    &GAP_MATTERS,
    &UPWARD_BLAST_MATTERS,
    &FALLING_MATTERS,
    &GREED_MATTERS,
    &SAME_COLUMN_MATTERS,
];

pub(super) fn of_a_ball(notes: &mut Notes, case: usize, ball: usize, wall: &Wall) {
    let moment = || text!("after ball {ball} of case {case}", "{case}번 케이스의 {ball}번째 구슬을 떨어뜨린 뒤");
    notes.board(&wall.map(|&number| number.into()), moment);
}

pub(super) fn of_a_game(notes: &mut Notes, case: usize, wall: &Wall, balls: usize, best: &Game, work: usize) {
    let left = bricks_in(&best.wall);
    let mut findings = Findings::new(notes, left, work).in_case(case);
    findings.witness(|| {
        if best.hits.is_empty() {
            return text!("there is no brick to break.", "깰 벽돌이 없습니다.");
        }
        let columns = best.hits.iter().map(|&(_, column)| column + 1).join(", ");
        text!(
            "the columns of the balls, in order: {columns}. Bricks left: {left}.",
            "구슬을 차례로 {columns}열에 떨어뜨리면 벽돌이 {left}개 남습니다."
        )
    });
    findings.meets_always(&BRICKS_ARE_COUNTED);
    findings.meets_if(&CLEARED_EARLY, best.hits.len() < balls, ["a ball is left over", "구슬이 남습니다"]);
    let floor = wall.rows() - 1;
    let bare = (0..wall.cols()).map(|column| (floor, column)).find(|&cell| wall[cell] == EMPTY);
    findings.meets_at(&EMPTY_COLUMN, bare, ["the column of <1> has no brick", "<1>이 있는 열에 벽돌이 없습니다"]);
    of_the_blasts(&mut findings, wall, balls);

    findings.compare(&GREED_MATTERS, || {
        let best_next = |wall: &Wall| Some(best_game(wall, 1, after_a_ball).0.wall);
        successors(Some(wall.clone()), best_next).nth(balls).map_or(left, |wall| bricks_in(&wall))
    });
    if !best.hits.iter().map(|&(_, column)| column).all_unique() {
        findings.needs(&SAME_COLUMN_MATTERS, || fewest_in_new_columns(wall, balls, &[], left));
    }
}

fn of_the_blasts(findings: &mut Findings<'_, usize>, wall: &Wall, balls: usize) {
    let fewest = |play: &dyn Fn(&Wall, Cell) -> Wall| bricks_in(&best_game(wall, balls, play).0.wall);
    let with_reach =
        |reach: fn(&Wall, Cell, Direction) -> usize| fewest(&|wall, hit| fallen(blasted(wall, hit, reach)));
    findings.compare(&LONGER_REACH_MATTERS, || with_reach(|wall, brick, way| reach_of(wall, brick, way) + 1));
    findings.compare(&GAP_MATTERS, || with_reach(reach_before_a_gap));
    findings.needs(&UPWARD_BLAST_MATTERS, || {
        with_reach(|wall, brick, way| if way == Direction::Up { 0 } else { reach_of(wall, brick, way) })
    });
    findings.needs(&CHAIN_MATTERS, || fewest(&after_a_ball_with_no_chain));
    findings.needs(&FALLING_MATTERS, || fewest(&|wall, hit| blasted(wall, hit, reach_of)));
}

fn reach_before_a_gap(wall: &Wall, brick: Cell, way: Direction) -> usize {
    let ahead = successors(wall.step(brick, way), |&cell| wall.step(cell, way));
    ahead.take(reach_of(wall, brick, way)).take_while(|&cell| wall[cell] != EMPTY).count()
}

fn after_a_ball_with_no_chain(wall: &Wall, hit: Cell) -> Wall {
    fallen(blasted(wall, hit, |wall, brick, way| if brick == hit { reach_of(wall, brick, way) } else { 0 }))
}

/// The fewest bricks that are left if no column is used twice. No game beats `best`, so the search ends there.
fn fewest_in_new_columns(wall: &Wall, balls: usize, used: &[usize], best: usize) -> usize {
    let mut fewest = bricks_in(wall);
    for hit in top_bricks(wall).filter(|(_, column)| !used.contains(column)) {
        if used.len() == balls || fewest == best {
            break;
        }
        let used = [used, &[hit.1]].concat();
        fewest = fewest.min(fewest_in_new_columns(&after_a_ball(wall, hit), balls, &used, best));
    }
    fewest
}
