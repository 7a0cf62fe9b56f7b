//! Laying frames out as rectangles and labels, which the SVG and the raster back ends both draw.

mod board;

use unicode_width::UnicodeWidthStr;

use self::board::{draw_ring, draw_tile};
use super::palette::{self, FAINT_INK, INK, RUN_INKS, Rgb, SHADES};
use super::{Frame, Replay, Window, mistaken};
use crate::message::Lang;

const MARGIN: usize = 20;
const CAPTION_SIZE: usize = 15;
const LINE_HEIGHT: usize = 21;
const AXIS_SIZE: usize = 10;
const LEAST_PANEL_WIDTH: usize = 300;

pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Rectangle {
        x: usize,
        y: usize,
        width: usize,
        height: usize,
        fill: Rgb,
    },
    /// One line in a monospaced font of `size` pixels, with the middle of its height at `y`.
    Label {
        x: usize,
        y: usize,
        size: usize,
        is_centred: bool,
        ink: Rgb,
        text: String,
    },
}

/// The width of some text in a monospaced font.
fn text_width(text: &str, size: usize) -> usize {
    (text.width() * size * 61).div_ceil(100)
}

/// Breaks text of the captions' size into lines of this width.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), CAPTION_SIZE) <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn draw_lines(lines: Vec<String>, (x, top): (usize, usize), ink: Rgb, shapes: &mut Vec<Shape>) {
    for (line, text) in lines.into_iter().enumerate() {
        let y = top + line * LINE_HEIGHT + 8;
        shapes.push(Shape::Label { x, y, size: CAPTION_SIZE, is_centred: false, ink, text });
    }
}

/// The replay's steps, or those that were picked, in rows that suit a wide slide.
pub(super) fn sheet(replay: &mut Replay, lang: Lang) -> Picture {
    let steps = replay.picked.clone().unwrap_or_else(|| replay.steps().collect());
    let layout = Layout::fitted(replay, lang, steps.iter().copied());
    let frames: Vec<_> = steps.into_iter().map(|step| (step, replay.frame_at(step))).collect();
    layout.draw(replay, &frames)
}

/// The measures that all the frames of one replay share.
pub(super) struct Layout {
    lang: Lang,
    tile_width: usize,
    tile_height: usize,
    /// The size of the numbers, if the tiles are large enough to hold any.
    number_size: Option<usize>,
    axis_width: usize,
    panel_width: usize,
    /// With the name of the run, if there are two.
    caption_lines: usize,
    /// Whether a caption starts with the number of its step.
    is_numbered: bool,
    board_height: usize,
}

impl Layout {
    pub fn new(replay: &Replay, lang: Lang) -> Self {
        let (rows, cols) = (replay.window.rows.len(), replay.window.cols.len());
        let tile_height = match rows.max(cols) {
            ..=12 => 42,
            13..=24 => 32,
            25..=72 => 22,
            _ => 9,
        };
        let number_size = (tile_height > 20).then_some(tile_height * 2 / 5 + 1);
        let tile_width =
            number_size.map_or(0, |size| text_width(&"0".repeat(replay.digits()), size) + size / 2).max(tile_height);
        let axis_width = text_width(&replay.window.rows.end.to_string(), AXIS_SIZE) + 8;
        let panel_width = (axis_width + cols * tile_width).max(LEAST_PANEL_WIDTH);
        let caption_lines = text_width(&"n".repeat(80), CAPTION_SIZE).div_ceil(panel_width);
        Layout {
            lang,
            tile_width,
            tile_height,
            number_size,
            axis_width,
            panel_width,
            caption_lines,
            is_numbered: replay.picked.is_some(),
            board_height: rows * tile_height,
        }
    }

    fn panel_height(&self) -> usize {
        self.caption_lines * LINE_HEIGHT + 2 * AXIS_SIZE + self.board_height
    }

    pub fn panel_pixels(&self) -> usize {
        (self.panel_width + MARGIN) * (self.panel_height() + MARGIN)
    }

    /// With no more room for captions than these steps need.
    pub fn fitted(replay: &mut Replay, lang: Lang, steps: impl Iterator<Item = usize>) -> Self {
        let (layout, no_cells) = (Layout::new(replay, lang), Window::new(0..0, 0..0));
        let lines_at = |step| replay.frame(step, &no_cells).runs().map(|run| layout.caption(step, run).len()).max();
        let most_lines = steps.filter_map(lines_at).max().unwrap_or(1);
        Layout { caption_lines: most_lines + usize::from(replay.mistaken.is_some()), ..layout }
    }

