//! The sharks and their smells after each second.

use super::{Sea, Shark};
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const SHARK: [&str; 2] = ["shark", "상어"];

static CLEAR: Look = look(Hue::Blank, ["no smell", "냄새 없음"], ["there is no smell here", "냄새가 없습니다"]);
static SMELL: Look = look(
    Hue::Sand,
    ["smell of this shark", "냄새와 뿌린 상어의 번호"],
    [
        "the smell of shark {value}; moves until it is gone: {a}",
        "{value}번 상어의 냄새이고 {a}번 더 움직이면 사라집니다",
    ],
)
.numbered();
static AT_FIRST: Look =
    look(Hue::Blue, SHARK, ["shark {value} starts here", "{value}번 상어가 여기서 시작합니다"]).numbered();
static ARRIVED: Look = look(
    Hue::Blue,
    SHARK,
    ["shark {value} came from row {a}, column {b}", "{value}번 상어가 {a}행 {b}열에서 왔습니다"],
)
.numbered();
static WINNER: Look = look(
    Hue::Red,
    ["shark that drove one out", "다른 상어를 쫓아낸 상어"],
    ["shark {value} met shark {a} here, and drove it out", "{value}번 상어가 여기서 만난 {a}번 상어를 쫓아냈습니다"],
)
.numbered();

/// `moved` includes the sharks that have just been driven out.
pub(super) fn sharks_and_smells(sea: &Sea, moved: &[Shark]) -> Step {
    let mut tiles = sea.smells.map_cells(|cell| match sea.smell_at(cell) {
        Some(smell) => Shown::new(&SMELL, smell.owner).with_facts((sea.lifetime - sea.age_of(smell)) as i64, 0),
        None => Shown::new(&CLEAR, 0),
    });
    for shark in moved {
        let owner = sea.smells[shark.cell].map_or(shark.number, |smell| smell.owner);
        tiles[shark.cell] = match sea.smells.step(shark.cell, shark.facing.opposite()) {
            _ if owner != shark.number => Shown::new(&WINNER, owner).with_facts(shark.number, 0),
            Some(from) if sea.seconds > 0 => Shown::new(&ARRIVED, owner).with_place(from),
            _ => Shown::new(&AT_FIRST, owner),
        };
    }
    let (second, left) = (sea.seconds, sea.sharks.len());
    let caption = if left == 1 {
        text!("Second {second}: only shark 1 is left", "{second}초: 1번 상어만 남았습니다")
    } else if sea.is_over() {
        text!(
            "Second {second}: {left} sharks are still here, so the answer is -1",
            "{second}초: 아직 {left}마리가 남아 있어서 답은 -1"
        )
    } else {
        text!("Second {second}: there are {left} sharks", "{second}초: 상어는 {left}마리입니다")
    };
    Step { caption, tiles }
}
