//! The inputs that an explanation must predict before it is named. One miss refutes it.

use super::{
    FollowUp, Shrinker, Workbench,
    observed::{Observed, right_answer},
};
use crate::{
    cases,
    faults::{self, FaultSet, Predictor},
    game::{Dice, cheapest_of_each},
    table::{Exposure, Table},
};

/// A slow program gets half as many.
const CONFIRMATIONS: usize = 24;
/// A false leader seldom survives this many.
const FIRST_ASKED: usize = 3;
const FOR_EACH_RELATIVE: usize = 3;
const NEAR_MISSES: usize = 4;
/// They expose every named fault and every missed collision.
const TARGETED_FOR_SLOW: usize = 34;
const FRESH: usize = 12;
/// For each confirmation that a rare fault cannot have, this many more fresh inputs are run:
/// the first figure for a common fault, and the second for any other.
const FRESH_FOR_RARITY: (usize, usize) = (2, 12);

pub(super) struct Trial {
    pub faults: FaultSet,
    pub smallest: Dice,
    pub exposing: usize,
    pub confirmations: usize,
    /// It is odd, and too rare to be confirmed on many inputs.
    pub is_doubtful: bool,
    /// Inputs that expose it, and those on which a broader bug would differ from it, in two batches.
    pub direct: [Vec<Dice>; 2],
    /// Inputs on which any other bug would show.
    pub follow_up: Vec<Dice>,
}

impl Trial {
    /// `None` if a passed input refutes it already, or one of its faults changes nothing.
    pub fn of(
        faults: &FaultSet,
        observed: &Observed,
        follow_up: FollowUp,
        right: &Table,
        bench: &mut Workbench,
    ) -> Option<Trial> {
        let exposure = if faults.has_table() {
            let table = bench.table_of(faults);
            table.first_wrong(right, &observed.passed).is_none().then(|| table.exposure(right))?
        } else {
            exposure_without_table(faults, observed)?
        };
        let smallest = exposure.smallest?;

        let wanted = if follow_up == FollowUp::Quick { CONFIRMATIONS / 2 } else { CONFIRMATIONS };
        // Each fault of a set must show for itself.
        let mut exposing = vec![smallest];
        for &fault in faults.faults() {
            let pair = [faults, &faults.without(fault)];
            let skip = [&exposing[..], &[observed.all[0].dice]].concat();
            let count = wanted.div_ceil(faults.faults().len());
            let found = bench.differing(right, pair, count, &skip);
            let shows = !found.is_empty() || !bench.differing(right, pair, 1, &[]).is_empty();
            if !shows && !explains_zeros(pair, observed) {
                return None;
            }
            exposing.extend(found);
        }
        let confirmations = exposing.len() - 1;

        let mut later = exposing.split_off(FIRST_ASKED.min(exposing.len()));
        later.extend(smallest.smaller_neighbours().into_iter().rev().take(NEAR_MISSES));
        // Where it is only part of a broader bug these refute it, so they come early.
        for &fault in faults.faults().iter().filter(|_| faults.has_table()) {
            for relative in
                fault.broader().into_iter().filter_map(|it| faults.without(fault).with(it))
            {
                exposing.extend(bench.differing(
                    right,
                    [faults, &relative],
                    FOR_EACH_RELATIVE,
                    &[],
                ));
            }
        }

        // A rare fault needs more evidence, not less.
        let lacking = CONFIRMATIONS * wanted.saturating_sub(confirmations) / wanted;
        let more_each = if faults.is_common() { FRESH_FOR_RARITY.0 } else { FRESH_FOR_RARITY.1 };
        let is_doubtful = lacking > CONFIRMATIONS / 2 && !faults.is_common();
        let (quick, rest) = cases::targeted().split_at(TARGETED_FOR_SLOW);
        let mut further = [quick, &fresh_inputs(FRESH + more_each * lacking)].concat();
        if follow_up == FollowUp::WholeSuite || is_doubtful {
            further.extend([cases::known(), rest].concat());
        }
        Some(Trial {
            faults: faults.clone(),
            smallest,
            exposing: exposure.inputs,
            confirmations,
            is_doubtful,
            direct: [exposing, later],
            follow_up: further,
        })
    }
}

/// Whether the first set leaves no complete game, and the second some, where the program printed 0.
fn explains_zeros(sets: [&FaultSet; 2], observed: &Observed) -> bool {
    let [with, without] = sets.map(Predictor::of);
    let mut zeros = observed.wrong().filter(|it| it.printed == Some(0));
    zeros.any(|it| with.predict(it.dice).is_none() && !it.fits(&without))
}

fn fresh_inputs(count: usize) -> Vec<Dice> {
    cheapest_of_each(&(0..3 * count).map(Dice::scattered).collect::<Vec<_>>(), 3)
}

fn exposure_without_table(faults: &FaultSet, observed: &Observed) -> Option<Exposure> {
    let predictor = Predictor::of(faults);
    let shows = |dice| predictor.predicts_wrong(dice, right_answer(dice));
    if observed.has_passed_one_that_exposes(&predictor) {
        return None;
    }
    let entries: Vec<_> = faults.faults().iter().map(|&fault| faults::entry_of(fault)).collect();
    let examples = entries.iter().filter_map(|entry| Some(entry.smallest?.dice));
    let start =
        examples.chain(observed.wrong().map(|it| it.dice).take(8)).filter(|&it| shows(it)).min()?;
    let mut shrinker = Shrinker::new(start);
    shrinker.finish_with(|dice| Some(shows(dice)));
    let inputs = entries.iter().map(|entry| entry.exposing).max()?;
    Some(Exposure { inputs, smallest: Some(shrinker.smallest()) })
}
