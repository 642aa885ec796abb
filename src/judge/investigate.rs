//! From a first failure to a minimised case and its cause.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use super::{Checked, Failure, Judge, Judgement, Minimised, Task, cross_check, symptom};
use crate::{
    diagnosis::{Diagnosis, Reply, Shrinker, diagnose},
    game::Dice,
    messages::{Gist, Note, Summary},
    text,
    verdict::Verdict,
};

/// A program that is only sometimes wrong can easily be wrong twice.
const QUICK_RERUNS: usize = 3;
const QUICK_RUN: Duration = Duration::from_millis(200);

pub(super) fn investigate(judge: &Judge, task: Task, first: Checked, passed: &[Dice]) -> Judgement {
    if let Some(disagreement) = cross_check::disagreement(judge.panel, first.dice) {
        return Judgement::unable(disagreement);
    }
    let plain_cause = (judge.subject.plain_cause(&first, passed.len(), &|| judge.is_over()))
        .or_else(|| symptom::plain_cause(&first));
    let failing = BTreeMap::from([(first.dice, first.clone())]);
    let mut search = Investigation { judge, verdict: first.verdict, failing };

    let looks_for_fault = task.scope.minimises() && plain_cause.is_none();
    let mut diagnosis = if looks_for_fault { search.diagnose(&first, passed) } else { None };
    let was_cut_short = judge.is_over();
    // These runs are slow, and with the cause known a smaller input would add nothing.
    let is_slow =
        matches!(first.verdict, Verdict::TimeLimitExceeded | Verdict::OutputLimitExceeded);
    let (dice, minimised) = match &diagnosis {
        Some(diagnosis) => (diagnosis.smallest, Minimised::Global),
        None if looks_for_fault || (task.scope.minimises() && !is_slow) => {
            search.shrink(task.shrink_time)
        }
        None => (first.dice, Minimised::AsGiven),
    };
    let (shown, mut minimised) = search.confirmed(dice, minimised, &first);
    if shown.dice != first.dice
        && let Some(disagreement) = cross_check::disagreement(judge.panel, shown.dice)
    {
        return Judgement::unable(disagreement);
    }

    let mut notes = Vec::new();
    let other_run = if is_slow { None } else { search.different_rerun(&shown) };
    if let Some(other) = &other_run {
        diagnosis = None;
        if minimised != Minimised::AsGiven {
            minimised = Minimised::CutShort;
        }
        if plain_cause.is_none() {
            notes.push(Note::Flaky { first: gist(&shown), then: gist(other) });
        }
    } else if minimised == Minimised::CutShort {
        notes.push(Note::MinimisingCutShort);
    }
    if plain_cause.is_none() && diagnosis.is_none() {
        notes.extend(judge.subject.hints(&shown));
        if shown.verdict == Verdict::WrongAnswer && other_run.is_none() {
            notes.extend(symptom::notes(&shown, looks_for_fault, was_cut_short));
        }
    }

    let failure = Failure {
        dice: shown.dice,
        expected: shown.expected,
        output: shown.output(),
        minimised,
        flaky: other_run.is_some(),
        unanimous: true,
    };
    let (summary, quoted) = match shown.run.trouble {
        Some(trouble) => (trouble.what, trouble.last_words),
        None => (Summary::Wrong, String::new()),
    };
    Judgement {
        quoted,
        failure: Some(failure),
        plain_cause,
        faults: diagnosis.as_ref().map(|it| it.faults.clone()).unwrap_or_default(),
        evidence: diagnosis.map(|it| it.evidence),
        notes,
        ..Judgement::new(shown.verdict, summary)
    }
}

struct Investigation<'a> {
    judge: &'a Judge<'a>,
    verdict: Verdict,
    /// The inputs seen to get that verdict, smallest first.
    failing: BTreeMap<Dice, Checked>,
}

impl Investigation<'_> {
    fn remember(&mut self, checked: Checked) {
        if checked.verdict == self.verdict {
            self.failing.insert(checked.dice, checked);
        }
    }

    fn diagnose(&mut self, first: &Checked, passed: &[Dice]) -> Option<Diagnosis> {
        let judge = self.judge;
        if reply(first) == Reply::NoScore || judge.is_over() {
            return None;
        }
        let mut run = |dice| {
            let Ok(Some(checked)) = judge.check_input(dice, &|| false) else {
                return Reply::Stopped;
            };
            let said = reply(&checked);
            self.remember(checked);
            said
        };
        diagnose(judge.tables, passed, (first.dice, reply(first)), &mut run, &|| judge.is_over())
    }

    fn shrink(&mut self, bound: Duration) -> (Dice, Minimised) {
        let started = Instant::now();
        let out_of_time = || started.elapsed() >= bound;
        let mut shrinker = Shrinker::new(*self.failing.keys().next().expect("one has failed"));
        loop {
            let inputs = shrinker.wanted();
            if inputs.is_empty() {
                return (shrinker.smallest(), Minimised::Local);
            }
            let check = |&dice: &Dice| self.judge.check_once(dice, &out_of_time).ok().flatten();
            let runs = self.judge.workers.map(&inputs, check);
            let was_stopped = runs.iter().any(Option::is_none);
            for checked in runs.into_iter().flatten() {
                shrinker.reply(checked.dice, checked.verdict == self.verdict);
                self.remember(checked);
            }
            // Each may hold a megabyte of output, and only the smallest is needed.
            self.failing.retain(|&dice, _| dice == shrinker.smallest());
            if was_stopped {
                return (shrinker.smallest(), Minimised::CutShort);
            }
        }
    }

    /// The run to show. A smaller input's TLE must happen again on its own, as the first one did.
    fn confirmed(&mut self, dice: Dice, how: Minimised, first: &Checked) -> (Checked, Minimised) {
        if self.verdict == Verdict::TimeLimitExceeded && dice != first.dice {
            let again = self.judge.check_alone(dice, &|| false).ok().flatten();
            if again.is_none_or(|again| again.verdict != self.verdict) {
                return (first.clone(), Minimised::CutShort);
            }
        }
        (self.failing.remove(&dice).expect("the final case was seen to fail"), how)
    }

    fn different_rerun(&self, shown: &Checked) -> Option<Checked> {
        let reruns = if shown.run.usage.time < QUICK_RUN { QUICK_RERUNS } else { 1 };
        let differs = |again: &Checked| {
            again.verdict != shown.verdict
                || (shown.verdict == Verdict::WrongAnswer && again.output() != shown.output())
        };
        (0..reruns)
            .filter_map(|_| self.judge.check_input(shown.dice, &|| false).ok()?)
            .find(differs)
    }
}

fn reply(checked: &Checked) -> Reply {
    checked.run.score().and_then(|score| score.try_into().ok()).map_or(Reply::NoScore, Reply::Score)
}

fn gist(checked: &Checked) -> Gist {
    match checked.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => {
            Gist::Printed { output: text::excerpt(&checked.output(), 30) }
        }
        verdict => Gist::Got { verdict },
    }
}
