//! Printing boards: bands of rows are spelled in parallel and written in order.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, PoisonError};

use super::symbols::Symbols;
use super::{decode, digits};
use crate::compute::{Engine, Options, Stage, dispatch, parallel};
use crate::grid::{BitGrid, Grid};

/// Where answers and inputs are printed. Large boards are written from several threads in turn.
pub type Output<'a> = &'a mut (dyn Write + Send);

/// What stands around and between a board's rows.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    open: &'static str,
    separator: u8,
    close: &'static str,
    between_rows: &'static str,
}

impl Style {
    /// The judge's format.
    pub const LINES: Style = Style { open: "", separator: b' ', close: "\n", between_rows: "" };
    /// The items of a JSON array, each row an array.
    pub const JSON_ARRAYS: Style = Style { open: "[", separator: b',', close: "]", between_rows: "," };
    /// The items of a JSON array, each row a string.
    pub const JSON_STRINGS: Style = Style { open: "\"", separator: b',', close: "\"", between_rows: "," };

    fn lead(&self, row: usize) -> &'static str {
        if row == 0 { "" } else { self.between_rows }
    }
}

/// Collects what `write` prints.
pub(crate) fn written(write: impl FnOnce(Output<'_>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory does not fail");
    decode::printed(bytes)
}

/// Prints values on one line.
pub(crate) fn line(out: Output<'_>, values: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let words: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    writeln!(out, "{}", words.join(" "))
}

/// Prints a board of small numbers in the judge's format.
pub(crate) fn board<T: Copy + Into<u32> + Sync>(out: Output<'_>, board: &Grid<T>, options: &Options) -> io::Result<()> {
    let row_at = |row| board.row(row).iter().map(|&value| value.into()).collect::<Vec<u32>>();
    numbers(out, board.size(), row_at, false, Style::LINES, options)
}

/// Prints rows of numbers, or of their negatives.
pub(crate) fn numbers<R: AsRef<[u32]>>(
    out: Output<'_>,
    (rows, cols): (usize, usize),
    row_at: impl Fn(usize) -> R + Sync,
    negated: bool,
    style: Style,
    options: &Options,
) -> io::Result<()> {
    let threads = options.threads_for(2 * (rows * cols) as u64);
    in_bands(out, rows, cols * digits::NUMBER_BYTES, threads, style, options, &|row, buffer| {
        let values = row_at(row);
        match options.engine() {
            Engine::Fast => spell_numbers(values.as_ref(), style.separator, negated, buffer, options),
            Engine::Reference => {
                let (sign, separator) = (if negated { -1 } else { 1 }, char::from(style.separator));
                let words = values.as_ref().iter().map(|&value| format!("{}{separator}", sign * i64::from(value)));
                prepend(buffer, &words.collect::<String>())
            }
        }
    })
}

fn spell_numbers(values: &[u32], separator: u8, negated: bool, buffer: &mut [u8], options: &Options) -> usize {
    match negated {
        true => dispatch!(options.level, simd => digits::numbers(simd, values, separator, true, buffer)),
        false => dispatch!(options.level, simd => digits::numbers(simd, values, separator, false, buffer)),
    }
}

/// Prints a board of two symbols.
pub(crate) fn symbols(
    out: Output<'_>,
    board: &BitGrid,
    symbols: Symbols,
    style: Style,
    options: &Options,
) -> io::Result<()> {
    let (rows, cols) = board.size();
    let threads = options.threads_for((rows * cols) as u64 / 16);
    in_bands(out, rows, cols + 1, threads, style, options, &|row, buffer| {
        let start = buffer.len() - 1 - cols;
        let cells = &mut buffer[start..][..cols];
        match options.engine() {
            Engine::Fast => dispatch!(options.level, simd => digits::symbols(simd, board.row(row), symbols, cells)),
            Engine::Reference => {
                for (col, cell) in cells.iter_mut().enumerate() {
                    *cell = if board.get((row, col)) { symbols.set } else { symbols.unset };
                }
            }
        }
        start
    })
}

/// Puts `text` at the end of `buffer`, and returns where it starts.
fn prepend(buffer: &mut [u8], text: &str) -> usize {
    let start = buffer.len() - text.len();
    buffer[start..].copy_from_slice(text.as_bytes());
    start
}

/// `spell(row, buffer)` puts a row at the end of `buffer`, then one spare byte, and returns where the row starts.
/// It may use the last `row_bytes` bytes.
fn in_bands(
    out: Output<'_>,
    rows: usize,
    row_bytes: usize,
    threads: usize,
    style: Style,
    options: &Options,
    spell: &(dyn Fn(usize, &mut [u8]) -> usize + Sync),
) -> io::Result<()> {
    let row_bytes = row_bytes + style.between_rows.len() + style.open.len() + style.close.len();
    let band_rows = options.band_rows(row_bytes).min(rows.max(1));
    let turns = Turns { state: Mutex::new((Some(0), out)), changed: Condvar::new() };
    let results = parallel::share(threads, (0..rows).step_by(band_rows).enumerate(), |bands| {
        let mut buffer = vec![0; band_rows * row_bytes];
        for (band, first) in bands {
            options.progress(Stage::Printing, first, rows);
            let mut start = buffer.len();
            for row in (first..rows.min(first + band_rows)).rev() {
                let end = start;
                start = spell(row, &mut buffer[..end + 1 - style.close.len()]);
                prepend(&mut buffer[..end], style.close);
                start = prepend(&mut buffer[..start], style.open);
                start = prepend(&mut buffer[..start], style.lead(row));
            }
            if !turns.write(band, &buffer[start..])? {
                break;
            }
        }
        Ok(())
    });
    results.into_iter().collect()
}

/// Lets threads write their bands in order.
struct Turns<'a> {
    /// The band whose turn it is, or `None` once a write has failed.
    state: Mutex<(Option<usize>, &'a mut (dyn Write + Send))>,
    changed: Condvar,
}

impl Turns<'_> {
    /// Waits for the band's turn and writes it. Returns false if another thread's write has failed.
    fn write(&self, band: usize, bytes: &[u8]) -> io::Result<bool> {
        let waiting =
            self.changed.wait_while(parallel::lock(&self.state), |(turn, _)| turn.is_some_and(|turn| turn != band));
        let (turn, out) = &mut *waiting.unwrap_or_else(PoisonError::into_inner);
        // Taking the turn first leaves `None` behind if the write fails or panics.
        let is_open = turn.take().is_some();
        self.changed.notify_all();
        if is_open {
            out.write_all(bytes)?;
            *turn = Some(band + 1);
        }
        Ok(is_open)
    }
}

/// A cell as JSON. People count rows and columns from 1.
pub(crate) fn json_cell((row, col): crate::grid::Cell) -> String {
    format!("[{},{}]", row + 1, col + 1)
}
