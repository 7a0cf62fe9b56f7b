//! The worst cases.

use super::{PRINTED, Sticker};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 40;
const MOST_STICKERS: usize = 100;
const MOST_STICKER_SIDE: usize = 10;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-are-discarded",
            [
                "100 large stickers of which few fit, for a solution that copies the laptop at every place",
                "대부분 붙일 수 없는 큰 스티커 100개. 자리마다 노트북을 복사하는 풀이를 잡아냅니다",
            ],
            most_are_discarded,
        ),
        worst_case(
            "crowded",
            [
                "100 thin crosses and hooks on the largest laptop, for a slow test of a place",
                "가장 큰 노트북에 붙이는 가느다란 십자와 갈고리 모양 100개. 자리 확인이 느린 풀이를 잡아냅니다",
            ],
            crowded,
        ),
    ],
    ..Additions::NONE
};

fn with_stickers(mut next_sticker: impl FnMut() -> Sticker) -> String {
    let mut text = InputText::default().line([SIDE, SIDE, MOST_STICKERS]);
    for _ in 0..MOST_STICKERS {
        let sticker = next_sticker();
        text = text.line([sticker.rows(), sticker.cols()]).board(&sticker);
    }
    text.finish()
}

fn most_are_discarded(_: &mut Draw) -> String {
    with_stickers(|| Grid::filled(MOST_STICKER_SIDE, MOST_STICKER_SIDE, PRINTED))
}

/// One whole row and one whole column are always joined, and touch all four sides.
fn crowded(draw: &mut Draw) -> String {
    with_stickers(|| {
        let (rows, columns) = (draw.between(2, MOST_STICKER_SIDE), draw.between(2, MOST_STICKER_SIDE));
        let crossing = (draw.between(0, rows - 1), draw.between(0, columns - 1));
        Grid::from_fn(rows, columns, |(row, column)| i64::from(row == crossing.0 || column == crossing.1))
    })
}
