//! What a check of a program showed, and what an edit of it should therefore be tried on.

use std::{collections::BTreeMap, sync::Mutex, time::Duration};

use yut_core::{
    cases,
    diagnosis::FollowUp,
    findings::{PlainCause, Unable},
    game::{Dice, cost},
    judge::{Checked, Judgement},
    run::{Run, Stop},
    solvers::{GraphWalk, Solver},
};

use crate::check::{Subject, WarmAnswer};

/// An edit is first tried on the cheapest few inputs that the program got wrong.
const FAILING_TRIALS: usize = 5;
/// Then on so many others, before it is worth a build of its own.
const OTHER_TRIALS: usize = 12;
/// Then on more that it got wrong. The suite has few inputs for a rare bug that is half mended.
const LAST_TRIALS: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub score: Option<u32>,
    /// Only of a run that ended well.
    pub time: Duration,
}

/// A subject whose answers are kept.
pub(super) struct Recorder<'a> {
    subject: &'a dyn Subject,
    seen: Mutex<BTreeMap<Dice, Seen>>,
}

impl<'a> Recorder<'a> {
    pub fn new(subject: &'a dyn Subject) -> Self {
        Recorder { subject, seen: Mutex::default() }
    }

    pub fn with(self, judgement: Judgement) -> Examined {
        Examined { judgement, seen: self.seen.into_inner().expect("no holder panics") }
    }

    fn keep(&self, dice: Dice, score: Option<u32>, time: Duration) {
        self.seen.lock().expect("no holder panics").insert(dice, Seen { score, time });
    }
}

impl Subject for Recorder<'_> {
    fn run(&self, inputs: &[Dice], stop: Stop) -> Result<Option<Run>, Unable> {
        let run = self.subject.run(inputs, stop)?;
        if let (Some(run), &[dice]) = (&run, inputs) {
            self.keep(
                dice,
                run.score(),
                if run.trouble.is_none() { run.usage.time } else { Duration::ZERO },
            );
        }
        Ok(run)
    }

    fn warm_answer(&self, dice: Dice, stop: Stop) -> Option<WarmAnswer> {
        self.subject.warm_answer(dice, stop).inspect(|it| self.keep(dice, Some(it.score), it.time))
    }

    fn follow_up(&self) -> FollowUp {
        self.subject.follow_up()
    }

    fn plain_cause(&self, failed: &Checked, passed: usize, stop: Stop) -> Option<PlainCause> {
        self.subject.plain_cause(failed, passed, stop)
    }
}

pub(super) struct Examined {
    pub judgement: Judgement,
    pub seen: BTreeMap<Dice, Seen>,
}

impl Examined {
    /// The inputs that it got wrong, cheapest first.
    pub fn failing(&self) -> Vec<Dice> {
        let wrong =
            self.seen.iter().filter(|(dice, seen)| seen.score != Some(GraphWalk.solve(**dice)));
        let mut failing: Vec<Dice> = wrong.map(|(dice, _)| *dice).collect();
        failing.sort_by_cached_key(|&dice| cost(dice));
        failing
    }

    /// The inputs to try an edit on, each with its answer. The first rejects most edits.
    pub fn trials(&self) -> Vec<(Dice, u32)> {
        let mut inputs = self.failing();
        inputs.truncate(FAILING_TRIALS + LAST_TRIALS);
        let at = inputs.len().min(FAILING_TRIALS);
        inputs.splice(at..at, cases::default_sequence().into_iter().take(OTHER_TRIALS));
        inputs.into_iter().map(|dice| (dice, GraphWalk.solve(dice))).collect()
    }
}
