//! The best choice of viruses as it spreads. A cell's number is the second in which the virus got there.

use super::{EMPTY, Laboratory, Trial, VIRUS, WALL};
use crate::grid::Grid;
use crate::grid::toolkit::Distances;
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static CLEAN: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["no virus has got here yet", "바이러스가 아직 닿지 않았습니다"]);
static SOLID: Look =
    look(Hue::Grey, ["wall", "벽"], ["no virus can enter it", "바이러스가 지나갈 수 없습니다"]).marked(Mark::Square);
static INACTIVE: Look = look(
    Hue::Purple,
    ["inactive virus", "비활성 바이러스"],
    ["it holds a virus already, so it need not be reached", "이미 바이러스가 있으므로 닿지 않아도 됩니다"],
)
.marked(Mark::Ring);
static CHOSEN: Look =
    look(Hue::Red, ["chosen virus", "고른 바이러스"], ["it is active from the start", "처음부터 활성 상태입니다"])
        .marked(Mark::Disc);
static WOKEN: Look = look(
    Hue::Purple,
    ["woken virus", "활성이 된 바이러스"],
    ["it became active in second {value}", "{value}초에 활성 상태가 되었습니다"],
)
.numbered()
.marked(Mark::Disc);
static FILLED: Look = look(
    Hue::Orange,
    ["filled", "바이러스가 퍼진 칸"],
    ["the virus got here in second {value}", "{value}초에 바이러스가 퍼졌습니다"],
)
.numbered()
.shaded();
static MISSED: Look = look(
    Hue::Blue,
    ["never filled", "끝까지 남은 빈칸"],
    ["this choice never reaches it", "이 선택으로는 닿을 수 없습니다"],
)
.marked(Mark::Cross);

fn map_tiles(lab: &Laboratory, empty: &'static Look) -> Grid<Shown> {
    lab.map.map(|&value| match value {
        WALL => Shown::new(&SOLID, value),
        VIRUS => Shown::new(&INACTIVE, value),
        _ => Shown::new(empty, value),
    })
}

/// The empty cells that are not filled by then get the look `empty`.
fn tiles_after(second: usize, empty: &'static Look, lab: &Laboratory, spread: &Distances) -> Grid<Shown> {
    let tiles = map_tiles(lab, empty);
    tiles.map_cells(|cell| match spread.to(cell).filter(|&time| time <= second) {
        Some(0) => Shown::new(&CHOSEN, 0),
        Some(time) => Shown::new(if lab.map[cell] == EMPTY { &FILLED } else { &WOKEN }, time as i64),
        None => tiles[cell],
    })
}

pub(super) fn given(lab: &Laboratory) -> Step {
    let (active, all) = (lab.active, lab.viruses.len());
    let caption = text!("The viruses to activate: {active} of {all}", "바이러스 {all}개 중 {active}개를 활성화합니다");
    Step { caption, tiles: map_tiles(lab, &CLEAN) }
}

pub(super) fn after_second(second: usize, lab: &Laboratory, best: &Trial, spread: &Distances) -> Step {
    let caption = match (second, best.seconds) {
        (0, Some(_)) => text!("A best choice", "가장 좋은 선택"),
        (0, None) => {
            text!("Every choice fails, and this is the first", "어느 선택도 성공하지 못하므로 첫 번째 선택을 봅니다")
        }
        _ => text!("Second {second}: the active viruses spread", "{second}초: 활성 바이러스가 퍼집니다"),
    };
    Step { caption, tiles: tiles_after(second, &CLEAN, lab, spread) }
}

pub(super) fn end(lab: &Laboratory, best: &Trial, spread: &Distances) -> Step {
    let caption = match best.seconds {
        Some(count) => {
            let seconds = counted(count, "second");
            text!("No empty cell is left after {seconds}", "{count}초 만에 빈칸이 모두 없어집니다")
        }
        None => text!(
            "Every choice leaves an empty cell, so the answer is -1",
            "어떻게 골라도 빈칸이 남으므로 답은 -1입니다"
        ),
    };
    Step { caption, tiles: tiles_after(best.seconds.unwrap_or(usize::MAX), &MISSED, lab, spread) }
}
