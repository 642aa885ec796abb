//! Names a program's bug, or declines to.
//!
//! The candidates that fit every output so far *stand*, and the likeliest is the *leader*. It is
//! named once it has passed its trial and no other that stands can be told from it. When none
//! stands, those that fit in part are each tried with one more fault. The bounds count work, not
//! seconds, so a diagnosis does not depend on the machine's load.

use rayon::prelude::*;

use super::{
    Conclusion, Diagnosis, Evidence, Near, Workbench,
    candidates::{self, Candidate},
    nearest,
    observed::{Observation, Observed},
    trial::Trial,
};
use crate::{
    cases,
    faults::{Fault, FaultSet, Predictor},
    game::{Dice, cost},
    table::Table,
};

const MOST_SPLITS: usize = 6;
const MOST_TRIALS: usize = 16;
const MOST_RIVALS: usize = 150;
const MOST_BASES: usize = 6;
/// A trial costs tables, so among more candidates than this an odd leader first waits for a split.
const FEW: usize = 3;
const SPLIT_INPUTS: usize = 3;
const SPLIT_SAMPLE: usize = 32;
/// Inputs of each of two kinds that show how a program behaves when nothing fits.
const SURVEY: usize = 14;
const FOLLOW_UP_AT_ONCE: usize = 96;
const NEAREST_KEPT: usize = 3;

/// How far to look for a second bug once one is confirmed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FollowUp {
    Quick,
    WholeSuite,
}

pub enum Next {
    /// Run these, in any order, and reply to each.
    Ask(Vec<Dice>),
    Done(Conclusion),
}

pub struct Diagnoser {
    observed: Observed,
    follow_up: FollowUp,
    /// Likeliest first.
    standing: Vec<Candidate>,
    trial: Option<Trial>,
    /// Those that stand, and that no input tells from the leader.
    equivalents: Vec<FaultSet>,
    /// Every single fault that has explained some output.
    partial: Vec<FaultSet>,
    /// Every explanation that has been on trial.
    tried: Vec<FaultSet>,
    /// Those that have been tried with one more fault.
    bases: Vec<FaultSet>,
    survey: Survey,
    candidates: usize,
    splits: usize,
    rivals_weighed: usize,
}

#[derive(PartialEq)]
enum Survey {
    NotAsked,
    Asked,
    Read,
}

impl Diagnoser {
    /// For a program that was right on `passed`, and then printed this score on `failed`.
    pub fn new(passed: Vec<Dice>, failed: Dice, printed: u16, follow_up: FollowUp) -> Self {
        let first = Observation::new(failed, Some(printed));
        let mut diagnoser = Diagnoser {
            observed: Observed::new(passed, first),
            follow_up,
            standing: Vec::new(),
            trial: None,
            equivalents: Vec::new(),
            partial: candidates::extending(&FaultSet::default(), first),
            tried: Vec::new(),
            bases: Vec::new(),
            survey: Survey::NotAsked,
            candidates: 0,
            splits: 0,
            rivals_weighed: 0,
        };
        diagnoser.stand(diagnoser.partial.clone());
        diagnoser
    }

    /// `printed` is `None` if the program crashed, or printed no score.
    pub fn reply(&mut self, dice: Dice, printed: Option<u16>) {
        self.observed.add(Observation::new(dice, printed));
    }

    /// What to do now. Inputs that have had no reply are asked for again.
    pub fn next(&mut self, right: &Table, bench: &mut Workbench) -> Next {
        if self.observed.constant().is_some() {
            return Next::Done(self.conclude());
        }
        loop {
            self.drop_refuted();
            tracing::debug!(standing = self.standing.len(), leader = ?self.standing.first().map(|it| it.faults.names()));
            let next = if self.standing.is_empty() {
                self.widen()
            } else {
                self.test_leader(right, bench)
            };
            if let Some(next) = next {
                return next;
            }
        }
    }

    /// The leader, once it has passed the tests aimed at it. Only a second bug is likely to refute it.
    pub fn probable(&self) -> Option<&FaultSet> {
        let trial = self
            .trial
            .as_ref()
            .filter(|it| Some(&it.faults) == self.standing.first().map(|it| &it.faults))?;
        let has_passed = trial.direct.iter().all(|inputs| self.ask(inputs, 1).is_none());
        // A rare, odd fault has had too few such tests.
        (has_passed && !trial.is_doubtful).then_some(&trial.faults)
    }

    /// Whether the leader's trial left out most of the inputs on which a second bug would show.
    pub fn was_shortened(&self) -> bool {
        self.follow_up == FollowUp::Quick && self.trial.as_ref().is_some_and(|it| !it.is_doubtful)
    }

