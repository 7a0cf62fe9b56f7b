//! Which cases to generate, and in what order: small ones first, since their failures are the easiest to read.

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
const TIERS: [Tier; 4] = [
    Tier { sizes: &[Size::Tiny], rounds: 14 },
    Tier { sizes: &[Size::Small], rounds: 8 },
    Tier { sizes: &THIN, rounds: 1 },
    Tier { sizes: &[Size::Max], rounds: 1 },
];
/// Cases of any size up to this side follow the tiers, this many for each shape.
const RANDOM_SIDE: usize = 40;
const RANDOM_ROUNDS: usize = 6;

pub(super) struct Plan {
    shapes: usize,
    /// The size of each case in the tiers. The shapes take turns.
    tiered: Vec<Size>,
    len: usize,
    seed: u64,
}

impl Plan {
    /// A plan of `cases` cases, or of the standard number.
    pub fn new(shapes: usize, cases: Option<usize>, seed: u64) -> Self {
        let rounds = TIERS.iter().flat_map(|tier| std::iter::repeat_n(tier.sizes, tier.rounds).flatten());
        let tiered: Vec<_> = rounds.flat_map(|&size| std::iter::repeat_n(size, shapes)).collect();
        let standard = tiered.len() + RANDOM_ROUNDS * shapes;
        let len = if shapes == 0 { 0 } else { cases.unwrap_or(standard) };
        Plan { shapes, tiered, len, seed }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The shape and the draw of each case.
    pub fn draws(&self) -> impl Iterator<Item = (usize, Draw)> + Send {
        let mut seeds = Draw::new(self.seed, Size::Tiny);
        (0..self.len).map(move |index| {
            let size = self.tiered_size(index).unwrap_or_else(|| {
                let (rows, cols) = (seeds.between(1, RANDOM_SIDE), seeds.between(1, RANDOM_SIDE));
                Size::Board(rows, cols)
            });
            (index % self.shapes, Draw::new(seeds.bits(), size))
        })
    }

    fn tiered_size(&self, index: usize) -> Option<Size> {
        if self.len >= self.tiered.len() {
            return self.tiered.get(index).copied();
        }
        // With fewer cases than the tiers hold, take an even sample that ends at the largest size.
        Some(self.tiered[(index + 1) * self.tiered.len() / self.len - 1])
    }
}
