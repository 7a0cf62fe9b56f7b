//! The worst cases.

use super::{FIRST_MEAL, FISH, SIDE, Sea, best_hunt};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SEAS_TO_CHOOSE_FROM: usize = 300;
/// The directions down, down and right, and right. In any other, the shark leaves after its first meal.
const INWARDS: [i64; 3] = [5, 6, 7];

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "longest-hunt",
        [
            "the sea with the most meals among 300, for a search that keeps too few copies of the sea",
            "300개 중 상어가 가장 여러 번 먹는 입력. 상태를 저장할 공간이 모자란 탐색을 잡아냅니다",
        ],
        longest_hunt,
    )],
    ..Additions::NONE
};

fn longest_hunt(draw: &mut Draw) -> String {
    let meals = |values: &Vec<i64>| {
        best_hunt(Sea::read(&mut Input::new(values)), FIRST_MEAL, &Sea::course_from, &Sea::prey).meals.len()
    };
    let seas = (0..SEAS_TO_CHOOSE_FROM).map(|_| random_values(draw));
    let values = seas.max_by_key(meals).expect("there are seas to choose from");
    InputText::default().board(&Grid::from_values(SIDE, 2 * SIDE, values)).finish()
}

fn random_values(draw: &mut Draw) -> Vec<i64> {
    let mut numbers: Vec<i64> = (1..=FISH).collect();
    draw.shuffle(&mut numbers);
    let mut values: Vec<i64> = numbers.into_iter().flat_map(|number| [number, draw.between(1, 8) as i64]).collect();
    values[1] = draw.choose(&INWARDS);
    values
}
