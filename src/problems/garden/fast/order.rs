//! The placements worth trying, numbered in the shared order and cut into batches.

use std::ops::Range;

use super::lanes::LANES;
use super::search::Plot;
use crate::problems::garden::Input;
use crate::problems::garden::placements::{binomial, members, next_subset, nth_subset};

/// From this many colourings on, a batch keeps to one set of sites. It leaves lanes idle, but contests far fewer cells.
const LEAST_COLOURINGS_FOR_A_BATCH: u64 = 50;

pub(super) struct Order<'a> {
    input: &'a Input,
    /// For one set of used sites.
    colourings: u64,
    len: u64,
    /// No batch reaches across a multiple of this.
    group: u64,
}

impl<'a> Order<'a> {
    pub fn new(input: &'a Input) -> Self {
        let cultures = input.greens + input.reds;
        if input.greens == 0 || input.reds == 0 {
            return Order { input, colourings: 1, len: 1, group: 1 };
        }
        // With as many greens as reds, the second half of the colourings is the first with the colours swapped.
        let colourings = binomial(cultures, input.greens) / if input.greens == input.reds { 2 } else { 1 };
        let len = colourings * binomial(input.sites.len(), cultures);
        let group = if colourings >= LEAST_COLOURINGS_FOR_A_BATCH { colourings } else { len };
        Order { input, colourings, len, group }
    }

    /// Whether all the placements of a batch use the same sites.
    pub fn keeps_to_sites(&self) -> bool {
        self.group == self.colourings && self.len > 1
    }

    pub fn batch_count(&self) -> u64 {
        self.len / self.group * self.group.div_ceil(LANES as u64)
    }

    /// The placements in the batch with this number.
    pub fn placements_in(&self, batch: u64) -> Range<u64> {
        let batches_in_a_group = self.group.div_ceil(LANES as u64);
        let group_start = batch / batches_in_a_group * self.group;
        let first = group_start + batch % batches_in_a_group * LANES as u64;
        first..(first + LANES as u64).min(group_start + self.group)
    }

    /// A placement's used sites, and which of those are green.
    pub fn masks(&self, index: u64) -> (u64, u64) {
        let (greens, reds) = (self.input.greens, self.input.reds);
        (nth_subset(greens + reds, index / self.colourings), nth_subset(greens, index % self.colourings))
    }

    /// What stands on each site in each of these placements. Spare lanes repeat the last.
    pub fn on_sites(&self, placements: &Range<u64>) -> Vec<Plot> {
        let mut on_sites = vec![Plot::default(); self.input.sites.len()];
        let (mut used, mut green) = self.masks(placements.start);
        let mut colouring = placements.start % self.colourings;
        let count = (placements.end - placements.start) as usize;
        for lane in 0..count {
            for (rank, site) in members(used).enumerate() {
                let plot = &mut on_sites[site];
                let colour = if green >> rank & 1 == 1 { &mut plot.green } else { &mut plot.red };
                colour.set(lane);
            }
            (colouring, green) = (colouring + 1, next_subset(green));
            if colouring == self.colourings {
                (colouring, used, green) = (0, next_subset(used), (1 << self.input.greens) - 1);
            }
        }
        for plot in &mut on_sites {
            plot.green.repeat_last(count);
            plot.red.repeat_last(count);
        }
        on_sites
    }
}
