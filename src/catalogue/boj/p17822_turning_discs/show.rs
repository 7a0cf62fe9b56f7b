//! The discs as rows, after each turn and after the erasing or the levelling.

use super::{Discs, ERASED, Turn, equal_neighbours, sum_and_count};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const NUMBER: [&str; 2] = ["number", "수"];

static GIVEN: Look =
    look(Hue::Sand, NUMBER, ["the input gives {value}", "입력으로 주어진 값은 {value}입니다"]).numbered();
static GONE: Look =
    look(Hue::Blank, ["no number", "수 없음"], ["its number was erased earlier", "앞에서 지운 자리입니다"]);
static STILL: Look = look(Hue::Sand, NUMBER, ["this disc does not turn", "이 원판은 돌지 않습니다"]).numbered();
static TURNED: Look = look(
    Hue::Blue,
    ["on a disc that turned", "돌린 원판의 수"],
    ["{value} came from row {a}, column {b}", "{a}행 {b}열에서 온 수이고, 값은 {value}입니다"],
)
.numbered();
static KEPT: Look =
    look(Hue::Sand, NUMBER, ["no neighbour is {value} too", "이웃 중에 같은 수가 없어 그대로 {value}입니다"])
        .numbered();
static JUST_ERASED: Look = look(
    Hue::Red,
    ["erased", "지운 수"],
    ["it was equal to its neighbour at row {a}, column {b}", "이웃한 {a}행 {b}열의 수와 같아서 지웠습니다"],
)
.marked(Mark::Cross);
static RAISED: Look = look(
    Hue::Green,
    ["raised by 1", "1을 더한 수"],
    ["it was below the mean, {a} / {b}", "평균({a} / {b})보다 작았습니다"],
)
.numbered();
static LOWERED: Look = look(
    Hue::Purple,
    ["lowered by 1", "1을 뺀 수"],
    ["it was above the mean, {a} / {b}", "평균({a} / {b})보다 컸습니다"],
)
.numbered();
static AT_THE_MEAN: Look =
    look(Hue::Sand, NUMBER, ["it is just the mean, {a} / {b}", "평균({a} / {b})과 같습니다"]).numbered();

fn unless_gone(number: i64, look: &'static Look) -> Shown {
    Shown::new(if number == ERASED { &GONE } else { look }, number)
}

pub(super) fn start(discs: &Discs) -> Step {
    let caption =
        text!("Each row is a disc, and clockwise is to the right", "한 행이 원판 하나이고, 오른쪽이 시계 방향입니다");
    Step { caption, tiles: discs.map(|&number| Shown::new(&GIVEN, number)) }
}

pub(super) fn after_turning(number: usize, turn: Turn, discs: &Discs) -> Step {
    let tiles = discs.map_cells(|cell| {
        unless_gone(discs[cell], if turn.moves_row(cell.0) { &TURNED } else { &STILL })
            .with_place(turn.source_of(discs, cell))
    });
    let Turn { multiple, places, .. } = turn;
    let (en, ko) = if turn.is_clockwise { ("clockwise", "시계") } else { ("anticlockwise", "반시계") };
    Step {
        caption: text!(
            "Turn {number}: the multiples of {multiple} turn {en} by {places}",
            "{number}번째 회전: {multiple}의 배수인 원판을 {ko} 방향으로 {places}칸 돌립니다"
        ),
        tiles,
    }
}

pub(super) fn after_erasing(number: usize, before: &Discs, after: &Discs) -> Step {
    let tiles = after.map_cells(|cell| match equal_neighbours(before, cell).next() {
        Some(other) => Shown::new(&JUST_ERASED, ERASED).with_place(other),
        None => unless_gone(after[cell], &KEPT),
    });
    let (sum, _) = sum_and_count(after);
    Step {
        caption: text!(
            "Turn {number}: equal neighbours are erased, and the sum is {sum}",
            "{number}번째 회전: 이웃한 같은 수를 지운 뒤의 합은 {sum}"
        ),
        tiles,
    }
}

pub(super) fn after_levelling(number: usize, before: &Discs, after: &Discs) -> Step {
    let (old_sum, count) = sum_and_count(before);
    let tiles = after.map_cells(|cell| {
        let look = match after[cell] - before[cell] {
            1 => &RAISED,
            -1 => &LOWERED,
            _ => &AT_THE_MEAN,
        };
        unless_gone(after[cell], look).with_facts(old_sum, count)
    });
    let (sum, _) = sum_and_count(after);
    let caption = if count == 0 {
        text!("Turn {number}: no number is left, so the sum is 0", "{number}번째 회전: 남은 수가 없어서 합은 0")
    } else {
        text!(
            "Turn {number}: with nothing to erase, all move towards the mean. The sum is {sum}",
            "{number}번째 회전: 지울 것이 없어 평균에 1씩 가깝게 바꾼 뒤의 합은 {sum}"
        )
    };
    Step { caption, tiles }
}
