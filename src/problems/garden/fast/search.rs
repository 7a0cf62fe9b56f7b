//! The breadth-first search of one batch.
//!
//! Lists grow without branches: an item is always written, and the length moves on only if it is wanted.

use fearless_simd::prelude::*;

use super::lanes::{Counters, Lanes, Vector, any};
use super::territory::{Map, Territory};
use crate::compute::defaults;

/// The colours on one cell, in every placement. Both together are a flower.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Plot {
    pub green: Lanes,
    pub red: Lanes,
}

/// The mark of a cell that no placement can still reach.
const CLOSED: u32 = u32::MAX;
/// Flowers are counted once this many cells have some.
const FLOWER_BACKLOG: usize = 128;

pub(super) struct Search {
    stride: u16,
    plots: Vec<Plot>,
    /// The last second for which each cell was listed as a candidate, or [`CLOSED`].
    marks: Vec<u32>,
    /// Neighbours of the cells that changed in the last second.
    candidates: Vec<u32>,
    /// Cells that change in this second, and their new plots, held back so that all spread at once.
    changed: Vec<u32>,
    changes: Vec<Plot>,
    flowers: Vec<Lanes>,
    counters: Counters,
}

impl Search {
    pub fn new(map: &Map) -> Self {
        Search {
            stride: map.stride as u16,
            plots: defaults(map.len()),
            marks: vec![CLOSED; map.len()],
            candidates: Vec::new(),
            changed: Vec::new(),
            changes: Vec::new(),
            flowers: Vec::new(),
            counters: Counters::default(),
        }
    }

    /// Spreads a batch from what stands on its sites. Returns the most flowers, and the first lane with that many.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, territory: &Territory, on_sites: &[Plot]) -> (u32, usize) {
        territory.contested.iter().for_each(|&cell| self.marks[cell as usize] = 0);
        let (mut to_come, mut changed, mut flowers) = (&territory.arrivals[..], 0, 0);
        let (mut second, mut can_meet) = (0, false);
        while can_meet || !to_come.is_empty() {
            if changed == 0 {
                second = to_come[0].second.into();
            }
            while let Some((arrival, later)) = to_come.split_first().filter(|(it, _)| u32::from(it.second) == second) {
                at_least(&mut self.changed, changed + 1)[changed] = arrival.cell;
                at_least(&mut self.changes, changed + 1)[changed] = on_sites[usize::from(arrival.site)];
                (to_come, changed) = (later, changed + 1);
            }
            second += 1;
            let candidates = self.commit(simd, changed, second);
            (changed, flowers, can_meet) = self.spread(simd, candidates, flowers);
            if flowers >= FLOWER_BACKLOG {
                self.counters.add(simd, &mut self.flowers[..std::mem::take(&mut flowers)]);
            }
        }
        self.counters.add(simd, &mut self.flowers[..flowers]);
        self.clear(territory);
        self.counters.take_largest(simd)
    }

    #[inline(always)]
    fn clear(&mut self, territory: &Territory) {
        for &cell in &territory.contested {
            (self.plots[cell as usize], self.marks[cell as usize]) = (Plot::default(), CLOSED);
        }
        territory.arrivals.iter().for_each(|arrival| self.plots[arrival.cell as usize] = Plot::default());
    }

    /// With these bounds known, the compiler drops the checks on a cell's neighbours.
    #[inline(always)]
    fn stride(&self) -> usize {
        usize::from(self.stride).max(1)
    }

    /// Applies the changes and lists their open neighbours. Returns how many those are.
    #[inline(always)]
    fn commit<S: Simd>(&mut self, simd: S, changed: usize, second: u32) -> usize {
        let (stride, plots, marks) = (self.stride(), &mut self.plots[..], &mut self.marks[..]);
        let candidates = at_least(&mut self.candidates, 4 * changed);
        let mut listed = 0;
        for (&cell, plot) in self.changed[..changed].iter().zip(&self.changes) {
            let cell = cell as usize;
            plots[cell] = *plot;
            let is_closed = !any(!(plot.green.load(simd) | plot.red.load(simd)));
            let around = &mut marks[cell - stride..][..=2 * stride];
            around[stride] |= CLOSED * u32::from(is_closed);
            let (room, mut added) = (&mut candidates[listed..][..4], 0);
            for next in [0, stride - 1, stride + 1, 2 * stride] {
                room[added % 4] = (cell - stride + next) as u32;
                added += usize::from(around[next] < second);
                around[next] = around[next].max(second);
            }
            listed += added;
        }
        listed
    }

    /// Finds what reaches each candidate. Returns the new lengths of the changes and of the flowers,
    /// and whether any placement still has both colours on the move.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, candidates: usize, mut flowering: usize) -> (usize, usize, bool) {
        let (stride, plots) = (self.stride(), &self.plots[..]);
        let (changed, changes) = (at_least(&mut self.changed, candidates), at_least(&mut self.changes, candidates));
        let flowers = at_least(&mut self.flowers, flowering + candidates);
        let none = Vector::splat(simd, 0);
        let (mut changing, mut greens_move, mut reds_move) = (0, none, none);
        for &cell in &self.candidates[..candidates] {
            let around = &plots[cell as usize - stride..][..=2 * stride];
            // A colour that stood beside this cell any earlier would have taken it already, so its age is not needed.
            let (mut green, mut red) = (none, none);
            for plot in [&around[0], &around[stride - 1], &around[stride + 1], &around[2 * stride]] {
                green |= plot.green.load(simd) & !plot.red.load(simd);
                red |= plot.red.load(simd) & !plot.green.load(simd);
            }
            let (old_green, old_red) = (around[stride].green.load(simd), around[stride].red.load(simd));
            green &= !(old_green | old_red);
            red &= !(old_green | old_red);
            greens_move |= green;
            reds_move |= red;
            changed[changing] = cell;
            changes[changing] = Plot { green: Lanes::from(old_green | green), red: Lanes::from(old_red | red) };
            changing += usize::from(any(green | red));
            flowers[flowering] = Lanes::from(green & red);
            flowering += usize::from(any(green & red));
        }
        (changing, flowering, any(greens_move & reds_move))
    }
}

/// The first `len` items of a list that only ever grows.
#[inline(always)]
fn at_least<T: Copy + Default>(list: &mut Vec<T>, len: usize) -> &mut [T] {
    if list.len() < len {
        list.resize(len, T::default());
    }
    &mut list[..len]
}
