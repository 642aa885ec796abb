//! Answers that did not come from a fresh process each: those of a warm process, or of a batch.
//!
//! They are never a verdict by themselves. A failure is run again in a fresh process, and so is a
//! sample of the rest. If any of those disagrees, the subject is judged again without shortcuts.

use std::{
    cmp::Reverse,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use rustc_hash::FxHashMap;
use yut_core::{
    findings::Unable,
    game::{Dice, cost},
    judge::Checked,
    run::{Run, Stop, score_in},
    verdict::Verdict,
};

use super::Judge;

/// Fixed, so that the result does not depend on the number of workers.
const BATCH: usize = 24;
/// Of a subject that has failed anyway, only the first of each kind is run again.
const COSTLIEST_KEPT: usize = 3;

pub(crate) struct WarmAnswer {
    pub score: u32,
    pub time: Duration,
}

#[derive(Default)]
pub(super) struct Shortcuts(Mutex<Taken>);

#[derive(Default)]
struct Taken {
    is_distrusted: bool,
    /// Every wrong answer.
    wrong: FxHashMap<Dice, u32>,
    /// The inputs that took longest, and those that are most work for the usual search.
    slowest: Vec<(Reverse<Duration>, Dice)>,
    costliest: Vec<(Reverse<u32>, Dice)>,
    /// The one that the most had gone before.
    last: Option<Dice>,
}

fn keep_first<T: Ord>(list: &mut Vec<T>, item: T) {
    list.push(item);
    list.sort();
    list.truncate(COSTLIEST_KEPT);
}

impl Shortcuts {
    fn with<T>(&self, work: impl FnOnce(&mut Taken) -> T) -> T {
        work(&mut self.0.lock().expect("no holder panics"))
    }

    pub fn is_distrusted(&self) -> bool {
        self.with(|taken| taken.is_distrusted)
    }

    #[cfg(feature = "cli")]
    pub fn gave_wrong_answer(&self, dice: Dice) -> bool {
        self.with(|taken| taken.wrong.contains_key(&dice))
    }

    fn take(&self, dice: Dice, WarmAnswer { score, time }: WarmAnswer) -> Checked {
        let run = Run { output: score.to_string().into(), read_input: true, ..Run::default() };
        let (checked, cost) = (Checked::of(dice, run), cost(dice));
        self.with(|taken| {
            if checked.verdict != Verdict::Accepted {
                taken.wrong.insert(dice, score);
            }
            keep_first(&mut taken.slowest, (Reverse(time), dice));
            keep_first(&mut taken.costliest, (Reverse(cost), dice));
            taken.last = Some(dice);
        });
        checked
    }

    /// Holds a fresh run against a wrong answer that a shortcut gave on its input.
    pub fn compare(&self, fresh: &Checked) {
        self.with(|taken| {
            let differs = |&score: &u32| Some(score) != fresh.run.score();
            taken.is_distrusted |= taken.wrong.get(&fresh.dice).is_some_and(differs);
        });
    }
}

impl Judge<'_> {
    /// The subject's answer from a warm process, if it has one and may still use it.
    pub(super) fn check_warm(&self, dice: Dice, stop: Stop) -> Option<Checked> {
        if self.shortcuts.is_distrusted() || self.is_over() || stop() {
            return None;
        }
        let answer = self
            .workers
            .among_others(|| self.subject.warm_answer(dice, &|| stop() || self.is_over()))?;
        Some(self.shortcuts.take(dice, answer))
    }

    /// Checks inputs as quickly as it can, on all spare workers. `None` is a run that was stopped.
    /// A TLE stops all that come after it, since each might take as long.
    pub(super) fn check_quickly(&self, inputs: &[Dice], batch: bool) -> Vec<Option<Checked>> {
        let first_slow = AtomicUsize::new(usize::MAX);
        let one = |nth: usize| {
            let stop = || first_slow.load(Relaxed) < nth;
            let fresh = || self.check_input(inputs[nth], &stop).ok()?;
            let checked = self.check_warm(inputs[nth], &stop).or_else(fresh)?;
            if checked.timed_out() {
                first_slow.fetch_min(nth, Relaxed);
            }
            Some(checked)
        };
        let size = if batch && !self.shortcuts.is_distrusted() { BATCH } else { 1 };
        let some = |&start: &usize| {
            let end = inputs.len().min(start + size);
            let together = if size > 1 { self.check_batch(&inputs[start..end]) } else { None };
            together.unwrap_or_else(|| (start..end).map(one).collect())
        };
        self.workers.map(&(0..inputs.len()).step_by(size).collect::<Vec<_>>(), some).concat()
    }

    fn check_batch(&self, inputs: &[Dice]) -> Option<Vec<Option<Checked>>> {
        let run = self.run(inputs, &|| false).ok()?.filter(|run| run.trouble.is_none())?;
        let lines =
            run.output.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let scores: Vec<u32> = lines.map(score_in).collect::<Option<_>>()?;
        let take = |(&dice, score)| {
            Some(self.shortcuts.take(dice, WarmAnswer { score, time: Duration::ZERO }))
        };
        (scores.len() == inputs.len()).then(|| inputs.iter().zip(scores).map(take).collect())
    }

    /// Runs a sample of what shortcuts answered in fresh processes, which also gives the peaks of
    /// time and memory. Says whether all agreed.
    pub(super) fn shortcuts_hold(&self, has_failed: bool) -> Result<bool, Unable> {
        let each = if has_failed { 1 } else { COSTLIEST_KEPT };
        let mut sample: Vec<Dice> = self.shortcuts.with(|taken| {
            let slowest = taken.slowest.iter().take(each).map(|&(_, dice)| dice);
            let costliest = taken.costliest.iter().take(each - 1).map(|&(_, dice)| dice);
            slowest.chain(costliest).chain(taken.last).collect()
        });
        sample.sort();
        sample.dedup();
        for fresh in self.workers.map(&sample, |&dice| self.check_input(dice, &|| false)) {
            let Some(fresh) = fresh?.filter(|fresh| fresh.verdict != Verdict::Accepted) else {
                continue;
            };
            self.shortcuts
                .with(|taken| taken.is_distrusted |= !taken.wrong.contains_key(&fresh.dice));
        }
        Ok(!self.shortcuts.is_distrusted())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{Function, Subject, Workers};
    use yut_core::{
        judge::{Scope, Selection, Tables, Task},
        solvers::{GraphWalk, Solver},
    };

    /// Off by so much when fresh, and by so much when warm.
    struct TwoFaced(u32, u32);

    impl Subject for TwoFaced {
        fn run(&self, inputs: &[Dice], stop: Stop) -> Result<Option<Run>, Unable> {
            Function(|dice| (GraphWalk.solve(dice) + self.0).to_string()).run(inputs, stop)
        }

        fn warm_answer(&self, dice: Dice, _: Stop) -> Option<WarmAnswer> {
            Some(WarmAnswer { score: GraphWalk.solve(dice) + self.1, time: Duration::ZERO })
        }
    }

    #[test]
    fn where_a_warm_process_disagrees_the_fresh_ones_decide() {
        let (workers, tables) = (Workers::new(None), Tables::default());
        let scope = Scope::selected(Selection { quick: true, ..Selection::default() });
        for (fresh, warm) in [(0, 1), (1, 0), (1, 500)] {
            let judgement = Judge::new(&TwoFaced(fresh, warm), &workers, &tables, &|| false)
                .check(Task::of(&scope));
            let expected = if fresh == 0 {
                (Verdict::Accepted, "")
            } else {
                (Verdict::WrongAnswer, "total-plus-1")
            };
            assert_eq!((judgement.verdict, judgement.faults.to_string().as_str()), expected);
        }
    }
}
