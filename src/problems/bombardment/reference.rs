//! Bombardment in reading order.
//!
//! Of all the blasts that cover a cell, every one is known by the time the cell is read, except those whose
//! top left corner it is. So whatever depth the known ones leave unexplained is the number of those.

use super::{Input, Unexplained};
use crate::compute::{Options, Stage};
use crate::grid::Grid;

/// The number of blasts whose top left corner is each cell.
pub(super) fn bombs_by_corner(input: &Input, options: &Options) -> Result<Grid<u32>, Unexplained> {
    let (side, blast) = (input.depths.rows(), input.blast);
    let mut bombs = Grid::filled(side, side, 0u32);
    // For each column, the known blasts that start in it and reach down to the row being read.
    let mut reaching_down = vec![0i64; side];
    for row in 0..side {
        options.progress(Stage::Solving, row, side);
        // The known blasts that cover the cell being read: `reaching_down` over the last M columns.
        let mut covering = 0;
        for col in 0..side {
            if row >= blast {
                reaching_down[col] -= i64::from(bombs[(row - blast, col)]);
            }
            covering += reaching_down[col];
            if col >= blast {
                covering -= reaching_down[col - blast];
            }

            let unexplained = i64::from(input.depths[(row, col)]) - covering;
            let blast_fits = row < input.corners() && col < input.corners();
            if unexplained < 0 || (unexplained > 0 && !blast_fits) {
                return Err(Unexplained { cell: (row, col), is_too_deep: unexplained > 0 });
            }
            bombs[(row, col)] = unexplained as u32;
            reaching_down[col] += unexplained;
            covering += unexplained;
        }
    }
    Ok(bombs)
}
