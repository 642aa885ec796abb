//! What a check of a program showed, and what an edit of it should therefore print.

use std::{collections::BTreeMap, sync::Mutex, time::Duration};

use yut_core::{
    cases,
    diagnosis::FollowUp,
    faults::{Fault, Predictor},
    findings::{PlainCause, Unable},
    game::{Dice, cost},
    judge::{Checked, Judgement},
    run::{Run, Stop},
    solvers::{GraphWalk, Solver},
};

use crate::check::{Subject, WarmAnswer};

/// An edit is first tried on the cheapest few inputs that the program got wrong.
const FAILING_PROBES: usize = 5;
/// Then on so many others, before it is worth a build of its own.
const OTHER_PROBES: usize = 12;
/// Then on more that it got wrong. The suite has few inputs for a rare bug that is half mended.
const LAST_PROBES: usize = 30;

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

/// What an edit must print. The first input is the one to reject most edits on.
pub(super) struct Goal {
    /// The one cause that it removes, where it is not to be a whole repair.
    pub removes: Option<Fault>,
    pub probes: Vec<(Dice, u32)>,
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

    pub fn whole_repair(&self) -> Goal {
        let mut inputs = self.failing();
        inputs.truncate(FAILING_PROBES + LAST_PROBES);
        let at = inputs.len().min(FAILING_PROBES);
        inputs.splice(at..at, cases::default_sequence().into_iter().take(OTHER_PROBES));
        let inputs = inputs.into_iter();
        Goal { removes: None, probes: inputs.map(|dice| (dice, GraphWalk.solve(dice))).collect() }
    }

    /// For a program with more wrong than one named cause, the removal of each such cause.
    pub fn partial_repairs(&self) -> Vec<Goal> {
        let suspects = self.judgement.suspects();
        if self.judgement.faults.faults().len() == 1 {
            return Vec::new();
        }
        let (failing, all) = (self.failing(), Predictor::of(suspects));
        let removal = |&fault: &Fault| {
            let rest = Predictor::of(&suspects.without(fault));
            let changes = |&dice: &Dice| {
                let (now, then) = (u32::from(all.predict(dice)?), u32::from(rest.predict(dice)?));
                (self.seen[&dice].score == Some(now) && now != then).then_some((dice, then))
            };
            let probes: Vec<_> = failing.iter().filter_map(changes).take(FAILING_PROBES).collect();
            (!probes.is_empty()).then_some(Goal { removes: Some(fault), probes })
        };
        suspects.faults().iter().filter_map(removal).collect()
    }
}
