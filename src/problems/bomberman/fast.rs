//! Bomberman in two passes, whatever the second.
//!
//! A blast on a full board leaves the cells that no bomb touches. Three such blasts leave the same
//! board as one, so every odd second past the first is one blast or two from the start.
//! Rows are bit sets, which makes a blast a few shifts and ORs for each word.

use super::Input;
use crate::compute::{Options, dispatch, parallel};
use crate::grid::BitGrid;

pub(super) fn solve(input: Input, options: &Options) -> BitGrid {
    let mut bombs = input.bombs;
    match (input.seconds, input.seconds % 4) {
        (0 | 1, _) => {}
        (_, 3) => blast(&mut bombs, options),
        (_, 1) => (0..2).for_each(|_| blast(&mut bombs, options)),
        _ => {
            let (stride, last_word) = (bombs.stride(), last_word_mask(&bombs));
            for row in bombs.words_mut().chunks_exact_mut(stride) {
                row.fill(u64::MAX);
                row[stride - 1] = last_word;
            }
        }
    }
    bombs
}

/// The bits of a row's last word that are on the board.
fn last_word_mask(bombs: &BitGrid) -> u64 {
    u64::MAX >> (64 * bombs.stride() - bombs.size().1)
}

/// Fills the board, and sets off the bombs that it held before.
pub(super) fn blast(bombs: &mut BitGrid, options: &Options) {
    let (rows, stride, last_word) = (bombs.size().0, bombs.stride(), last_word_mask(bombs));
    let band_rows = options.band_rows(8 * stride);
    // Bands change in place, so each takes a copy of the rows that border on it.
    let row_or_empty = |row: usize| if row < rows { bombs.row(row).to_vec() } else { vec![0; stride] };
    let borders: Vec<_> = (0..rows)
        .step_by(band_rows)
        .map(|top| (row_or_empty(top.wrapping_sub(1)), row_or_empty(top + band_rows)))
        .collect();
    let threads = options.threads_for((rows * stride) as u64);
    parallel::each(threads, bombs.words_mut().chunks_mut(band_rows * stride).zip(borders), |(band, (above, below))| {
        dispatch!(options.level, _ => blast_band(band, &above, &below, last_word));
    });
}

#[inline(always)]
fn blast_band(mut band: &mut [u64], above_band: &[u64], below_band: &[u64], last_word: u64) {
    let stride = above_band.len();
    // The old row and the one above it, each between two empty words.
    let (mut above, mut old) = ([&[0], above_band, &[0]].concat(), vec![0; stride + 2]);
    while let Some((row, rest)) = band.split_at_mut_checked(stride) {
        old[1..=stride].copy_from_slice(row);
        let below = rest.get(..stride).unwrap_or(below_band);
        let (up, left, middle, right) =
            (&above[1..][..stride], &old[..stride], &old[1..][..stride], &old[2..][..stride]);
        for at in 0..stride {
            let sideways = middle[at] << 1 | left[at] >> 63 | middle[at] >> 1 | right[at] << 63;
            row[at] = !(middle[at] | sideways | up[at] | below[at]);
        }
        row[stride - 1] &= last_word;
        std::mem::swap(&mut above, &mut old);
        band = rest;
    }
}
