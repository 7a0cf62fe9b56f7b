//! What the problems that count regions of joined cells have in common: their pictures, and their traps.

use std::fmt::Display;

use super::findings::{Findings, in_both};
use crate::grid::moves::Moves;
use crate::grid::{Cell, Grid};
use crate::message::{Text, counted};
use crate::problem::scene::{Hue, Look};
use crate::problem::situation::{Situation, place, situation};
use crate::solver::{Shown, listed, look};

const MOST_REGIONS_TOLD: usize = 12;

const IN_A_REGION: [&str; 2] =
    ["in region {value}, which starts at row {a}, column {b}", "{a}행 {b}열에서 시작하는 {value}번 영역의 칸입니다"];

static COUNTED: Look = look(Hue::Purple, ["counted", "이미 센 영역"], IN_A_REGION).numbered();
static JUST_COUNTED: Look = look(Hue::Yellow, ["just counted", "방금 센 영역"], IN_A_REGION).numbered();

pub(crate) static LONE_CELL: Situation = situation(
    "lone-cell",
    ["a 1 has no other 1 beside it", "상하좌우에 1이 없이 혼자 떨어진 1이 있을 때"],
    [
        "a single 1 is a region of size 1, so the cell where a search starts counts, and counts once.",
        "1 하나도 크기가 1인 영역입니다. 탐색을 시작한 칸도 꼭 한 번 셉니다.",
    ],
);
pub(crate) static REGION_HAS_A_LOOP: Situation = situation(
    "region-has-a-loop",
    ["a 1 can be reached from another in two ways", "두 갈래 길로 갈 수 있는 1이 있을 때"],
    [
        "each cell counts once, so it must be marked as soon as it is first reached.",
        "칸마다 한 번만 세도록, 처음 닿았을 때 바로 방문 표시를 해야 합니다.",
    ],
);
pub(crate) static ON_THE_BORDER: Situation = situation(
    "on-the-border",
    ["a 1 is in the first or the last row or column", "가장자리의 행이나 열에 1이 있을 때"],
    [
        "the outermost cells count like any others, and nothing lies beyond them.",
        "가장자리 칸도 다른 칸과 똑같이 세고, 그 바깥에는 칸이 없습니다.",
    ],
);

/// The regions that the cells which are `is_part` would form, if these moves joined them.
pub(crate) fn regions_under(moves: Moves, board: &Grid<i64>, is_part: impl Fn(i64) -> bool) -> Vec<Vec<Cell>> {
    let is_part = |cell| is_part(board[cell]);
    board.groups(is_part, |cell| moves.leaving(cell, board.size()).filter(|&next| is_part(next)))
}

/// Notes the shapes of region that are easy to measure wrongly.
pub(crate) fn of_the_shapes<A: Display + PartialEq>(
    findings: &mut Findings<'_, A>,
    board: &Grid<i64>,
    regions: &[Vec<Cell>],
) {
    let lone = regions.iter().find(|region| region.len() == 1);
    findings.meets_at(&LONE_CELL, lone.map(|region| region[0]), ["<1> stands alone", "<1>이 혼자 떨어져 있습니다"]);

    // A region with no loop has fewer joins than cells.
    let alike_beside = |cell| board.neighbours(cell).filter(|&next| board[next] == board[cell]).count();
    let joins = |region: &[Cell]| region.iter().map(|&cell| alike_beside(cell)).sum::<usize>() / 2;
    let with_a_loop = regions.iter().find(|region| joins(region) >= region.len());
    let what = ["the region that starts at <1> has a loop", "<1>에서 시작하는 영역에 사이클이 있습니다"];
    findings.meets_at(&REGION_HAS_A_LOOP, with_a_loop.map(|region| region[0]), what);

    let on_the_border = regions.iter().flatten().copied().find(|&cell| board.is_on_border(cell));
    findings.meets_at(&ON_THE_BORDER, on_the_border, ["<1> holds a 1", "<1>의 값이 1입니다"]);
}

/// A sentence that gives the first cell and the size of each region.
pub(crate) fn regions_in_words(regions: &[Vec<Cell>]) -> Text {
    if regions.is_empty() {
        return text!("There is no region.", "영역이 하나도 없습니다.");
    }
    let list = listed(regions, MOST_REGIONS_TOLD, |region, lang| {
        let size = lang.pick(counted(region.len(), "cell"), format!("{}칸", region.len()));
        format!("{} ({size})", place(region[0]).get(lang))
    });
    let (en, ko) = in_both(&list);
    text!("A region starts at each of: {en}.", "각 영역이 시작하는 칸은 {ko}입니다.")
}

/// Numbers the regions that have been counted so far, and picks out the last of them.
pub(crate) fn with_regions(mut tiles: Grid<Shown>, so_far: &[Vec<Cell>]) -> Grid<Shown> {
    for (number, region) in (1..).zip(so_far) {
        let look = if number == so_far.len() { &JUST_COUNTED } else { &COUNTED };
        for &cell in region {
            tiles[cell] = Shown::new(look, number as i64).with_place(region[0]);
        }
    }
    tiles
}