    /// Some steps side by side, between one heading and one legend.
    pub fn draw(&self, replay: &Replay, frames: &[(usize, Frame)]) -> Picture {
        let runs = replay.scenes().count();
        // The two runs of a step stand closer to each other than to the next step.
        let between_steps = (runs - 1) * 2 * MARGIN;
        let (pitch_x, pitch_y) = (runs * (self.panel_width + MARGIN) + between_steps, self.panel_height() + MARGIN);
        let squarish = (frames.len() * pitch_y * 16 / (9 * pitch_x)).isqrt() + 1;
        let down = frames.len().div_ceil(squarish);
        let across = frames.len().div_ceil(down);
        let width = MARGIN + across * pitch_x - between_steps;

        let mut shapes = Vec::new();
        let heading: Vec<_> = self.heading(replay).iter().flat_map(|it| wrapped(it, width - 2 * MARGIN)).collect();
        let top = MARGIN + heading.len() * LINE_HEIGHT + if heading.is_empty() { 0 } else { MARGIN };
        draw_lines(heading, (MARGIN, MARGIN), INK, &mut shapes);
        for (at, (step, frame)) in frames.iter().enumerate() {
            let corner = (MARGIN + at % across * pitch_x, top + at / across * pitch_y);
            self.draw_step(replay, *step, frame, corner, &mut shapes);
        }
        let height = self.draw_legend(replay, width, top + down * pitch_y - 4, &mut shapes) + MARGIN;
        Picture { width, height, shapes }
    }

    fn heading(&self, replay: &Replay) -> Vec<String> {
        let picked = replay.picked.as_ref().map(|picked| {
            let (some, all) = (picked.len(), replay.steps.len());
            text!("{some} of {all} steps", "전체 {all}장면 중 {some}장면").get(self.lang).to_owned()
        });
        replay.mistaken.iter().map(|run| run.heading(self.lang)).chain(picked).collect()
    }

    fn caption(&self, step: usize, run: &Frame) -> Vec<String> {
        let number = if self.is_numbered { format!("[{step}] ") } else { String::new() };
        wrapped(&(number + run.caption.get(self.lang)), self.panel_width)
    }

    fn draw_step(&self, replay: &Replay, step: usize, frame: &Frame, corner: (usize, usize), shapes: &mut Vec<Shape>) {
        for (at, run) in frame.runs().enumerate() {
            let (left, mut top) = (corner.0 + at * (self.panel_width + MARGIN), corner.1);
            let board_corner = (left + self.axis_width, top + self.panel_height() - self.board_height);
            if frame.mistaken.is_some() {
                draw_lines(vec![mistaken::labels(self.lang)[at].to_owned()], (left, top), RUN_INKS[at], shapes);
                top += LINE_HEIGHT;
            }
            draw_lines(self.caption(step, run), (left, top), INK, shapes);
            self.draw_board(replay, (frame, run), board_corner, shapes);
        }
    }

    /// Returns where the legend ends.
    fn draw_legend(&self, replay: &Replay, width: usize, mut y: usize, shapes: &mut Vec<Shape>) -> usize {
        const SWATCH: usize = 20;
        const SIZE: usize = 13;
        let mut x = MARGIN;
        let ring = replay.mistaken.is_some().then(|| (None, mistaken::differs()));
        for (look, name) in replay.legend().map(|look| (Some(look), look.name.clone())).chain(ring) {
            let text = name.get(self.lang).to_owned();
            let entry_width = SWATCH + 6 + text_width(&text, SIZE);
            if x > MARGIN && x + entry_width > width - MARGIN {
                (x, y) = (MARGIN, y + SWATCH + 6);
            }
            match look {
                Some(look) => {
                    let sample = palette::sample_writing(look).filter(|_| palette::picture_symbol(look).is_none());
                    let writing = sample.map(|sample| (sample.to_string(), SIZE));
                    draw_tile(look, SHADES / 2, writing, [x, y, SWATCH, SWATCH], shapes);
                }
                None => draw_ring([x, y, SWATCH, SWATCH], shapes),
            }
            let (text_x, text_y) = (x + SWATCH + 6, y + SWATCH / 2);
            shapes.push(Shape::Label { x: text_x, y: text_y, size: SIZE, is_centred: false, ink: FAINT_INK, text });
            x += entry_width + 18;
        }
        y + SWATCH
    }
}
