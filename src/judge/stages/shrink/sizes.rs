//! The board sizes on which to search afresh.

/// Up to this many cells, every smaller size is tried.
const EVERY_SIZE_UP_TO: usize = 64;

/// Rows and columns that make fewer cells than this, smallest first.
pub(super) fn smaller_than(cells: usize) -> Vec<(usize, usize)> {
    let mut sizes = if cells <= EVERY_SIZE_UP_TO { every_size(cells) } else { spread_of_sizes(cells) };
    sizes.sort_by_key(|&(rows, cols)| (rows * cols, rows.abs_diff(cols)));
    sizes
}

fn every_size(cells: usize) -> Vec<(usize, usize)> {
    let with_rows = |rows: usize| (1..=(cells - 1) / rows).map(move |cols| (rows, cols));
    (1..cells).flat_map(with_rows).collect()
}

/// Square, wide and tall sizes, whose areas lie close enough together to end within twice the smallest that fails.
fn spread_of_sizes(cells: usize) -> Vec<(usize, usize)> {
    let areas = std::iter::successors(Some(cells * 3 / 4), |&area| (area > 1).then_some(area * 3 / 5));
    let mut sizes = Vec::new();
    for area in areas {
        let side = area.isqrt();
        for short in [side, side / 2, side / 4, 1].into_iter().filter(|&short| short > 0) {
            sizes.extend([(short, area / short), (area / short, short)]);
        }
    }
    sizes
}
