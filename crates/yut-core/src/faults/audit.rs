//! Which faults a set of tests would let through.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Entry, FaultSet, Predictor, census};
use crate::{
    cases,
    findings::Family,
    game::{Dice, Rules},
    table::{Pass, Table},
};

/// Beyond this many tests, a fault's whole table is quicker than a search for each.
const SEARCHES_PER_TABLE: usize = 700;

/// An input that would expose some of the missed faults.
#[derive(Debug)]
pub struct Suggestion {
    pub dice: Dice,
    pub answer: u16,
    /// No two suggestions count the same fault.
    pub closes: Vec<&'static Entry>,
}

#[derive(Debug)]
pub struct Audit {
    /// Distinct inputs.
    pub tests: usize,
    /// Faults that change some answer.
    pub faults: usize,
    /// In the catalogue's order, so named ones first.
    pub missed: Vec<&'static Entry>,
    /// Together they close the gap. Those for named faults come first, then the most useful.
    pub suggestions: Vec<Suggestion>,
}

impl Audit {
    /// `advanced` hears how many faults are settled, of how many.
    pub fn of(mut tests: Vec<Dice>, advanced: &(dyn Fn(usize, usize) + Sync)) -> Audit {
        // Scattered, since neighbouring inputs expose much the same faults.
        tests.sort_by_cached_key(|dice| (dice.index() as u32).wrapping_mul(0x9e37_79b1));
        tests.dedup();
        let right = Table::new(Rules::right());
        let sample: Vec<Dice> = tests
            .iter()
            .copied()
            .step_by(tests.len().div_ceil(SEARCHES_PER_TABLE).max(1))
            .collect();
        let entries: Vec<&Entry> = census::effective().collect();
        let settled = AtomicUsize::new(0);
        let settle = || advanced(settled.fetch_add(1, Relaxed) + 1, entries.len());
        let exposes =
            |predictor: &Predictor, dice| predictor.predict(dice) != Some(right.get(dice));
        let mut missed: Vec<&Entry> = (entries.par_iter().copied())
            .filter(|entry| {
                let predictor = Predictor::of(&entry.fault.into());
                let searched = if entry.fault.has_table() { &sample } else { &tests };
                let passes = !searched.iter().any(|&dice| exposes(&predictor, dice));
                if !passes || searched.len() == tests.len() {
                    settle();
                }
                passes
            })
            .collect();
        if sample.len() < tests.len() {
            let (mut pass, mut table) = (Pass::default(), Table::default());
            missed.retain(|entry| {
                if !entry.fault.has_table() {
                    return true;
                }
                pass.fill(&FaultSet::from(entry.fault).rules(), &mut table);
                settle();
                tests.iter().all(|&dice| table.get(dice) == right.get(dice))
            });
        }
        Audit {
            tests: tests.len(),
            faults: entries.len(),
            suggestions: suggest(&missed, &right),
            missed,
        }
    }

    /// Each family, with how many of its faults are exposed and how many missed.
    pub fn families(&self) -> Vec<(Family, usize, usize)> {
        let mut sizes: BTreeMap<Family, usize> = BTreeMap::new();
        for entry in census::effective() {
            *sizes.entry(entry.fault.family()).or_default() += 1;
        }
        let tally = |(family, size)| {
            let missed = self.missed.iter().filter(|entry| entry.fault.family() == family).count();
            (family, size - missed, missed)
        };
        sizes.into_iter().map(tally).collect()
    }
}

fn suggest(missed: &[&'static Entry], right: &Table) -> Vec<Suggestion> {
    let sequence = cases::default_sequence();
    let mut by_input: BTreeMap<usize, Vec<&Entry>> = BTreeMap::new();
    for &entry in missed {
        if let Some(inputs) = entry.caught_after {
            by_input.entry(inputs - 1).or_default().push(entry);
        }
    }
    let suggestion = |(at, closes)| {
        let dice = sequence[at];
        Suggestion { dice, answer: right.get(dice), closes }
    };
    let mut suggestions: Vec<Suggestion> = by_input.into_iter().map(suggestion).collect();
    suggestions.sort_by_key(|Suggestion { closes, .. }| {
        Reverse((closes.iter().filter(|entry| entry.fault.is_named()).count(), closes.len()))
    });
    suggestions
}
