//! Takes one subject through a sequence of inputs to a judgement.

use std::{ops::Range, time::Duration};

use super::{
    Checked, Judge, Judgement, Scope,
    batch::Batches,
    scan::{Probe, Step, scan},
};
use crate::{
    cases::Sequence, faults::FaultSet, game::Dice, messages::Unable, run::Stop, verdict::Verdict,
};

/// How long minimising may take for one program.
pub(crate) const DEFAULT_SHRINK_TIME: Duration = Duration::from_secs(10);
/// How many passed inputs a diagnosis must square with. More would only cost time.
const PASSES_KEPT: usize = 20_000;

/// What ends a scan early.
pub(super) enum Finding {
    Failed(Box<Checked>),
    Unable(Unable),
}

/// What to run a subject on, and how.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub scope: &'a Scope,
    /// Inputs that an earlier run has passed.
    pub resume_at: usize,
    pub batch: bool,
    pub shrink_time: Duration,
    /// Otherwise the first failure is the result, with no cause and not minimised.
    pub looks_into_failure: bool,
    pub tell: &'a (dyn Fn(Event) + Sync),
}

/// What there is to tell before the judgement is whole.
#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    Compiling,
    /// So many inputs have passed.
    Advanced(usize),
    Failed(&'a Checked),
    /// The search for a cause has run so many inputs.
    Diagnosing(usize),
    /// A cause has passed the tests aimed at it, and the search for a second bug begins.
    Probable(&'a FaultSet),
    Minimising,
}

impl<'a> Task<'a> {
    pub fn of(scope: &'a Scope) -> Self {
        Task {
            scope,
            resume_at: 0,
            batch: false,
            shrink_time: DEFAULT_SHRINK_TIME,
            looks_into_failure: true,
            tell: &|_| {},
        }
    }
}

struct OneByOne<'a>(&'a Judge<'a>, &'a dyn Sequence);

impl Probe for OneByOne<'_> {
    type Finding = Finding;

    fn check(&self, positions: Range<usize>, stop: Stop) -> Step<Finding> {
        let dice = self.1.get(positions.start);
        if self.0.check_warm(dice, stop).is_some_and(|warm| warm.verdict == Verdict::Accepted) {
            return Step::Passed;
        }
        match self.0.check_input(dice, stop) {
            Ok(None) => Step::Stopped,
            Ok(Some(checked)) if checked.verdict == Verdict::Accepted => Step::Passed,
            Ok(Some(checked)) => Step::Found(positions.start, Finding::Failed(checked.into())),
            Err(why) => Step::Found(positions.start, Finding::Unable(why)),
        }
    }
}

impl Judge<'_> {
    pub fn check(&self, task: Task) -> Judgement {
        let may_take_shortcuts = !self.shortcuts.is_distrusted();
        let mut judgement = self.scan_and_investigate(task);
        if may_take_shortcuts {
            match self.shortcuts_hold(judgement.failure.is_some()) {
                Ok(true) => {}
                Ok(false) => judgement = self.scan_and_investigate(task),
                Err(why) => judgement = Judgement::unable(why),
            }
        }
        Judgement { peak: self.peak(), ..judgement }
    }

    fn scan_and_investigate(&self, task: Task) -> Judgement {
        let advanced = &|passed| (task.tell)(Event::Advanced(passed));
        let inputs = task.scope.inputs();
        let (positions, stop) = (task.resume_at..inputs.len(), &|| self.is_over());
        let scanned = if task.batch {
            scan(&Batches::new(self, inputs), positions, self.workers, stop, advanced)
        } else {
            scan(&OneByOne(self, inputs), positions, self.workers, stop, advanced)
        };
        let mut judgement = match scanned.finding {
            None => task.scope.passed(scanned.passed, (self.interrupted)()),
            Some(Finding::Unable(why)) => Judgement::unable(why),
            Some(Finding::Failed(first)) => {
                let passed: Vec<Dice> =
                    (0..scanned.passed.min(PASSES_KEPT)).map(|at| inputs.get(at)).collect();
                self.investigate(task, *first, &passed)
            }
        };
        judgement.inputs_run = scanned.passed + usize::from(judgement.failure.is_some());
        judgement
    }
}
