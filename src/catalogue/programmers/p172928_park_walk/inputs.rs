//! The worst cases.

use super::{OBSTACLE, START};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;
const MOST_ROUTES: usize = 50;
const MOST_STEPS: usize = 9;
const PERCENT_OF_OBSTACLES: usize = 4;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "long-walk",
        [
            "50 routes from the middle of the largest park, with few obstacles",
            "크기가 최대이고 장애물이 드문 공원의 한가운데에서 명령 50개를 수행하는 입력",
        ],
        long_walk,
    )],
    ..Additions::NONE
};

fn long_walk(draw: &mut Draw) -> String {
    let mut park = Grid::from_fn(SIDE, SIDE, |_| if draw.chance(PERCENT_OF_OBSTACLES) { OBSTACLE } else { 'O' });
    park[(SIDE / 2, SIDE / 2)] = START;
    let mut route = || format!("{} {}", draw.choose(&['N', 'S', 'W', 'E']), draw.between(1, MOST_STEPS));
    let routes = (0..MOST_ROUTES).map(|_| [route()]);
    InputText::default().lines([[SIDE], [SIDE]]).chars(&park).line([MOST_ROUTES]).lines(routes).finish()
}
