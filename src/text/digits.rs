//! Vector kernels that turn one row into text.
//!
//! Text is laid down from the end of a buffer towards its start. A number is then a fixed-size store
//! whose leading zeros the next one overwrites, so there is no branch on its length.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, mask8x64, u8x64, u16x16, u32x8};

use super::Symbols;

/// The most bytes that one number takes, with its sign and separator.
pub(super) const NUMBER_BYTES: usize = 12;
const BATCH: usize = 64;

/// Writes each value and a separator so that they end where `buffer` ends. Returns where they start.
/// The buffer needs [`NUMBER_BYTES`] for each value.
#[inline(always)]
pub(super) fn numbers<S: Simd>(simd: S, values: &[u32], separator: u8, negated: bool, buffer: &mut [u8]) -> usize {
    let mut start = buffer.len();
    for batch in values.rchunks(BATCH) {
        let mut padded = [0; BATCH];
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
        let spelled = spell(simd, whole, separator);
        for index in (0..batch.len().min(BATCH)).rev() {
            let record = &mut buffer[start - NUMBER_BYTES..start];
            for (bytes, group) in record.as_chunks_mut().0.iter_mut().zip(&spelled.groups) {
                *bytes = group[index].to_le_bytes();
            }
            start -= spelled.lengths[index] as usize;
            if negated && whole[index] > 0 {
                start -= 1;
                buffer[start] = b'-';
            }
        }
    }
    start
}

/// Eleven digits and a separator for each value, in three groups of four bytes, and how many of them to keep.
struct Spelled {
    groups: [[u32; BATCH]; 3],
    lengths: [u32; BATCH],
}

#[inline(always)]
fn spell<S: Simd>(simd: S, values: &[u32; BATCH], separator: u8) -> Spelled {
    let mut spelled = Spelled { groups: [[0; BATCH]; 3], lengths: [0; BATCH] };
    let [high, middle, low] = &mut spelled.groups;
    for (index, value) in values.iter().enumerate() {
        let thousands = value / 1000;
        high[index] = thousands / 10_000;
        middle[index] = thousands - high[index] * 10_000;
        // The spare last digit becomes the separator.
        low[index] = (value - thousands * 1000) * 10;
    }
    let zeros = u32::from_le_bytes(*b"0000");
    let endings = [zeros, zeros, u32::from_le_bytes([b'0', b'0', b'0', separator])];
    for at in (0..BATCH).step_by(8) {
        for (group, ending) in spelled.groups.iter_mut().zip(endings) {
            (four_digits(u32x8::from_slice(simd, &group[at..at + 8])) | ending).store_slice(&mut group[at..at + 8]);
        }
        let capped: i32x8<S> = u32x8::from_slice(simd, &values[at..at + 8]).min(i32::MAX as u32).bitcast();
        let mut length = i32x8::splat(simd, 2);
        for power in 1..10 {
            length -= capped.simd_gt(10i32.pow(power) - 1).to_vector();
        }
        length.bitcast::<u32x8<S>>().store_slice(&mut spelled.lengths[at..at + 8]);
    }
    spelled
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
