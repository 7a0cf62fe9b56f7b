//! The worst cases, and the houses with more ways than the statement promises.

use super::{EMPTY, WALL, ways_in, ways_to_the_goal};
use crate::description::{Additions, worst_case};
use crate::grid::{Cell, Grid};
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 16;
/// The statement promises no more ways than this. The largest house with no walls has over three times as many.
const MOST_WAYS: i64 = 1_000_000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-ways",
            [
                "the largest house with almost a million ways, for a search that is slow to follow each",
                "방법이 100만 가지에 가까운 가장 큰 집. 방법을 하나씩 느리게 따라가는 탐색을 잡아냅니다",
            ],
            most_ways,
        ),
        worst_case(
            "walled-goal",
            [
                "the largest house with a wall only on its last cell, where every way is followed in vain",
                "도착 칸에만 벽이 있는 가장 큰 집. 모든 방법을 헛되이 따라가게 됩니다",
            ],
            walled_goal,
        ),
    ],
    is_left_open: Some(has_too_many_ways),
    ..Additions::NONE
};

fn has_too_many_ways(values: &[i64]) -> bool {
    let mut input = Input::new(values);
    let side = input.count();
    ways_to_the_goal(&ways_in(&input.board(side, side))) > MOST_WAYS
}

/// Walls are added until the promise is kept. One that would take away too many ways is removed again.
fn most_ways(draw: &mut Draw) -> String {
    let mut house = Grid::filled(SIDE, SIDE, EMPTY);
    let mut below_the_pipe: Vec<Cell> = house.cells().filter(|&(row, _)| row > 0).collect();
    draw.shuffle(&mut below_the_pipe);
    for cell in below_the_pipe {
        house[cell] = WALL;
        let ways = ways_to_the_goal(&ways_in(&house));
        if ways < MOST_WAYS * 9 / 10 {
            house[cell] = EMPTY;
        } else if ways <= MOST_WAYS {
            break;
        }
    }
    InputText::default().line([SIDE]).board(&house).finish()
}

fn walled_goal(_: &mut Draw) -> String {
    let house = Grid::from_fn(SIDE, SIDE, |cell| i64::from(cell == (SIDE - 1, SIDE - 1)));
    InputText::default().line([SIDE]).board(&house).finish()
}
