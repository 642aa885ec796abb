//! The faults that would give one score on one input.

use rayon::prelude::*;

use crate::faults::{self, Fault, FaultSet, MOST_POINTS};
use crate::game::{Dice, NO_GAME, Place, Search};

/// Whether a fault's score is compatible with what a program printed, if that was a score.
pub(super) fn fits(predicted: u16, printed: Option<u16>) -> bool {
    predicted == NO_GAME || Some(predicted) == printed
}

/// Every explanation of a wrong output, simplest first: one named fault, one generated fault,
/// one mistyped score, two named faults.
pub(crate) fn fitting(dice: Dice, printed: Option<u16>) -> Vec<FaultSet> {
    let fit = |faults: &FaultSet| fits(Search::new(&faults.rules()).best(dice), printed);
    let singles: Vec<FaultSet> = faults::effective().map(|entry| entry.fault.into()).collect();
    let cells: Vec<Place> = Place::numbered_cells().collect();
    let pairs: Vec<FaultSet> = FaultSet::named_pairs().collect();
    let scores = cells.into_par_iter().flat_map_iter(|cell| mistyped_scores(cell, dice, printed));
    singles
        .into_par_iter()
        .filter(fit)
        .chain(scores)
        .chain(pairs.into_par_iter().filter(fit))
        .collect()
}

/// The best score never falls as a cell's value rises, so the values that fit form a range.
fn mistyped_scores(cell: Place, dice: Dice, printed: Option<u16>) -> Vec<FaultSet> {
    let Some(printed) = printed else { return Vec::new() };
    let fault = |points| Fault::MistypedScore { cell, points };
    let score = |points| Search::new(&fault(points).rules()).best(dice);
    let values: Vec<u16> = (0..=MOST_POINTS).collect();
    let from = &values[values.partition_point(|&points| score(points) < printed)..];
    let fitting = &from[..from.partition_point(|&points| score(points) == printed)];
    fitting.iter().map(|&points| fault(points).into()).collect()
}

/// Drops the pairs in which one fault explains the score by itself.
pub(crate) fn without_bystanders(mut fitting: Vec<FaultSet>) -> Vec<FaultSet> {
    let alone: Vec<Fault> = fitting
        .iter()
        .map(FaultSet::faults)
        .filter(|faults| faults.len() == 1)
        .flatten()
        .copied()
        .collect();
    fitting.retain(|set| {
        set.faults().len() == 1 || !set.faults().iter().any(|fault| alone.contains(fault))
    });
    fitting
}
