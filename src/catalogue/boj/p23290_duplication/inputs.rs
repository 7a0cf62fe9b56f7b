//! The worst cases, and the promise that there are never more than a million fish.

use super::{SIDE, Tank, total};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_FISH: i64 = 1_000_000;
const MOST_FISH_AT_FIRST: usize = 10;
const MOST_PRACTICES: usize = 100;
/// The position of S among the input's values.
const PRACTICES_AT: usize = 1;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "million-fish",
        [
            "a run that ends with close to a million fish, for a solution that handles them one by one",
            "물고기가 백만 마리 가까이 불어나는 입력. 물고기를 한 마리씩 다루는 풀이를 잡아냅니다",
        ],
        million_fish,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("There are never more than 1,000,000 fish.", "물고기는 언제나 1,000,000마리 이하입니다."),
        check,
        mend,
    }),
    ..Additions::NONE
};

/// The number of fish after each practice, for as long as it is within the limit.
fn totals_within_the_limit(values: &[i64]) -> Vec<i64> {
    let (tank, practices) = Tank::read(&mut Input::new(values));
    let tanks = std::iter::successors(Some(tank), |tank| Some(tank.practise().after)).skip(1).take(practices);
    tanks.map(|tank| total(&tank.fish)).take_while(|&fish| fish <= MOST_FISH).collect()
}

fn check(values: &[i64]) -> Result<(), Broken> {
    let allowed = totals_within_the_limit(values).len() as i64;
    if allowed == values[PRACTICES_AT] {
        return Ok(());
    }
    let what = text!(
        "more than {allowed} practices give over 1,000,000 fish, which is the most allowed",
        "연습을 {allowed}번보다 많이 하면 물고기가 한도인 1,000,000마리를 넘습니다"
    );
    Err(Broken { position: PRACTICES_AT, what })
}

/// Ends the run before there are too many fish.
fn mend(values: &[i64], _: &mut Draw) -> String {
    let first_line = [values[0], totals_within_the_limit(values).len() as i64];
    // The last chunk is the shark's row and column.
    InputText::default().line(first_line).lines(values[PRACTICES_AT + 1..].chunks(3)).finish()
}

/// Of some random starts, takes the one that ends with the most fish.
fn million_fish(draw: &mut Draw) -> String {
    let mut random_start = || {
        let mut values = vec![MOST_FISH_AT_FIRST, MOST_PRACTICES];
        for _ in 0..MOST_FISH_AT_FIRST {
            values.extend([draw.between(1, SIDE), draw.between(1, SIDE), draw.between(1, 8)]);
        }
        values.extend([draw.between(1, SIDE), draw.between(1, SIDE)]);
        values.into_iter().map(|value| value as i64).collect::<Vec<_>>()
    };
    let fullest = (0..20).map(|_| random_start()).max_by_key(|values| totals_within_the_limit(values).pop());
    mend(&fullest.expect("several starts are drawn"), draw)
}
