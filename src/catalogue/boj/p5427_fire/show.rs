//! For each case, the fire and the cells where the runner can be, second by second, and then his way out.

use super::RUNNER;
use crate::catalogue::shared::escape::{Escape, Outcome};
use crate::catalogue::shared::escape_tiles::{EscapeLooks, tiles_at, tiles_at_the_end};
use crate::catalogue::shared::fire::{fire_looks, first_fire_look};
use crate::problem::scene::Mark;
use crate::solver::Step;

// The input's * for a fire would look like the star of the quickest way.
static LOOKS: EscapeLooks = fire_looks(RUNNER, first_fire_look().marked(Mark::Up));

pub(super) fn after_second(case: usize, second: usize, escape: &Escape) -> Step {
    let caption = match second {
        0 => text!("Case {case}: the runner starts at time 0", "{case}번 케이스, 0초: 사람이 출발합니다"),
        _ => text!(
            "Case {case}, second {second}: any fire spreads, and then the runner moves",
            "{case}번 케이스, {second}초: 불이 먼저 번지고 사람이 움직입니다"
        ),
    };
    Step { caption, tiles: tiles_at(escape, second, &LOOKS) }
}

pub(super) fn end(case: usize, escape: &Escape) -> Step {
    let caption = match escape.outcome() {
        Outcome::OutAt(second) => text!(
            "Case {case}: the runner gets out in second {second}",
            "{case}번 케이스: {second}초에 건물 밖으로 나갑니다"
        ),
        Outcome::Trapped(word) => text!(
            "Case {case}: no edge can be reached: {word}",
            "{case}번 케이스: 가장자리까지 갈 수 없어 답은 {word}입니다"
        ),
    };
    Step { caption, tiles: tiles_at_the_end(escape, &LOOKS) }
}
