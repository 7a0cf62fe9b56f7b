//! How far grading has come.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridstep::Lang;
use gridstep::judge::{Progress, Settings};

use crate::console;
use crate::progress::Meter;

/// One bar for the whole class, or where there is no terminal, a line for each submission.
pub struct ClassProgress {
    meter: Option<Arc<Meter>>,
    lang: Lang,
    started: AtomicUsize,
    submissions: usize,
}

impl ClassProgress {
    pub fn start(settings: &mut Settings, submissions: usize, lang: Lang) -> Arc<Self> {
        let progress = Arc::new(ClassProgress { meter: Meter::start(lang), lang, started: 0.into(), submissions });
        let observer = Arc::clone(&progress);
        settings.observer = Some(Arc::new(move |step| observer.show(step)));
        progress
    }

    pub fn go_on_to(&self, name: &str) {
        let number = self.started.fetch_add(1, Relaxed) + 1;
        if self.meter.is_none() {
            console::tell(&format!("[{number}/{}] {name}", self.submissions));
        }
    }

    fn show(&self, step: Progress) {
        let (Some(meter), lang) = (&self.meter, self.lang) else { return };
        match (self.started.load(Relaxed), step) {
            (0, Progress::Testing(done, total)) => {
                meter.show(lang.pick("Making the tests", "테스트를 만드는 중"), done as u64, total as u64);
            }
            (0, _) => {}
            (started, _) => {
                meter.show(lang.pick("Grading", "채점하는 중"), started as u64 - 1, self.submissions as u64)
            }
        }
    }

    pub fn clear(&self) {
        self.meter.iter().for_each(|meter| meter.clear());
    }
}
