//! Frames as text, for files and for terminals.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::palette::{self, Rgb, Theme};
use super::{Frame, Replay, mistaken};
use crate::problem::scene::{Look, Tile};

/// Follows a tile that the two runs show differently.
const DIFFERS: char = '!';
/// Stands for a tile that has neither a symbol nor writing.
const BARE: char = '.';
const GAP_BETWEEN_RUNS: usize = 3;

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let lang = replay.lang;
    if let Some(run) = &replay.mistaken {
        writeln!(out, "{}", run.heading(lang))?;
    }
    writeln!(out, "{}", replay.legend_entries(false).join("   "))?;
    for step in replay.steps() {
        let frame = replay.frame_at(step);
        writeln!(out)?;
        for caption in replay.captions(&frame) {
            writeln!(out, "[{step}] {caption}")?;
        }
        for line in replay.plain_lines(&frame) {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

impl Replay {
    /// The columns of text that each tile takes.
    pub fn tile_width(&self) -> usize {
        self.digits() + 3
    }

    /// A frame's caption, or if its two runs have different ones, each after the name of its run.
    pub fn captions(&self, frame: &Frame) -> Vec<String> {
        if frame.runs().all(|run| run.caption == frame.caption) {
            return vec![frame.caption.get(self.lang).to_owned()];
        }
        let labelled = mistaken::labels(self.lang).into_iter().zip(frame.runs());
        labelled.map(|(label, run)| format!("{label}: {}", run.caption.get(self.lang))).collect()
    }

    /// A frame's board for a terminal: a line above it, then one for each row. Outlines are underlines,
    /// so the board does not move from step to step. Two runs stand side by side, under a line with their names.
    pub fn terminal_lines(&self, frame: &Frame, has_colour: bool) -> Vec<String> {
        let (rows, cols) = frame.tiles.size();
        let top = |run: &Frame| {
            let edge = |col| if run.has_line_above(0, col) { "_" } else { " " }.repeat(self.tile_width());
            (0..cols).map(edge).collect::<String>() + " "
        };
        let line = |run: &Frame, row| {
            self.row_text(frame, run, row, |text, col| {
                let tile = run.tiles[(row, col)];
                let colour = has_colour.then(|| self.colour(&self.looks[usize::from(tile.look)], tile.value));
                let underline = if run.has_line_above(row + 1, col) { "\x1b[4m" } else { "" };
                let reverse = if self.differs_at(frame, (row, col)) { "\x1b[7m" } else { "" };
                format!("{}{underline}{reverse}{text}\x1b[0m", colour.unwrap_or_default())
            })
        };
        let board = (0..rows).map(|row| self.side_by_side(frame, |run| line(run, row)));
        self.names_of_runs(frame).into_iter().chain([self.side_by_side(frame, top)]).chain(board).collect()
    }

    fn plain_lines(&self, frame: &Frame) -> Vec<String> {
        let mut lines = Vec::from_iter(self.names_of_runs(frame));
        for row in 0..=frame.tiles.rows() {
            let rule = self.side_by_side(frame, |run| self.rule_above(run, row));
            lines.extend((!rule.trim().is_empty()).then_some(rule));
            if row < frame.tiles.rows() {
                lines.push(self.side_by_side(frame, |run| self.row_text(frame, run, row, |text, _| text)));
            }
        }
        lines
    }

    /// The outline between a row and the one above it.
    fn rule_above(&self, run: &Frame, row: usize) -> String {
        let cols = run.tiles.cols();
        let is_joint = |col: usize| (col.saturating_sub(1)..cols.min(col + 1)).any(|it| run.has_line_above(row, it));
        let is_corner = |col| run.has_line_before(row, col) || run.has_line_before(row.saturating_sub(1), col);
        let joint = |col| match is_joint(col) {
            true if is_corner(col) => "+",
            true => "-",
            false => " ",
        };
        let dashes = |col| if run.has_line_above(row, col) { "-" } else { " " }.repeat(self.tile_width() - 1);
        (0..cols).map(|col| format!("{}{}", joint(col), dashes(col))).collect::<String>() + joint(cols)
    }

    /// The width of a board, and how much further than that the second run stands to the right.
    fn board_width_and_gap(&self, frame: &Frame) -> (usize, usize) {
        let width = frame.tiles.cols() * self.tile_width() + 1;
        (width, mistaken::labels(self.lang)[0].width().saturating_sub(width) + GAP_BETWEEN_RUNS)
    }

    /// One line of each run. The lines must be as wide as the board.
    fn side_by_side(&self, frame: &Frame, line: impl Fn(&Frame) -> String) -> String {
        frame.runs().map(line).collect::<Vec<_>>().join(&" ".repeat(self.board_width_and_gap(frame).1))
    }

    fn names_of_runs(&self, frame: &Frame) -> Option<String> {
        let ([right, mistaken], (width, gap)) = (mistaken::labels(self.lang), self.board_width_and_gap(frame));
        frame.mistaken.is_some().then(|| format!(" {right}{}{mistaken}", " ".repeat(width + gap - right.width())))
    }

    /// Each kind of tile with its name, for a terminal.
    pub fn legend_entries(&self, has_colour: bool) -> Vec<String> {
        let entry = |look: &Look| {
            let sample = palette::text_symbol(look).or(palette::sample_writing(look)).unwrap_or(BARE);
            let name = look.name.get(self.lang);
            if has_colour {
                format!("{} {sample} \x1b[0m {name}", self.colour(look, i64::MAX))
            } else {
                format!("{sample} {name}")
            }
        };
        let differs = self.mistaken.is_some().then(|| format!("{DIFFERS} {}", mistaken::differs().get(self.lang)));
        self.legend().map(entry).chain(differs).collect()
    }

    /// A row of `run`, which is one of the runs of `frame`.
    fn row_text(&self, frame: &Frame, run: &Frame, row: usize, style: impl Fn(String, usize) -> String) -> String {
        let edge = |col| if run.has_line_before(row, col) { '|' } else { ' ' };
        let tiles = run.tiles.row(row).iter().enumerate().map(|(col, tile)| {
            let flag = if self.differs_at(frame, (row, col)) { DIFFERS } else { ' ' };
            style(format!("{}{}{flag}", edge(col), self.tile_text(tile)), col)
        });
        tiles.chain([edge(run.tiles.cols()).to_string()]).collect()
    }

    fn tile_text(&self, tile: &Tile) -> String {
        let look = &self.looks[usize::from(tile.look)];
        let writing = palette::writing(look, tile.value);
        let symbol = palette::text_symbol(look).unwrap_or(if writing.is_some() { ' ' } else { BARE });
        format!("{:>1$}", format!("{symbol}{}", writing.unwrap_or_default()), self.digits() + 1)
    }

    /// Black on a pale tile reads well in both light and dark terminals.
    fn colour(&self, look: &Look, value: i64) -> String {
        format!(
            "\x1b[38;5;16;48;5;{}m",
            nearest_of_256(palette::fill(look, palette::shade(value, self.darkest()), Theme::Light))
        )
    }
}

/// An index into the 6 × 6 × 6 cube that every colour terminal has.
fn nearest_of_256(colour: Rgb) -> usize {
    let level =
        |value: u8| (0..6).min_by_key(|&level| [0u8, 95, 135, 175, 215, 255][level].abs_diff(value)).unwrap_or(0);
    16 + colour.into_iter().fold(0, |index, value| 6 * index + level(value))
}
