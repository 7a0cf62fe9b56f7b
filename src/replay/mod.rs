//! Drawing a [`Scene`] as text, a web page or pictures. Nothing here knows which problem it draws.
//!
//! ```
//! use gridstep::replay::{Format, Replay};
//! use gridstep::{Lang, Options};
//!
//! let scene = gridstep::problems::find("bomberman")?.scene(b"1 3 3\nO..\n", &[], &Options::default())?;
//! let mut text = Vec::new();
//! Replay::new("bomberman", scene, Lang::En).write(Format::Text, &mut text)?;
//! assert!(String::from_utf8(text)?.contains("Second 3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod budget;
mod font;
mod frame;
mod jsonl;
mod marked;
mod mistaken;
mod packing;
mod page;
mod palette;
mod picture;
mod plain;
mod raster;
mod svg;

use std::io::Write;
use std::ops::Range;
use std::path::Path;

pub use frame::{Frame, Window};
#[cfg(feature = "judge")]
pub(crate) use page::Listing;
pub use page::{ReportPage, write_report};

use self::mistaken::Mistaken;
use crate::message::{Error, ErrorKind, InputError, Lang, Text};
use crate::problem::scene::{Look, Scene};

/// A kind of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One self-contained page.
    Html,
    /// An animation.
    Gif,
    /// One step or a sheet of steps.
    Png,
    /// One step or a sheet of steps.
    Svg,
    /// Plain frames.
    Text,
    /// One JSON object for each step.
    JsonLines,
}

impl Format {
    /// The format that a file's ending stands for.
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "html" | "htm" => Format::Html,
            "gif" => Format::Gif,
            "png" => Format::Png,
            "svg" => Format::Svg,
            "txt" => Format::Text,
            "jsonl" => Format::JsonLines,
            _ => return None,
        })
    }
}

/// A scene, and the part of it to show. Frames are made one at a time, as they are needed.
pub struct Replay {
    title: String,
    scene: Box<dyn Scene>,
    mistaken: Option<Mistaken>,
    /// The step that [`with_mark`](Self::with_mark) points out.
    marked_step: Option<usize>,
    /// The rule that applies there.
    marked_rule: Option<Text>,
    has_own_slider: bool,
    /// Those of both runs.
    looks: Vec<Look>,
    lang: Lang,
    steps: Range<usize>,
    /// Those of the steps that a sheet shows, if not all.
    picked: Option<Vec<usize>>,
    steps_a_second: Option<f64>,
    window: Window,
}

impl Replay {
    /// All the steps of the whole board.
    pub fn new(title: impl Into<String>, scene: Box<dyn Scene>, lang: Lang) -> Self {
        let (rows, cols) = scene.size();
        Replay {
            title: title.into(),
            looks: scene.looks(),
            lang,
            steps: 0..scene.steps(),
            picked: None,
            steps_a_second: None,
            mistaken: None,
            marked_step: None,
            marked_rule: None,
            has_own_slider: false,
            window: Window::new(0..rows, 0..cols),
            scene,
        }
    }

    /// Keeps only these steps. The range may run past the end, but must hold at least one step.
    pub fn with_steps(self, steps: Range<usize>) -> Result<Self, InputError> {
        let last = self.step_count() - 1;
        let steps = steps.start..steps.end.min(last + 1);
        let message = || {
            text!("no such step: the steps go from 0 to {last}", "그런 장면은 없습니다. 장면은 0부터 {last}까지입니다")
        };
        if steps.is_empty() {
            Err(InputError::new(ErrorKind::OutOfRange, message()))
        } else {
            Ok(Replay { steps, picked: None, ..self })
        }
    }

    /// Keeps only this part of the board. It may run past the edge, but must hold at least one cell.
    pub fn with_window(self, window: Window) -> Result<Self, InputError> {
        let (rows, cols) = self.scene.size();
        let window = window.within(rows, cols);
        let message = || {
            text!(
                "the window holds no cell of the {rows} × {cols} board",
                "고른 범위에 {rows} × {cols} 판의 칸이 하나도 없습니다"
            )
        };
        if window.cells() == 0 {
            Err(InputError::new(ErrorKind::OutOfRange, message()))
        } else {
            Ok(Replay { window, ..self })
        }
    }

