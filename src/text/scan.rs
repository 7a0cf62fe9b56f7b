//! Vector kernels that check and convert one row of text.
//!
//! Numbers take two passes. The first classifies 64 bytes at a time and copies the last few bytes of each number
//! into arrays, in groups of four. The second converts those arrays with no branch on a number's length.

use fearless_simd::prelude::*;
use fearless_simd::{Level, i8x32, i16x16, mask8x64, u8x64, u16x16, u32x8};

use super::symbols::Symbols;
use crate::compute::dispatch;

const BLOCK: usize = 64;
/// Bytes before a block that a number ending inside it may need.
const LOOKBACK: usize = 16;
/// Numbers are converted once this many have been gathered.
const BATCH: usize = 256;
/// Room for a batch, the block that completes it, and the spare entries that unrolled loops write.
const ROOM: usize = BATCH + BLOCK;

/// Takes a batch of numbers, and the position of its first in the row.
type Store<'a> = &'a mut dyn FnMut(usize, &[u32]);

/// Reads rows of numbers that are all at least 0, or all at most 0.
pub(super) struct NumberScanner {
    negative: bool,
    most: u32,
    /// How many groups of four bytes the longest number so far has needed.
    width: usize,
    groups: [[u32; ROOM]; 3],
}

impl NumberScanner {
    pub fn new(negative: bool, most: u32) -> Self {
        NumberScanner { negative, most, width: 1, groups: [[0; ROOM]; 3] }
    }

    /// Fills `values` with the magnitudes of the numbers in `row`. False unless the row is clean, has just
    /// that many numbers and stays within the limit.
    pub fn scan_row<T: Default + TryFrom<u32>>(&mut self, level: Level, row: &[u8], values: &mut [T]) -> bool {
        // Masking tells the compiler what the limit has made sure of: that each number fits.
        let mask = u32::MAX >> (32 - 8 * size_of::<T>().clamp(1, 4));
        let len = values.len();
        let mut store = |first: usize, batch: &[u32]| {
            let pairs = values.get_mut(first..).unwrap_or_default().iter_mut().zip(batch);
            pairs.for_each(|(value, found)| *value = T::try_from(found & mask).unwrap_or_default());
        };
        self.scan_widening(level, row, &mut store) == Some(len)
    }

    fn scan_widening(&mut self, level: Level, row: &[u8], store: Store<'_>) -> Option<usize> {
        loop {
            let found = match self.width {
                1 => dispatch!(level, simd => self.scan::<_, 1>(simd, row, store)),
                2 => dispatch!(level, simd => self.scan::<_, 2>(simd, row, store)),
                _ => dispatch!(level, simd => self.scan::<_, 3>(simd, row, store)),
            };
            if found.is_some() || self.width == 3 {
                return found;
            }
            self.width += 1;
        }
    }

    /// Returns how many numbers the row has, if it is clean and none needs more than `WIDTH` groups.
    #[inline(always)]
    fn scan<S: Simd, const WIDTH: usize>(&mut self, simd: S, row: &[u8], store: Store<'_>) -> Option<usize> {
        let (mut grammar, mut gathered, mut stored) = (Grammar::default(), 0, 0);
        let negative = self.negative;
        // Going one byte past the row shows the end of its last number.
        for block in 0..row.len() / BLOCK + 1 {
            let start = block * BLOCK;
            let padded;
            let window = match row.get(start.wrapping_sub(LOOKBACK)..).and_then(<[u8]>::first_chunk) {
                Some(window) => window,
                None => {
                    padded = padded_window(row, start);
                    &padded
                }
            };
            let ends = grammar.number_ends(simd, u8x64::from_slice(simd, &window[LOOKBACK..]), negative);
            gathered = self.gather::<WIDTH>(window, ends, gathered);
            if gathered >= BATCH || start + BLOCK > row.len() {
                store(stored, self.convert::<S, WIDTH>(simd, gathered)?);
                (stored, gathered) = (stored + gathered, 0);
            }
        }
        (grammar.faults == 0).then_some(stored)
    }

    /// Copies the bytes before each set bit of `ends` to the groups, last group first. Returns the new count.
    #[inline(always)]
    fn gather<const WIDTH: usize>(&mut self, window: &[u8; LOOKBACK + BLOCK], mut ends: u64, gathered: usize) -> usize {
        // A fixed number of copies a round keeps the loop's branch predictable.
        let round = if WIDTH == 3 { 6 } else { 8 };
        let total = gathered + ends.count_ones() as usize;
        let mut next = gathered;
        while next < total {
            let first = next.min(ROOM - round);
            for slot in first..first + round {
                let end = LOOKBACK + ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                for group in 0..WIDTH {
                    let bytes = window[end - 4 * (group + 1)..].first_chunk().copied().unwrap_or_default();
                    self.groups[group][slot] = u32::from_le_bytes(bytes);
                }
            }
            next += round;
        }
        total
    }

