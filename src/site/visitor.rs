//! The visitor's program, whose runs are asked of the page and awaited.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
    time::Duration,
};

use super::{ending::Ran, time_limit};
use crate::{
    diagnosis::FollowUp,
    game::Dice,
    judge::{Checked, Examiner, SLOW_RUN, Tables},
    messages::{Note, PlainCause, Summary},
    run::Run,
    sources::{
        Source, causes,
        diagnostics::{self, Warning},
    },
    verdict::Verdict,
};

pub(super) struct Visitor {
    pub source: Source,
    warnings: Vec<Warning>,
    tables: Rc<Tables>,
    /// The inputs that the page is to run next.
    pub asked: RefCell<Option<Vec<String>>>,
    answered: RefCell<Option<Vec<Run>>>,
    times: RefCell<Vec<Duration>>,
    is_stopped: Cell<bool>,
    /// What it wanted, and the browser lacks.
    pub lacked: RefCell<Option<String>>,
}

impl Visitor {
    pub fn new(source: Source, compiler_said: &str, tables: Rc<Tables>) -> Visitor {
        Visitor {
            source,
            warnings: diagnostics::telling_warnings(compiler_said),
            tables,
            asked: RefCell::default(),
            answered: RefCell::default(),
            times: RefCell::default(),
            is_stopped: Cell::default(),
            lacked: RefCell::default(),
        }
    }

    /// The page runs the first inputs: all, unless one passes the time limit or it is stopped.
    pub fn take(&self, ran: Vec<Ran>, stopped: bool) {
        let limit = time_limit(self.source.language);
        let mut runs = Vec::new();
        for ran in ran {
            match ran.into_run(limit) {
                Ok(run) => runs.push(run),
                Err(lacked) => {
                    self.lacked.replace(Some(lacked));
                    break;
                }
            }
        }
        self.times.borrow_mut().extend(runs.iter().map(|run| run.usage.time));
        self.is_stopped.set(stopped || self.lacked.borrow().is_some());
        self.answered.replace(Some(runs));
    }

    pub async fn run(&self, inputs: Vec<String>) -> Vec<Run> {
        if self.is_over() {
            return Vec::new();
        }
        self.asked.replace(Some(inputs));
        poll_fn(|_| self.answered.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    async fn check_first(&self, inputs: &[Dice]) -> Vec<Checked> {
        let runs = self.run(inputs.iter().map(|dice| format!("{dice}\n")).collect()).await;
        inputs.iter().zip(runs).map(|(&dice, run)| Checked::of(dice, run)).collect()
    }

    /// Every build here traps where a function falls off its end.
    fn missing_return(&self, failed: &Checked) -> Option<PlainCause> {
        let lines = diagnostics::missing_returns(&self.warnings);
        let Summary::Signalled { signal } = &failed.run.trouble.as_ref()?.what else { return None };
        (signal.is_trap() && !lines.is_empty()).then_some(PlainCause::MissingReturn { lines })
    }
}

fn is_slow(checked: &Checked) -> bool {
    checked.verdict == Verdict::TimeLimitExceeded
}

impl Examiner for Visitor {
    async fn check_all(&self, inputs: &[Dice]) -> Vec<Option<Checked>> {
        let mut all: Vec<Checked> = Vec::new();
        while all.len() < inputs.len() && !self.is_over() && !all.last().is_some_and(is_slow) {
            let rest = &inputs[all.len()..];
            all.extend(self.check_first(rest).await);
            if let Some(slow) = all.pop_if(|last| is_slow(last) && rest.len() > 1) {
                all.extend(self.check_alone(slow.dice).await);
            }
        }
        let missing = (all.len() < inputs.len()).then_some(None);
        all.into_iter().map(Some).chain(missing).collect()
    }

    async fn check_until(&self, inputs: &[Dice], deadline: Duration) -> Vec<Option<Checked>> {
        if self.clock() >= deadline { vec![None] } else { self.check_all(inputs).await }
    }

    async fn check_alone(&self, dice: Dice) -> Option<Checked> {
        self.check_first(&[dice]).await.pop()
    }

    async fn check_again(&self, dice: Dice) -> Option<Checked> {
        self.check_alone(dice).await
    }

    async fn plain_cause(&self, failed: &Checked, passed: usize) -> Option<PlainCause> {
        let in_source =
            causes::of_failure(&self.source, failed, passed, || self.missing_return(failed));
        if in_source.is_some() || !causes::may_count_first(passed) {
            return in_source;
        }
        let runs = self.run(causes::inputs_to_count().map(causes::counted).into()).await;
        causes::count_first(runs.into_iter())
    }

    fn hints(&self, _: &Checked) -> Vec<Note> {
        diagnostics::notes(&self.warnings)
    }

    fn follow_up(&self) -> FollowUp {
        let is_slow = self.source.language.is_slow()
            || self.times.borrow().iter().all(|&time| time > SLOW_RUN);
        if is_slow { FollowUp::Quick } else { FollowUp::WholeSuite }
    }

    fn longest_run(&self) -> Duration {
        self.times.borrow().iter().copied().max().unwrap_or_default()
    }

    /// The core has no clock, so this is the time that the program has run for.
    fn clock(&self) -> Duration {
        self.times.borrow().iter().sum()
    }

    fn is_over(&self) -> bool {
        self.is_stopped.get()
    }

    fn tables(&self) -> &Tables {
        &self.tables
    }
}
