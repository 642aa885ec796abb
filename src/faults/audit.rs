//! Which faults a set of tests would let through.

use std::{cmp::Reverse, collections::BTreeMap};

use rayon::prelude::*;

use super::{Entry, census};
use crate::{
    cases,
    game::{Dice, Search},
    table::{Pass, Table},
};

/// Beyond this many tests, a fault's whole table is quicker than a search for each.
const SEARCHES_PER_TABLE: usize = 700;

/// An input that would expose some of the missed faults.
#[derive(Debug)]
pub(crate) struct Suggestion {
    pub dice: Dice,
    pub answer: u16,
    /// No two suggestions count the same fault.
    pub closes: Vec<&'static Entry>,
}

#[derive(Debug)]
pub(crate) struct Audit {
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
    pub fn of(mut tests: Vec<Dice>) -> Audit {
        // Scattered, since neighbouring inputs expose much the same faults.
        tests.sort_by_cached_key(|dice| (dice.index() as u32).wrapping_mul(0x9e37_79b1));
        tests.dedup();
        let right = Table::right();
        let sample: Vec<Dice> = tests
            .iter()
            .copied()
            .step_by(tests.len().div_ceil(SEARCHES_PER_TABLE).max(1))
            .collect();
        let entries: Vec<&Entry> = census::effective().collect();
        let mut missed: Vec<&Entry> = (entries.par_iter().copied())
            .filter(|entry| {
                let search = Search::new(&entry.fault.rules());
                sample.iter().all(|&dice| search.best(dice) == right.get(dice))
            })
            .collect();
        if sample.len() < tests.len() {
            let (mut pass, mut table) = (Pass::default(), Table::default());
            missed.retain(|entry| {
                pass.fill(&entry.fault.rules(), &mut table);
                tests.iter().all(|&dice| table.get(dice) == right.get(dice))
            });
        }
        Audit { tests: tests.len(), faults: entries.len(), suggestions: suggest(&missed), missed }
    }
}

fn suggest(missed: &[&'static Entry]) -> Vec<Suggestion> {
    let sequence = cases::default_sequence();
    let mut by_input: BTreeMap<usize, Vec<&Entry>> = BTreeMap::new();
    for &entry in missed {
        if let Some(inputs) = entry.caught_after {
            by_input.entry(inputs - 1).or_default().push(entry);
        }
    }
    let suggestion = |(at, closes)| {
        let dice = sequence[at];
        Suggestion { dice, answer: Table::right().get(dice), closes }
    };
    let mut suggestions: Vec<Suggestion> = by_input.into_iter().map(suggestion).collect();
    suggestions.sort_by_key(|Suggestion { closes, .. }| {
        Reverse((
            closes.iter().filter(|entry| entry.fault.as_named().is_some()).count(),
            closes.len(),
        ))
    });
    suggestions
}
