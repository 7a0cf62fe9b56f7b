//! The ice as bit planes of slices, and the ways there and back.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::slice::{REGIONS, RegionTurn, Slice, transpose};
use crate::compute::{Options, defaults, dispatch, parallel};
use crate::grid::{BitGrid, Grid};

/// Every amount, at its home address.
pub(super) struct Planes {
    /// The cells along one side of a region. A board smaller than 16 × 16 leaves some regions empty.
    pub side: usize,
    /// The number of bit planes.
    pub depth: usize,
    /// Which cells have ice.
    pub icy: Vec<Slice>,
    /// For each slice of `icy`, the `depth` binary digits of the amounts less one, lowest first.
    digits: Vec<Slice>,
}

impl Planes {
    pub fn new(ice: &Grid<u16>, options: &Options) -> Self {
        let side = ice.rows().div_ceil(REGIONS);
        let threads = options.threads_for(ice.values().len() as u64);
        let pieces = ice.values().chunks(options.band_bytes);
        let used_bits = parallel::map(threads, pieces, |amounts| dispatch!(options.level, _ => used_bits(amounts)));
        let depth = used_bits.into_iter().fold(1, |all, bits| all | bits).ilog2() as usize + 1;
        let mut planes = Planes { side, depth, icy: defaults(side * side), digits: defaults(side * side * depth) };
        parallel::each(threads, planes.bands_mut(1).enumerate(), |(row, (icy, digits))| {
            dispatch!(options.level, simd => slice_row(simd, ice, row, icy, digits));
        });
        planes
    }

    /// The icy slices and their digits, `rows` rows at a time.
    pub fn bands_mut(&mut self, rows: usize) -> impl Iterator<Item = (&mut [Slice], &mut [Slice])> + Send {
        self.icy.chunks_mut(rows * self.side).zip(self.digits.chunks_mut(rows * self.side * self.depth))
    }

    #[inline(always)]
    pub fn total(&self) -> u64 {
        let mut total = 0;
        for (icy, digits) in self.icy.iter().zip(self.digits.chunks_exact(self.depth)) {
            total += common_bits(icy, icy);
            for (plane, digit) in digits.iter().enumerate() {
                total += common_bits(icy, digit) << plane;
            }
        }
        total
    }
}

#[inline(always)]
fn used_bits(amounts: &[u16]) -> u16 {
    amounts.iter().fold(0, |bits, amount| bits | amount.saturating_sub(1))
}

#[inline(always)]
fn common_bits(a: &Slice, b: &Slice) -> u64 {
    let word = |rows: &[u16; 4]| rows.iter().rfold(0, |word, &row| word << 16 | u64::from(row));
    a.0.as_chunks().0.iter().zip(b.0.as_chunks().0).map(|(a, b)| u64::from((word(a) & word(b)).count_ones())).sum()
}

/// Fills one row of slices from that row of every region.
#[inline(always)]
fn slice_row<S: Simd>(simd: S, ice: &Grid<u16>, row: usize, icy: &mut [Slice], digits: &mut [Slice]) {
    let (side, depth) = (icy.len(), digits.len() / icy.len());
    let width = side.min(16);
    for region_row in 0..ice.rows() / side {
        let amounts = ice.row(region_row * side + row);
        for left in (0..side).step_by(16) {
            let mut planes = [u16x16::splat(simd, 0); REGIONS];
            let mut has_ice = u16x16::splat(simd, 0);
            for (region_col, region) in amounts.chunks_exact(side).enumerate().take(REGIONS) {
                let mut padded = [0; 16];
                let run = region[left..].first_chunk().unwrap_or_else(|| {
                    padded[..width].copy_from_slice(region);
                    &padded
                });
                let run = u16x16::load_array_ref(simd, run);
                has_ice |= run.min(1) << region_col as u32;
                planes[region_col] = run.saturating_sub(1);
            }
            transpose(&mut planes);
            let targets = icy[left..][..width].iter_mut().zip(digits[left * depth..].chunks_exact_mut(depth));
            for (col, (icy, digits)) in targets.enumerate() {
                icy.0[region_row % REGIONS] = has_ice[col % 16];
                for (digit, plane) in digits.iter_mut().zip(&planes) {
                    digit.0[region_row % REGIONS] = plane[col % 16];
                }
            }
        }
    }
}

/// The icy cells in ordinary rows, from slices laid out inside their ring.
#[inline(always)]
pub(super) fn to_rows<S: Simd>(simd: S, laid_out: &[Slice], side: usize, region_turns: &[u8]) -> BitGrid {
    let turn = RegionTurn::new(simd, std::array::from_fn(|pair| region_turns[pair]));
    let mut board = BitGrid::empty(REGIONS * side, REGIONS * side);
    let stride = board.stride();
    let words = board.words_mut();
    for row in 0..side {
        for (run, slices) in laid_out[(row + 1) * (side + 2) + 1..][..side].chunks(16).enumerate() {
            let mut regions = [u16x16::splat(simd, 0); REGIONS];
            for (region, slice) in regions.iter_mut().zip(slices) {
                *region = turn.apply(slice.load(simd));
            }
            transpose(&mut regions);
            for (region_col, bits) in regions.iter().enumerate() {
                let col = region_col * side + run * 16;
                for (region_row, &bits) in bits.iter().enumerate() {
                    words[(region_row * side + row) * stride + col / 64] |= u64::from(bits) << (col % 64);
                }
            }
        }
    }
    board
}
