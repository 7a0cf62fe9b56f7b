//! Frames as text, for files and for terminals.

use std::io::{self, Write};

use super::palette::{self, Rgb, Theme};
use super::{Frame, Replay};
use crate::problem::scene::{Look, Tile};

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", replay.legend_entries(false).join("   "))?;
    for step in replay.steps() {
        let frame = replay.frame_at(step);
        writeln!(out, "\n[{step}] {}", frame.caption.get(replay.lang))?;
        let (rows, cols) = frame.tiles.size();
        let width = replay.tile_width();
        for row in 0..=rows {
            let dashes = |col| if frame.has_line_above(row, col) { "-" } else { " " }.repeat(width - 1);
            let joint =
                |col: usize| (col.saturating_sub(1)..cols.min(col + 1)).any(|near| frame.has_line_above(row, near));
            if (0..cols).any(joint) {
                let corner = |col| {
                    if frame.has_line_before(row, col) || frame.has_line_before(row.saturating_sub(1), col) {
                        '+'
                    } else {
                        '-'
                    }
                };
                let piece = |col| {
                    format!(
                        "{}{}",
                        if joint(col) { corner(col) } else { ' ' },
                        if col < cols { dashes(col) } else { String::new() }
                    )
                };
                writeln!(out, "{}", (0..=cols).map(piece).collect::<String>().trim_end())?;
            }
            if row < rows {
                writeln!(out, "{}", replay.row_text(&frame, row, |text, _| text).trim_end())?;
            }
        }
    }
    Ok(())
}

impl Replay {
    /// The columns of text that each tile takes.
    pub fn tile_width(&self) -> usize {
        self.digits() + 3
    }

    /// A frame's board for a terminal: a line above it, then one for each row. Outlines are underlines,
    /// so the board does not move from step to step.
    pub fn terminal_lines(&self, frame: &Frame, has_colour: bool) -> Vec<String> {
        let (rows, cols) = frame.tiles.size();
        let top = |col| if frame.has_line_above(0, col) { "_" } else { " " }.repeat(self.tile_width());
        let line = |row| {
            self.row_text(frame, row, |text, col| {
                let tile = frame.tiles[(row, col)];
                let colour = if has_colour {
                    self.colour(&self.looks[usize::from(tile.look)], tile.value)
                } else {
                    String::new()
                };
                format!("{colour}{}{text}\x1b[0m", if frame.has_line_above(row + 1, col) { "\x1b[4m" } else { "" })
            })
        };
        std::iter::once((0..cols).map(top).collect()).chain((0..rows).map(line)).collect()
    }

    /// Each kind of tile with its name, for a terminal.
    pub fn legend_entries(&self, has_colour: bool) -> Vec<String> {
        let entry = |look: &Look| {
            let (sample, name) = (if mark(look) == ' ' { '9' } else { mark(look) }, look.name.get(self.lang));
            if has_colour {
                format!("{} {sample} \x1b[0m {name}", self.colour(look, i64::MAX))
            } else {
                format!("{sample} {name}")
            }
        };
        self.legend().map(entry).collect()
    }

    fn row_text(&self, frame: &Frame, row: usize, style: impl Fn(String, usize) -> String) -> String {
        let edge = |col| if frame.has_line_before(row, col) { '|' } else { ' ' };
        let tiles = frame
            .tiles
            .row(row)
            .iter()
            .enumerate()
            .map(|(col, tile)| style(format!("{}{} ", edge(col), self.tile_text(tile)), col));
        tiles.chain([edge(frame.tiles.cols()).to_string()]).collect()
    }

    fn tile_text(&self, tile: &Tile) -> String {
        let look = &self.looks[usize::from(tile.look)];
        let number = if look.is_numbered { tile.value.to_string() } else { String::new() };
        format!("{:>1$}", format!("{}{number}", mark(look)), self.digits() + 1)
    }

    /// Black on a pale tile reads well in both light and dark terminals.
    fn colour(&self, look: &Look, value: i64) -> String {
        format!(
            "\x1b[38;5;16;48;5;{}m",
            nearest_of_256(palette::fill(look, palette::shade(value, self.scene.darkest()), Theme::Light))
        )
    }
}

fn mark(look: &Look) -> char {
    look.mark.map_or(if look.is_numbered { ' ' } else { '.' }, |mark| palette::symbols(mark).1)
}

/// An index into the 6 × 6 × 6 cube that every colour terminal has.
fn nearest_of_256(colour: Rgb) -> usize {
    let level =
        |value: u8| (0..6).min_by_key(|&level| [0u8, 95, 135, 175, 215, 255][level].abs_diff(value)).unwrap_or(0);
    16 + colour.into_iter().fold(0, |index, value| 6 * index + level(value))
}
