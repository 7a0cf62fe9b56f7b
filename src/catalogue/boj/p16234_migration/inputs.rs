//! The worst cases, and the promise that the moving ends within 2000 days.

use super::World;
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 50;
const MOST_DAYS: usize = 2000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "one-union",
            [
                "one union of 2500 countries, for a recursion that runs out of depth",
                "2500개 나라가 한 연합이 되는 입력. 재귀 깊이가 모자란 풀이를 잡아냅니다",
            ],
            one_union,
        ),
        worst_case(
            "slow-wave",
            [
                "a change that creeps along a corridor for over 1200 days, for a solution whose days are slow",
                "변화가 1200일 넘게 통로를 따라 번지는 입력. 하루를 처리하는 데 오래 걸리는 풀이를 잡아냅니다",
            ],
            slow_wave,
        ),
    ],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("People move on at most 2000 days.", "인구가 이동하는 날은 2000일 이하입니다."),
        check,
        mend,
    }),
    ..Additions::NONE
};

fn text_of(world: &World) -> String {
    let first_line = [world.people.rows() as i64, *world.opening.start(), *world.opening.end()];
    InputText::default().line(first_line).board(&world.people).finish()
}

fn one_union(_: &mut Draw) -> String {
    let people = Grid::from_fn(SIDE, SIDE, |(row, col)| if (row + col) % 2 == 0 { 100 } else { 0 });
    text_of(&World { people, opening: 1..=100 })
}

/// A 0 and a 1 share their people as two 0s, so the 0 takes one more cell of the corridor each day.
fn slow_wave(_: &mut Draw) -> String {
    let mut people = Grid::from_fn(SIDE, SIDE, |cell| if is_in_corridor(cell, SIDE) { 1 } else { 100 });
    people[(0, 0)] = 0;
    text_of(&World { people, opening: 1..=1 })
}

/// The world at the start, and then after each day on which people move.
fn history(values: &[i64]) -> impl Iterator<Item = World> {
    std::iter::successors(Some(World::read(&mut Input::new(values))), |world| {
        let unions = world.unions();
        (!unions.is_empty()).then(|| world.after_sharing(&unions))
    })
}

fn check(values: &[i64]) -> Result<(), Broken> {
    match history(values).nth(MOST_DAYS + 1) {
        None => Ok(()),
        Some(_) => Err(Broken {
            position: 0,
            what: text!(
                "people move on more than {MOST_DAYS} days, which is the most allowed",
                "인구가 이동하는 날이 {MOST_DAYS}일을 넘으면 안 됩니다"
            ),
        }),
    }
}

fn mend(values: &[i64], _: &mut Draw) -> String {
    text_of(&with_days_left(MOST_DAYS, values))
}

/// The world on the day from which people move on just so many days more.
fn with_days_left(days_left: usize, values: &[i64]) -> World {
    let days = history(values).count() - 1;
    history(values).nth(days.saturating_sub(days_left)).expect("the history has that many days")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::cases::Size;

    /// No input is known that moves for over 2000 days, so this tries the mend with a smaller bound.
    #[test]
    fn a_long_history_is_cut_to_its_last_days() {
        let values_of = |text: String| text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<_>>();
        let long = values_of(slow_wave(&mut Draw::new(0, Size::Max)));
        assert_eq!(history(&values_of(text_of(&with_days_left(30, &long)))).count() - 1, 30);
    }
}
