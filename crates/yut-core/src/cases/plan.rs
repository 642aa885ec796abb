//! The inputs of an ordinary check: listed ones, then random ones.

use std::hash::{BuildHasher, RandomState};

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

use super::Sequence;
use crate::game::{Dice, dice_strategy};

/// A seed for a run that was given none. It is short to type, and exact in any JSON reader.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// Listed inputs, then random ones.
#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub listed: Vec<Dice>,
    pub random: usize,
    pub seed: u64,
}

impl Sequence for Plan {
    fn len(&self) -> usize {
        self.listed.len().saturating_add(self.random)
    }

    fn get(&self, position: usize) -> Dice {
        match position.checked_sub(self.listed.len()) {
            None => self.listed[position],
            Some(nth) => random(self.seed, nth as u64),
        }
    }
}

/// Each draw has a generator of its own, so it does not matter which worker asks, or when.
fn random(seed: u64, nth: u64) -> Dice {
    let key = [seed.to_le_bytes(), nth.to_le_bytes(), [0; 8], [0; 8]];
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, key.as_flattened());
    let mut runner = TestRunner::new_with_rng(Config::default(), rng);
    dice_strategy().new_tree(&mut runner).expect("the strategy rejects nothing").current()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn random_inputs_follow_the_seed_alone() {
        let draws = |seed| (0..100).map(|nth| random(seed, nth)).collect::<HashSet<_>>();
        assert_eq!(draws(1), draws(1));
        assert_eq!(draws(1).union(&draws(2)).count(), 200);
    }
}
