//! What a program with some faults would print.

use super::{FaultSet, usual_search::UsualSearch};
use crate::game::{Dice, Explanation, NO_GAME, Search};

#[derive(Debug, Clone)]
pub enum Predictor {
    Rules(Search),
    Search(UsualSearch),
}

impl Predictor {
    pub fn of(faults: &FaultSet) -> Predictor {
        if faults.has_table() {
            Predictor::Rules(Search::new(faults.rules()))
        } else {
            Predictor::Search(UsualSearch::new(faults.rules(), &faults.slips()))
        }
    }

    /// `None` where faulty rules leave no complete game, since real programs print anything there.
    pub fn predict(&self, dice: Dice) -> Option<u16> {
        match self {
            Predictor::Rules(search) => Some(search.best(dice)).filter(|&best| best != NO_GAME),
            Predictor::Search(search) => Some(search.best(dice)),
        }
    }

    /// Whether it is compatible with what a program printed, if that was a score.
    pub fn fits(&self, dice: Dice, printed: Option<u16>) -> bool {
        self.predict(dice).is_none_or(|predicted| Some(predicted) == printed)
    }

    pub fn predicts_wrong(&self, dice: Dice, right: u16) -> bool {
        !self.fits(dice, Some(right))
    }
}

impl FaultSet {
    /// A best play of this input, beside the one that these faults would count.
    pub fn explanation(&self, dice: Dice) -> Explanation {
        if self.is_empty() {
            Explanation::of_right(dice)
        } else if self.has_table() {
            Explanation::of_rules(dice, &self.rules())
        } else {
            UsualSearch::new(self.rules(), &self.slips()).explanation(dice)
        }
    }
}
