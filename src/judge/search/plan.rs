//! Which cases to generate, and in what order: small ones first, since their failures are the easiest to read.

use crate::judge::settings::Settings;
use crate::problem::cases::{Draw, Size};

/// Every shape is drawn at each of these sizes, this many times over.
struct Tier {
    sizes: &'static [Size],
    rounds: usize,
}

/// Thin boards reach the last row or column cheaply. Problems with square boards get their smallest.
const THIN: [Size; 5] = [
    Size::Board(1, 1),
    Size::Board(1, usize::MAX),
    Size::Board(usize::MAX, 1),
    Size::Board(4, usize::MAX),
    Size::Board(usize::MAX, 4),
];
const TIERS: [Tier; 3] = [
    Tier { sizes: &[Size::Tiny], rounds: 14 },
    Tier { sizes: &[Size::Small], rounds: 8 },
    Tier { sizes: &THIN, rounds: 1 },
];
/// The largest cases follow the tiers, and then come cases of any size up to this side, this many for each shape.
const RANDOM_SIDE: usize = 40;
const RANDOM_ROUNDS: usize = 6;

pub(super) struct Plan {
    shapes: usize,
    /// The shape and size of the first cases. Any others have random sizes.
    fixed: Vec<(usize, Size)>,
    len: usize,
    seed: u64,
}

impl Plan {
    pub fn new(shapes: usize, heaviest_shapes: &[usize], settings: &Settings) -> Self {
        let rounds = TIERS.iter().flat_map(|tier| std::iter::repeat_n(tier.sizes, tier.rounds).flatten());
        let tiered: Vec<_> = rounds.flat_map(|&size| std::iter::repeat_n(size, shapes)).collect();
        let standard = tiered.len() + shapes + RANDOM_ROUNDS * shapes;
        let wanted = if shapes == 0 { 0 } else { settings.cases.unwrap_or(standard) };

        let largest = largest_shapes(shapes, heaviest_shapes, wanted);
        // A short plan takes an even sample of the tiers.
        let smaller = wanted.saturating_sub(largest.len()).min(tiered.len());
        let sample = (0..smaller).map(|index| (index % shapes, tiered[index * tiered.len() / smaller]));
        let fixed: Vec<_> = sample.chain(largest.into_iter().map(|shape| (shape, Size::Max))).collect();
        Plan { shapes, len: wanted.max(fixed.len()), fixed, seed: settings.seed }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The shape and the draw of each case.
    pub fn draws(&self) -> impl Iterator<Item = (usize, Draw)> + Send {
        let mut seeds = Draw::new(self.seed, Size::Tiny);
        (0..self.len).map(move |index| {
            let (shape, size) = self.fixed.get(index).copied().unwrap_or_else(|| {
                let (rows, cols) = (seeds.between(1, RANDOM_SIDE), seeds.between(1, RANDOM_SIDE));
                (index % self.shapes, Size::Board(rows, cols))
            });
            (shape, Draw::new(seeds.bits(), size))
        })
    }
}

/// The shapes to run at the largest size: always the heaviest, and others as long as half the cases are left.
fn largest_shapes(shapes: usize, heaviest: &[usize], cases: usize) -> Vec<usize> {
    if cases == 0 {
        return Vec::new();
    }
    let others = (0..shapes).filter(|shape| !heaviest.contains(shape));
    let room = cases.div_ceil(2).saturating_sub(heaviest.len());
    let mut largest: Vec<_> = others.take(room).chain(heaviest.iter().copied()).collect();
    largest.sort_unstable();
    largest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_short_a_plan_is_it_has_the_heaviest_cases() {
        for cases in 1..400 {
            let plan = Plan::new(11, &[7, 9], &Settings { cases: Some(cases), ..Settings::default() });
            let largest: Vec<_> =
                plan.draws().filter(|(_, draw)| draw.size() == Size::Max).map(|(shape, _)| shape).collect();
            assert!(largest.contains(&7) && largest.contains(&9), "{cases}");
            assert_eq!((plan.draws().count(), largest.len()), (cases.max(2), cases.div_ceil(2).clamp(2, 11)));
        }
    }
}
