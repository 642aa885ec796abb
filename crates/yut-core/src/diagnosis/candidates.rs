//! The faults that would give one score on one input.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::observed::{Observation, Observed};
use crate::{
    faults::{self, Fault, FaultSet, MOST_POINTS, Predictor, Site},
    game::{Dice, FACES, Place, Play, Rules, Search, sorted},
};

/// An explanation that is in the running.
pub(super) struct Candidate {
    pub faults: FaultSet,
    pub predictor: Predictor,
    /// How many observations it has been held against.
    held_against: usize,
}

impl Candidate {
    pub fn new(faults: FaultSet) -> Self {
        Candidate { predictor: Predictor::of(&faults), faults, held_against: 0 }
    }

    /// Whether it fits what has been observed since it was last asked.
    pub fn still_fits(&mut self, observed: &Observed) -> bool {
        let news = &observed.all[self.held_against..];
        self.held_against = observed.all.len();
        let fits = |seen: &Observation| seen.fits(&self.predictor);
        if self.faults.has_table() { news.iter().all(fits) } else { news.par_iter().all(fits) }
    }
}

/// Every explanation of this score, likeliest first: one fault, then two named ones of which
/// neither is enough.
pub fn giving(dice: Dice, score: u16) -> Vec<FaultSet> {
    let seen = Observation::new(dice, Some(score));
    let is_exact = |faults: &FaultSet| Predictor::of(faults).predict(dice) == Some(score);
    let mut singles = extending(&FaultSet::default(), seen);
    singles.retain(is_exact);
    let mut pairs = common_pairs(seen);
    pairs.retain(|pair| {
        is_exact(pair) && !pair.faults().iter().any(|&it| singles.contains(&it.into()))
    });
    singles.sort_by_key(FaultSet::oddness);
    [singles, pairs].concat()
}

/// Whether they give what was printed. Only common faults may do so by leaving no complete game.
fn explain(faults: &FaultSet, seen: Observation) -> bool {
    let predicted = Predictor::of(faults).predict(seen.dice);
    predicted.map_or(faults.is_common(), |predicted| Some(predicted) == seen.printed)
}

/// Every set that adds one fault to these, and so comes to explain an output.
pub(super) fn extending(base: &FaultSet, seen: Observation) -> Vec<FaultSet> {
    let Some(printed) = seen.printed else { return Vec::new() };
    let mut added: Vec<Fault> = Fault::common().filter(|fault| !fault.is_a_symptom()).collect();
    let mut scores = Vec::new();
    // A search with a slip is too slow to try with thousands.
    if base.is_common() && base.has_table() {
        let footprint = Footprint::of(base.rules(), seen.dice);
        let others =
            faults::effective().map(|entry| entry.fault).filter(|fault| !fault.is_common());
        added.extend(others.filter(|&fault| footprint.may_change(fault, printed)));
        let sites: Vec<Site> = Site::all().filter(|site| site.place() != Place::START).collect();
        let mistyped = |site| mistyped_scores(base, site, seen.dice, printed);
        scores = sites.into_par_iter().flat_map_iter(mistyped).collect();
    }
    let sets = added.into_par_iter().filter_map(|fault| base.with(fault));
    sets.filter(|faults| explain(faults, seen)).chain(scores).collect()
}

/// Every two common faults of the rules that together explain an output.
pub(super) fn common_pairs(seen: Observation) -> Vec<FaultSet> {
    let likely: Vec<Fault> = Fault::common().filter(|fault| fault.has_table()).collect();
    let with_later = |(nth, &first): (usize, &Fault)| -> Vec<FaultSet> {
        let pairs =
            likely[nth + 1..].iter().filter_map(|&second| FaultSet::from(first).with(second));
        pairs.filter(|pair| explain(pair, seen)).collect()
    };
    likely.par_iter().enumerate().flat_map_iter(with_later).collect()
}

/// The best score never falls as a cell's value rises, so the values that fit form a range.
fn mistyped_scores(base: &FaultSet, site: Site, dice: Dice, printed: u16) -> Vec<FaultSet> {
    let with =
        |points| base.with(Fault::MistypedScore { site, points }).expect("the base is likely");
    let score = |points| Search::new(with(points).rules()).best(dice);
    let values: Vec<u16> = (0..=MOST_POINTS).collect();
    let from = &values[values.partition_point(|&points| score(points) < printed)..];
    let fitting = from.iter().take_while(|&&points| score(points) == printed);
    fitting.map(|&points| with(points)).collect()
}

/// What some rules do on one input, which rules out most small changes to them without a search.
struct Footprint {
    best: Play,
    /// For each face, a bit for each cell that it can be played from.
    played_from: [u64; FACES],
}

impl Footprint {
    fn of(rules: Rules, dice: Dice) -> Self {
        let best = Play::best(&rules, dice, &Play::default());
        let (search, mut played_from) = (Search::new(rules), [0; FACES]);
        let mut positions = BTreeSet::from([[0; 4]]);
        for (turn, die) in dice.faces().into_iter().enumerate() {
            for &at in positions.iter().flatten() {
                played_from[usize::from(die - 1)] |= Place(at).cell().bit();
            }
            let moves = positions.iter().flat_map(|&pieces| search.moves(turn, pieces, die));
            positions = moves.map(|(after, _)| sorted(after)).collect();
        }
        Footprint { best, played_from }
    }

    /// To lower the score a fault must spoil the best play, and to raise it, allow a new move.
    fn may_change(&self, fault: Fault, printed: u16) -> bool {
        let lowers = u32::from(printed) < self.best.total();
        let mut moves = self.best.moves.iter();
        match fault {
            Fault::WrongJump { from, die, .. } if lowers => {
                moves.any(|it| (it.origin().cell(), it.die) == (from, die))
            }
            Fault::WrongJump { from, die, .. } => {
                self.played_from[usize::from(die - 1)] & from.bit() != 0
            }
            Fault::FalseCollision { lands, .. } => {
                lowers && moves.any(|it| it.destination().cell() == lands.cell())
            }
            _ => true,
        }
    }
}
