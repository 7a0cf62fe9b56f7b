//! A picture as pixels, and as PNG. But for Hangul, the font is built in, so the result is the same everywhere.

use std::collections::HashMap;
use std::io::{self, Write};

use ab_glyph::{Font, FontRef, ScaleFont};

use super::font;
use super::palette::{PAPER, Rgb, blend};
use super::picture::{Picture, Shape};
use crate::grid::Grid;

/// Few levels of edge smoothing keep a picture within the 256 colours of a GIF.
const COVERAGE_LEVELS: usize = 8;

pub(super) fn write_png(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    // Twice the size stays sharp on a slide, where there is room for it.
    let zoom = if picture.width * picture.height < 4_000_000 { 2 } else { 1 };
    let pixels = Painter::new()?.paint(picture, zoom);
    let mut encoder = png::Encoder::new(out, pixels.cols() as u32, pixels.rows() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.values().as_flattened())?;
    Ok(writer.finish()?)
}

/// A glyph's pixels, as offsets from its place on the baseline, with their coverage.
struct Sprite {
    pixels: Vec<(isize, isize, usize)>,
    advance: f32,
}

impl Sprite {
    fn new(font: &impl Font, character: char, size: usize) -> Self {
        let font = font.as_scaled(size as f32 * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
        let mut pixels = Vec::new();
        if let Some(glyph) = font.outline_glyph(font.scaled_glyph(character)) {
            let corner = glyph.px_bounds().min;
            glyph.draw(|across, down, coverage| {
                let level = (coverage.min(1.0) * COVERAGE_LEVELS as f32).round() as usize;
                let offset = (corner.x as isize + across as isize, corner.y as isize + down as isize);
                pixels.extend((level > 0).then_some((offset.0, offset.1, level)));
            });
        }
        Sprite { pixels, advance: font.h_advance(font.glyph_id(character)) }
    }
}

pub(super) struct Painter {
    font: FontRef<'static>,
    sprites: HashMap<(char, usize), Sprite>,
}

impl Painter {
    pub fn new() -> io::Result<Self> {
        Ok(Painter {
            font: FontRef::try_from_slice(dejavu::sans_mono::regular()).map_err(io::Error::other)?,
            sprites: HashMap::new(),
        })
    }

    pub fn paint(&mut self, picture: &Picture, zoom: usize) -> Grid<Rgb> {
        let mut pixels = Grid::filled(zoom * picture.height, zoom * picture.width, PAPER);
        let stride = pixels.cols();
        for shape in &picture.shapes {
            match shape {
                Shape::Rectangle { x, y, width, height, fill } => {
                    for row in pixels.values_mut().chunks_mut(stride).skip(zoom * y).take(zoom * height) {
                        row.iter_mut().skip(zoom * x).take(zoom * width).for_each(|pixel| *pixel = *fill);
                    }
                }
                Shape::Label { x, y, size, is_centred, ink, text } => {
                    self.write(&mut pixels, text, (zoom * x, zoom * y), zoom * size, *is_centred, *ink);
                }
            }
        }
        pixels
    }

    fn write(
        &mut self,
        pixels: &mut Grid<Rgb>,
        text: &str,
        (x, y): (usize, usize),
        size: usize,
        is_centred: bool,
        ink: Rgb,
    ) {
        let width: f32 = text.chars().map(|character| self.sprite(character, size).advance).sum();
        let mut pen = x as f32 - if is_centred { width / 2.0 } else { 0.0 };
        // Digits stand about 0.72 of the size high, and symbols are centred a little lower.
        let baseline = (y + size * if is_centred && !text.is_ascii() { 29 } else { 36 } / 100) as isize;
        for character in text.chars() {
            let (sprite, left) = (self.sprite(character, size), pen.round() as isize);
            for &(across, down, level) in &sprite.pixels {
                let cell = ((baseline + down) as usize, (left + across) as usize);
                if cell.0 < pixels.rows() && cell.1 < pixels.cols() {
                    pixels[cell] = blend(pixels[cell], ink, level, COVERAGE_LEVELS);
                }
            }
            pen += sprite.advance;
        }
    }

    fn sprite(&mut self, character: char, size: usize) -> &Sprite {
        self.sprites.entry((character, size)).or_insert_with(|| {
            let is_missing = self.font.glyph_id(character).0 == 0;
            match is_missing.then(font::hangul).flatten() {
                Some(other) => Sprite::new(other, character, size),
                None => Sprite::new(&self.font, character, size),
            }
        })
    }
}
