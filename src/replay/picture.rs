//! Laying frames out as rectangles and labels, which the SVG and the raster back ends both draw.

use unicode_width::UnicodeWidthStr;

use super::palette::{self, FAINT_INK, INK, Rgb, SHADES, Theme};
use super::{Frame, Replay};
use crate::message::Lang;
use crate::problem::scene::Look;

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

/// The measures that all the frames of one replay share.
pub(super) struct Layout {
    lang: Lang,
    tile_width: usize,
    tile_height: usize,
    /// The size of the numbers, if the tiles are large enough to hold any.
    number_size: Option<usize>,
    axis_width: usize,
    panel_width: usize,
    caption_lines: usize,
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
            board_height: rows * tile_height,
        }
    }

    fn panel_height(&self) -> usize {
        self.caption_lines * LINE_HEIGHT + 2 * AXIS_SIZE + self.board_height
    }

    pub fn panel_pixels(&self) -> usize {
        (self.panel_width + MARGIN) * (self.panel_height() + MARGIN)
    }

    /// All the replay's steps, in rows that suit a wide slide, with no more room for captions than they need.
    pub fn sheet(mut self, replay: &mut Replay) -> Picture {
        let frames: Vec<_> = replay.steps().map(|step| replay.frame_at(step)).collect();
        self.caption_lines = frames.iter().map(|frame| self.caption(frame).len()).max().unwrap_or(1);
        self.draw(replay, &frames)
    }

    /// Some frames side by side, above one legend.
    pub fn draw(&self, replay: &Replay, frames: &[Frame]) -> Picture {
        let (pitch_x, pitch_y) = (self.panel_width + MARGIN, self.panel_height() + MARGIN);
        let squarish = (frames.len() * pitch_y * 16 / (9 * pitch_x)).isqrt() + 1;
        let down = frames.len().div_ceil(squarish);
        let across = frames.len().div_ceil(down);
        let mut shapes = Vec::new();
        for (at, frame) in frames.iter().enumerate() {
            self.draw_panel(
                replay,
                frame,
                (MARGIN + at % across * pitch_x, MARGIN + at / across * pitch_y),
                &mut shapes,
            );
        }
        let width = MARGIN + across * pitch_x;
        let height = self.draw_legend(replay, width, MARGIN + down * pitch_y - 4, &mut shapes) + MARGIN;
        Picture { width, height, shapes }
    }

    fn caption(&self, frame: &Frame) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in frame.caption.get(self.lang).split(' ') {
            match lines.last_mut() {
                Some(line) if text_width(&format!("{line} {word}"), CAPTION_SIZE) <= self.panel_width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    fn draw_panel(&self, replay: &Replay, frame: &Frame, (left, top): (usize, usize), shapes: &mut Vec<Shape>) {
        for (line, text) in self.caption(frame).into_iter().enumerate() {
            shapes.push(Shape::Label {
                x: left,
                y: top + line * LINE_HEIGHT + 8,
                size: CAPTION_SIZE,
                is_centred: false,
                ink: INK,
                text,
            });
        }
        let (left, top) = (left + self.axis_width, top + self.panel_height() - self.board_height);
        let (width, height) = (self.tile_width, self.tile_height);
        let is_labelled = |number: &usize| {
            self.number_size.is_some() && frame.window.cols.end < 1000
                || number.is_multiple_of(if height > 20 { 2 } else { 10 })
        };
        let axis = |x, y, number: usize| Shape::Label {
            x,
            y,
            size: AXIS_SIZE,
            is_centred: true,
            ink: FAINT_INK,
            text: number.to_string(),
        };
        let numbered =
            |start: usize, len| (0..len).map(move |at| (at, start + at + 1)).filter(|(_, number)| is_labelled(number));
        let (rows, cols) = frame.tiles.size();
        shapes.extend(
            numbered(frame.window.rows.start, rows)
                .map(|(row, number)| axis(left - self.axis_width / 2 - 1, top + row * height + height / 2, number)),
        );
        shapes.extend(
            numbered(frame.window.cols.start, cols)
                .map(|(col, number)| axis(left + col * width + width / 2, top - AXIS_SIZE, number)),
        );

        for (row, col) in frame.tiles.cells() {
            let tile = frame.tiles[(row, col)];
            let look = &replay.looks[usize::from(tile.look)];
            let number = self.number_size.filter(|_| look.is_numbered).map(|size| (tile.value.to_string(), size));
            let area = [left + col * width, top + row * height, width, height];
            draw_tile(look, palette::shade(tile.value, replay.scene.darkest()), number, area, shapes);
        }
        let thickness = if height > 20 { 3 } else { 1 };
        for (row, col) in crate::grid::cells(rows + 1, cols + 1) {
            let (x, y) = (left + col * width - thickness / 2 - 1, top + row * height - thickness / 2 - 1);
            if col < cols && frame.has_line_above(row, col) {
                shapes.push(Shape::Rectangle { x, y, width: width + thickness, height: thickness, fill: INK });
            }
            if row < rows && frame.has_line_before(row, col) {
                shapes.push(Shape::Rectangle { x, y, width: thickness, height: height + thickness, fill: INK });
            }
        }
    }

    /// Returns where the legend ends.
    fn draw_legend(&self, replay: &Replay, width: usize, mut y: usize, shapes: &mut Vec<Shape>) -> usize {
        const SWATCH: usize = 20;
        const SIZE: usize = 13;
        let mut x = MARGIN;
        for look in replay.legend() {
            let text = look.name.get(self.lang).to_owned();
            let entry_width = SWATCH + 6 + text_width(&text, SIZE);
            if x > MARGIN && x + entry_width > width - MARGIN {
                (x, y) = (MARGIN, y + SWATCH + 6);
            }
            draw_tile(look, SHADES / 2, None, [x, y, SWATCH, SWATCH], shapes);
            shapes.push(Shape::Label {
                x: x + SWATCH + 6,
                y: y + SWATCH / 2,
                size: SIZE,
                is_centred: false,
                ink: FAINT_INK,
                text,
            });
            x += entry_width + 18;
        }
        y + SWATCH
    }
}

/// A mark takes the middle of a tile, or its corner if there is a number too.
fn draw_tile(
    look: &Look,
    shade: usize,
    number: Option<(String, usize)>,
    [x, y, width, height]: [usize; 4],
    shapes: &mut Vec<Shape>,
) {
    shapes.push(Shape::Rectangle {
        x,
        y,
        width: width - 1,
        height: height - 1,
        fill: palette::fill(look, shade, Theme::Light),
    });
    let label = |x, y, size, text| Shape::Label { x, y, size, is_centred: true, ink: INK, text };
    let (middle_x, middle_y) = (x + (width - 1) / 2, y + (height - 1) / 2);
    let mark = look.mark.map(|mark| palette::symbols(mark).0.to_string());
    match number {
        Some((number, size)) => {
            shapes.extend(mark.map(|mark| label(x + height / 5, y + height / 6, height / 4 + 2, mark)));
            shapes.push(label(middle_x, middle_y + height / 16, size, number));
        }
        // With no room for its number, a tile still needs more than its colour.
        None => shapes.extend(
            mark.or(look.is_numbered.then(|| "·".to_owned()))
                .map(|mark| label(middle_x, middle_y, (height * 3 / 5).max(height.min(14)), mark)),
        ),
    }
}
