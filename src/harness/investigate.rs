//! From a first failure to a minimised case and its cause.

use std::{collections::BTreeMap, time::Duration};

use super::{
    Failure, Judgement, Minimised, Trial, cross_check,
    shrink::shrink,
    trial::{Outcome, score_in},
};
use crate::{
    faults::{Diagnosis, Reply, diagnose},
    game::Dice,
    program::Attempt,
    text,
    verdict::Verdict,
};

/// A program that is only sometimes wrong can easily be wrong twice.
const QUICK_RERUNS: usize = 3;
const QUICK_RUN: Duration = Duration::from_millis(200);

/// Judges a failure, and returns the attempt that the judgement shows.
/// Without a `shrink_time`, the input is reported as it is.
pub(super) fn investigate(
    trial: &Trial,
    first: Outcome,
    passed: &[Dice],
    shrink_time: Option<Duration>,
) -> (Judgement, Option<Attempt>) {
    if let Some(disagreement) = cross_check::disagreement(trial.panel, first.dice) {
        return (Judgement::unable(disagreement), None);
    }
    let mut inquest = Inquest {
        trial,
        failing: BTreeMap::from([(first.dice, first.clone())]),
        verdict: first.verdict,
    };
    let mut evidence = shrink_time.and_then(|_| inquest.diagnose(&first, passed));
    let diagnosis_cut_short = trial.over();
    let (dice, mut minimised) = match (&evidence, shrink_time) {
        (Some(diagnosis), _) => (diagnosis.smallest, Minimised::Global),
        (None, Some(bound)) => inquest.shrink(bound),
        (None, None) => (first.dice, Minimised::AsGiven),
    };
    let mut shown = inquest.failing.remove(&dice).expect("the final case was seen to fail");
    let mut notes = Vec::new();
    let mut flaky = false;
    if first.verdict == Verdict::TimeLimitExceeded {
        // The first was confirmed on its own already. A smaller one must be too.
        let confirmed = || {
            trial
                .judge_alone(dice, &|| false)
                .ok()
                .flatten()
                .is_some_and(|again| again.verdict == first.verdict)
        };
        if dice != first.dice && !confirmed() {
            (shown, minimised) = (first.clone(), Minimised::CutShort);
        }
    } else if let Some(other) = inquest.different_rerun(&shown) {
        notes.push(format!(
            "Flaky: on the same input it {}, then {}. Look for uninitialised memory or a race.",
            gist(&shown),
            gist(&other)
        ));
        (flaky, evidence) = (true, None);
        if minimised != Minimised::AsGiven {
            minimised = Minimised::CutShort;
        }
    }
    if shown.dice != first.dice
        && let Some(disagreement) = cross_check::disagreement(trial.panel, shown.dice)
    {
        return (Judgement::unable(disagreement), None);
    }

    let failure = Failure {
        dice: shown.dice,
        expected: shown.expected,
        output: shown.output(),
        minimised,
        flaky,
        unanimous: true,
    };
    if shown.verdict == Verdict::WrongAnswer && evidence.is_none() && !flaky {
        let searched = score_in(&shown.attempt.output).is_some().then_some(
            match (shrink_time, diagnosis_cut_short) {
                (None, _) => "Leave out --input to look for the cause. ",
                (_, true) => "The search for a cause was cut short. ",
                (_, false) => "No catalogued fault fits its outputs. ",
            },
        );
        notes.push(format!("{}{}", searched.unwrap_or_default(), failure.symptom().note()));
    }
    if minimised == Minimised::CutShort && !flaky {
        notes.push("Minimising was cut short by its time bound (--shrink-time, --budget), so a smaller input may fail too.".into());
    }
    let summary = shown.attempt.trouble.as_ref().map_or("wrong", |(_, what)| what);
    let judgement = Judgement {
        failure: Some(failure),
        faults: evidence.as_ref().map(|diagnosis| diagnosis.faults.clone()).unwrap_or_default(),
        evidence,
        notes,
        ..Judgement::new(shown.verdict, summary)
    };
    (judgement, Some(shown.attempt))
}

struct Inquest<'a> {
    trial: &'a Trial<'a>,
    verdict: Verdict,
    /// The inputs seen to get that verdict, smallest first.
    failing: BTreeMap<Dice, Outcome>,
}

impl Inquest<'_> {
    fn run(&mut self, dice: Dice, stop: crate::program::Stop) -> Option<Outcome> {
        self.trial.judge_once(dice, stop).ok()?.inspect(|outcome| self.remember(outcome))
    }

    fn remember(&mut self, outcome: &Outcome) {
        if outcome.verdict == self.verdict {
            self.failing.insert(outcome.dice, outcome.clone());
        }
    }

    fn diagnose(&mut self, first: &Outcome, passed: &[Dice]) -> Option<Diagnosis> {
        if first.verdict != Verdict::WrongAnswer
            || reply(first) == Reply::NoScore
            || self.trial.over()
        {
            return None;
        }
        let trial = self.trial;
        let mut run = |dice| match self.run(dice, &|| false) {
            // A busy machine must not refute a diagnosis.
            Some(slow) if slow.verdict == Verdict::TimeLimitExceeded => {
                let again = trial.judge_alone(dice, &|| false).ok().flatten();
                again.inspect(|again| self.remember(again)).as_ref().map_or(Reply::Stopped, reply)
            }
            outcome => outcome.as_ref().map_or(Reply::Stopped, reply),
        };
        diagnose(passed, (first.dice, reply(first)), &mut run, &|| trial.over())
    }

    fn shrink(&mut self, bound: Duration) -> (Dice, Minimised) {
        let start = *self.failing.keys().next().expect("the first failure is there");
        let (dice, complete) = shrink(start, bound, |dice, out_of_time| {
            let fails = self.run(dice, out_of_time)?.verdict == self.verdict;
            if fails {
                // Each may hold a megabyte of output, and only the smallest is needed.
                self.failing.retain(|&kept, _| kept == dice);
            }
            Some(fails)
        });
        (dice, if complete { Minimised::Local } else { Minimised::CutShort })
    }

    fn different_rerun(&self, shown: &Outcome) -> Option<Outcome> {
        let reruns = if shown.attempt.usage.time < QUICK_RUN { QUICK_RERUNS } else { 1 };
        let differs = |again: &Outcome| {
            again.verdict != shown.verdict
                || (shown.verdict == Verdict::WrongAnswer && again.output() != shown.output())
        };
        (0..reruns).filter_map(|_| self.trial.judge(shown.dice, &|| false).ok()?).find(differs)
    }
}

fn reply(outcome: &Outcome) -> Reply {
    let score = score_in(&outcome.attempt.output).filter(|_| outcome.attempt.trouble.is_none());
    score.and_then(|score| score.try_into().ok()).map_or(Reply::NoScore, Reply::Score)
}

fn gist(outcome: &Outcome) -> String {
    match outcome.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => {
            format!("printed {:?}", text::excerpt(&outcome.output(), 30))
        }
        verdict => format!("got {verdict}"),
    }
}
