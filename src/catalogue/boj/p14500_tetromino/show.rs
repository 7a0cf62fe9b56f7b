//! The best place for each piece, and then the best of all.

use super::Placement;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static GIVEN: Look =
    look(Hue::Blank, ["number", "칸의 수"], ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static COVERED: Look = look(
    Hue::Yellow,
    ["best for this piece", "이 모양의 가장 좋은 자리"],
    ["one of four cells that sum to {a}", "합이 {a}인 네 칸 중 하나입니다"],
)
.numbered()
.marked(Mark::Ring);
static BEST: Look = look(
    Hue::Green,
    ["best of all", "가장 좋은 자리"],
    [
        "no tetromino covers more than these four cells' {a}",
        "이 네 칸의 합은 {a}이고, 테트로미노를 어디에 놓아도 이보다 크지 않습니다",
    ],
)
.numbered()
.marked(Mark::Star);

fn as_given(paper: &Grid<i64>) -> Grid<Shown> {
    paper.map(|&value| Shown::new(&GIVEN, value))
}

fn covered(paper: &Grid<i64>, placement: Placement, look: &'static Look) -> Grid<Shown> {
    let mut tiles = as_given(paper);
    for cell in placement.cells {
        tiles[cell] = Shown::new(look, paper[cell]).with_facts(placement.sum, 0);
    }
    tiles
}

pub(super) fn start(paper: &Grid<i64>) -> Step {
    Step { caption: text!("The numbers as they are given", "종이에 적힌 수"), tiles: as_given(paper) }
}

pub(super) fn best_of_a_piece(paper: &Grid<i64>, best: Placement) -> Step {
    let Placement { piece, sum, .. } = best;
    let caption = text!(
        "In any turn, the {piece} piece covers at most {sum}",
        "{piece} 모양은 어떻게 돌려도 합이 최대 {sum}입니다"
    );
    Step { caption, tiles: covered(paper, best, &COVERED) }
}

pub(super) fn best_of_all(paper: &Grid<i64>, best: Placement) -> Step {
    let Placement { piece, sum, .. } = best;
    let caption = text!(
        "The largest sum is {sum}, under the {piece} piece",
        "합은 {piece} 모양을 놓을 때 가장 크고, 그 값은 {sum}입니다"
    );
    Step { caption, tiles: covered(paper, best, &BEST) }
}
