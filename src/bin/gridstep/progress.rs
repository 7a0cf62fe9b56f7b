//! A progress bar on stderr that appears only once work has lasted a second.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use gridstep::{Event, Lang, Options, Stage};
use indicatif::{ProgressBar, ProgressStyle};

use crate::console::{self, Console};

const PATIENCE: Duration = Duration::from_secs(1);

pub struct Meter {
    started: Instant,
    lang: Lang,
    bar: Mutex<Option<ProgressBar>>,
}

impl Meter {
    /// `None` unless stderr is a terminal.
    pub fn start(lang: Lang) -> Option<Arc<Self>> {
        console::is_watched().then(|| Arc::new(Meter { started: Instant::now(), lang, bar: Mutex::new(None) }))
    }

    /// Shows how far a stage has come. A `total` of 0 shows only the label.
    pub fn show(&self, label: &str, done: u64, total: u64) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let mut shown = self.bar.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(outdated) = shown.take_if(|bar| bar.message() != label) {
            outdated.finish_and_clear();
        }
        let bar = shown.get_or_insert_with(|| {
            let with_bar = self
                .lang
                .pick("{msg} [{bar:30}] {percent}%  ETA {eta}", "{msg} [{bar:30}] {percent}%  남은 시간 {eta}");
            let template = if total == 0 { "{msg}" } else { with_bar };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(total).with_style(style.progress_chars("=> ")).with_message(label.to_owned());
            // The work done before the bar appeared must not count towards its rate.
            let bar = bar.with_position(done);
            bar.reset_eta();
            bar.tick();
            bar
        });
        bar.set_position(done.max(bar.position()));
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Options that print notes and show progress. The bar goes when they are dropped.
pub fn observed(options: Options, console: Console) -> Options {
    let meter = Meter::start(console.lang);
    let shares_screen = meter.is_some() && std::io::IsTerminal::is_terminal(&std::io::stdout());
    options.with_observer(move |event| match (event, &meter) {
        (Event::Note(note), _) => console.note(&note),
        (Event::Progress { stage: Stage::Printing, .. }, Some(meter)) if shares_screen => meter.clear(),
        (Event::Progress { stage, done, total }, Some(meter)) => {
            let (en, ko) = match stage {
                Stage::Reading => ("Reading", "읽는 중"),
                Stage::Printing => ("Printing", "출력하는 중"),
                _ => ("Solving", "푸는 중"),
            };
            meter.show(console.lang.pick(en, ko), done, total);
        }
        _ => {}
    })
}
