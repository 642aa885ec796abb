//! What an investigation needs of whoever can run the subject.
//!
//! The command has each run at once. The page has it later, when a worker of the browser answers.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
    time::{Duration, Instant},
};

use super::{Checked, Judge, Judgement, Tables, Task, cross_check::Panel, investigate};
use crate::{
    diagnosis::FollowUp,
    game::Dice,
    messages::{Note, PlainCause},
    solvers::BUILT_IN,
};

/// A program that always takes longer is not put through the whole suite for a second bug.
pub(crate) const SLOW_RUN: Duration = Duration::from_millis(18);

/// `None` is a run that was stopped.
pub(crate) trait Examiner {
    /// As quickly as it can. A TLE is confirmed, and stops all that come after it.
    async fn check_all(&self, inputs: &[Dice]) -> Vec<Option<Checked>>;
    /// Takes a TLE at its word, and gives up when [`Examiner::clock`] reaches the deadline.
    async fn check_until(&self, inputs: &[Dice], deadline: Duration) -> Vec<Option<Checked>>;
    /// With nothing else running.
    async fn check_alone(&self, dice: Dice) -> Option<Checked>;
    /// With no shortcut.
    async fn check_again(&self, dice: Dice) -> Option<Checked>;
    async fn plain_cause(&self, failed: &Checked, passed: usize) -> Option<PlainCause>;

    fn hints(&self, failed: &Checked) -> Vec<Note>;
    fn follow_up(&self) -> FollowUp;
    fn longest_run(&self) -> Duration;
    fn clock(&self) -> Duration;
    fn is_over(&self) -> bool;
    fn tables(&self) -> &Tables;

    fn panel(&self) -> Panel<'_> {
        BUILT_IN
    }
}

struct AtOnce<'a> {
    judge: &'a Judge<'a>,
    batch: bool,
    started: Instant,
}

impl Judge<'_> {
    pub(super) fn investigate(&self, task: Task, first: Checked, passed: &[Dice]) -> Judgement {
        let examiner = AtOnce { judge: self, batch: task.batch, started: Instant::now() };
        let investigation = pin!(investigate(&examiner, task, first, passed));
        match investigation.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(judgement) => judgement,
            Poll::Pending => unreachable!("this examiner never waits"),
        }
    }
}

impl Examiner for AtOnce<'_> {
    async fn check_all(&self, inputs: &[Dice]) -> Vec<Option<Checked>> {
        self.judge.check_all(inputs, self.batch)
    }

    async fn check_until(&self, inputs: &[Dice], deadline: Duration) -> Vec<Option<Checked>> {
        let out_of_time = || self.clock() >= deadline;
        self.judge.workers.map(inputs, |&dice| {
            let warm = self.judge.check_warm(dice, &out_of_time);
            warm.or_else(|| self.judge.check_once(dice, &out_of_time).ok()?)
        })
    }

    async fn check_alone(&self, dice: Dice) -> Option<Checked> {
        self.judge.check_alone(dice, &|| false).ok()?
    }

    async fn check_again(&self, dice: Dice) -> Option<Checked> {
        self.judge.check_input(dice, &|| false).ok()?
    }

    async fn plain_cause(&self, failed: &Checked, passed: usize) -> Option<PlainCause> {
        self.judge.subject.plain_cause(failed, passed, &|| self.is_over())
    }

    fn hints(&self, failed: &Checked) -> Vec<Note> {
        self.judge.subject.hints(failed)
    }

    fn follow_up(&self) -> FollowUp {
        if self.judge.always_takes(SLOW_RUN) {
            FollowUp::Quick
        } else {
            self.judge.subject.follow_up()
        }
    }

    fn longest_run(&self) -> Duration {
        self.judge.peak().unwrap_or_default().time
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_over(&self) -> bool {
        self.judge.is_over()
    }

    fn tables(&self) -> &Tables {
        self.judge.tables
    }

    fn panel(&self) -> Panel<'_> {
        self.judge.panel
    }
}