    /// What can be said without any more replies.
    pub fn conclude(&self) -> Conclusion {
        if let Some(score) = self.observed.constant() {
            return Conclusion::Constant(score);
        }
        let mut nearest = self.nearest();
        nearest.truncate(NEAREST_KEPT);
        // So far they have been held against only the first of the passed inputs.
        for near in nearest.iter_mut().filter(|near| near.false_alarms == 0) {
            if self.observed.has_passed_one_that_exposes(&Predictor::of(&near.faults)) {
                near.predicted += 1;
                near.false_alarms += 1;
            }
        }
        let unexplained = nearest.first().and_then(|near| {
            let predictor = Predictor::of(&near.faults);
            self.observed.wrong().filter(|it| !it.fits(&predictor)).map(|it| it.dice).min()
        });
        Conclusion::Unconfirmed { nearest, unexplained }
    }

    fn stand(&mut self, mut candidates: Vec<FaultSet>) {
        candidates.sort_by_key(FaultSet::oddness);
        self.candidates += candidates.len();
        let untried = candidates.into_par_iter().filter(|faults| !self.tried.contains(faults));
        self.standing = untried.map(Candidate::new).collect();
    }

    /// A search with a slip is slow, so it is held against the outputs only once it leads.
    fn drop_refuted(&mut self) {
        let (standing, observed) = (std::mem::take(&mut self.standing), &self.observed);
        let kept =
            |mut it: Candidate| (!it.faults.has_table() || it.still_fits(observed)).then_some(it);
        self.standing = standing.into_par_iter().filter_map(kept).collect();
        while self.standing.first_mut().is_some_and(|leader| !leader.still_fits(observed)) {
            self.standing.remove(0);
        }
    }

    /// Those that stand behind the leader, and have tables.
    fn rivals(&self) -> impl Iterator<Item = &Candidate> {
        self.standing.iter().skip(1).filter(|it| it.faults.has_table())
    }

    fn ask(&self, inputs: &[Dice], most: usize) -> Option<Next> {
        let inputs = self.observed.unanswered(inputs.iter().copied(), most);
        (!inputs.is_empty()).then_some(Next::Ask(inputs))
    }

    /// `None` means that who stands has changed.
    fn test_leader(&mut self, right: &Table, bench: &mut Workbench) -> Option<Next> {
        let leader = self.standing[0].faults.clone();
        if self.trial.as_ref().is_none_or(|trial| trial.faults != leader) {
            if !leader.is_common()
                && self.rivals().count() >= FEW
                && let Some(ask) = self.split()
            {
                return Some(ask);
            }
            if self.tried.len() == MOST_TRIALS {
                return Some(Next::Done(self.conclude()));
            }
            self.tried.push(leader.clone());
            self.equivalents.clear();
            self.trial = Trial::of(&leader, &self.observed, self.follow_up, right, bench);
        }
        let Some(trial) = &self.trial else {
            self.standing.remove(0);
            return None;
        };
        let direct = trial.direct.iter().find_map(|inputs| self.ask(inputs, usize::MAX));
        if let Some(ask) = direct.or_else(|| self.ask(&trial.follow_up, FOLLOW_UP_AT_ONCE)) {
            return Some(ask);
        }
        self.weigh_rivals(&leader, right, bench)
    }

    /// Asks for the inputs that part those who stand into the smallest groups.
    fn split(&mut self) -> Option<Next> {
        self.splits += 1;
        let step = self.rivals().count().div_ceil(SPLIT_SAMPLE);
        let sample: Vec<&Candidate> =
            self.standing[..1].iter().chain(self.rivals().step_by(step)).collect();
        let alike_pairs = |dice: Dice| {
            let mut predicted: Vec<_> =
                sample.iter().map(|it| it.predictor.predict(dice)).collect();
            predicted.sort();
            (
                predicted.chunk_by(PartialEq::eq).map(|group| group.len().pow(2)).sum::<usize>(),
                cost(dice),
                dice,
            )
        };
        let pool = self.observed.beside_wrong(if self.splits <= MOST_SPLITS { 40 } else { 0 });
        let mut parting: Vec<_> = pool.into_par_iter().map(alike_pairs).collect();
        parting.retain(|&(pairs, ..)| pairs < sample.len().pow(2));
        parting.sort();
        self.ask(&parting.iter().map(|&(.., dice)| dice).collect::<Vec<_>>(), SPLIT_INPUTS)
    }

