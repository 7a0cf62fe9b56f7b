//! Bombardment as two one-dimensional problems, solved in place in 32 bits.
//!
//! If `sum[i]` adds up `x[i - M + 1..=i]`, then `x[i] = sum[i] - sum[i - 1] + x[i - M]`. Doing that down the
//! columns and then along the rows leaves the bombs.
//!
//! The arithmetic wraps, yet the check is exact. While all earlier `x` are valid, `x[i]` is `sum[i]` less a part
//! of `sum[i - 1]`, which is at most 2³¹. So a negative `x[i]` wraps to more than `sum[i]`, and no valid one is.

use super::{Input, Unexplained};
use crate::compute::{Options, dispatch, parallel};
use crate::grid::Grid;

/// The bombs, each in the row of its blast's top edge and in its own column.
pub(super) fn solve(input: Input, options: &Options) -> Result<Grid<u32>, Unexplained> {
    let (side, blast, corners) = (input.depths.rows(), input.blast, input.corners());
    let mut board = input.depths;
    if blast == 1 {
        return Ok(board);
    }
    let threads = options.threads_for((side * side) as u64 / 2);

    let width = side.div_ceil(threads);
    let mut strips: Vec<Vec<&mut [u32]>> = (0..side.div_ceil(width)).map(|_| Vec::with_capacity(side)).collect();
    for row in board.values_mut().chunks_mut(side) {
        strips.iter_mut().zip(row.chunks_mut(width)).for_each(|(strip, part)| strip.push(part));
    }
    let faults = parallel::map(threads, strips.into_iter().enumerate(), |(index, mut strip)| {
        dispatch!(options.level, _ => undo_columns(&mut strip, index * width, blast, corners)).err()
    });
    let column_fault = faults.into_iter().flatten().min();

    // Only the cells before that fault hold true values, and one of them may be the first to fail.
    let trusted = column_fault.map_or(side * side, |Unexplained { cell: (row, col), .. }| row * side + col);
    let band_rows = options.band_rows(4 * side);
    let bands = board.values_mut()[..trusted.min(corners * side)].chunks_mut(band_rows * side).enumerate();
    let faults = parallel::map(threads, bands, |(band, values)| {
        let mut bombs = vec![0; side];
        values.chunks_mut(side).zip(band * band_rows..).find_map(|(sums, row)| {
            dispatch!(options.level, _ => undo_row(sums, &mut bombs[..sums.len()], row, blast, corners)).err()
        })
    });
    faults.into_iter().flatten().chain(column_fault).min().map_or(Ok(board), Err)
}

#[inline(always)]
fn undo_columns(strip: &mut [&mut [u32]], left: usize, blast: usize, corners: usize) -> Result<(), Unexplained> {
    let width = strip[0].len();
    let (mut depths, zeros) = (vec![0u32; width], vec![0; width]);
    for row in 0..strip.len() {
        let (done, rest) = strip.split_at_mut(row);
        let leaving = row.checked_sub(blast).map_or(&zeros[..], |above| done[above]);
        for ((value, depth), leaving) in rest[0].iter_mut().zip(&mut depths).zip(leaving) {
            (*depth, *value) = (*value, value.wrapping_sub(*depth).wrapping_add(*leaving));
        }
        check(rest[0], &depths, if row < corners { width } else { 0 }, (row, left))?;
    }
    Ok(())
}

/// Replaces a row of sums with its bombs, moved from their corners to their centres.
#[inline(always)]
fn undo_row(sums: &mut [u32], bombs: &mut [u32], row: usize, blast: usize, corners: usize) -> Result<(), Unexplained> {
    bombs[0] = sums[0];
    for ((bomb, sum), before) in bombs[1..].iter_mut().zip(&sums[1..]).zip(&*sums) {
        *bomb = sum.wrapping_sub(*before);
    }
    add_with_stride(bombs, blast);
    check(bombs, sums, corners, (row, 0))?;
    let reach = sums.len().min(blast / 2);
    let (margin, rest) = sums.split_at_mut(reach);
    margin.fill(0);
    rest.copy_from_slice(&bombs[..rest.len()]);
    Ok(())
}

/// Adds to each value the new value `stride` places before it.
#[inline(always)]
fn add_with_stride(values: &mut [u32], stride: usize) {
    /// Below this, a vector would wait on stores that it only partly overlaps.
    const VECTOR_STRIDE: usize = 32;
    if stride < VECTOR_STRIDE {
        for start in 0..stride.min(values.len()) {
            let mut sum = 0u32;
            for value in values[start..].iter_mut().step_by(stride) {
                sum = sum.wrapping_add(*value);
                *value = sum;
            }
        }
        return;
    }
    let mut runs = values.chunks_mut(stride);
    let Some(mut before) = runs.next() else { return };
    for run in runs {
        run.iter_mut().zip(&*before).for_each(|(value, before)| *value = value.wrapping_add(*before));
        before = run;
    }
}

/// Checks that no value is negative, and that all but the first `open` are 0. `start` is the first value's cell.
#[inline(always)]
fn check(values: &[u32], sums: &[u32], open: usize, (row, left): (usize, usize)) -> Result<(), Unexplained> {
    let negative = values.iter().zip(sums).fold(0, |any, (value, sum)| any | value.saturating_sub(*sum));
    let outside = values[open.min(values.len())..].iter().fold(0, |any, value| any | value);
    if negative | outside == 0 {
        return Ok(());
    }
    let at = (0..values.len()).find(|&at| values[at] > sums[at] || (at >= open && values[at] > 0)).unwrap_or(0);
    Err(Unexplained { cell: (row, left + at), is_too_deep: values[at] <= sums[at] })
}
