//! Makes a failing input smaller, wherever it came from.

use rustc_hash::FxHashSet;

use crate::game::Dice;

/// Fixed, so that the result does not depend on how many can run at once.
const ASKED_AT_ONCE: usize = 4;

/// Lowers dice and swaps neighbours for as long as the input still fails.
pub struct Shrinker {
    smallest: Dice,
    answered: FxHashSet<Dice>,
}

impl Shrinker {
    pub fn new(failing: Dice) -> Self {
        Shrinker { smallest: failing, answered: FxHashSet::from_iter([failing]) }
    }

    /// The inputs to try next. There are none once no step from the smallest is left untried.
    pub fn wanted(&self) -> Vec<Dice> {
        // A program that always fails is done with in one run.
        if !self.answered.contains(&Dice::SMALLEST) {
            return vec![Dice::SMALLEST];
        }
        let neighbours = self.smallest.smaller_neighbours().into_iter();
        neighbours.filter(|dice| !self.answered.contains(dice)).take(ASKED_AT_ONCE).collect()
    }

    pub fn reply(&mut self, dice: Dice, fails: bool) {
        self.answered.insert(dice);
        if fails {
            self.smallest = self.smallest.min(dice);
        }
    }

    pub fn smallest(&self) -> Dice {
        self.smallest
    }

    /// Goes on with a test that answers at once. Says whether it finished before `fails` gave up.
    pub fn finish_with(&mut self, mut fails: impl FnMut(Dice) -> Option<bool>) -> bool {
        while let Some(&dice) = self.wanted().first() {
            let Some(fails) = fails(dice) else { return false };
            self.reply(dice, fails);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{game::dice_strategy, seeded::seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn replies_in_any_order_give_a_failure_with_no_smaller_failing_neighbour(
            start in dice_strategy(),
            modulus in 2..9_usize,
        ) {
            let fails = |dice: Dice| dice.index() % modulus == start.index() % modulus;
            let mut shrinker = Shrinker::new(start);
            while !shrinker.wanted().is_empty() {
                shrinker.wanted().into_iter().rev().for_each(|dice| shrinker.reply(dice, fails(dice)));
            }
            let end = shrinker.smallest();
            prop_assert!(end <= start && fails(end));
            prop_assert!(!end.smaller_neighbours().into_iter().any(fails));
        }
    }
}
