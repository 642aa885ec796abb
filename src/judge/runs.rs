//! Running one subject on one input, and holding its output against the answer.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{Subject, Tables, Workers, cross_check::Panel, shortcuts::Shortcuts};
use crate::{
    game::Dice,
    messages::{Remark, Unable},
    run::{Run, Stop, Usage},
    solvers::{BUILT_IN, GraphWalk, Solver},
    text,
    verdict::Verdict,
};

/// One input's run, with its verdict.
#[derive(Debug, Clone)]
pub(crate) struct Checked {
    pub dice: Dice,
    pub expected: u32,
    pub verdict: Verdict,
    pub run: Run,
}

impl Checked {
    pub fn of(dice: Dice, run: Run) -> Self {
        let expected = GraphWalk.solve(dice);
        let verdict = match &run.trouble {
            Some(trouble) => trouble.verdict,
            None if run.score() == Some(expected) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };
        tracing::debug!(%dice, expected, printed = ?run.score(), %verdict, usage = ?run.usage, "ran");
        Checked { dice, expected, verdict, run }
    }

    /// What to say of a failure as soon as it is known.
    pub fn remark(&self) -> Remark {
        let (dice, expected) = (self.dice, self.expected);
        match self.verdict {
            Verdict::WrongAnswer => {
                Remark::Wrong { dice, expected, output: text::excerpt(&self.output(), 40) }
            }
            verdict => Remark::Failed { dice, expected, what: verdict.into() },
        }
    }

    /// What it printed, short enough to keep.
    pub fn output(&self) -> String {
        text::excerpt(text::decode_output(&self.run.output).trim(), 200)
    }
}

/// Judges one subject.
pub(crate) struct Judge<'a> {
    pub(super) subject: &'a dyn Subject,
    pub(super) workers: &'a Workers,
    pub(super) tables: &'a Tables,
    /// All must agree on an input before the subject is blamed for it.
    pub(super) panel: Panel<'a>,
    pub(super) interrupted: Stop<'a>,
    pub(super) shortcuts: Shortcuts,
    deadline: Mutex<Option<Instant>>,
    /// Whether waiting for a worker is another program's doing, and so not on this one's budget.
    in_company: bool,
    peak: Mutex<Option<Usage>>,
    /// The time of its quickest run.
    least_time: Mutex<Option<Duration>>,
}

impl<'a> Judge<'a> {
    pub fn new(
        subject: &'a dyn Subject,
        workers: &'a Workers,
        tables: &'a Tables,
        interrupted: Stop<'a>,
    ) -> Self {
        Judge {
            subject,
            workers,
            tables,
            panel: BUILT_IN,
            interrupted,
            shortcuts: Shortcuts::default(),
            deadline: Mutex::default(),
            in_company: false,
            peak: Mutex::default(),
            least_time: Mutex::default(),
        }
    }

    pub fn with_budget(self, budget: Option<Duration>, in_company: bool) -> Self {
        let deadline = Mutex::new(budget.map(|budget| Instant::now() + budget));
        Judge { deadline, in_company, ..self }
    }

    /// Whether Ctrl-C or the budget has ended the judging.
    pub(super) fn is_over(&self) -> bool {
        let deadline = *self.deadline.lock().expect("no holder panics");
        (self.interrupted)() || deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub fn peak(&self) -> Option<Usage> {
        *self.peak.lock().expect("no holder panics")
    }

    pub(super) fn count(&self, usage: Usage) {
        let mut peak = self.peak.lock().expect("no holder panics");
        *peak = Some(peak.unwrap_or_default().peak(usage));
        let mut least = self.least_time.lock().expect("no holder panics");
        *least = Some(least.unwrap_or(usage.time).min(usage.time));
    }

    /// Whether every run so far has taken longer than this.
    pub(super) fn always_takes(&self, time: Duration) -> bool {
        self.least_time.lock().expect("no holder panics").is_some_and(|least| least > time)
    }

    /// One run beside whatever else is running.
    pub(super) fn run(&self, inputs: &[Dice], stop: Stop) -> Result<Option<Run>, Unable> {
        let asked = Instant::now();
        self.workers.among_others(|| self.run_since(asked, inputs, stop))
    }

    fn run_since(
        &self,
        asked: Instant,
        inputs: &[Dice],
        stop: Stop,
    ) -> Result<Option<Run>, Unable> {
        if self.in_company
            && let Some(deadline) = &mut *self.deadline.lock().expect("no holder panics")
        {
            *deadline += asked.elapsed();
        }
        let stop = || stop() || self.is_over();
        if stop() { Ok(None) } else { self.subject.run(inputs, &stop) }
    }

    /// Checks one input, taking a TLE at its word.
    pub(super) fn check_once(&self, dice: Dice, stop: Stop) -> Result<Option<Checked>, Unable> {
        Ok(self.run(&[dice], stop)?.map(|run| Checked::of(dice, run)))
    }

    /// Checks one input with nothing else running.
    pub(super) fn check_alone(&self, dice: Dice, stop: Stop) -> Result<Option<Checked>, Unable> {
        let asked = Instant::now();
        let run = self.workers.alone(|| self.run_since(asked, &[dice], stop))?;
        Ok(run.map(|run| Checked::of(dice, run)))
    }

    /// Checks one input. A TLE counts only if it happens again on its own.
    pub fn check_input(&self, dice: Dice, stop: Stop) -> Result<Option<Checked>, Unable> {
        let checked = match self.check_once(dice, stop)? {
            Some(Checked { verdict: Verdict::TimeLimitExceeded, .. }) => {
                self.check_alone(dice, stop)?
            }
            other => other,
        };
        Ok(checked.inspect(|checked| {
            self.count(checked.run.usage);
            self.shortcuts.compare(checked);
        }))
    }
}
