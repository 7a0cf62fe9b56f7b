//! The worst cases, and the case that the statement leaves open.

use super::{GROOVE, Placement, TOOTH, placements, read, turned};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::Input;
use crate::solver::InputText;

const SIDE: usize = 20;
const LEAST_SIDE: usize = 3;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "last-corner",
            [
                "the largest key and lock, which fit only by one corner, for a search that stops short",
                "한 귀퉁이만 걸쳐야 맞는 가장 큰 열쇠와 자물쇠. 이동 범위가 모자란 탐색을 잡아냅니다",
            ],
            last_corner,
        ),
        worst_case(
            "small-key",
            [
                "the largest lock, cut to fit a smaller key, for a solution that mixes up M and N",
                "더 작은 열쇠에 맞춰 홈을 판 가장 큰 자물쇠. M과 N을 혼동하는 풀이를 잡아냅니다",
            ],
            small_key,
        ),
    ],
    is_left_open: Some(opens_only_without_the_key),
    ..Additions::NONE
};

/// The statement does not say whether a key that is wholly outside the lock opens one that has no groove.
fn opens_only_without_the_key(values: &[i64]) -> bool {
    let (lock, keys) = read(&mut Input::new(values));
    !lock.values().contains(&GROOVE) && !placements(&lock, &keys).any(|it| it.touches(&lock) && it.opens(&lock))
}

fn text_of(lock: &Grid<i64>, key: &Grid<i64>) -> String {
    InputText::default().line([lock.rows()]).board(lock).line([key.rows()]).board(key).finish()
}

fn last_corner(_: &mut Draw) -> String {
    let lock = Grid::from_fn(SIDE, SIDE, |cell| if cell == (SIDE - 1, SIDE - 1) { GROOVE } else { TOOTH });
    let key = Grid::from_fn(SIDE, SIDE, |(row, column)| if row == SIDE - 1 || column == 0 { GROOVE } else { TOOTH });
    text_of(&lock, &key)
}

fn small_key(draw: &mut Draw) -> String {
    let side = draw.between(LEAST_SIDE, SIDE - 1);
    let mut key = Grid::from_fn(side, side, |_| draw.choose(&[GROOVE, TOOTH]));
    key[(0, 0)] = TOOTH;
    let mut shift = || draw.between(0, SIDE - 1) as isize;
    let placement = Placement { key: &key, turns: 0, offset: (shift(), shift()) };
    let lock = Grid::from_fn(SIDE, SIDE, |cell| if placement.over(cell) == Some(TOOTH) { GROOVE } else { TOOTH });
    let keys = turned(key);
    text_of(&lock, &keys[draw.between(0, keys.len() - 1)])
}
