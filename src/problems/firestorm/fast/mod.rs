//! Firestorm without moving any ice.
//!
//! Turning a 2^L block turns each of the low L pairs (row bit k, column bit k) of a cell's address by a quarter,
//! independently. So the casts so far amount to one counter for each pair, and the ice can stay at its home address.
//!
//! The top four pairs cut the board into 16 × 16 regions, and a [`Slice`] holds one bit from each: that of the
//! cell at one position inside the region. A cell's neighbours are then the same bit of the neighbouring slices,
//! so a melt needs no shifts, and turning the low pairs only changes which slice is which. Bits move inside a slice
//! only along the regions' borders. Amounts are bit planes, so a cast costs the same however many cells melt.

mod lumps;
mod planes;
mod slice;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use self::planes::Planes;
use self::slice::{REGION_PAIRS, RegionTurn, Slice};
use super::{Answer, Input};
use crate::compute::{Options, Stage, defaults, dispatch, parallel};

pub(super) fn solve(input: Input, options: &Options) -> Answer {
    let mut storm = Storm::new(&input, options);
    drop(input.ice);
    for (cast, &level) in input.levels.iter().enumerate() {
        options.progress(Stage::Solving, cast, input.levels.len());
        for quarters in &mut storm.turns[..usize::from(level)] {
            *quarters = (*quarters + 1) % 4;
        }
        // The first ice in reading order always melts, so a cast without a melt means that none is left.
        if !storm.melt() {
            return Answer { total: 0, lump: None };
        }
    }
    storm.answer()
}

struct Storm<'a> {
    options: &'a Options,
    threads: usize,
    planes: Planes,
    /// How many quarters each address pair has turned, lowest pair first.
    turns: Vec<u8>,
    /// The icy slices at their present positions, inside a ring taken from the neighbouring regions.
    laid_out: Vec<Slice>,
    to_home: AddressMap,
    to_present: AddressMap,
}

impl<'a> Storm<'a> {
    fn new(input: &Input, options: &'a Options) -> Self {
        let planes = Planes::new(&input.ice, options);
        let side = planes.side;
        Storm {
            options,
            // Every cast moves slices between the cores' caches, which eats most of what threads gain.
            threads: options.threads_for(8 * (side * side) as u64),
            planes,
            turns: vec![0; input.order().max(REGION_PAIRS)],
            laid_out: defaults((side + 2) * (side + 2)),
            to_home: AddressMap::new(side),
            to_present: AddressMap::new(side),
        }
    }

    /// The turns of the pairs inside a region, and of those that choose the region.
    fn split_turns(&self) -> (&[u8], &[u8]) {
        self.turns.split_at(self.turns.len() - REGION_PAIRS)
    }

    /// The rows of slices in one task.
    fn band_rows(&self) -> usize {
        self.planes.side.div_ceil(if self.threads > 1 { 4 * self.threads } else { 1 })
    }

    fn lay_out(&mut self) {
        let (side, band_rows, level) = (self.planes.side, self.band_rows(), self.options.level);
        let inner_turns = &self.turns[..self.turns.len() - REGION_PAIRS];
        self.to_home.fill(inner_turns.iter().map(|quarters| (4 - quarters) % 4));
        self.to_present.fill(inner_turns.iter().copied());
        let (icy, to_home, stride) = (&self.planes.icy, &self.to_home, side + 2);
        let bands = self.laid_out[stride..][..side * stride].chunks_mut(band_rows * stride);
        parallel::each(self.threads, bands.zip(to_home.rows.chunks(band_rows)), |(band, row_parts)| {
            dispatch!(level, _ => gather(icy, row_parts, &to_home.cols, band));
        });
    }

    /// Melts the board as it now stands. False if nothing melted.
    fn melt(&mut self) -> bool {
        self.lay_out();
        let (side, band_rows, level) = (self.planes.side, self.band_rows(), self.options.level);
        let region_turns = &self.turns[self.turns.len() - REGION_PAIRS..];
        dispatch!(level, simd => fill_ring(simd, &mut self.laid_out, side, region_turns));

        let (laid_out, to_present, depth) = (&self.laid_out, &self.to_present, self.planes.depth);
        let bands = self.planes.bands_mut(band_rows).zip(to_present.rows.chunks(band_rows));
        let melted = parallel::share(self.threads, bands, |bands| {
            let mut melted = false;
            for ((icy, digits), row_parts) in bands {
                let band = Band { icy, digits, depth, row_parts, col_parts: &to_present.cols };
                melted |= dispatch!(level, simd => band.melt(simd, laid_out));
            }
            melted
        });
        melted.contains(&true)
    }

    fn answer(mut self) -> Answer {
        self.lay_out();
        let (side, level) = (self.planes.side, self.options.level);
        let board = dispatch!(level, simd => planes::to_rows(simd, &self.laid_out, side, self.split_turns().1));
        Answer {
            total: dispatch!(level, _ => self.planes.total()),
            lump: dispatch!(level, _ => lumps::largest(&board)),
        }
    }
}

