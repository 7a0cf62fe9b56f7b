//! Garden with one bit for each placement.
//!
//! A batch of placements spreads together over one shared frontier: a cell is visited in each second in which
//! any placement of the batch can reach it. Placements next to each other in the order use nearly the same
//! sites, so that is only a few times. Batches are independent, and are shared between threads.

mod lanes;
mod search;

use std::cmp::Reverse;

use self::lanes::{LANES, Lanes};
use self::search::{Plot, Search};
use super::placements::{Placement, binomial, members, next_subset, nth_subset};
use super::{Input, Soil};
use crate::compute::{Options, Stage, dispatch, parallel};

/// The first placement that gives the most flowers.
pub(super) fn best_placement(input: &Input, options: &Options) -> Placement {
    let order = Order::new(input);
    let batches = order.len.div_ceil(LANES as u64);
    let land = input.soil.values().iter().filter(|&&cell| cell != Soil::Lake).count();
    let threads = options.threads_for(batches * land as u64 * 20);
    let bests = parallel::share(threads, 0..batches, |tasks| {
        let mut search = Search::new(input);
        let best_of_batch = |batch: u64| {
            options.progress(Stage::Solving, batch as usize, batches as usize);
            let first = batch * LANES as u64;
            let (flowers, lane) = dispatch!(options.level, simd => search.run(simd, &order.batch(first)));
            (flowers, Reverse(first + lane as u64))
        };
        tasks.map(best_of_batch).max()
    });
    let (used, green) = order.masks(bests.into_iter().flatten().max().map_or(0, |(_, Reverse(index))| index));
    Placement::from_masks(&input.sites, used, green)
}

/// The placements worth trying, numbered in the shared order.
struct Order<'a> {
    input: &'a Input,
    /// For one set of used sites.
    colourings: u64,
    len: u64,
}

impl<'a> Order<'a> {
    fn new(input: &'a Input) -> Self {
        let cultures = input.greens + input.reds;
        if input.greens == 0 || input.reds == 0 {
            return Order { input, colourings: 1, len: 1 };
        }
        // With as many greens as reds, the second half of the colourings is the first with the colours swapped.
        let colourings = binomial(cultures, input.greens) / if input.greens == input.reds { 2 } else { 1 };
        Order { input, colourings, len: colourings * binomial(input.sites.len(), cultures) }
    }

    fn masks(&self, index: u64) -> (u64, u64) {
        let (greens, reds) = (self.input.greens, self.input.reds);
        (nth_subset(greens + reds, index / self.colourings), nth_subset(greens, index % self.colourings))
    }

    /// What stands on each site in the batch that starts at `first`. Spare lanes repeat the last placement.
    #[inline(always)]
    fn batch(&self, first: u64) -> Vec<Plot> {
        let mut sites = vec![Plot::default(); self.input.sites.len()];
        let (mut used, mut green) = self.masks(first);
        let mut colouring = first % self.colourings;
        for lane in 0..LANES {
            for (rank, site) in members(used).enumerate() {
                let is_green = green >> rank & 1 == 1;
                Lanes::set(&mut sites[site].green, lane, is_green);
                Lanes::set(&mut sites[site].red, lane, !is_green);
            }
            if first + lane as u64 + 1 < self.len {
                (colouring, green) = (colouring + 1, next_subset(green));
                if colouring == self.colourings {
                    (colouring, used, green) = (0, next_subset(used), (1 << self.input.greens) - 1);
                }
            }
        }
        sites
    }
}
