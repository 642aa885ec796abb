//! From a first failure to a minimised case and its cause.

use std::collections::BTreeMap;

use super::{
    Checked, Event, Examiner, Failure, Judgement, Minimised, Task,
    examiner::{check_all, confirmed},
    panel, symptom,
    unused_dice::unused_dice,
};
use crate::{
    diagnosis::{Conclusion, Diagnoser, FollowUp, Next, Shrinker},
    drills::Suspect,
    findings::{Gist, Note, Summary},
    game::Dice,
    text,
    verdict::Verdict,
};

/// A program that is only sometimes wrong can easily be wrong twice.
const QUICK_RERUNS: usize = 3;

pub(super) async fn investigate(
    examiner: &impl Examiner,
    task: Task<'_>,
    first: Checked,
    passed: &[Dice],
) -> Judgement {
    if let Some(disagreement) = panel::disagreement(examiner.panel(), first.dice) {
        return Judgement::unable(disagreement);
    }
    (task.tell)(Event::Failed(&first));
    let mut plain_cause =
        examiner.plain_cause(&first, passed.len()).await.or_else(|| symptom::plain_cause(&first));
    if plain_cause.is_none()
        && passed.is_empty()
        && task.measured.is_none()
        && task.looks_into_failure
    {
        plain_cause = unused_dice(examiner, &first).await;
    }
    let failing = BTreeMap::from([(first.dice, first.clone())]);
    let mut search = Investigation {
        examiner,
        task,
        verdict: first.verdict,
        failing,
        lost_a_run: false,
        was_shortened: false,
    };

    let minimises = task.looks_into_failure && task.scope.minimises();
    let may_be_in_the_game = minimises && plain_cause.is_none();
    let suspect = if may_be_in_the_game { search.failing_suspect().await } else { None };
    // Drills tell more of a slow program than a hundred of its runs would.
    let saves_runs = task.measured.is_some() && examiner.follow_up() == FollowUp::Quick;
    let looks_for_fault = may_be_in_the_game && suspect.is_none() && !saves_runs;
    let mut conclusion = if looks_for_fault { search.diagnose(&first, passed).await } else { None };
    let was_cut_short = examiner.is_over() || search.lost_a_run;
    // These runs are slow, and with the cause known a smaller input would add nothing.
    let is_slow =
        matches!(first.verdict, Verdict::TimeLimitExceeded | Verdict::OutputLimitExceeded);
    let something_else = search.unexplained_by(conclusion.as_ref());
    let (dice, minimised) = match &conclusion {
        Some(Conclusion::Confirmed(it)) if it.faults.has_table() => {
            (it.smallest, Minimised::Global)
        }
        Some(Conclusion::Confirmed(it)) => (it.smallest, Minimised::Local),
        _ if let Some(&Suspect { dice, is_smallest, .. }) = suspect => {
            (dice, if is_smallest { Minimised::Global } else { Minimised::AsGiven })
        }
        _ if saves_runs => search.smallest_earlier_run(),
        _ if looks_for_fault || (minimises && !is_slow) => search.shrink().await,
        _ => (first.dice, Minimised::AsGiven),
    };
    let (shown, mut minimised) = search.run_to_show(dice, minimised, &first).await;
    if shown.dice != first.dice
        && let Some(disagreement) = panel::disagreement(examiner.panel(), shown.dice)
    {
        return Judgement::unable(disagreement);
    }

    let mut notes = Vec::new();
    let predicted = task.measured.map(|measured| measured.predicts(shown.dice));
    let is_predicted = predicted.is_some() && predicted == shown.run.score().map(i64::from);
    let other_run =
        if is_slow || is_predicted { None } else { search.different_rerun(&shown).await };
    if let Some(other) = &other_run {
        conclusion = None;
        if minimised != Minimised::AsGiven {
            minimised = Minimised::CutShort;
        }
        if plain_cause.is_none() {
            notes.push(Note::Flaky { first: gist(&shown), then: gist(other) });
        }
    } else if minimised == Minimised::CutShort {
        notes.push(Note::MinimisingCutShort);
    }
    let (diagnosis, nearest) = match conclusion {
        Some(Conclusion::Confirmed(diagnosis)) => (Some(diagnosis), Vec::new()),
        Some(Conclusion::Unconfirmed { nearest, .. }) => (None, nearest),
        Some(Conclusion::Constant(_)) | None => (None, Vec::new()),
    };
    if diagnosis.is_some() && search.was_shortened {
        notes.push(Note::SecondBugMayHide);
    }
    if plain_cause.is_none() && diagnosis.is_none() && !is_predicted {
        notes.extend(examiner.hints(&shown));
        if shown.verdict == Verdict::WrongAnswer && other_run.is_none() {
            notes.push(match something_else {
                _ if shown.run.score().is_none() => Note::NotAScore,
                _ if !minimises => Note::NotSearched,
                _ if !looks_for_fault => Note::NoFaultFits,
                Some(note) => note,
                None if was_cut_short => Note::SearchCutShort,
                None => Note::NoFaultFits,
            });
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
        nearest,
        notes,
        ..Judgement::new(shown.verdict, summary)
    }
}

struct Investigation<'a, E> {
    examiner: &'a E,
    task: Task<'a>,
    verdict: Verdict,
    /// The inputs seen to get that verdict, smallest first.
    failing: BTreeMap<Dice, Checked>,
    /// The diagnosis ended on a run that the machine could not make.
    lost_a_run: bool,
    /// The program is slow, so the search for a second bug ran few inputs.
    was_shortened: bool,
}

