//! Finds the fewest deviations that explain what a program printed for its drills.
//!
//! It takes the first drill that is not explained, tries each deviation that would explain it, and
//! keeps the one that explains the most others. The work is bounded by counts, not by a clock.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    Deviation, Drill, Outcome, Purpose,
    deviation::{false_collisions, rules_of},
    script,
};
use crate::{
    faults::{Fault, MOST_POINTS, Site},
    findings::GameRule,
    game::{Move, Place, Rules, TURNS},
};

/// A program with more wrong moves than this is not understood by listing them.
const MOST_ATTEMPTS: usize = 48;
/// Two bugs can cancel out, so a true deviation may spoil one drill for every so many it explains.
const GAINS_A_LOSS: usize = 4;
const MOST_MOVES_BESIDE_POINTS: usize = 3;

pub(super) struct Fitting<'a> {
    outcomes: &'a [Outcome],
    pub deviations: Vec<Deviation>,
    pub rules: Rules,
    trusts_points: bool,
}

impl<'a> Fitting<'a> {
    /// A wrong move can look like a mistyped score, so among many of those it is taken to be one.
    pub fn of_legal_plays(outcomes: &'a [Outcome], legal: &[usize]) -> Self {
        let fitted = |trusts_points| {
            let rules = Rules::right().clone();
            let mut fitting = Fitting { outcomes, deviations: Vec::new(), rules, trusts_points };
            fitting.explain(legal, legal);
            fitting
        };
        let fitting = fitted(true);
        let count = |rule| fitting.deviations.iter().filter(|it| it.rule() == rule).count();
        let is_whole = legal.iter().all(|&nth| fitting.explains(nth));
        let moves_allowed = if is_whole { MOST_MOVES_BESIDE_POINTS } else { 0 };
        let is_doubtful = count(GameRule::Points) > 0 && count(GameRule::Moves) > moves_allowed;
        if is_doubtful { fitted(false) } else { fitting }
    }

    pub fn explains(&self, nth: usize) -> bool {
        script()[nth].fits(&self.rules, self.outcomes[nth])
    }

    /// Explains as many of these drills as it can, and spoils few of the `trusted` ones.
    pub fn explain(&mut self, drills: &[usize], trusted: &[usize]) {
        let mut attempts = 0;
        for &nth in drills {
            if attempts == MOST_ATTEMPTS || self.outcomes[nth].is_none() || self.explains(nth) {
                continue;
            }
            attempts += 1;
            if let Some(deviation) = self.best_for(nth, drills, trusted) {
                self.deviations.push(deviation);
                self.rules = rules_of(self.deviations.iter().copied());
            }
        }
    }

    fn best_for(&self, nth: usize, drills: &[usize], trusted: &[usize]) -> Option<Deviation> {
        let open: Vec<usize> = drills.iter().copied().filter(|&it| !self.explains(it)).collect();
        let settled: Vec<usize> = trusted.iter().copied().filter(|&it| self.explains(it)).collect();
        // Legal plays cannot tell a piece that is stuck on 40 from one that has left the board.
        let others = (0..script().len()).filter(|&it| script()[it].illegal_turn().is_some());
        let refusals: Vec<usize> = others.filter(|&it| self.explains(it)).collect();
        let rate = |(order, deviation): (usize, Deviation)| {
            let rules = rules_of(self.deviations.iter().copied().chain([deviation]));
            let fits = |&&other: &&usize| script()[other].fits(&rules, self.outcomes[other]);
            if !fits(&&nth) {
                return None;
            }
            let gained = open.iter().filter(fits).count();
            let lost = settled.len() - settled.iter().filter(fits).count();
            let net_gain = gained.checked_sub(GAINS_A_LOSS * lost)?;
            let rating = (
                Reverse(net_gain),
                Reverse(refusals.iter().filter(fits).count()),
                deviation.oddness(),
            );
            Some((rating, order, deviation))
        };
        let rated = self.candidates(nth).into_par_iter().enumerate().filter_map(rate);
        rated.min_by_key(|&(rating, order, _)| (rating, order)).map(|(.., deviation)| deviation)
    }

