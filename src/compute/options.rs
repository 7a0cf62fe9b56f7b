//! How to do the work: which engine, how many threads, and whom to tell.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use fearless_simd::Level;

use super::parallel;
use crate::message::Text;

/// Which of a problem's two solvers runs. Both give the same answer and the same evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Bit-parallel and vector kernels, with threads where the work is large.
    #[default]
    Fast,
    /// The rules, written down plainly. It also reads and prints without the vector kernels.
    Reference,
}

/// The part of the work that a progress report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Turning text into an input.
    Reading,
    /// Finding the answer.
    Solving,
    /// Turning the answer into text.
    Printing,
}

/// Something that a caller may want to show while work goes on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The input was accepted after a repair, such as a skipped title.
    Note(Text),
    /// Part of a stage is finished. This may come from any thread, and very often.
    Progress {
        /// The stage under way.
        stage: Stage,
        /// The units of work that are finished.
        done: u64,
        /// The units of work in the whole stage.
        total: u64,
    },
}

/// Settings for reading, solving and printing. None of them changes an answer.
///
/// ```
/// use gridstep::{Engine, Options};
///
/// let options = Options::default().with_engine(Engine::Reference).with_threads(1);
/// assert_eq!(options.engine(), Engine::Reference);
/// ```
#[derive(Clone)]
pub struct Options {
    engine: Engine,
    threads: Option<NonZeroUsize>,
    observer: Option<Arc<dyn Fn(Event) + Send + Sync>>,
    pub(crate) level: Level,
    /// The least work, in nanoseconds on one core, that repays starting one more thread.
    pub(crate) work_per_thread: u64,
    /// Rows are handed to threads in bands of about this many bytes, which stay in a core's cache.
    pub(crate) band_bytes: usize,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            engine: Engine::Fast,
            threads: None,
            observer: None,
            level: Level::new(),
            work_per_thread: 250_000,
            band_bytes: 1 << 19,
        }
    }
}

impl Options {
    /// Chooses the engine.
    pub fn with_engine(self, engine: Engine) -> Self {
        Options { engine, ..self }
    }

    /// Uses at most this many threads. The default, 0, means one for each core.
    pub fn with_threads(self, threads: usize) -> Self {
        Options { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Runs the fast engine's portable scalar kernels, whatever the processor offers.
    pub fn with_scalar_kernels(self) -> Self {
        Options { level: Level::fallback(), ..self }
    }

    /// Sends notes and progress to `observer`.
    pub fn with_observer(self, observer: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Options { observer: Some(Arc::new(observer)), ..self }
    }

    /// The chosen engine.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// How many threads to give work that takes about `nanoseconds` on one core.
    pub(crate) fn threads_for(&self, nanoseconds: u64) -> usize {
        let useful = usize::try_from(nanoseconds / self.work_per_thread).unwrap_or(usize::MAX);
        if useful < 2 || self.engine == Engine::Reference {
            return 1;
        }
        useful.min(self.threads.map_or_else(parallel::cores, NonZeroUsize::get))
    }

    /// How many rows of `row_bytes` make a band.
    pub(crate) fn band_rows(&self, row_bytes: usize) -> usize {
        (self.band_bytes / row_bytes.max(1)).max(1)
    }

    pub(crate) fn tell(&self, event: Event) {
        if let Some(observer) = &self.observer {
            observer(event);
        }
    }

    pub(crate) fn progress(&self, stage: Stage, done: usize, total: usize) {
        self.tell(Event::Progress { stage, done: done as u64, total: total as u64 });
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("engine", &self.engine).field("threads", &self.threads).finish_non_exhaustive()
    }
}
