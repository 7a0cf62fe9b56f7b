//! The durabilities after each skill, and the buildings that stand at the end.

use super::Skill;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static UNTOUCHED: Look =
    look(Hue::Blank, ["building", "건물"], ["its durability is {value}", "내구도는 {value}입니다"]).numbered();
static RUIN: Look = look(
    Hue::Grey,
    ["destroyed", "파괴된 건물"],
    ["its durability is {value}, which is less than 1", "내구도는 {value}이고, 1보다 작습니다"],
)
.numbered()
.marked(Mark::Cross);
static ATTACKED: Look =
    look(Hue::Red, ["attacked", "공격받은 건물"], ["{a} - {b} = {value}", "내구도는 {a} - {b} = {value}입니다"])
        .numbered()
        .marked(Mark::Down);
static HEALED: Look =
    look(Hue::Blue, ["healed", "회복된 건물"], ["{a} + {b} = {value}", "내구도는 {a} + {b} = {value}입니다"])
        .numbered()
        .marked(Mark::Up);
static STANDS: Look = look(
    Hue::Green,
    ["stands", "남은 건물"],
    [
        "it began with {a} and ends with {value}, so it stands",
        "내구도가 처음에는 {a}, 마지막에는 {value}입니다. 파괴되지 않았습니다",
    ],
)
.numbered()
.marked(Mark::Star);
static FELL: Look = look(
    Hue::Grey,
    ["destroyed", "파괴된 건물"],
    [
        "it began with {a} and ends with {value}, so it is destroyed",
        "내구도가 처음에는 {a}, 마지막에는 {value}입니다. 파괴되었습니다",
    ],
)
.numbered()
.marked(Mark::Cross);

fn tiles_of(board: &Grid<i64>) -> Grid<Shown> {
    board.map(|&durability| Shown::new(if durability > 0 { &UNTOUCHED } else { &RUIN }, durability))
}

pub(super) fn start(board: &Grid<i64>) -> Step {
    Step { caption: text!("The durabilities at the start", "처음의 내구도"), tiles: tiles_of(board) }
}

pub(super) fn after_skill(number: usize, skill: Skill, board: &Grid<i64>) -> Step {
    let degree = skill.change.abs();
    let (look, caption) = if skill.change < 0 {
        (&ATTACKED, text!("Skill {number} attacks by {degree}", "{number}번째 스킬: {degree}만큼 공격합니다"))
    } else {
        (&HEALED, text!("Skill {number} heals by {degree}", "{number}번째 스킬: {degree}만큼 회복합니다"))
    };
    let mut tiles = tiles_of(board);
    for cell in skill.cells() {
        tiles[cell] = Shown::new(look, board[cell]).with_facts(board[cell] - skill.change, degree);
    }
    Step { caption, tiles }
}

pub(super) fn end(given: &Grid<i64>, last: &Grid<i64>, count: usize) -> Step {
    let tile_of =
        |cell| Shown::new(if last[cell] > 0 { &STANDS } else { &FELL }, last[cell]).with_facts(given[cell], 0);
    let caption =
        text!("Buildings that stand after all skills: {count}", "모든 스킬이 끝난 뒤 남은 건물은 {count}개입니다");
    Step { caption, tiles: last.map_cells(tile_of) }
}
