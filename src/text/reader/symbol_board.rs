//! Reading a board of two symbols, cell by cell where the kernel gives up.

use super::Reader;
use crate::grid::BitGrid;
use crate::message::{ErrorKind, InputError};
use crate::text::bulk;
use crate::text::symbols::Symbols;

impl Reader<'_> {
    /// Reads a board of two symbols, with or without spaces between them.
    pub(crate) fn symbols(&mut self, rows: usize, cols: usize, symbols: Symbols) -> Result<BitGrid, InputError> {
        let options = self.options;
        self.expect_bytes(rows, cols);
        if let Some(board) = self.in_bulk(|cursor| bulk::symbols(cursor, (rows, cols), symbols, options))? {
            return Ok(board);
        }
        self.decode_rest()?;
        let (mut words, mut lookalikes, stride) = (Vec::new(), Vec::new(), cols.div_ceil(64));
        for row in 0..rows {
            self.start_row(row, (rows, cols))?;
            words.resize((row + 1) * stride, 0);
            let mut col = 0;
            while col < cols {
                let span = self.word()?.ok_or_else(|| self.short_row((row, col), (rows, cols)))?.span;
                // On one line, only the lengths of the words show the board's shape.
                let breaks_shape = self.collapsed && span.len() > 1 && (col > 0 || span.len() != cols);
                for at in span.clone() {
                    let is_set = self.symbol(at, symbols, &mut lookalikes)?;
                    if col < cols {
                        words[row * stride + col / 64] |= u64::from(is_set) << (col % 64);
                    }
                    col += 1;
                }
                if col > cols {
                    return Err(self.long_row((row, col), (rows, cols), span.end - (col - cols)..span.end));
                } else if breaks_shape {
                    return Err(self.short_row((row, span.len()), (rows, cols)));
                }
            }
            self.end_row(row, (rows, cols), |word| word.span.len())?;
        }
        for found in lookalikes {
            let (found, set) = (char::from(found), char::from(symbols.set));
            self.notes.push(text!(
                "read '{found}' as the capital letter '{set}'",
                "'{found}' 문자를 대문자 '{set}'로 읽었습니다"
            ));
        }
        Ok(BitGrid::from_words(rows, cols, words))
    }

    fn symbol(&self, at: usize, symbols: Symbols, lookalikes: &mut Vec<u8>) -> Result<bool, InputError> {
        let byte = self.cursor.text[at];
        if byte == symbols.set || byte == symbols.unset {
            return Ok(byte == symbols.set);
        } else if symbols.lookalikes.contains(&byte) {
            if !lookalikes.contains(&byte) {
                lookalikes.push(byte);
            }
            return Ok(true);
        }
        let span = at..self.cursor.text.len().min(at + (byte.leading_ones() as usize).clamp(1, 4));
        let (shown, unset, set) = (self.source.quote(span.clone()), char::from(symbols.unset), char::from(symbols.set));
        let error =
            self.error(ErrorKind::BadValue, text!("{shown} is not a cell", "칸에 올 수 없는 값입니다: {shown}"), span);
        Err(error.with_hint(text!("a cell is '{unset}' or '{set}'", "칸은 '{unset}' 또는 '{set}'입니다")))
    }
}