    /// Sets the speed of a GIF, which holds from 0.1 to 50 steps a second. Otherwise a long run goes faster.
    pub fn with_speed(self, steps_a_second: f64) -> Self {
        Replay { steps_a_second: Some(steps_a_second), ..self }
    }

    /// On a [`ReportPage`], moves it by a slider of its own, since its steps are not those of the other replays.
    pub fn with_own_slider(self) -> Self {
        Replay { has_own_slider: true, ..self }
    }

    /// If a small board has too many steps for a PNG or SVG sheet, picks some from first to last, and returns them.
    pub fn pick_steps(&mut self, format: Format) -> Option<&[usize]> {
        self.picked = budget::steps_for_a_sheet(self, format);
        self.picked.as_deref()
    }

    /// The language of a format's captions. A PNG or GIF is in English if the system has no font with Hangul.
    pub fn lang_of(&self, format: Format) -> Lang {
        let needs_font = self.lang == Lang::Ko && matches!(format, Format::Png | Format::Gif);
        if needs_font && font::hangul().is_none() { Lang::En } else { self.lang }
    }

    /// The steps that are shown.
    pub fn steps(&self) -> Range<usize> {
        self.steps.clone()
    }

    /// The part of the board that is shown.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// One step, seen through any window. A step past the end gives the last.
    pub fn frame(&mut self, step: usize, window: &Window) -> Frame {
        let mistaken = self.mistaken.as_mut().map(|run| Box::new(run.frame(step, window)));
        Frame { mistaken, ..Frame::take(&mut *self.scene, step, window) }
    }

    fn frame_at(&mut self, step: usize) -> Frame {
        self.frame(step, &self.window.clone())
    }

    /// Steps and a window that a format can hold: those that are shown, or if they are too much, their first part.
    pub fn part_that_fits(&self, format: Format) -> (Range<usize>, Window) {
        budget::part_that_fits(self, format)
    }

    /// Writes the replay. A request that would be enormous is refused before anything is written.
    pub fn write(&mut self, format: Format, out: &mut dyn Write) -> Result<(), Error> {
        budget::check(self, format)?;
        match format {
            Format::Html => page::write(self, out)?,
            Format::Gif => animation::write(self, out)?,
            Format::Png => raster::write_png(&picture::sheet(self, self.lang_of(format)), out)?,
            Format::Svg => svg::write(&picture::sheet(self, self.lang), out)?,
            Format::Text => plain::write(self, out)?,
            Format::JsonLines => jsonl::write(self, out)?,
        }
        Ok(())
    }

    fn scenes(&self) -> impl Iterator<Item = &dyn Scene> {
        std::iter::once(&*self.scene).chain(self.mistaken.as_ref().map(|run| &*run.scene))
    }

    /// Those of the longer run. The other stays at its last step.
    fn step_count(&self) -> usize {
        self.scenes().map(Scene::steps).max().unwrap_or(1)
    }

    fn darkest(&self) -> i64 {
        self.scenes().map(Scene::darkest).max().unwrap_or(0)
    }

    /// One look for each name, in order.
    fn legend(&self) -> impl Iterator<Item = &Look> {
        let is_first = |&(at, look): &(usize, &Look)| self.looks[..at].iter().all(|earlier| earlier.name != look.name);
        self.looks.iter().enumerate().filter(is_first).map(|(_, look)| look)
    }

    /// The digits of the largest value, which sets the width of every tile so that frames line up.
    fn digits(&self) -> usize {
        // A mistake can make a value negative.
        self.darkest().to_string().len() + usize::from(self.mistaken.is_some())
    }
}

/// Makes text safe inside HTML or SVG, in content and in quoted attributes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
