//! Boards with one bit a cell.

use super::{Cell, Grid, cells};
use crate::compute::zeroed;

/// A board of yes-or-no cells, 64 to a word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    rows: usize,
    cols: usize,
    /// Each row starts a new word, with column 0 in the lowest bit. Bits past the last column are 0.
    words: Vec<u64>,
}

impl BitGrid {
    /// A board with the cells set for which `is_set` holds, asked row by row.
    pub fn from_fn(rows: usize, cols: usize, mut is_set: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = BitGrid::empty(rows, cols);
        let stride = grid.stride();
        for (row, col) in cells(rows, cols) {
            grid.words[row * stride + col / 64] |= u64::from(is_set((row, col))) << (col % 64);
        }
        grid
    }

    pub(crate) fn empty(rows: usize, cols: usize) -> Self {
        BitGrid { rows, cols, words: zeroed(rows * cols.div_ceil(64)) }
    }

    pub(crate) fn from_words(rows: usize, cols: usize, words: Vec<u64>) -> Self {
        assert_eq!(words.len(), rows * cols.div_ceil(64));
        BitGrid { rows, cols, words }
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Whether a cell is set. Panics if it is off the board.
    pub fn get(&self, (row, col): Cell) -> bool {
        assert!(col < self.cols, "the column is off the board");
        self.row(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// The same board with one `bool` a cell.
    pub fn to_grid(&self) -> Grid<bool> {
        Grid::from_fn(self.rows, self.cols, |cell| self.get(cell))
    }

    /// How many cells are set.
    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The words in one row.
    pub(crate) fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }
}

impl From<&Grid<bool>> for BitGrid {
    fn from(grid: &Grid<bool>) -> Self {
        BitGrid::from_fn(grid.rows(), grid.cols(), |cell| grid[cell])
    }
}
