//! The worst cases.

use super::{HOUSE, SHOP};
use crate::description::{Additions, worst_case};
use crate::grid::{self, Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_HOUSES: usize = 2 * SIDE;
const MOST_SHOPS: usize = 13;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-choices",
            [
                "7 of 13 shops for 100 houses, for a search that tries every order or measures distances by a search",
                "집 100개에 치킨집 13개 중 7개를 고르는 입력. 순열을 모두 보거나 거리를 탐색으로 재는 풀이를 잡아냅니다",
            ],
            most_choices,
        ),
        worst_case(
            "far-apart",
            [
                "houses and shops in opposite corners, for a first minimum that is too small",
                "집과 치킨집이 반대쪽 구석에 몰린 도시. 최솟값의 초깃값이 너무 작은 풀이를 잡아냅니다",
            ],
            far_apart,
        ),
    ],
    ..Additions::NONE
};

fn most_choices(draw: &mut Draw) -> String {
    let mut cells: Vec<Cell> = grid::cells(SIDE, SIDE).collect();
    draw.shuffle(&mut cells);
    city(&cells, 7)
}

fn far_apart(_: &mut Draw) -> String {
    let mut cells: Vec<Cell> = grid::cells(SIDE, SIDE).collect();
    cells.sort_by_key(|&(row, column)| row + column);
    city(&cells, 2)
}

/// The first of the cells get the houses, and the last get the shops.
fn city(cells: &[Cell], kept: usize) -> String {
    let mut map = Grid::filled(SIDE, SIDE, 0);
    cells.iter().take(MOST_HOUSES).for_each(|&cell| map[cell] = HOUSE);
    cells.iter().rev().take(MOST_SHOPS).for_each(|&cell| map[cell] = SHOP);
    InputText::default().line([SIDE, kept]).board(&map).finish()
}
