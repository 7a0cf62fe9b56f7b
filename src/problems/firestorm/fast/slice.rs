//! One bit from each of 16 × 16 regions, and the ways to rearrange those bits.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::address::QuarterTurns;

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

/// Moves each region's bit to the next region in one direction, as the turns have arranged them, with 0 from outside.
///
/// Adding one to an address flips its bits up to the lowest that is clear, and at home those are still single bits.
pub(super) struct RegionStep<S: Simd> {
    /// For each pair, the regions whose step flips that pair's bit and all below.
    carries: [u16x16<S>; REGION_PAIRS],
    /// For each pair, all ones if that bit belongs to the row at home.
    is_row_at_home: [u16x16<S>; REGION_PAIRS],
}

impl<S: Simd> RegionStep<S> {
    #[inline(always)]
    pub fn new(simd: S, turns: [u8; REGION_PAIRS], is_vertical: bool, is_backward: bool) -> Self {
        let all_if = |condition: bool| u16x16::splat(simd, u16::MAX * u16::from(condition));
        let mut carrying = all_if(true);
        let mut step = RegionStep { carries: [carrying; REGION_PAIRS], is_row_at_home: [carrying; REGION_PAIRS] };
        for (pair, quarters) in turns.into_iter().enumerate() {
            let turn = QuarterTurns::new(quarters);
            let is_row = all_if(is_vertical != turn.swaps);
            let is_flipped = if is_vertical { turn.flips_row } else { turn.flips_col };
            let set_at_home = high_rows(simd, pair) & is_row | !is_row & !LOW_COLUMNS[pair];
            let carries_on = set_at_home ^ all_if(is_flipped != is_backward);
            step.carries[pair] = carrying & !carries_on;
            step.is_row_at_home[pair] = is_row;
            carrying &= carries_on;
        }
        step
    }

    #[inline(always)]
    pub fn apply(&self, bits: u16x16<S>) -> u16x16<S> {
        let mut moved = u16x16::splat(bits.simd, 0);
        for pair in (0..REGION_PAIRS).rev() {
            moved |= bits & self.carries[pair];
            let (low, shift) = (LOW_COLUMNS[pair], 1 << pair);
            let along_columns = (moved & low) << shift | (moved >> shift) & low;
            let is_row = self.is_row_at_home[pair];
            moved = flip_rows(moved, 1 << pair) & is_row | along_columns & !is_row;
        }
        moved
    }
}

/// All ones in the rows whose bit in this pair is 1.
#[inline(always)]
fn high_rows<S: Simd>(simd: S, pair: usize) -> u16x16<S> {
    u16x16::from_fn(simd, |row| if row >> pair & 1 == 1 { u16::MAX } else { 0 })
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
            whole.swaps[pair] = high_rows(simd, pair) & (LOW_COLUMNS[pair] * u16::from(turn.swaps));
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
    // Spelled out, so that each step's distance and mask are constants.
    swap_bits(rows, 0);
    swap_bits(rows, 1);
    swap_bits(rows, 2);
    swap_bits(rows, 3);
}

#[inline(always)]
fn swap_bits<S: Simd>(rows: &mut [u16x16<S>; REGIONS], pair: usize) {
    let distance = 1 << pair;
    for index in 0..REGIONS / 2 {
        let low = index + (index & !(distance - 1));
        let differences = (rows[low] >> distance as u32 ^ rows[low + distance]) & LOW_COLUMNS[pair];
        rows[low + distance] ^= differences;
        rows[low] ^= differences << distance as u32;
    }
}

/// Element `e` of `rows[r]` swaps with element `r` of `rows[e]`.
#[inline(always)]
pub(super) fn transpose_elements<S: Simd>(mut rows: [u16x16<S>; REGIONS]) -> [u16x16<S>; REGIONS] {
    for _ in 0..REGION_PAIRS {
        let before = rows;
        for index in 0..REGIONS / 2 {
            (rows[2 * index], rows[2 * index + 1]) = before[index].interleave(before[index + REGIONS / 2]);
        }
    }
    rows
}
