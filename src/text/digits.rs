//! Vector kernels that turn one row into text.
//!
//! Text is laid down from the end of a buffer towards its start. A number is then a fixed-size store
//! whose leading zeros the next one overwrites, so there is no branch on its length.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, mask8x64, u8x64, u16x16, u32x8, u64x4};

use super::symbols::Symbols;

/// The most bytes that one number takes, with its sign and separator.
pub(super) const NUMBER_BYTES: usize = 12;
const BATCH: usize = 64;

/// Writes each value and a separator so that they end where `buffer` ends. Returns where they start.
/// The buffer needs [`NUMBER_BYTES`] for each value.
#[inline(always)]
pub(super) fn numbers<S: Simd>(simd: S, values: &[u32], separator: u8, negated: bool, buffer: &mut [u8]) -> usize {
    let (mut start, mut padded) = (buffer.len(), [0; BATCH]);
    let mut spelled = Spelled { heads: [0; BATCH], tails: [0; BATCH], lengths: [0; BATCH] };
    for batch in values.rchunks(BATCH) {
        let whole = batch.try_into().unwrap_or_else(|_| {
            padded[..batch.len()].copy_from_slice(batch);
            &padded
        });
        let any = whole.iter().fold(0, |any, value| any | value);
        if any < 8 && (!negated || any == 0) {
            start -= 2 * batch.len();
            for (pair, &value) in buffer[start..].as_chunks_mut().0.iter_mut().zip(batch) {
                *pair = (u16::from(separator) << 8 | u16::from(b'0') | value as u16).to_le_bytes();
            }
            continue;
        }
        spelled.fill(simd, whole, separator);
        for index in (0..batch.len().min(BATCH)).rev() {
            let (head, tail) = buffer[start - NUMBER_BYTES..start].split_at_mut(4);
            head.copy_from_slice(&spelled.heads[index].to_le_bytes());
            tail.copy_from_slice(&spelled.tails[index].to_le_bytes());
            start -= spelled.lengths[index] as usize;
            if negated && whole[index] > 0 {
                start -= 1;
                buffer[start] = b'-';
            }
        }
    }
    start
}

/// For each value, eleven digits and a separator as a head of four bytes and a tail of eight, and how many to keep.
struct Spelled {
    heads: [u32; BATCH],
    tails: [u64; BATCH],
    lengths: [u32; BATCH],
}

impl Spelled {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, values: &[u32; BATCH], separator: u8) {
        let (zeros, ending) = (u32::from_le_bytes(*b"0000"), u32::from_le_bytes([b'0', b'0', b'0', separator]));
        for (vector, values) in values.as_chunks::<8>().0.iter().enumerate() {
            let at = 8 * vector;
            let thousands = u32x8::from_fn(simd, |lane| values[lane] / 1000);
            let high = u32x8::from_fn(simd, |lane| values[lane] / 10_000_000);
            // The parts are below 10,000, so 16 bits of each product are enough.
            let narrow = |wide: u32x8<S>| wide.bitcast::<u16x16<S>>();
            let middle = (narrow(thousands) - narrow(high) * 10_000).bitcast::<u32x8<S>>() & 0xffff;
            let low =
                (narrow(u32x8::load_array_ref(simd, values)) - narrow(thousands) * 1000).bitcast::<u32x8<S>>() & 0xffff;

            (four_digits(high) | zeros).store_slice(&mut self.heads[at..at + 8]);
            // Dropping the leading zero of the last three digits makes room for the separator.

            let (first, second) = (four_digits(middle) | zeros).interleave(four_digits(low) >> 8 | ending);
            first.bitcast::<u64x4<S>>().store_slice(&mut self.tails[at..at + 4]);
            second.bitcast::<u64x4<S>>().store_slice(&mut self.tails[at + 4..at + 8]);

            let (is_short, is_medium) = (thousands.simd_eq(0), high.simd_eq(0));
            let leading: i32x8<S> = is_short.select(low, is_medium.select(middle, high)).bitcast();
            // A true comparison is -1.
            let mut length = (is_short.to_vector() & -3) + (is_medium.to_vector() & -4) + 9;
            for most in [9, 99, 999] {
                length -= leading.simd_gt(most).to_vector();
            }
            length.bitcast::<u32x8<S>>().store_slice(&mut self.lengths[at..at + 8]);
        }
    }
}

/// The four decimal digits of each value below 10,000, one to a byte, first digit lowest.
#[inline(always)]
fn four_digits<S: Simd>(values: u32x8<S>) -> u32x8<S> {
    let simd = values.simd;
    // Dividing by multiplying: 5243 / 2¹⁹ stands for 1/100 below 10,000, and 103 / 2¹⁰ for 1/10 below 100.
    let factor: i16x16<S> = u32x8::splat(simd, 5243).bitcast();
    let hundreds = values.bitcast::<i16x16<S>>().pairwise_dot_product(factor).bitcast::<u32x8<S>>() >> 19;
    let rest: u32x8<S> = (values.bitcast::<u16x16<S>>() - hundreds.bitcast::<u16x16<S>>() * 100).bitcast();
    let pairs: u16x16<S> = (hundreds | rest << 16).bitcast();
    let tens = (pairs * 103) >> 10;
    (tens | (pairs - tens * 10) << 8).bitcast()
}

/// Spells a row of bits, one symbol for each byte of `cells`.
#[inline(always)]
pub(super) fn symbols<S: Simd>(simd: S, words: &[u64], symbols: Symbols, cells: &mut [u8]) {
    let (set, unset) = (u8x64::splat(simd, symbols.set), u8x64::splat(simd, symbols.unset));
    let (blocks, rest) = cells.as_chunks_mut::<64>();
    for (block, &word) in blocks.iter_mut().zip(words) {
        mask8x64::from_bitmask(simd, word).select(set, unset).store_slice(block);
    }
    if let Some(&word) = words.get(blocks.len()) {
        rest.copy_from_slice(&mask8x64::from_bitmask(simd, word).select(set, unset).as_slice()[..rest.len()]);
    }
}
