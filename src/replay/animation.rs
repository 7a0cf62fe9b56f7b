//! A replay as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use super::palette::Rgb;
use super::picture::Layout;
use super::raster::Painter;
use super::{Format, Replay};

/// In hundredths of a second. Browsers slow down anything shorter than the shortest.
const DELAYS: (f64, f64) = (2.0, 1000.0);
const LAST_DELAY: u16 = 300;

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let (mut painter, steps) = (Painter::new()?, replay.steps());
    let layout = Layout::fitted(replay, replay.lang_of(Format::Gif), steps.clone());
    let draw = |replay: &mut Replay, step| {
        let frame = replay.frame_at(step);
        layout.draw(replay, &[(step, frame)])
    };
    let first = draw(replay, steps.start);
    let zoom = if first.width * first.height < 300_000 { 2 } else { 1 };
    let side = |pixels: usize| u16::try_from(zoom * pixels).map_err(|_| io::Error::other("too large for a GIF"));
    let (width, height) = (side(first.width)?, side(first.height)?);
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let delay = match replay.steps_a_second {
        Some(speed) => (100.0 / speed).round().clamp(DELAYS.0, DELAYS.1) as u16,
        // Time to read a short run, and no more than a minute or so for a long one.
        None => (3000 / steps.len()).clamp(8, 120) as u16,
    };
    for step in steps.clone() {
        let (colours, indices) = index(painter.paint(&draw(replay, step), zoom).values());
        let mut frame = gif::Frame::from_palette_pixels(width, height, indices, colours.as_flattened(), None);
        frame.delay = if step + 1 == steps.end { delay.max(LAST_DELAY) } else { delay };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The 256 commonest colours, and the nearest of them for each pixel. Flat areas keep their exact colour,
/// which a general quantiser does not promise, so nothing flickers between frames.
fn index(pixels: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    colours.truncate(256);
    for (colour, nearest) in &mut counts {
        let distance = |at: &usize| {
            (0..3).map(|part| usize::from(colours[*at][part].abs_diff(colour[part])).pow(2)).sum::<usize>()
        };
        *nearest = (0..colours.len()).min_by_key(distance).unwrap_or(0);
    }
    let indices =
        pixels.chunk_by(|a, b| a == b).flat_map(|run| std::iter::repeat_n(counts[&run[0]] as u8, run.len())).collect();
    (colours, indices)
}
