//! The fire and the cells where Jihun can be, minute by minute, and then his way out.

use super::{FIRE, JIHUN};
use crate::catalogue::shared::escape::{Escape, Outcome};
use crate::catalogue::shared::escape_tiles::{EscapeLooks, tiles_at, tiles_at_the_end};
use crate::catalogue::shared::fire::{fire_looks, first_fire_look};
use crate::solver::Step;

static LOOKS: EscapeLooks = fire_looks(JIHUN, first_fire_look().with_letter(FIRE));

pub(super) fn after_minute(minute: usize, escape: &Escape) -> Step {
    let caption = match minute {
        0 => text!("Jihun starts at time 0", "0분: 지훈이가 출발합니다"),
        _ => text!(
            "Minute {minute}: any fire spreads, and then Jihun moves",
            "{minute}분: 불이 먼저 번지고 지훈이가 움직입니다"
        ),
    };
    Step { caption, tiles: tiles_at(escape, minute, &LOOKS) }
}

pub(super) fn end(escape: &Escape) -> Step {
    let caption = match escape.outcome() {
        Outcome::OutAt(minute) => {
            text!("Jihun steps over the edge in minute {minute}", "지훈이가 {minute}분에 미로 밖으로 나갑니다")
        }
        Outcome::Trapped(word) => {
            text!("Jihun can reach no edge: {word}", "지훈이가 가장자리까지 갈 수 없어 답은 {word}입니다")
        }
    };
    Step { caption, tiles: tiles_at_the_end(escape, &LOOKS) }
}
