//! What standard error shows while a check runs.

use std::{
    io::Write,
    sync::Mutex,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{github, layout};
use crate::{
    harness::{Judgement, Observer},
    text::{self, printable, thousands},
};

const REDRAW: Duration = Duration::from_millis(100);
/// A log gets lines in place of a bar, at gaps that grow from the first of these to the second.
const LOG_GAPS: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(60));
const LONG_WAIT: Duration = Duration::from_secs(60);
const BAR_STEPS: u64 = 1000;

pub(crate) struct Progress {
    bar: ProgressBar,
    inputs: usize,
    started: Instant,
    state: Mutex<State>,
}

struct State {
    /// Inputs settled for each program. One that has its verdict counts as having all.
    settled: Vec<usize>,
    /// Inputs that an earlier run settled, once that is known.
    resumed: Option<usize>,
    judged: usize,
    drawn: Instant,
    may_suggest_quick: bool,
    save_error: Option<anyhow::Error>,
}

impl Progress {
    pub fn new(programs: usize, inputs: usize, may_suggest_quick: bool) -> Self {
        let style =
            ProgressStyle::with_template("[{bar:20}] {wide_msg}").expect("a valid template");
        let bar = ProgressBar::new(BAR_STEPS)
            .with_style(style.progress_chars("=> "))
            .with_message("starting");
        bar.tick();
        let started = Instant::now();
        let resumed = (programs > 1).then_some(0);
        let state = State {
            settled: vec![0; programs],
            resumed,
            judged: 0,
            drawn: started,
            may_suggest_quick,
            save_error: None,
        };
        Progress { bar, inputs, started, state: Mutex::new(state) }
    }

    /// Clears the bar, and gives the first failure to save, if there was one.
    pub fn finish(&self) -> Option<anyhow::Error> {
        self.bar.finish_and_clear();
        self.state.lock().expect("no holder panics").save_error.take()
    }

    fn say(&self, line: &str) {
        self.bar.suspend(|| writeln!(anstream::stderr(), "{}", github::defused(line)).ok());
    }

    /// Inputs a second, and the time left at that rate.
    fn pace(&self, state: &State) -> (f64, Option<Duration>) {
        let settled: f64 = state.settled.iter().map(|&inputs| inputs as f64).sum();
        let all = self.inputs as f64 * state.settled.len() as f64;
        self.bar.set_position((settled / all * BAR_STEPS as f64) as u64);
        let rate =
            (settled - state.resumed.unwrap_or(0) as f64) / self.started.elapsed().as_secs_f64();
        (rate, Duration::try_from_secs_f64((all - settled) / rate).ok())
    }

    fn suggest_quick(&self, state: &mut State, left: Option<Duration>) {
        // The first moments are mostly compiling, and foretell little.
        if self.started.elapsed() > LONG_WAIT / 20
            && left > Some(LONG_WAIT)
            && std::mem::take(&mut state.may_suggest_quick)
        {
            self.say("This will take a while. --quick runs a seventh of the inputs, and still finds every named fault.");
        }
    }
}

fn time_left(left: Option<Duration>) -> String {
    left.map_or("time left unknown".into(), |left| {
        format!("about {} left", text::duration(Duration::from_secs(left.as_secs() + 1)))
    })
}

impl Observer for Progress {
    fn advanced(&self, program: usize, passed: usize) {
        let state = &mut *self.state.lock().expect("no holder panics");
        state.settled[program] = passed;
        state.resumed.get_or_insert(passed);
        let log_gap = (state.drawn - self.started).clamp(LOG_GAPS.0, LOG_GAPS.1);
        if state.drawn.elapsed() < if self.bar.is_hidden() { log_gap } else { REDRAW } {
            return;
        }
        state.drawn = Instant::now();
        let (rate, left) = self.pace(state);
        let done = match state.settled.len() {
            1 => format!(
                "{}/{} inputs, {}/s",
                thousands(passed),
                thousands(self.inputs),
                thousands(rate.ceil() as usize)
            ),
            programs => format!("{}/{programs} programs", state.judged),
        };
        let message = format!("{done}, {}", time_left(left));
        if !self.bar.is_hidden() {
            self.bar.set_message(message);
        } else if state.settled.len() == 1 {
            self.say(&message);
        }
        self.suggest_quick(state, left);
    }

    fn judged(&self, program: usize, judgement: &Judgement) {
        let state = &mut *self.state.lock().expect("no holder panics");
        (state.settled[program], state.judged) = (self.inputs, state.judged + 1);
        let (judged, programs) = (state.judged, state.settled.len());
        if programs > 1 {
            let (_, left) = self.pace(state);
            let remark =
                if judged < programs { format!("({})", time_left(left)) } else { String::new() };
            let parts = [
                format!("[{judged}/{programs}]"),
                layout::verdict(judgement.verdict),
                printable(&judgement.name),
                judgement.cause(),
                remark,
            ];
            self.say(
                &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  "),
            );
            self.suggest_quick(state, left);
        }
    }

    fn failed_to_save(&self, error: anyhow::Error) {
        let mut state = self.state.lock().expect("no holder panics");
        if state.save_error.is_none() {
            self.say(&format!("warning: {}; going on", printable(&format!("{error:#}"))));
            state.save_error = Some(error);
        }
    }
}
