//! Many inputs to one process, for a program that answers line after line.
//!
//! Each process gets a whole stride and then the end of its input, so a program that buffers its
//! output works too. Strides grow for as long as they finish quickly.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    Trial,
    examine::Finding,
    scan::{Probe, Step},
    trial::score_in,
};
use crate::{
    cases::Sequence,
    game::Dice,
    program::{Attempt, Stop, Usage},
    table::Table,
    text,
    verdict::Verdict,
};

const FIRST_STRIDE: usize = 16;
const GROWTH: usize = 4;
/// Inputs in flight across all workers, which bounds the memory.
const MOST_IN_FLIGHT: usize = 1 << 19;
/// A stride's progress is lost to a kill, so strides stop growing once they take this long.
const LONG_ENOUGH: Duration = Duration::from_millis(500);

pub(super) struct Batches<'a> {
    trial: &'a Trial<'a>,
    inputs: &'a dyn Sequence,
    stride: AtomicUsize,
    /// The time of a first, small stride: mostly the program's start-up.
    start_up: std::sync::OnceLock<Duration>,
}

impl<'a> Batches<'a> {
    pub fn new(trial: &'a Trial<'a>, inputs: &'a dyn Sequence) -> Self {
        Batches {
            trial,
            inputs,
            stride: AtomicUsize::new(FIRST_STRIDE),
            start_up: Default::default(),
        }
    }

    fn grow(&self, size: usize, took: Duration) {
        let start_up = *self.start_up.get_or_init(|| took);
        if size == self.stride() && took < LONG_ENOUGH.max(2 * start_up) {
            let most = (MOST_IN_FLIGHT / self.trial.machine.jobs.max(2)).max(FIRST_STRIDE);
            self.stride.store(most.min(size * GROWTH), Relaxed);
        }
    }

    /// Checks the inputs from the first; `Ok` says how many passed.
    fn run(&self, inputs: &[Dice], from: usize, stop: Stop) -> Result<usize, Step<Finding>> {
        let unable = |at, message| Step::Found(at, Finding::Unable(message));
        let cannot_run = |error| Step::Found(from, Finding::cannot_run(error));
        let started = Instant::now();
        let attempt = self.trial.attempt(inputs, stop).map_err(cannot_run)?.ok_or(Step::Stopped)?;
        let (right, odd_line) = compare(&attempt, inputs);
        if right == inputs.len() && odd_line.is_none() && attempt.trouble.is_none() {
            self.trial
                .count(Usage { time: attempt.usage.time / inputs.len() as u32, ..attempt.usage });
            self.grow(inputs.len(), started.elapsed());
            return Ok(right);
        }
        // Only what a fresh process does on one input is a verdict.
        let at = right.min(inputs.len() - 1);
        let alone = self.trial.judge(inputs[at], stop).map_err(cannot_run)?.ok_or(Step::Stopped)?;
        if alone.verdict != Verdict::Accepted {
            return Err(Step::Found(from + at, Finding::Failed(alone)));
        }
        let (dice, nth) = (inputs[at], at + 1);
        match (&attempt.trouble, odd_line) {
            // Buffered answers die with the process, so smaller strides must find the culprit.
            (Some(_), _) => {
                self.stride.store((inputs.len() / GROWTH).max(1), Relaxed);
                Ok(nth)
            }
            (None, Some(line)) => Err(unable(
                from + at,
                format!(
                    "it is right on {dice} alone, but around input {nth} of a batch it printed {:?}: \
                 reset all state between lines, or leave out --batch",
                    text::excerpt(line.trim(), 40)
                ),
            )),
            (None, None) => Err(unable(
                from + at,
                format!(
                    "it ended after answering {right} of {} lines: with --batch a program must answer \
                 every line until its input ends",
                    inputs.len()
                ),
            )),
        }
    }
}

/// How many answers are right, and the line that ends that run if there is one.
fn compare(attempt: &Attempt, inputs: &[Dice]) -> (usize, Option<String>) {
    let table = Table::right();
    // Looked up apart from the parsing, so that the cache misses overlap.
    let answers: Vec<u16> = inputs.iter().map(|&dice| table.get(dice)).collect();
    let lines =
        attempt.output.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let mut right = 0;
    for line in lines {
        if answers.get(right).is_none_or(|&answer| score_in(line) != Some(answer.into())) {
            return (right, Some(String::from_utf8_lossy(line).into_owned()));
        }
        right += 1;
    }
    (right, None)
}

impl Probe for Batches<'_> {
    type Finding = Finding;

    fn stride(&self) -> usize {
        self.stride.load(Relaxed)
    }

    fn check(&self, positions: Range<usize>, stop: Stop) -> Step<Finding> {
        let mut from = positions.start;
        while from < positions.end {
            let stride = from..positions.end.min(from + self.stride());
            let inputs: Vec<Dice> = stride.map(|position| self.inputs.get(position)).collect();
            match self.run(&inputs, from, stop) {
                Ok(passed) => from += passed,
                Err(step) => return step,
            }
        }
        Step::Passed
    }
}
