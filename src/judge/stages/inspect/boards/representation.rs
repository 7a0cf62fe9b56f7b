//! The ways in which a solution may keep the problem's board: with or without a border, and with its own empty cell.

use crate::grid::{Cell, Grid};
use crate::judge::data::own_boards::Board;
use crate::problem::insight::RightBoards;

/// What solutions put in a cell that has nothing in it.
const EMPTY_CELLS: [&str; 3] = [".", "0", "-1"];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Representation {
    size: (usize, usize),
    /// How many rows lie above the board, and how many columns to its left.
    border: usize,
    /// What an empty cell holds, in a problem where all that counts is whether a cell has something in it.
    empty: Option<&'static str>,
}

/// A board of the solution's without its border: the cells as it holds them, and the values that they stand for.
#[derive(Clone)]
pub(super) struct ReadBoard {
    pub cells: Board,
    pub values: Grid<i64>,
}

impl Representation {
    pub fn all(right: &RightBoards) -> Vec<Representation> {
        let size = right.start().size();
        let empties = if right.symbols.is_some() { EMPTY_CELLS.map(Some).to_vec() } else { vec![None] };
        let mut all = Vec::new();
        for border in [0, 1] {
            all.extend(empties.iter().map(|&empty| Representation { size, border, empty }));
        }
        all
    }

    /// The same representation, for the board of another input.
    pub fn resized_for(self, right: &RightBoards) -> Representation {
        Representation { size: right.start().size(), ..self }
    }

    /// Where a cell of the problem's board is in the solution's.
    pub fn place_of(self, (row, col): Cell) -> Cell {
        (row + self.border, col + self.border)
    }

    /// `None` if the board is too small, or has a cell that means nothing in this representation.
    pub fn read(self, board: &Board) -> Option<ReadBoard> {
        let (rows, cols) = self.size;
        if board.rows() < rows + self.border || board.cols() < cols + self.border {
            return None;
        }
        let cells = Grid::from_fn(rows, cols, |cell| board[self.place_of(cell)].clone());
        let values = cells.values().iter().map(|cell| self.value_of(cell)).collect::<Option<_>>()?;
        Some(ReadBoard { values: Grid::from_values(rows, cols, values), cells })
    }

    fn value_of(self, cell: &str) -> Option<i64> {
        match self.empty {
            // A board whose empty cell is a number holds no letters.
            Some(empty) if empty != "." && cell.parse::<i64>().is_err() => None,
            Some(empty) => Some(i64::from(cell != empty)),
            None => cell.parse().ok(),
        }
    }
}