/// Where turns take the slice at `(row, col)`: to position `rows[row] ^ cols[col]`, counted row by row.
/// Two tables are enough because a quarter turn only swaps and flips address bits.
struct AddressMap {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl AddressMap {
    fn new(side: usize) -> Self {
        AddressMap { rows: vec![0; side], cols: vec![0; side] }
    }

    fn fill(&mut self, turns: impl Iterator<Item = u8>) {
        let side = self.rows.len();
        self.rows[0] = 0;
        for (pair, quarters) in turns.enumerate() {
            let (bit, turn) = (1 << pair, slice::QuarterTurns::new(quarters));
            let (row_bit, col_bit) = (bit * side, bit);
            let (from_row, from_col) = if turn.swaps { (col_bit, row_bit) } else { (row_bit, col_bit) };
            let flips = (usize::from(turn.flips_row) * row_bit) | (usize::from(turn.flips_col) * col_bit);
            for low in 0..bit {
                self.rows[low] ^= flips;
                self.rows[bit + low] = self.rows[low] ^ from_row;
                self.cols[bit + low] = self.cols[low] ^ from_col;
            }
        }
    }
}

/// Copies slices from their home addresses to some rows inside the ring.
#[inline(always)]
fn gather(icy: &[Slice], row_parts: &[usize], col_parts: &[usize], band: &mut [Slice]) {
    for (row, row_part) in band.chunks_exact_mut(col_parts.len() + 2).zip(row_parts) {
        for (slice, col_part) in row[1..].iter_mut().zip(col_parts) {
            *slice = icy[row_part ^ col_part];
        }
    }
}

/// Fills the ring around the laid-out slices. Beyond a region's edge lies the opposite edge of the next region,
/// which is one step away once the regions stand where the turns have put them.
#[inline(always)]
fn fill_ring<S: Simd>(simd: S, laid_out: &mut [Slice], side: usize, region_turns: &[u8]) {
    let there = RegionTurn::new(simd, std::array::from_fn(|pair| region_turns[pair]));
    let back = RegionTurn::new(simd, std::array::from_fn(|pair| (4 - region_turns[pair]) % 4));
    let stride = side + 2;
    for along in 1..=side {
        let [top, bottom, left, right] =
            [stride + along, side * stride + along, along * stride + 1, along * stride + side];
        let above = there.apply(laid_out[bottom].load(simd)).shift_elements_right::<1>(0);
        let below = there.apply(laid_out[top].load(simd)).shift_elements_left::<1>(0);
        let before = there.apply(laid_out[right].load(simd)) << 1;
        let after = there.apply(laid_out[left].load(simd)) >> 1;
        laid_out[top - stride].store(back.apply(above));
        laid_out[bottom + stride].store(back.apply(below));
        laid_out[left - 1].store(back.apply(before));
        laid_out[right + 1].store(back.apply(after));
    }
}

/// Some rows of slices at their home addresses.
struct Band<'a> {
    icy: &'a mut [Slice],
    digits: &'a mut [Slice],
    depth: usize,
    row_parts: &'a [usize],
    col_parts: &'a [usize],
}

impl Band<'_> {
    /// Which slices melt is hard to predict, so they are first listed without a branch, and then lowered.
    #[inline(always)]
    fn melt<S: Simd>(self, simd: S, laid_out: &[Slice]) -> bool {
        const BATCH: usize = 64;
        let (side, depth) = (self.col_parts.len(), self.depth);
        let (stride, shift) = (side + 2, side.ilog2());
        let (mut melting, mut melted) = ([(0, u16x16::splat(simd, 0)); BATCH], false);
        for first in (0..self.icy.len()).step_by(BATCH) {
            let mut listed = 0;
            for home in first..self.icy.len().min(first + BATCH) {
                let position = self.row_parts[home >> shift] ^ self.col_parts[home & (side - 1)];
                let around = &laid_out[position + 2 * (position >> shift) + 1..][..2 * stride + 1];
                let (up, down) = (around[0].load(simd), around[2 * stride].load(simd));
                let (left, right) = (around[stride - 1].load(simd), around[stride + 1].load(simd));
                let sheltered = (up & down & (left | right)) | (left & right & (up | down));
                let exposed = around[stride].load(simd) & !sheltered;
                melting[listed % BATCH] = (home, exposed);
                listed += usize::from(exposed.simd_eq(0).any_false());
            }
            melted |= listed > 0;
            for &(home, mut borrow) in &melting[..listed] {
                for digit in &mut self.digits[home * depth..][..depth] {
                    let lowered = digit.load(simd) ^ borrow;
                    digit.store(lowered);
                    borrow &= lowered;
                }
                // The planes hold the amount less one, so a borrow past the top is the last unit melting.
                let still_icy = self.icy[home].load(simd) ^ borrow;
                self.icy[home].store(still_icy);
            }
        }
        melted
    }
}
