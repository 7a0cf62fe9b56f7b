//! Reading a clean board at memory speed: find the rows, then scan bands of them in parallel.
//!
//! Everything here either returns just what the careful reader would, or gives up with `None`.

use std::ops::RangeInclusive;

use super::scan::{self, NumberScanner};
use super::symbols::Symbols;
use super::words::{Cursor, line_end};
use crate::compute::{Options, Stage, dispatch, parallel, zeroed};
use crate::grid::{BitGrid, Grid};

/// Reads a board of numbers separated by spaces. Returns it and where its last row ends.
pub(super) fn numbers<T: Copy + Default + Send + TryFrom<u32>>(
    start: Cursor<'_>,
    (rows, cols): (usize, usize),
    range: RangeInclusive<i128>,
    options: &Options,
) -> Option<(Grid<T>, usize)> {
    let (low, high) = range.into_inner();
    let most = u32::try_from(high - low).ok().filter(|&most| (low == 0 || high == 0) && T::try_from(most).is_ok())?;
    let cells = rows.checked_mul(cols).filter(|&cells| cells > 0 && cells <= start.rest().len().div_ceil(2))?;
    let threads = options.threads_for(2 * cells as u64);
    let ends = row_ends(start, rows, threads, options)?;
    let mut values = zeroed(cells);
    let band_rows = options.band_rows(start.rest().len() / rows);
    let clean = parallel::all(threads, values.chunks_mut(band_rows * cols).enumerate(), |(band, values)| {
        options.progress(Stage::Reading, band * band_rows, rows);
        let mut scanner = NumberScanner::new(low < 0, most);
        values.chunks_mut(cols).zip(band * band_rows..).all(|(values, row)| {
            let from = row.checked_sub(1).map_or(start.at, |above| ends[above] + 1);
            let to = ends[row] - usize::from(start.text[from..ends[row]].ends_with(b"\r"));
            scanner.scan_row(options.level, &start.text[from..to], values)
        })
    });
    let end = start.text[..ends[rows - 1]].trim_ascii_end().len();
    clean.then(|| (Grid::from_values(rows, cols, values), end))
}

/// Where each of the next `rows` lines ends.
fn row_ends(start: Cursor<'_>, rows: usize, threads: usize, options: &Options) -> Option<Vec<usize>> {
    let piece_len = 4 * options.band_bytes;
    let pieces = parallel::map(threads, start.rest().chunks(piece_len).enumerate(), |(index, piece)| {
        let offset = start.at + index * piece_len;
        memchr::memchr_iter(b'\n', piece).take(rows).map(|at| offset + at).collect::<Vec<_>>()
    });
    let ends: Vec<_> = pieces.into_iter().flatten().chain([start.text.len()]).take(rows).collect();
    (ends.len() == rows).then_some(ends)
}

/// Reads a board of symbols whose lines all end like the first. Returns it and where its last row ends.
pub(super) fn symbols(
    start: Cursor<'_>,
    (rows, cols): (usize, usize),
    symbols: Symbols,
    options: &Options,
) -> Option<(BitGrid, usize)> {
    let text = start.rest();
    let after_first = text.get(cols..)?;
    let gap = &after_first[..after_first.iter().take_while(|byte| b" \r\n".contains(byte)).count()];
    let pitch = cols + gap.len();
    let len = rows.checked_sub(1)?.checked_mul(pitch)? + cols;
    let rows_are_lines = rows == 1 || line_end(gap, 0) < gap.len();
    if !rows_are_lines || !text.get(len..line_end(text, len.min(text.len())))?.trim_ascii().is_empty() {
        return None;
    }
    let mut board = BitGrid::empty(rows, cols);
    let (stride, band_rows) = (board.stride(), options.band_rows(pitch / 8));
    let bands = board.words_mut().chunks_mut(band_rows * stride).enumerate();
    let clean = parallel::all(options.threads_for(len as u64 / 8), bands, |(band, words)| {
        options.progress(Stage::Reading, band * band_rows, rows);
        words.chunks_mut(stride).zip(band * band_rows..).all(|(words, row)| {
            let (cells, after) = text[row * pitch..].split_at(cols);
            dispatch!(options.level, simd => scan::pack_symbols(simd, cells, symbols, words))
                && (row + 1 == rows || after.starts_with(gap))
        })
    });
    clean.then_some((board, start.at + len))
}
