//! Facts that hold whatever the engine, so that both cannot be wrong together.

use proptest::prelude::*;

use super::{reference_options, seeded};
use crate::bombardment::Bombardment;
use crate::bomberman::{self, Bomberman};
use crate::cases::{Draw, Size};
use crate::firestorm::{self, Firestorm};
use crate::garden::{self, Garden};
use crate::{Cases, Grid, Options, Problem};

fn case<P: Cases>(problem: &P, seed: u64) -> P::Case {
    let shapes = problem.shapes();
    shapes[seed as usize % shapes.len()].build(problem, Draw::new(seed, Size::Small)).unwrap()
}

fn either_engine() -> impl Strategy<Value = Options> {
    prop_oneof![Just(Options::default()), Just(reference_options())]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn four_turns_are_no_turn(order in 0u8..7, level in 0u8..7, seed: u64, options in either_engine()) {
        // Ice that outlasts the casts keeps its pattern, so the lump must come back to where it was.
        let mut draw = Draw::new(seed, Size::Tiny);
        let ice = Grid::from_fn(1 << order, 1 << order, |_| if draw.chance(45) { 0 } else { 50 });
        let lump_after = |levels| {
            let answer = Firestorm.solve(firestorm::Input::new(ice.clone(), levels).unwrap(), &options).unwrap();
            (answer.largest_lump(), answer.largest_lump_at())
        };
        prop_assert_eq!(lump_after(vec![level.min(order); 4]), lump_after(vec![]));
    }

    #[test]
    fn swapping_green_and_red_changes_nothing(seed: u64, options in either_engine()) {
        let input = case(&Garden, seed);
        let swapped = garden::Input::new(input.soil().clone(), input.reds(), input.greens()).unwrap();
        let flowers = |input| Garden.solve(input, &options).unwrap().flowers().len();
        prop_assert_eq!(flowers(input), flowers(swapped));
    }

    #[test]
    fn bomberman_repeats_every_four_seconds_from_the_third(seed: u64, second in 3u64..40, options in either_engine()) {
        let problem = Bomberman::SHORT;
        let bombs = case(&problem, seed).bombs().clone();
        let at = |second| problem.solve(bomberman::Input::new(bombs.clone(), second).unwrap(), &options).unwrap();
        prop_assert_eq!(at(second), at(second + 4));
    }

    #[test]
    fn bombs_thrown_are_the_bombs_recovered(seed: u64, options in either_engine()) {
        let raid = case(&Bombardment, seed);
        prop_assert_eq!(Bombardment.solve(Bombardment.input_of(&raid), &options).unwrap().to_grid(), raid.bombs());
    }
}
