//! The water and the cells where the hedgehog can be, minute by minute, and then its way to the den.

use crate::catalogue::shared::escape::{Escape, Outcome};
use crate::catalogue::shared::escape_tiles::{EscapeLooks, start_look, tiles_at, tiles_at_the_end, wall_look};
use crate::problem::scene::{Hue, Mark};
use crate::solver::{Step, look};

static LOOKS: EscapeLooks = EscapeLooks {
    wall: wall_look().with_letter('X'),
    start: start_look('S'),
    source: look(
        Hue::Blue,
        ["first water", "처음 있던 물"],
        ["it is flooded from the start", "처음부터 물이 찬 칸입니다"],
    )
    .marked(Mark::Wave),
    spread: look(Hue::Blue, ["water", "불어난 물"], ["it was flooded at time {value}", "물이 찬 시각은 {value}입니다"])
        .numbered(),
};

pub(super) fn after_minute(minute: usize, escape: &Escape) -> Step {
    let caption = match minute {
        0 => text!("The hedgehog starts at time 0", "0분: 고슴도치가 출발합니다"),
        _ => text!(
            "Minute {minute}: any water spreads, and then the hedgehog moves",
            "{minute}분: 물이 먼저 퍼지고 고슴도치가 움직입니다"
        ),
    };
    Step { caption, tiles: tiles_at(escape, minute, &LOOKS) }
}

pub(super) fn end(escape: &Escape) -> Step {
    let caption = match escape.outcome() {
        Outcome::OutAt(minute) => {
            text!("The hedgehog enters the den in minute {minute}", "고슴도치가 {minute}분에 굴에 들어갑니다")
        }
        Outcome::Trapped(word) => {
            text!("The hedgehog cannot reach the den: {word}", "고슴도치가 굴에 갈 수 없어 답은 {word}입니다")
        }
    };
    Step { caption, tiles: tiles_at_the_end(escape, &LOOKS) }
}