    /// The values of the first `len` numbers that were gathered, if all are within the limit.
    #[inline(always)]
    fn convert<S: Simd, const WIDTH: usize>(&mut self, simd: S, len: usize) -> Option<&[u32]> {
        let zero = u32x8::splat(simd, 0);
        self.groups[0][len..][..8].fill(0);
        let (mut largest, mut unfit) = (zero, zero);
        for at in (0..len.min(ROOM - 8).div_ceil(8)).map(|vector| 8 * vector) {
            // All ones while the number reaches back beyond the groups seen so far.
            let (mut value, mut unfinished) = (zero, !zero);
            for (group, scale) in self.groups[..WIDTH].iter().zip([1, 10_000, 100_000_000]) {
                let (part, all_digits) =
                    trailing_digits(simd, u32x8::from_slice(simd, &group[at..at + 8]) & unfinished);
                if scale == 100_000_000 {
                    // Anything more could wrap past 2³².
                    unfit |= part.saturating_sub(41);
                }
                value += part * scale;
                unfinished = all_digits;
            }
            unfit |= unfinished;
            largest = largest.max(value);
            value.store_slice(&mut self.groups[0][at..at + 8]);
        }
        (largest.reduce_max() <= self.most && unfit.reduce_max() == 0).then(|| &self.groups[0][..len])
    }
}

/// The value of the digits that end each group of four bytes, and all ones where all four are digits.
#[inline(always)]
fn trailing_digits<S: Simd>(simd: S, bytes: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    let zero = u32x8::splat(simd, 0);

    let is_other = bytes.bitcast::<i8x32<S>>().simd_lt(b'0' as i8).to_vector();
    let mut outside: u32x8<S> = is_other.bitcast();
    outside |= outside >> 8;
    outside |= outside >> 16;
    let digits: u16x16<S> = (bytes & 0x0f0f_0f0f & !outside).bitcast();
    let pairs: i16x16<S> = ((digits * (10 << 8 | 1)) >> 8).bitcast();
    let weights: i16x16<S> = u32x8::splat(simd, 1 << 16 | 100).bitcast();
    (pairs.pairwise_dot_product(weights).bitcast(), outside.simd_eq(zero).to_vector().bitcast())
}

/// The window for the block at `start` of a row, with spaces for whatever lies outside the row.
fn padded_window(row: &[u8], start: usize) -> [u8; LOOKBACK + BLOCK] {
    let mut window = [b' '; LOOKBACK + BLOCK];
    let inside = &row[start.saturating_sub(LOOKBACK)..row.len().min(start + BLOCK)];
    window[LOOKBACK.saturating_sub(start)..][..inside.len()].copy_from_slice(inside);
    window
}

/// Checks the spelling of a row, block by block. Each field but `faults` is about the previous block's last byte.
#[derive(Default)]
struct Grammar {
    was_digit: u64,
    was_minus: u64,
    was_unsigned_start: u64,
    faults: u64,
}

impl Grammar {
    /// One bit for each byte of the block that follows a number's last digit.
    #[inline(always)]
    fn number_ends<S: Simd>(&mut self, simd: S, block: u8x64<S>, negative: bool) -> u64 {
        let digit = (block - b'0').simd_le(u8x64::splat(simd, 9)).to_bitmask();
        let mut known = digit | block.simd_eq(b' ').to_bitmask();
        let after_digit = shift_in(digit, &mut self.was_digit);
        if negative {
            let minus = block.simd_eq(b'-').to_bitmask();
            let after_minus = shift_in(minus, &mut self.was_minus);
            known |= minus;
            self.faults |= minus & after_digit | after_minus & !digit;
            // The only number without a sign is a lone 0.
            let unsigned_start = digit & !after_digit & !after_minus;
            self.faults |= unsigned_start & !block.simd_eq(b'0').to_bitmask();
            self.faults |= shift_in(unsigned_start, &mut self.was_unsigned_start) & digit;
        }
        self.faults |= !known;
        after_digit & !digit
    }
}

#[inline(always)]
fn shift_in(bits: u64, carry: &mut u64) -> u64 {
    bits << 1 | std::mem::replace(carry, bits >> 63)
}

/// Packs a row of symbols into bits. False if it holds any other byte.
#[inline(always)]
pub(super) fn pack_symbols<S: Simd>(simd: S, cells: &[u8], symbols: Symbols, words: &mut [u64]) -> bool {
    let (blocks, rest) = cells.as_chunks::<BLOCK>();
    let mut last = [symbols.unset; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    let mut known = mask8x64::splat(simd, true);
    for (index, word) in words.iter_mut().enumerate() {
        let block = u8x64::from_slice(simd, blocks.get(index).unwrap_or(&last));
        let set = block.simd_eq(symbols.set);
        known &= set | block.simd_eq(symbols.unset);
        *word = set.to_bitmask();
    }
    known.all_true()
}
