//! How much each format can hold, and what to suggest when a request is more.

use super::{Format, Replay, picture};
use crate::{ErrorKind, InputError, Lang, text};

/// The most cells in one step, the most steps, and the most cells in all steps together.
fn most(format: Format) -> (usize, usize, usize) {
    match format {
        Format::Html => (256 * 256, 20_000, 12_000_000),
        Format::Text | Format::JsonLines => (2000 * 2000, 100_000, 50_000_000),
        Format::Gif => (256 * 256, 1000, usize::MAX),
        Format::Png => (256 * 256, 64, usize::MAX),
        Format::Svg => (256 * 256, 64, 200_000),
    }
}

/// The most steps of the replay's window that the format holds. 0 means that the window is too large.
pub(super) fn most_steps(replay: &Replay, format: Format) -> usize {
    let ((step_cells, steps, all_cells), cells) = (most(format), replay.window.cells());
    if cells > step_cells || replay.window.rows.len().max(replay.window.cols.len()) > 8 * step_cells.isqrt() {
        return 0;
    }
    let pixels = match format {
        Format::Gif => 600_000_000,
        Format::Png => 40_000_000,
        _ => usize::MAX,
    };
    steps.min(all_cells / cells).min(pixels / picture::Layout::new(replay, Lang::En).panel_pixels())
}

pub(super) fn check(replay: &Replay, format: Format) -> Result<(), InputError> {
    let (steps, most) = (replay.steps.len(), most_steps(replay, format));
    if steps <= most {
        return Ok(());
    }
    let (rows, cols) = (&replay.window.rows, &replay.window.cols);
    let (height, width, first) = (rows.len(), cols.len(), replay.steps.start);
    let flags = if most == 0 {
        let window = format!(
            "--window {}..{},{}..{}",
            rows.start + 1,
            rows.start + height.min(24),
            cols.start + 1,
            cols.start + width.min(24)
        );
        if steps > 12 { format!("{window} --steps {first}..{}", first + 11) } else { window }
    } else {
        format!("--steps {first}..{}", first + most - 1)
    };
    let counted_steps = crate::lang::counted(steps, "step");
    let message = text!(
        "{counted_steps} of {height} × {width} cells would be too large; choose a part with --steps and --window, such as {flags}",
        "{height} × {width} 판 {steps}장면은 너무 큽니다. --steps와 --window로 일부만 고르세요. 예: {flags}",
    );
    Err(InputError::new(ErrorKind::OutOfRange, message))
}