    /// Sets the leader against the others that stand, and names it once none is left to tell apart.
    fn weigh_rivals(
        &mut self,
        leader: &FaultSet,
        right: &Table,
        bench: &mut Workbench,
    ) -> Option<Next> {
        let rival =
            self.rivals().map(|it| it.faults.clone()).find(|it| !self.equivalents.contains(it));
        let Some(rival) = rival else {
            return Some(Next::Done(Conclusion::Confirmed(self.diagnosis())));
        };
        self.rivals_weighed += 1;
        if self.rivals_weighed > MOST_RIVALS {
            return Some(Next::Done(self.conclude()));
        }
        let differing = bench.differing(right, [leader, &rival], 1, &[]);
        if differing.is_empty() {
            self.equivalents.push(rival);
            return None;
        }
        // If that input has passed already, the leader was held against it, so the rival falls.
        let ask = self.ask(&differing, 1);
        if ask.is_none() {
            self.standing.retain(|it| it.faults != rival);
        }
        ask
    }

    fn diagnosis(&self) -> Diagnosis {
        let trial = self.trial.as_ref().expect("a leader has had its trial");
        let stands = |faults: &FaultSet| self.standing.iter().any(|it| it.faults == *faults);
        let is_worth_telling = |other: &&FaultSet| {
            let is_a_form_of_it = other.faults().iter().any(|fault| {
                matches!(*fault, Fault::Narrowed(named, _) if trial.faults.faults().contains(&Fault::Named(named)))
            });
            stands(other) && other.faults().len() == trial.faults.faults().len() && !is_a_form_of_it
        };
        let evidence = Evidence {
            confirmations: trial.confirmations,
            controls: (self.observed.all.len() - self.observed.given)
                .saturating_sub(trial.confirmations),
            rivals: self.candidates - self.standing.len(),
            exposing: trial.exposing,
            sampled: !trial.faults.has_table(),
            equivalents: self.equivalents.iter().filter(is_worth_telling).cloned().collect(),
        };
        Diagnosis { faults: trial.faults.clone(), smallest: trial.smallest, evidence }
    }

    fn nearest(&self) -> Vec<Near> {
        let mut favoured = self.tried.clone();
        let commonest = FaultSet::from(Fault::named().next().expect("there are named faults"));
        if !favoured.contains(&commonest) {
            favoured.push(commonest);
        }
        nearest::ranked(&self.partial, &favoured, &self.observed)
    }

    /// With nobody standing, looks for a second fault. `None` means that there may be new candidates.
    fn widen(&mut self) -> Option<Next> {
        if self.survey == Survey::NotAsked {
            self.survey = Survey::Asked;
            let suite = self.observed.unanswered(cases::targeted().iter().copied(), SURVEY);
            let inputs = [suite, self.observed.beside_wrong(SURVEY)].concat();
            return self.ask(&inputs, usize::MAX);
        }
        if self.survey == Survey::Asked {
            self.survey = Survey::Read;
            self.read_survey();
            return None;
        }
        let is_new =
            |near: &Near| !self.bases.contains(&near.faults) && near.faults.faults().len() < 3;
        let mut untried = self.nearest().into_iter().filter(is_new);
        // A common fault is the better base, since any other can go with it.
        let next_bases: Vec<Near> =
            untried.next().into_iter().chain(untried.find(|it| it.faults.is_common())).collect();
        if next_bases.is_empty() || self.bases.len() >= MOST_BASES {
            return Some(Next::Done(self.conclude()));
        }
        let mut wider: Vec<FaultSet> = Vec::new();
        for Near { faults: base, .. } in next_bases {
            let predictor = Predictor::of(&base);
            if let Some(&missed) = self.observed.all.iter().find(|it| !it.fits(&predictor)) {
                let new: Vec<_> = candidates::extending(&base, missed)
                    .into_iter()
                    .filter(|it| !wider.contains(it))
                    .collect();
                wider.extend(new);
            }
            self.bases.push(base);
        }
        self.stand(wider);
        None
    }

    /// Where two bugs show on the first failure, neither explains it alone. One may explain another.
    fn read_survey(&mut self) {
        let wrong: Vec<Observation> = self.observed.wrong().copied().collect();
        let mut others = vec![wrong[wrong.len() / 2], wrong[wrong.len() - 1]];
        others.dedup_by_key(|it| it.dice);
        for seen in others.into_iter().filter(|it| it.dice != wrong[0].dice) {
            let singles = candidates::extending(&FaultSet::default(), seen);
            let new: Vec<FaultSet> =
                singles.into_iter().filter(|it| !self.partial.contains(it)).collect();
            self.partial.extend(new);
        }
        self.stand(candidates::common_pairs(wrong[0]));
    }
}
