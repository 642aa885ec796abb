//! Ranks explanations that fit only in part.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    Near,
    observed::{Observation, Observed},
};
use crate::faults::{FaultSet, Predictor};

/// All are held against this many wrong outputs, and only the best against everything.
const FIRST_ROUND: usize = 10;
const FINALISTS: usize = 8;

fn exact_fits(predictor: &Predictor, wrong: &[Observation]) -> usize {
    wrong
        .iter()
        .filter(|it| it.printed.is_some() && predictor.predict(it.dice) == it.printed)
        .count()
}

/// The best few, best first. `favoured` ones skip the first round, which a rare fault would lose.
pub(super) fn ranked(others: &[FaultSet], favoured: &[FaultSet], observed: &Observed) -> Vec<Near> {
    let wrong: Vec<Observation> = observed.wrong().copied().collect();
    let sample: Vec<Observation> =
        wrong.iter().copied().step_by(wrong.len().div_ceil(FIRST_ROUND)).collect();
    let others = others.par_iter().filter(|faults| !favoured.contains(faults));
    let mut first_round: Vec<(usize, &FaultSet)> =
        others.map(|faults| (exact_fits(&Predictor::of(faults), &sample), faults)).collect();
    first_round.sort_by_key(|&(fits, faults)| (Reverse(fits), faults.oddness()));

    // A search with a slip is slow to measure, so it must beat every fault that has a table.
    let with_table = first_round.iter().position(|(_, faults)| faults.has_table()).unwrap_or(0);
    let best =
        first_round.iter().enumerate().filter(|(nth, (_, it))| *nth < with_table || it.has_table());
    let finalists: Vec<&FaultSet> =
        best.take(FINALISTS).map(|(_, &(_, faults))| faults).chain(favoured).collect();
    let measure = |faults: &FaultSet| {
        let predictor = Predictor::of(faults);
        let mut near = Near {
            faults: faults.clone(),
            fits: 0,
            wrong_outputs: wrong.len(),
            predicted: 0,
            false_alarms: 0,
        };
        for seen in &observed.all {
            if let Some(error) = predictor.predict(seen.dice).filter(|&it| it != seen.right) {
                near.predicted += 1;
                near.fits += usize::from(Some(error) == seen.printed);
                near.false_alarms += usize::from(!seen.is_wrong());
            }
        }
        near
    };
    let mut nearest: Vec<Near> =
        finalists.into_par_iter().map(measure).filter(|it| it.fits > 0).collect();
    // One more fault must earn its place, since some partner always fits a little more by chance.
    let merit = |near: &Near| {
        (near.fits as isize - near.false_alarms as isize) - 3 * near.faults.faults().len() as isize
    };
    nearest.sort_by_key(|near| (Reverse(merit(near)), near.faults.oddness()));
    nearest
}
