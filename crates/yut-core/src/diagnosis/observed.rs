//! What the program has printed so far.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::{
    faults::Predictor,
    game::Dice,
    solvers::{GraphWalk, Solver},
};

/// Passed inputs that every candidate is held against. Only a leader is held against the rest.
const PASSES_SEARCHED: usize = 30;
/// One output for so many different answers is no misreading of the rules.
const ANSWERS_FOR_A_CONSTANT: usize = 6;

#[derive(Debug, Clone, Copy)]
pub(super) struct Observation {
    pub dice: Dice,
    pub right: u16,
    /// `None` if it crashed, or printed no score.
    pub printed: Option<u16>,
}

pub(super) fn right_answer(dice: Dice) -> u16 {
    GraphWalk.solve(dice) as u16
}

impl Observation {
    pub fn new(dice: Dice, printed: Option<u16>) -> Self {
        Observation { dice, right: right_answer(dice), printed }
    }

    pub fn passed(dice: Dice) -> Self {
        let right = right_answer(dice);
        Observation { dice, right, printed: Some(right) }
    }

    pub fn is_wrong(&self) -> bool {
        self.printed != Some(self.right)
    }

    pub fn fits(&self, predictor: &Predictor) -> bool {
        predictor.fits(self.dice, self.printed)
    }
}

pub(super) struct Observed {
    /// The first failure, the first inputs that had passed, then each reply.
    pub all: Vec<Observation>,
    /// How many of those were known at the start.
    pub given: usize,
    /// Every input that had passed.
    pub passed: Vec<Dice>,
    known: FxHashSet<Dice>,
}

impl Observed {
    pub fn new(passed: Vec<Dice>, failed: Observation) -> Self {
        let passes = passed.iter().take(PASSES_SEARCHED);
        let passes = passes.copied().map(Observation::passed);
        let all: Vec<Observation> = [failed].into_iter().chain(passes).collect();
        let known = passed.iter().copied().chain([failed.dice]).collect();
        Observed { given: all.len(), all, passed, known }
    }

    pub fn add(&mut self, observation: Observation) {
        if self.known.insert(observation.dice) {
            self.all.push(observation);
        }
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.all.iter().filter(|observation| observation.is_wrong())
    }

    /// The one score that it has printed, whatever the answer was.
    pub fn constant(&self) -> Option<u16> {
        let first = self.all[0].printed;
        let answers: FxHashSet<u16> = self.all.iter().map(|it| it.right).collect();
        let is_constant = self.all.iter().all(|it| it.printed == first);
        if is_constant && answers.len() >= ANSWERS_FOR_A_CONSTANT { first } else { None }
    }

    pub fn has_passed_one_that_exposes(&self, predictor: &Predictor) -> bool {
        self.passed.par_iter().any(|&dice| predictor.predicts_wrong(dice, right_answer(dice)))
    }

    /// The first so many of these inputs that have not been answered, each once.
    pub fn unanswered(&self, inputs: impl IntoIterator<Item = Dice>, most: usize) -> Vec<Dice> {
        let mut listed = FxHashSet::default();
        let is_new = |dice: &Dice| !self.known.contains(dice) && listed.insert(*dice);
        inputs.into_iter().filter(is_new).take(most).collect()
    }

    /// Inputs one die away from the first wrong ones, where the bug probably shows too.
    pub fn beside_wrong(&self, most: usize) -> Vec<Dice> {
        let varied: Vec<Vec<Dice>> =
            self.wrong().take(3).map(|it| it.dice.variations().collect()).collect();
        // A stride that is coprime with their number reaches every turn early.
        let in_turn = (0..40).flat_map(|nth| varied.iter().map(move |inputs| inputs[nth * 9 % 40]));
        self.unanswered(in_turn, most)
    }
}
