//! Takes one subject through a sequence of inputs to a verdict.

use std::{io, ops::Range, time::Duration};

use super::{
    Judgement, Scope, Trial,
    batch::Batches,
    investigate::investigate,
    scan::{Probe, Step, scan},
    trial::Outcome,
};
use crate::{
    cases::Sequence,
    game::Dice,
    program::{Attempt, Stop},
    table::Table,
    verdict::Verdict,
};

/// How many passed inputs a diagnosis must square with. More would only cost time.
const PASSES_KEPT: usize = 20_000;

/// What ends a scan early.
pub(super) enum Finding {
    Failed(Outcome),
    Unable(String),
}

impl Finding {
    pub fn cannot_run(error: io::Error) -> Finding {
        Finding::Unable(format!("cannot run it: {error}"))
    }
}

/// What to run a subject on, and how.
pub(crate) struct Examination<'a> {
    pub scope: &'a Scope,
    /// Inputs that an earlier run has passed.
    pub resume_at: usize,
    pub batch: bool,
    pub shrink_time: Duration,
    /// Hears how many inputs have passed.
    pub advanced: &'a (dyn Fn(usize) + Sync),
}

struct OneByOne<'a>(&'a Trial<'a>, &'a dyn Sequence);

impl Probe for OneByOne<'_> {
    type Finding = Finding;

    fn check(&self, positions: Range<usize>, stop: Stop) -> Step<Finding> {
        match self.0.judge(self.1.get(positions.start), stop) {
            Ok(None) => Step::Stopped,
            Ok(Some(outcome)) if outcome.verdict == Verdict::Accepted => Step::Passed,
            Ok(Some(outcome)) => Step::Found(positions.start, Finding::Failed(outcome)),
            Err(error) => Step::Found(positions.start, Finding::cannot_run(error)),
        }
    }
}

/// The judgement, and the failed attempt that it shows.
pub(crate) fn examine(trial: &Trial, examination: &Examination) -> (Judgement, Option<Attempt>) {
    let Examination { scope, resume_at, batch, shrink_time, advanced } = *examination;
    let inputs = scope.inputs();
    let (positions, stop) = (resume_at..inputs.len(), &|| trial.over());
    let scanned = if batch {
        Table::right();
        scan(&Batches::new(trial, inputs), positions, trial.machine, stop, advanced)
    } else {
        scan(&OneByOne(trial, inputs), positions, trial.machine, stop, advanced)
    };
    let (mut judgement, attempt) = match scanned.finding {
        None => (scope.passed(scanned.passed, trial.interrupted()), None),
        Some(Finding::Unable(why)) => (Judgement::unable(why), None),
        Some(Finding::Failed(first)) => {
            let passed: Vec<Dice> =
                (0..scanned.passed.min(PASSES_KEPT)).map(|at| inputs.get(at)).collect();
            investigate(trial, first, &passed, scope.minimises().then_some(shrink_time))
        }
    };
    judgement.inputs_run = scanned.passed + usize::from(judgement.failure.is_some());
    judgement.peak = trial.peak();
    (judgement, attempt)
}
