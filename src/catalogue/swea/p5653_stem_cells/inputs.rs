//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_HOURS: usize = 300;
const MOST_VITALITY: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "widest-spread",
        [
            "cells that spread 150 places each way, for a dish that is too small or a search of a list",
            "사방으로 150칸씩 퍼지는 입력. 배열이 너무 작거나 세포를 리스트에서 찾는 풀이를 잡아냅니다",
        ],
        widest_spread,
    )],
    ..Additions::NONE
};

/// The fastest cells lie all round the edge, where nothing holds them back.
fn widest_spread(draw: &mut Draw) -> String {
    let area = Grid::filled(SIDE, SIDE, 0);
    let seeds = area.map_cells(|cell| if area.is_on_border(cell) { 1 } else { draw.between(0, MOST_VITALITY) });
    InputText::default().line([1]).line([SIDE, SIDE, MOST_HOURS]).board(&seeds).finish()
}