impl<'a, E: Examiner> Investigation<'a, E> {
    fn remember(&mut self, checked: Checked) {
        if checked.verdict == self.verdict {
            self.failing.insert(checked.dice, checked);
        }
    }

    /// The first of the inputs that the drills suspect, of those that fail as the first failure did.
    async fn failing_suspect(&mut self) -> Option<&'a Suspect> {
        let is_wrong = self.verdict == Verdict::WrongAnswer;
        for suspect in self.task.suspects().iter().filter(|_| is_wrong) {
            if !self.failing.contains_key(&suspect.dice) {
                let checked = self.examiner.check_afresh(suspect.dice).await?;
                self.remember(checked);
            }
            if self.failing.contains_key(&suspect.dice) {
                return Some(suspect);
            }
        }
        None
    }

    fn smallest_earlier_run(&mut self) -> (Dice, Minimised) {
        let examiner = self.examiner;
        examiner.earlier_runs().into_iter().for_each(|checked| self.remember(checked));
        (*self.failing.keys().next().expect("one has failed"), Minimised::AsGiven)
    }

    async fn diagnose(&mut self, first: &Checked, passed: &[Dice]) -> Option<Conclusion> {
        let examiner = self.examiner;
        let printed = score(first).filter(|_| !examiner.is_over())?;
        let mut diagnoser =
            Diagnoser::new(passed.into(), first.dice, printed, examiner.follow_up());
        for checked in examiner.earlier_runs() {
            diagnoser.reply(checked.dice, score(&checked));
            self.remember(checked);
        }
        let (mut asked, mut told) = (0, None);
        (self.task.tell)(Event::Diagnosing(asked));
        loop {
            let inputs =
                match examiner.tables().with_workbench(|right, bench| diagnoser.next(right, bench))
                {
                    Next::Ask(inputs) => inputs,
                    Next::Done(conclusion) => {
                        self.was_shortened = diagnoser.was_shortened();
                        return Some(conclusion);
                    }
                };
            if let Some(faults) = diagnoser.probable().filter(|&it| Some(it) != told.as_ref()) {
                (self.task.tell)(Event::Probable(faults));
                told = Some(faults.clone());
            }
            let runs = check_all(examiner, &inputs).await;
            asked += inputs.len();
            (self.task.tell)(Event::Diagnosing(asked));
            let was_stopped = runs.iter().any(Option::is_none);
            let timed_out = runs.iter().flatten().any(Checked::timed_out);
            self.lost_a_run = was_stopped && !timed_out;
            for checked in runs.into_iter().flatten() {
                diagnoser.reply(checked.dice, score(&checked));
                self.remember(checked);
            }
            if was_stopped {
                return Some(diagnoser.conclude());
            }
        }
    }

    /// Says so if the output is constant, or a likely cause leaves some wrong output unexplained.
    fn unexplained_by(&self, conclusion: Option<&Conclusion>) -> Option<Note> {
        if let &Conclusion::Constant(score) = conclusion? {
            return Some(Note::ConstantOutput { score });
        }
        let Conclusion::Unconfirmed { nearest, unexplained } = conclusion? else { return None };
        let dice = unexplained.filter(|_| nearest.first().is_some_and(|near| near.is_likely()))?;
        Some(match self.failing.get(&dice) {
            Some(checked) => Note::SomethingElse { dice, output: quoted_output(checked) },
            None => Note::FailsOtherwise { dice },
        })
    }

    async fn shrink(&mut self) -> (Dice, Minimised) {
        (self.task.tell)(Event::Minimising);
        let deadline = self.examiner.clock() + self.task.shrink_time;
        let mut shrinker = Shrinker::new(*self.failing.keys().next().expect("one has failed"));
        loop {
            let inputs = shrinker.wanted();
            if inputs.is_empty() {
                return (shrinker.smallest(), Minimised::Local);
            }
            let runs = self.examiner.check_until(&inputs, deadline).await;
            let was_stopped = runs.iter().any(Option::is_none);
            let timed_out = runs.iter().flatten().any(Checked::timed_out);
            self.lost_a_run = was_stopped && !timed_out;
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
    async fn run_to_show(
        &mut self,
        dice: Dice,
        how: Minimised,
        first: &Checked,
    ) -> (Checked, Minimised) {
        if self.verdict == Verdict::TimeLimitExceeded && dice != first.dice {
            let again = self.examiner.check_alone(dice).await.ok().flatten();
            if again.is_none_or(|again| again.verdict != self.verdict) {
                return (first.clone(), Minimised::CutShort);
            }
        }
        (self.failing.remove(&dice).expect("the final case was seen to fail"), how)
    }

    async fn different_rerun(&self, shown: &Checked) -> Option<Checked> {
        let reruns =
            if self.examiner.follow_up() == FollowUp::WholeSuite { QUICK_RERUNS } else { 1 };
        let differs = |again: &Checked| {
            again.verdict != shown.verdict
                || (shown.verdict == Verdict::WrongAnswer && again.output() != shown.output())
        };
        for _ in 0..reruns {
            let again = self.examiner.check_afresh(shown.dice).await?;
            let again = confirmed(self.examiner, again).await.ok()?;
            if again.as_ref().is_some_and(differs) {
                return again;
            }
        }
        None
    }
}

fn score(checked: &Checked) -> Option<u16> {
    checked.run.score()?.try_into().ok()
}

fn gist(checked: &Checked) -> Gist {
    match checked.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => {
            Gist::Printed { output: quoted_output(checked) }
        }
        verdict => Gist::Got { verdict },
    }
}

fn quoted_output(checked: &Checked) -> String {
    text::excerpt(&text::on_one_line(&checked.output()), 30)
}
