//! One board of a picture: its axes, its tiles and the lines over it.

use super::{AXIS_SIZE, Layout, Shape};
use crate::problem::scene::Look;
use crate::replay::palette::{self, FAINT_INK, INK, RING_INK, Theme};
use crate::replay::{Frame, Replay};

/// A corner, a width and a height.
type Area = [usize; 4];

impl Layout {
    /// Draws `run`, which is one of the runs of `frame`, with its first tile at `corner`.
    pub(super) fn draw_board(
        &self,
        replay: &Replay,
        (frame, run): (&Frame, &Frame),
        corner: (usize, usize),
        shapes: &mut Vec<Shape>,
    ) {
        let (width, height) = (self.tile_width, self.tile_height);
        let area = |(row, col)| [corner.0 + col * width, corner.1 + row * height, width, height];
        self.draw_axes(run, corner, shapes);
        for cell in run.tiles.cells() {
            let tile = run.tiles[cell];
            let look = &replay.looks[usize::from(tile.look)];
            let number = palette::writing(look, tile.value).zip(self.number_size);
            draw_tile(look, palette::shade(tile.value, replay.darkest()), number, area(cell), shapes);
        }
        self.draw_outline(run, corner, shapes);
        run.tiles.cells().filter(|&cell| replay.differs_at(frame, cell)).for_each(|cell| draw_ring(area(cell), shapes));
    }

    fn draw_axes(&self, frame: &Frame, (left, top): (usize, usize), shapes: &mut Vec<Shape>) {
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
    }

    fn draw_outline(&self, frame: &Frame, (left, top): (usize, usize), shapes: &mut Vec<Shape>) {
        let ((rows, cols), width, height) = (frame.tiles.size(), self.tile_width, self.tile_height);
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
}

/// Marks a tile that the two runs show differently.
pub(super) fn draw_ring([x, y, width, height]: Area, shapes: &mut Vec<Shape>) {
    let (thickness, width, height) = (height / 16 + 1, width - 1, height - 1);
    let sides = [
        [x, y, width, thickness],
        [x, y + height - thickness, width, thickness],
        [x, y, thickness, height],
        [x + width - thickness, y, thickness, height],
    ];
    shapes.extend(sides.map(|[x, y, width, height]| Shape::Rectangle { x, y, width, height, fill: RING_INK }));
}

/// A mark takes the middle of a tile, or its corner if there is a number too.
pub(super) fn draw_tile(
    look: &Look,
    shade: usize,
    number: Option<(String, usize)>,
    [x, y, width, height]: Area,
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
    let mark = palette::picture_symbol(look).map(String::from);
    match number {
        Some((number, size)) => {
            shapes.extend(mark.map(|mark| label(x + height / 5, y + height / 6, height / 4 + 2, mark)));
            shapes.push(label(middle_x, middle_y + height / 16, size, number));
        }
        // With no room for its number, a tile still needs more than its colour.
        None => shapes.extend(
            mark.or(palette::sample_writing(look).map(|_| "·".to_owned()))
                .map(|mark| label(middle_x, middle_y, (height * 3 / 5).max(height.min(14)), mark)),
        ),
    }
}
