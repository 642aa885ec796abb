//! The visitor's program, whose runs are asked of the page and awaited.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
    time::Duration,
};

use yut_core::{
    diagnosis::FollowUp,
    findings::{Note, PlainCause, Summary, Unable},
    game::Dice,
    judge::{Checked, Event, Examiner, Finding, SLOW_RUN, Scanned, Tables, Task, check_all},
    language::{
        Source, causes,
        diagnostics::{self, Warning},
    },
    run::Run,
    verdict::Verdict,
};

use super::{ending::Ran, time_limit};

/// Workers wait for the slowest of a round, and a failure for the end of its round.
const ROUND: Duration = Duration::from_millis(700);
const MOST_IN_A_ROUND: usize = 32;

pub(super) struct PageExaminer {
    pub source: Source,
    warnings: Vec<Warning>,
    workers: usize,
    tables: Rc<Tables>,
    /// The inputs that the page is to run next.
    pub asked: RefCell<Option<Vec<String>>>,
    answered: RefCell<Option<Vec<Run>>>,
    times: RefCell<Vec<Duration>>,
    is_stopped: Cell<bool>,
    /// What it wanted, and the browser lacks.
    pub lacked: RefCell<Option<String>>,
}

impl PageExaminer {
    pub fn new(
        source: Source,
        compiler_said: &str,
        workers: usize,
        tables: Rc<Tables>,
    ) -> PageExaminer {
        PageExaminer {
            source,
            warnings: diagnostics::telling_warnings(compiler_said),
            workers,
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

    /// How many inputs to ask for next. Most wrong programs fail at once, so the first runs alone.
    fn round_after(&self, passed: usize) -> usize {
        if passed == 0 {
            return 1;
        }
        let each_worker = ROUND.div_duration_f64(self.clock()) * passed as f64;
        self.workers * (each_worker as usize).clamp(1, MOST_IN_A_ROUND.min(passed))
    }

    /// Every build here traps where a function falls off its end.
    fn missing_return(&self, failed: &Checked) -> Option<PlainCause> {
        let lines = diagnostics::missing_returns(&self.warnings);
        let Summary::Signalled { signal } = &failed.run.trouble.as_ref()?.what else { return None };
        (signal.is_trap() && !lines.is_empty()).then_some(PlainCause::MissingReturn { lines })
    }
}

impl Examiner for PageExaminer {
    async fn scan(&self, task: Task<'_>, from: usize) -> Scanned {
        let (inputs, mut passed) = (task.scope.inputs(), from);
        while passed < inputs.len() && !self.is_over() {
            (task.tell)(Event::Advanced(passed));
            let round = (passed..inputs.len()).take(self.round_after(passed));
            let round: Vec<Dice> = round.map(|at| inputs.get(at)).collect();
            for checked in self.check_first(&round).await {
                if checked.verdict != Verdict::Accepted {
                    if !checked.timed_out() {
                        // An empty round lets the page show the failure before its cause is sought.
                        (task.tell)(Event::Failed(&checked));
                        self.run(Vec::new()).await;
                    }
                    return Scanned { passed, finding: Some(Finding::Failed(checked.into())) };
                }
                passed += 1;
            }
        }
        Scanned { passed, finding: None }
    }

    async fn check_quickly(&self, inputs: &[Dice]) -> Vec<Option<Checked>> {
        self.check_first(inputs).await.into_iter().map(Some).collect()
    }

    async fn check_until(&self, inputs: &[Dice], deadline: Duration) -> Vec<Option<Checked>> {
        // Each smaller input of a program that has timed out would take the whole limit again.
        let has_timed_out = self.longest_run() >= time_limit(self.source.language);
        if has_timed_out || self.clock() >= deadline {
            return vec![None];
        }
        check_all(self, inputs).await
    }

    async fn check_alone(&self, dice: Dice) -> Result<Option<Checked>, Unable> {
        Ok(self.check_afresh(dice).await)
    }

    async fn check_afresh(&self, dice: Dice) -> Option<Checked> {
        self.check_first(&[dice]).await.pop()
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

    fn was_interrupted(&self) -> bool {
        self.is_over()
    }

    fn tables(&self) -> &Tables {
        &self.tables
    }
}
