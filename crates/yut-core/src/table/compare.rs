//! Where a faulty table differs from another, which is usually the right one.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::Table;
use crate::game::{Dice, FACES, NO_GAME};

/// Inputs that share their first five dice.
const BLOCK: usize = FACES.pow(5);

/// The sum of five dice, for each way that they can fall.
static HALF_SUMS: LazyLock<Vec<u16>> =
    LazyLock::new(|| (0..BLOCK).map(|half| u16::from(Dice::from_index(half).sum()) - 5).collect());

/// The inputs that expose a fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exposure {
    pub inputs: usize,
    /// The smallest for which the fault predicts an output.
    pub smallest: Option<Dice>,
}

/// Where a fault leaves no complete game, it is exposed but predicts nothing.
pub fn predicts_wrong(faulty: u16, right: u16) -> bool {
    (faulty != right) & (faulty != NO_GAME) & (right != NO_GAME)
}

/// A block's exposing inputs, those of them with a complete game, and the least sum among those.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn survey(faulty: &[u16], right: &[u16], sums: &[u16]) -> (u16, u16, u16) {
    let (mut exposing, mut predicting, mut least) = (0u16, 0u16, u16::MAX);
    for ((&faulty, &right), &sum) in faulty.iter().zip(right).zip(sums) {
        let predicts = u16::from(predicts_wrong(faulty, right));
        exposing = exposing.wrapping_add((faulty != right).into());
        predicting = predicting.wrapping_add(predicts);
        least = least.min(sum | predicts.wrapping_sub(1));
    }
    (exposing, predicting, least)
}

impl Table {
    fn survey(&self, right: &Table) -> Vec<(u16, u16, u16)> {
        let blocks = self.0.par_chunks(BLOCK).zip(right.0.par_chunks(BLOCK));
        let sums = &*HALF_SUMS;
        blocks.map(|(faulty, right)| survey(faulty, right, sums)).collect()
    }

    fn wrong_in(&self, right: &Table, block: usize) -> impl Iterator<Item = Dice> {
        (block * BLOCK..(block + 1) * BLOCK)
            .filter(|&at| predicts_wrong(self.0[at], right.0[at]))
            .map(Dice::from_index)
    }

    /// The first of these inputs on which this table predicts a wrong output.
    pub fn first_wrong(&self, right: &Table, inputs: &[Dice]) -> Option<Dice> {
        inputs.iter().copied().find(|&dice| predicts_wrong(self.get(dice), right.get(dice)))
    }

    pub fn exposure(&self, right: &Table) -> Exposure {
        let blocks = self.survey(right);
        let least = (blocks.iter().enumerate())
            .filter(|(_, (_, predicting, _))| *predicting > 0)
            .min_by_key(|&(block, (_, _, least))| HALF_SUMS[block] + least);
        Exposure {
            inputs: blocks.iter().map(|&(exposing, ..)| usize::from(exposing)).sum(),
            smallest: least.and_then(|(block, _)| self.wrong_in(right, block).min()),
        }
    }

    /// Up to `count` evenly spread inputs on which this table predicts a wrong output,
    /// passing over those that `skip` names. It gives all of them if there are fewer.
    pub fn spread_of_wrong(&self, right: &Table, count: usize, skip: &[Dice]) -> Vec<Dice> {
        let blocks = self.survey(right);
        let total: usize = blocks.iter().map(|&(_, predicting, _)| usize::from(predicting)).sum();
        let in_the_way =
            skip.iter().filter(|&&dice| predicts_wrong(self.get(dice), right.get(dice)));
        let wanted = total.min(count + in_the_way.count());
        let mut ranks = (0..wanted).map(|nth| (2 * nth + 1) * total / (2 * wanted)).peekable();
        let (mut found, mut before) = (Vec::new(), 0);
        for (block, &(_, predicting, _)) in blocks.iter().enumerate() {
            let after = before + usize::from(predicting);
            while let Some(rank) = ranks.next_if(|&rank| rank < after) {
                found.extend(self.wrong_in(right, block).nth(rank - before));
            }
            before = after;
        }
        found.retain(|dice| !skip.contains(dice));
        let kept = count.min(found.len());
        (0..kept).map(|nth| found[nth * found.len() / kept]).collect()
    }
}
