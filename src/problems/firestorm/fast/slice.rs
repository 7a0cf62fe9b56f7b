//! One bit from each of 16 × 16 regions, and the ways to rearrange those bits.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

/// How many address pairs choose a region.
pub(super) const REGION_PAIRS: usize = 4;
/// Regions along one side of the board.
pub(super) const REGIONS: usize = 1 << REGION_PAIRS;

/// For each pair, the columns whose bit in that pair is 0.
const LOW_COLUMNS: [u16; REGION_PAIRS] = [0x5555, 0x3333, 0x0f0f, 0x00ff];

/// A 16 × 16 bit matrix: a word for each row of regions, a bit for each column.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Slice(pub [u16; REGIONS]);

impl Slice {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bits: u16x16<S>) {
        bits.store_array(&mut self.0);
    }
}

/// Some quarter turns of one address pair: first the row and column bits swap, then they flip.
#[derive(Clone, Copy)]
pub(super) struct QuarterTurns {
    pub swaps: bool,
    pub flips_row: bool,
    pub flips_col: bool,
}

impl QuarterTurns {
    /// One quarter clockwise takes `(row, col)` to `(col, !row)`.
    #[inline(always)]
    pub fn new(quarters: u8) -> Self {
        QuarterTurns { swaps: quarters & 1 == 1, flips_row: quarters & 2 == 2, flips_col: (quarters + 1) & 2 == 2 }
    }
}

/// Turns of all four region pairs, as masks. A step that does not apply has an empty mask, so nothing branches.
pub(super) struct RegionTurn<S: Simd> {
    swaps: [u16x16<S>; REGION_PAIRS],
    col_flips: [u16x16<S>; REGION_PAIRS],
    row_flips: u8,
}

impl<S: Simd> RegionTurn<S> {
    #[inline(always)]
    pub fn new(simd: S, turns: [u8; REGION_PAIRS]) -> Self {
        let none = u16x16::splat(simd, 0);
        let mut whole = RegionTurn { swaps: [none; REGION_PAIRS], col_flips: [none; REGION_PAIRS], row_flips: 0 };
        for (pair, quarters) in turns.into_iter().enumerate() {
            let turn = QuarterTurns::new(quarters);
            let high_rows = u16x16::from_fn(simd, |row| if row >> pair & 1 == 1 { u16::MAX } else { 0 });
            whole.swaps[pair] = high_rows & (LOW_COLUMNS[pair] * u16::from(turn.swaps));
            whole.col_flips[pair] = u16x16::splat(simd, LOW_COLUMNS[pair] * u16::from(turn.flips_col));
            whole.row_flips |= u8::from(turn.flips_row) << pair;
        }
        whole
    }

    #[inline(always)]
    pub fn apply(&self, mut bits: u16x16<S>) -> u16x16<S> {
        for pair in 0..REGION_PAIRS {
            let distance = 1u8 << pair;
            let shift = u32::from(distance);
            let differences = (bits ^ flip_rows(bits, distance) >> shift) & self.swaps[pair];
            bits ^= differences ^ flip_rows(differences, distance) << shift;
            let differences = (bits ^ bits >> shift) & self.col_flips[pair];
            bits ^= differences ^ differences << shift;
        }
        flip_rows(bits, self.row_flips)
    }
}

/// Moves each row to `row ^ flips`.
#[inline(always)]
fn flip_rows<S: Simd>(bits: u16x16<S>, flips: u8) -> u16x16<S> {
    let simd = bits.simd;
    let (low, high) = bits.split();
    let halves = if flips & 8 == 0 { bits } else { high.combine(low) };
    halves.swizzle_dyn_within_blocks(u8x32::from_fn(simd, |byte| byte as u8 & 15) ^ (flips << 1 & 15))
}

/// Transposes sixteen bit matrices at once: in each element, bit `b` of `rows[r]` swaps with bit `r` of `rows[b]`.
#[inline(always)]
pub(super) fn transpose<S: Simd>(rows: &mut [u16x16<S>; REGIONS]) {
    for (pair, columns) in LOW_COLUMNS.into_iter().enumerate() {
        let distance = 1 << pair;
        for index in 0..REGIONS / 2 {
            let low = index + (index & !(distance - 1));
            let differences = (rows[low] >> distance as u32 ^ rows[low + distance]) & columns;
            rows[low + distance] ^= differences;
            rows[low] ^= differences << distance as u32;
        }
    }
}
