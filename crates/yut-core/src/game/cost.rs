//! How much work an input is for a contestant's program.

use rustc_hash::FxHashMap;

use super::{Dice, MoveRule, Rules, sorted};

/// The later dice make little difference to which of two inputs is the cheaper.
pub const COSTED_TURNS: usize = 7;

/// How many ways of playing the first turns the usual search goes through. It is about 4,500 on
/// an average input, and under a tenth of that on the cheapest.
pub fn cost(dice: Dice) -> u32 {
    let mut ways = FxHashMap::from_iter([([0; 4], 1)]);
    for (turn, &die) in dice.faces()[..COSTED_TURNS].iter().enumerate() {
        let mut next = FxHashMap::default();
        for (pieces, count) in ways {
            for (after, _) in
                (0..4).filter_map(|piece| Rules::right().play(turn, pieces, piece, die))
            {
                *next.entry(sorted(after)).or_insert(0) += count;
            }
        }
        ways = next;
    }
    ways.values().sum()
}

/// The cheapest input of each run of so many.
pub fn cheapest_of_each(inputs: &[Dice], run: usize) -> Vec<Dice> {
    let cheapest = |run: &[Dice]| run.iter().copied().min_by_key(|&dice| cost(dice));
    inputs.chunks(run.max(1)).filter_map(cheapest).collect()
}
