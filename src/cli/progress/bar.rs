//! A progress bar on a terminal, and occasional lines in a log.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use yut_core::{sentences::Remark, words::Message};

use crate::cli::Console;

const REDRAW: Duration = Duration::from_millis(100);
/// A log gets its lines at gaps that grow from the first of these to the second.
const LOG_GAPS: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(60));
const STEPS: u64 = 1000;

pub(in crate::cli) struct Bar<'a> {
    console: &'a Console,
    bar: ProgressBar,
    started: Instant,
    drawn: Mutex<Instant>,
}

impl<'a> Bar<'a> {
    pub fn new(console: &'a Console) -> Self {
        let style =
            ProgressStyle::with_template("[{bar:20}] {wide_msg}").expect("a valid template");
        let bar = ProgressBar::new(STEPS).with_style(style.progress_chars("=> "));
        if !bar.is_hidden() {
            bar.set_message(Remark::Starting.say(console.lang()));
        }
        let started = Instant::now();
        Bar { console, bar, started, drawn: Mutex::new(started) }
    }

    pub fn is_on_terminal(&self) -> bool {
        !self.bar.is_hidden()
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Shows what share is done, and the message, if it is time to.
    pub fn update(&self, share: f64, message: impl FnOnce() -> String) {
        let drawn = &mut *self.drawn.lock().expect("no holder panics");
        let log_gap = (*drawn - self.started).clamp(LOG_GAPS.0, LOG_GAPS.1);
        if drawn.elapsed() < if self.is_on_terminal() { REDRAW } else { log_gap } {
            return;
        }
        *drawn = Instant::now();
        self.bar.set_position((share * STEPS as f64) as u64);
        if self.is_on_terminal() { self.bar.set_message(message()) } else { self.say(&message()) }
    }

    /// Shows at once that another stage has begun.
    pub fn begin(&self, stage: String) {
        if self.is_on_terminal() { self.bar.set_message(stage) } else { self.say(&stage) }
    }

    /// Prints a line above the bar.
    pub fn say(&self, line: &str) {
        self.bar.suspend(|| self.console.aside(line));
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
