//! Holding each row of a board to one line, and saying what is wrong with one that is not.

use std::ops::Range;

use super::Reader;
use crate::compute::Stage;
use crate::message::{ErrorKind, InputError, Text, counted};
use crate::text::words::Word;

impl Reader<'_> {
    pub(super) fn start_row(&mut self, row: usize, (rows, cols): (usize, usize)) -> Result<(), InputError> {
        self.options.progress(Stage::Reading, row, rows);
        if self.cursor.seek_word() {
            return Ok(());
        }
        Err(self.missing(Text::new(
            format!("the input ends after {}, but the header makes a board of {rows} × {cols}", counted(row, "row")),
            format!("첫 줄에 따르면 판은 {rows} × {cols}인데, 입력에는 행이 {row}개만 있습니다"),
        )))
    }

    pub(super) fn end_row(
        &mut self,
        row: usize,
        size: (usize, usize),
        cells_in: fn(Word) -> usize,
    ) -> Result<(), InputError> {
        let mut rest = self.cursor;
        match { rest }.word() {
            Some(extra) if !self.collapsed => {
                let found = size.1 + std::iter::from_fn(|| rest.word()).map(cells_in).sum::<usize>();
                Err(self.long_row((row, found), size, extra.span))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn short_row(&self, (row, found): (usize, usize), (rows, cols): (usize, usize)) -> InputError {
        let lacking = cols - found;
        let hint = match lacking {
            1 => text!("one more cell belongs here", "여기에 한 칸이 더 필요합니다"),
            _ => text!("{lacking} more cells belong here", "여기에 {lacking}칸이 더 필요합니다"),
        };
        ragged_row(self.missing(row_length(row, found, (rows, cols))).with_hint(hint), (row, found), rows)
    }

    pub(super) fn long_row(
        &self,
        (row, found): (usize, usize),
        size: (usize, usize),
        span: Range<usize>,
    ) -> InputError {
        let hint = text!("the row should end before this", "행은 이 앞에서 끝나야 합니다");
        ragged_row(
            self.error(ErrorKind::ExtraValue, row_length(row, found, size), span).with_hint(hint),
            (row, found),
            size.0,
        )
    }
}

fn row_length(row: usize, found: usize, (rows, cols): (usize, usize)) -> Text {
    let row = row + 1;
    Text::new(
        format!("row {row} has {}, but the header makes a board of {rows} × {cols}", counted(found, "cell")),
        format!("첫 줄에 따르면 판은 {rows} × {cols}인데, {row}행은 {found}칸입니다"),
    )
}

/// A first row as long as the board is tall has a likelier cause than a missing cell.
fn ragged_row(error: InputError, (row, found): (usize, usize), rows: usize) -> InputError {
    if row > 0 || found != rows {
        return error;
    }
    error.with_hint(text!(
        "are rows and columns swapped? Rows come first",
        "행과 열이 바뀌지 않았나요? 행의 수를 먼저 씁니다"
    ))
}