    fn candidates(&self, nth: usize) -> Vec<Deviation> {
        let drill = &script()[nth];
        let is_legal = drill.illegal_turn().is_none();
        let general = Fault::catalogue().iter().copied().filter(|fault| {
            matches!(fault, Fault::Named(_) | Fault::Narrowed(..))
                && fault.has_table()
                && fault.allows_illegal_moves() != is_legal
        });
        let mut candidates: Vec<Deviation> = general.map(Deviation::Fault).collect();
        match drill.purpose {
            Purpose::Meeting { lands, stands, .. } => {
                candidates.push(Deviation::Fault(Fault::MissedCollision { lands, stands }));
            }
            Purpose::Finished { turn, from } => {
                candidates.push(Deviation::StaysInPlay { from, die: drill.dice.faces()[turn - 1] });
            }
            _ => candidates.extend(self.of_moves(drill, self.outcomes[nth].unwrap_or(0))),
        }
        candidates.retain(|candidate| !self.deviations.contains(candidate));
        candidates
    }

    /// What could be wrong with the moves of a legal play.
    fn of_moves(&self, drill: &Drill, printed: i64) -> Vec<Deviation> {
        let play = drill.walk(&self.rules);
        let surplus = printed - i64::from(play.total());
        let made = self.moves_made();
        let is_new = |played: &&Move| !made.contains(&(played.origin(), played.die));
        let mut candidates = Vec::new();
        for played in &play.moves {
            candidates.extend(false_collisions(played));
            if play.moves.len() == TURNS && self.trusts_points {
                candidates.extend(mistyped_scores(played, surplus));
            }
        }
        for played in play.moves.iter().filter(is_new).take(2) {
            candidates.extend(wrong_moves(played.origin(), played.die));
        }
        candidates
    }

    /// Each place and die whose move is in a whole play that is explained.
    pub fn moves_made(&self) -> Vec<(Place, u8)> {
        let mut made = Vec::new();
        for (nth, drill) in script().iter().enumerate() {
            let play = drill.walk(&self.rules);
            let is_legal = matches!(drill.purpose, Purpose::Moves | Purpose::Twins { .. });
            if is_legal && play.moves.len() == TURNS && self.explains(nth) {
                made.extend(play.moves.iter().map(|played| (played.origin(), played.die)));
            }
        }
        made.sort_unstable();
        made.dedup();
        made
    }
}

fn mistyped_scores(played: &Move, surplus: i64) -> Vec<Deviation> {
    let place = played.destination();
    let points = u16::try_from(i64::from(played.points) + surplus).ok();
    let Some(points) = points.filter(|&points| points <= MOST_POINTS) else { return Vec::new() };
    let on_route = place.is_shared().then_some(Site::OnRoute(place));
    let sites = [Site::Cell(place.cell())].into_iter().chain(on_route);
    sites.map(|site| Deviation::Fault(Fault::MistypedScore { site, points })).collect()
}

fn wrong_moves(from: Place, die: u8) -> Vec<Deviation> {
    let passed: Vec<Place> = (1..die).map(|steps| Rules::right_landing(from, steps)).collect();
    let is_on_the_way =
        |place: Place| passed.iter().chain([&from]).any(|at| at.cell() == place.cell());
    let bears_on_it = |fault: &Fault| match *fault {
        Fault::WrongJump { from: cell, die: face, .. } => (cell, face) == (from.cell(), die),
        Fault::WrongLink { from: site, .. } => is_on_the_way(site.place()),
        Fault::WrongArrow { blue, .. } => blue == from,
        Fault::MisplacedBlue { blue, instead } => blue == from || instead == from,
        Fault::Stuck { on } => on == from.cell(),
        _ => false,
    };
    let catalogued = Fault::catalogue().iter().copied().filter(bears_on_it).map(Deviation::Fault);
    let jumps = Place::all().map(|to| Deviation::Jump { from, die, to });
    catalogued.chain([Deviation::Refused { from, die }]).chain(jumps).collect()
}
