//! The worst cases, and the cities whose answer the statement leaves open.

use super::{Border, DISTRICTS, borders_within, spread_of};
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "crowded-corner",
        [
            "the largest city with its people in one corner, for slow districts or a first minimum that is too small",
            "인구가 한쪽 구석에 몰린 가장 큰 도시. 선거구 계산이 느리거나 초깃값이 작은 풀이를 잡아냅니다",
        ],
        crowded_corner,
    )],
    is_left_open: Some(depends_on_the_overlap),
    ..Additions::NONE
};

fn crowded_corner(_: &mut Draw) -> String {
    let city = Grid::from_fn(SIDE, SIDE, |(row, column)| if row + column < SIDE / 2 { 100 } else { 1 });
    InputText::default().line([SIDE]).board(&city).finish()
}

/// Beside a long, thin border a cell can pass the statement's tests of two districts. Accepted programs keep each
/// district in one piece, or give the cell to the first district whose test it passes, or to the last.
fn depends_on_the_overlap(values: &[i64]) -> bool {
    let mut input = Input::new(values);
    let side = input.count();
    let city = input.board(side, side);

    let mut answers = [i64::MAX; 3];
    for border in borders_within(side) {
        let mut populations = [[0; DISTRICTS]; 3];
        for cell in city.cells() {
            for (reading, district) in districts_by_each_reading(border, cell).into_iter().enumerate() {
                populations[reading][district - 1] += city[cell];
            }
        }
        answers = std::array::from_fn(|reading| answers[reading].min(spread_of(populations[reading])));
    }
    answers != [answers[0]; 3]
}

fn districts_by_each_reading(border: Border, cell @ (row, column): Cell) -> [usize; 3] {
    let Border { x, y, d1, d2 } = border;
    let in_one_piece = border.district_of(cell);
    let bottom_column = y - d1 + d2;
    let passes_1_and_4 = (x + d2 + 1..x + d1).contains(&row) && (bottom_column..=y).contains(&column);
    let passes_2_and_3 = (x + d1..=x + d2).contains(&row) && (y + 1..bottom_column).contains(&column);
    match in_one_piece {
        1 | 4 if passes_1_and_4 => [in_one_piece, 1, 4],
        2 | 3 if passes_2_and_3 => [in_one_piece, 2, 3],
        _ => [in_one_piece; 3],
    }
}
