//! Every input once: some chosen ones first, the rest in a scattered order.
//!
//! Stored states count positions in this order, so it must never change.

use std::{fmt, str::FromStr};

use rustc_hash::FxHashMap;

use super::Sequence;
use crate::{
    findings::BadInput,
    game::{Dice, INPUTS},
};

/// Part `index` of `count`, counted from 1. It takes every `count`th position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    pub fn inputs(self) -> usize {
        (INPUTS + 1 - self.index).div_ceil(self.count)
    }

    /// Where this shard's `nth` input stands in the whole order, both counted from 0.
    pub fn position(self, nth: usize) -> usize {
        nth * self.count + self.index - 1
    }
}

impl FromStr for Shard {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((index, count)) if 1 <= index && index <= count && count <= INPUTS => {
                Ok(Shard { index, count })
            }
            _ => Err(BadInput::Shard { most: INPUTS }),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = BadInput;

    fn try_from(text: String) -> Result<Self, BadInput> {
        text.parse()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}

/// One shard of the whole order.
pub struct Scatter {
    head: Vec<Dice>,
    /// The position in `head` of each of its inputs, by table index.
    moved: FxHashMap<usize, usize>,
    shard: Shard,
}

impl Scatter {
    pub fn new(first: &[Dice], shard: Shard) -> Self {
        let (mut head, mut moved) = (Vec::new(), FxHashMap::default());
        for &dice in first {
            moved.entry(dice.index()).or_insert_with(|| {
                head.push(dice);
                head.len() - 1
            });
        }
        Scatter { head, moved, shard }
    }
}

impl Sequence for Scatter {
    fn len(&self) -> usize {
        self.shard.inputs()
    }

    fn get(&self, nth: usize) -> Dice {
        let position = self.shard.position(nth);
        if let Some(&dice) = self.head.get(position) {
            return dice;
        }
        // An input that moved to the front hands its turn to the one that it displaced.
        let mut index = shuffled(position);
        while let Some(&displaced) = self.moved.get(&index) {
            index = shuffled(displaced);
        }
        Dice::from_index(index)
    }
}

/// A Feistel permutation of 3125 × 3125. A plain stride would give a shard of 5 one last die.
fn shuffled(position: usize) -> usize {
    const HALF: u32 = INPUTS.isqrt() as u32;
    let (mut left, mut right) = (position as u32 / HALF, position as u32 % HALF);
    for key in [0x9e37_79b1_u32, 0x85eb_ca6b, 0xc2b2_ae35] {
        let mixed = (right + 1).wrapping_mul(key);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(key) >> 16;
        let sum = left + ((mixed * HALF) >> 16);
        (left, right) = (right, sum.min(sum.wrapping_sub(HALF)));
    }
    (left * HALF + right) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::{default_sequence, known};

    #[test]
    fn the_shards_hold_every_input_exactly_once() {
        let mut seen = vec![0u8; INPUTS];
        for index in 1..=7 {
            let order =
                Scatter::new(&[&default_sequence(), known()].concat(), Shard { index, count: 7 });
            assert_eq!(order.get(0), default_sequence()[index - 1]);
            (0..order.len()).for_each(|nth| seen[order.get(nth).index()] += 1);
        }
        assert!(seen.iter().all(|&times| times == 1));
    }

    #[test]
    fn the_start_of_any_shard_is_a_fair_sample() {
        for count in [1, 5, 3125] {
            let order = Scatter::new(&[], Shard { index: 1, count });
            for turn in 0..10 {
                for face in 1..=5 {
                    let times =
                        (0..3000).filter(|&nth| order.get(nth).faces()[turn] == face).count();
                    assert!(
                        (510..690).contains(&times),
                        "1/{count}: die {turn} is {face} {times} times"
                    );
                }
            }
        }
    }
}
