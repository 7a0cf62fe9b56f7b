//! The worst cases.

use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 1000;
const MOST_SKILLS: usize = 250_000;
const MOST_DURABILITY: usize = 1000;
const MOST_DEGREE: usize = 500;
const WIDEST_MARGIN: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "wide-skills",
        [
            "250,000 skills over most of the largest board, for a solution that visits each cell of each",
            "가장 큰 판을 거의 다 덮는 스킬 250,000개. 스킬마다 모든 칸을 갱신하는 풀이를 잡아냅니다",
        ],
        wide_skills,
    )],
    ..Additions::NONE
};

fn wide_skills(draw: &mut Draw) -> String {
    let board = Grid::from_fn(SIDE, SIDE, |_| draw.between(1, MOST_DURABILITY));
    let skills = (0..MOST_SKILLS).map(|_| {
        let [top, left, below, beside] = [(); 4].map(|()| draw.between(0, WIDEST_MARGIN));
        [draw.between(1, 2), top, left, SIDE - 1 - below, SIDE - 1 - beside, draw.between(1, MOST_DEGREE)]
    });
    InputText::default().lines([[SIDE], [SIDE]]).board(&board).line([MOST_SKILLS]).lines(skills).finish()
}
