//! The colours and symbols that every view shares.

use crate::problem::scene::{Hue, Look, Mark};

pub(super) type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [255, 255, 255];
pub(super) const INK: Rgb = [24, 30, 40];
pub(super) const FAINT_INK: Rgb = [98, 108, 122];
/// For the names of the right run and of the mistaken one, and for the ring on a cell where they differ.
pub(super) const RUN_INKS: [Rgb; 2] = [[22, 112, 56], [184, 32, 44]];
pub(super) const RING_INK: Rgb = [138, 31, 209];
/// How many shades a shaded look has.
pub(super) const SHADES: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Theme {
    /// Dark text on pale tiles.
    Light,
    /// Pale text on dark tiles.
    Dark,
}

/// The weakest and the strongest tone. Text stays readable on both.
fn tones(hue: Hue, theme: Theme) -> [u32; 2] {
    let (light, dark) = match hue {
        Hue::Blank => ([0xf1f3f6, 0xf1f3f6], [0x1f252e, 0x1f252e]),
        Hue::Grey => ([0xe0e4ea, 0x94a0b2], [0x333c49, 0x5f6d82]),
        Hue::Blue => ([0xdcedfc, 0x6cb0ee], [0x1b3552, 0x2668a8]),
        Hue::Green => ([0xcdefd6, 0x5cc482], [0x1a4029, 0x1f7542]),
        Hue::Yellow => ([0xfff3bf, 0xffd935], [0x554608, 0x856c00]),
        Hue::Orange => ([0xffe3c7, 0xffb465], [0x57310f, 0xa05510]),
        Hue::Red => ([0xfdd9d9, 0xf58080], [0x542226, 0xad343c]),
        Hue::Purple => ([0xe9defb, 0xb595f0], [0x382a57, 0x6a48b3]),
        Hue::Sand => ([0xf5e9d3, 0xcfa968], [0x403522, 0x7d6232]),
    };
    match theme {
        Theme::Light => light,
        Theme::Dark => dark,
    }
}

/// Which shade a value gets.
pub(super) fn shade(value: i64, darkest: i64) -> usize {
    (i128::from(value.clamp(0, darkest.max(0))) * (SHADES as i128 - 1) / i128::from(darkest.max(1))) as usize
}

pub(super) fn fill(look: &Look, shade: usize, theme: Theme) -> Rgb {
    let [weak, strong] = tones(look.hue, theme).map(|tone| [16, 8, 0].map(|shift| (tone >> shift) as u8));
    if look.is_shaded { blend(weak, strong, shade, SHADES - 1) } else { strong }
}

/// The colour `part / whole` of the way from one to the other.
pub(super) fn blend(from: Rgb, to: Rgb, part: usize, whole: usize) -> Rgb {
    std::array::from_fn(|at| ((usize::from(from[at]) * (whole - part) + usize::from(to[at]) * part) / whole) as u8)
}

pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// What is written on a tile, if anything is.
pub(super) fn writing(look: &Look, value: i64) -> Option<String> {
    (look.is_numbered || look.is_lettered).then(|| look.spell(value))
}

/// The letter or the mark of a look in a page or a picture.
pub(super) fn picture_symbol(look: &Look) -> Option<char> {
    look.letter.or(look.mark.map(|mark| symbols(mark).0))
}

/// The same in text.
pub(super) fn text_symbol(look: &Look) -> Option<char> {
    look.letter.or(look.mark.map(|mark| symbols(mark).1))
}

/// What stands for a look's values in a legend that is not of one step.
pub(super) fn sample_writing(look: &Look) -> Option<char> {
    look.is_lettered.then_some('A').or(look.is_numbered.then_some('9'))
}

/// The symbol for pictures, and the one for terminals, where Korean fonts make the first twice as wide.
fn symbols(mark: Mark) -> (char, char) {
    match mark {
        Mark::Disc => ('●', '@'),
        Mark::Ring => ('○', 'o'),
        Mark::Square => ('■', '#'),
        Mark::Up => ('▲', '^'),
        Mark::Down => ('▼', 'v'),
        Mark::Pointer => ('►', '>'),
        Mark::Star => ('★', '*'),
        Mark::Cross => ('×', 'x'),
        Mark::Wave => ('≈', '~'),
    }
}
