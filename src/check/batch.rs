//! Many inputs to one process, for a program that answers line after line.
//!
//! Each process gets a whole stride and then the end of its input, so a program that buffers its
//! output works too. Strides grow for as long as they finish quickly.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use yut_core::{
    cases::Sequence,
    findings::Unable,
    game::Dice,
    judge::Finding,
    run::{Run, Stop, Trouble, Usage, score_in},
    table::Table,
    text,
    verdict::Verdict,
};

use super::{
    Judge,
    scan::{Step, Test},
};

const FIRST_STRIDE: usize = 16;
const GROWTH: usize = 4;
/// Inputs in flight across all workers, which bounds the memory.
const MOST_IN_FLIGHT: usize = 1 << 19;
/// A stride's progress is lost to a kill, so strides stop growing once they take this long.
const LONG_ENOUGH: Duration = Duration::from_millis(500);

pub(super) struct Batches<'a> {
    judge: &'a Judge<'a>,
    right: &'a Table,
    inputs: &'a dyn Sequence,
    stride: AtomicUsize,
    /// Lowered when a stride was too much for the program.
    longest_stride: AtomicUsize,
    /// The time of a first, small stride: mostly the program's start-up.
    start_up: std::sync::OnceLock<Duration>,
}

impl<'a> Batches<'a> {
    pub fn new(judge: &'a Judge<'a>, inputs: &'a dyn Sequence) -> Self {
        Batches {
            judge,
            right: judge.tables.right(),
            inputs,
            stride: AtomicUsize::new(FIRST_STRIDE),
            longest_stride: AtomicUsize::new(MOST_IN_FLIGHT / judge.workers.jobs.max(2)),
            start_up: Default::default(),
        }
    }

    fn grow(&self, size: usize, took: Duration) {
        let start_up = *self.start_up.get_or_init(|| took);
        if size == self.stride() && took < LONG_ENOUGH.max(2 * start_up) {
            self.stride.store(size * GROWTH, Relaxed);
        }
    }

    /// Checks the inputs from the first; `Ok` says how many passed.
    fn run(&self, inputs: &[Dice], from: usize, stop: Stop) -> Result<usize, Step<Finding>> {
        let cannot_run = |error| Step::Found(from, Finding::Unable(error));
        let started = Instant::now();
        let run = self.judge.run(inputs, stop).map_err(cannot_run)?.ok_or(Step::Stopped)?;
        let (right, odd_line) = compare(&run, inputs, self.right);
        if right == inputs.len() && odd_line.is_none() && run.trouble.is_none() {
            self.judge.count(Usage { time: run.usage.time / inputs.len() as u32, ..run.usage });
            self.grow(inputs.len(), started.elapsed());
            return Ok(right);
        }
        // Only what a fresh process does on one input is a verdict.
        let confirm =
            |at: usize| match self.judge.check_input(inputs[at], stop).map_err(cannot_run)? {
                None => Err(Step::Stopped),
                Some(alone) if alone.verdict == Verdict::Accepted => Ok(()),
                Some(alone) => Err(Step::Found(from + at, Finding::Failed(alone.into()))),
            };
        let at = right.min(inputs.len() - 1);
        confirm(at)?;
        let (dice, nth) = (inputs[at], at + 1);
        let unable = |why| Step::Found(from + at, Finding::Unable(why));
        match (&run.trouble, odd_line) {
            // Buffered answers die with the process, so smaller strides must find the culprit.
            (Some(Trouble { verdict, .. }), _)
                if inputs.len() > GROWTH || *verdict == Verdict::TimeLimitExceeded =>
            {
                self.longest_stride.fetch_min(inputs.len().div_ceil(GROWTH), Relaxed);
                Ok(nth)
            }
            (Some(trouble), _) => {
                (nth..inputs.len()).try_for_each(confirm)?;
                let what = Box::new(trouble.what.clone());
                Err(unable(Unable::BatchFails { lines: inputs.len(), what }))
            }
            (None, Some(line)) => {
                let output = text::excerpt(line.trim(), 40);
                Err(unable(Unable::BatchDiffers { dice, nth, output }))
            }
            (None, None) => Err(unable(Unable::BatchEnds { answered: right, lines: inputs.len() })),
        }
    }
}

/// How many answers are right, and the line that ends that run if there is one.
fn compare(run: &Run, inputs: &[Dice], table: &Table) -> (usize, Option<String>) {
    // Looked up in a loop of their own, so that the cache misses overlap.
    let indices: Vec<u32> = inputs.iter().map(|dice| dice.index() as u32).collect();
    let answers: Vec<u16> = indices.iter().map(|&index| table.answers()[index as usize]).collect();
    let lines =
        run.output.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let mut right = 0;
    for line in lines {
        if answers.get(right).is_none_or(|&answer| score_in(line) != Some(answer.into())) {
            return (right, Some(String::from_utf8_lossy(line).into_owned()));
        }
        right += 1;
    }
    (right, None)
}

impl Test for Batches<'_> {
    type Finding = Finding;

    fn stride(&self) -> usize {
        self.stride.load(Relaxed).min(self.longest_stride.load(Relaxed))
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
