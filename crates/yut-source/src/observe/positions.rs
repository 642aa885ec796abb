//! Learns how a program holds a piece's cell: which of its values, read at which statement.
//!
//! A copy logs every value that might be a position, on plays whose true cells are known. The ones
//! that tell the cells apart are the program's positions.

use std::collections::{BTreeMap, BTreeSet};

use yut_core::{
    drills::{Purpose, script},
    game::{Place, Play, Rules, TURNS},
};

use super::{
    Build, Lab, Study,
    bench::Bench,
    drilling::{Drilled, steered},
};
use crate::{
    edits::{Edit, Learned, Positions, Readings, Site},
    probes::{Entry, Log},
};

/// Of the 31.
const LEAST_CELLS: usize = 28;

/// What each probe saw on each turn of one play.
struct Watched {
    play: Play,
    turns: Vec<BTreeMap<usize, Vec<i64>>>,
}

impl Watched {
    fn of(play: Play, log: &Log, skips_first_turn: bool) -> Watched {
        let mut turns: Vec<BTreeMap<usize, Vec<i64>>> = Vec::new();
        for entry in &log.entries {
            match (entry, turns.last_mut()) {
                (Entry::Value { probe: Readings::NEW_TURN, .. }, _) => turns.push(BTreeMap::new()),
                (&Entry::Value { probe, value }, Some(turn)) => {
                    turn.entry(probe).or_default().push(value)
                }
                _ => {}
            }
        }
        // Some programs play the first turn by other code.
        if skips_first_turn && turns.len() + 1 == TURNS {
            turns.insert(0, BTreeMap::new());
        }
        Watched { play, turns }
    }

    /// The values of these probes on a turn, if each was read just once.
    fn on(&self, turn: usize, probes: &[usize]) -> Option<Vec<i64>> {
        let value = |probe: &usize| match self.turns.get(turn)?.get(probe)?[..] {
            [only] => Some(only),
            _ => None,
        };
        probes.iter().map(value).collect()
    }

    /// The first piece's last turn, and the place that it came to.
    fn last_move(&self) -> (usize, Place) {
        let turn = self.play.moves.iter().rposition(|it| it.piece == 0).unwrap_or(0);
        (turn, self.play.moves[turn].destination())
    }

    /// Some values of a piece's entry, once the first piece has come to rest.
    fn at_rest(&self, site: &Site, standing: &[usize], piece: usize) -> Option<Vec<i64>> {
        let probes: Vec<usize> =
            standing.iter().map(|&nth| site.probe_of_standing(nth, piece)).collect();
        (self.last_move().0 + 1..TURNS).rev().find_map(|turn| self.on(turn, &probes))
    }
}

impl<'a, L: Lab> Study<'a, L> {
    /// One for each statement at which the landing cell and the other pieces' cells can be read.
    pub(crate) async fn positions(&self) -> &[Positions<'a>] {
        if let Some(known) = self.positions.get() {
            return known;
        }
        let learned = self.learn_positions().await;
        self.positions.get_or_init(|| learned)
    }

    async fn learn_positions(&self) -> Vec<Positions<'a>> {
        let Ok(drilled) = &self.drilled else { return Vec::new() };
        let (drills, steering) = (telling_drills(drilled), drilled.request.steering);
        for readings in Readings::all(self.tree, steering.line) {
            let probes = readings.probes();
            let mut probes: Vec<&Edit> = probes.iter().collect();
            let built = Bench::with_edits(self.lab, self.tree, &mut probes, Build::Checked).await;
            let Some(bench) = built else { continue };
            let logs = bench.run(&steered(drilled.request, &drills)).await;
            let plays = drills.iter().map(|&nth| script()[nth].walk(Rules::right()));
            let watched: Vec<Watched> = plays
                .zip(&logs)
                .map(|(play, log)| Watched::of(play, log, steering.skips_first_turn))
                .collect();
            let at = |site| Some(Positions { learned: learned(&site, &watched)?, site });
            let mut all: Vec<_> = readings.sites.into_iter().filter_map(at).collect();
            tracing::debug!(sites = all.len(), "learned positions");
            all.sort_by_key(Positions::rank);
            if !all.is_empty() {
                return all;
            }
        }
        Vec::new()
    }
}

/// The first play that ends a piece's way on each place, and each that finishes by a new move.
/// Failing a play that passes, one with wrong points will do, or one that is wrongly refused.
fn telling_drills(drilled: &Drilled) -> Vec<usize> {
    let passes = |nth: usize| script()[nth].passes(drilled.outcomes[nth]);
    let moves_rightly = |nth: usize| {
        let (drill, Some(measured)) = (&script()[nth], &drilled.measured) else { return false };
        let (own, right) = (drill.walk(&measured.rules).moves, drill.walk(Rules::right()).moves);
        let agrees = own.iter().zip(&right).all(|(own, right)| own.after == right.after);
        agrees && drill.fits(&measured.rules, drilled.outcomes[nth])
    };
    let legal = || (0..script().len()).filter(|&nth| script()[nth].purpose == Purpose::Moves);
    let (mut drills, mut known) = (Vec::new(), BTreeSet::new());
    for nth in legal().filter(|&it| passes(it)).chain(legal().filter(|&it| moves_rightly(it))) {
        let play = script()[nth].walk(Rules::right());
        let Some(last) = play.moves.iter().rfind(|played| played.piece == 0) else { continue };
        let finishing = (last.destination() == Place::FINISH).then_some((last.origin(), last.die));
        let uses_two = play.moves.iter().all(|played| played.piece < 2);
        if uses_two && known.insert((last.destination(), finishing)) {
            drills.push(nth);
        }
    }
    drills
}

fn learned(site: &Site, watched: &[Watched]) -> Option<Learned> {
    let singles = (0..site.landing.len()).map(|first| vec![first]);
    let pairs = (0..site.landing.len())
        .flat_map(|second| (0..second).rev().map(move |first| vec![first, second]));
    singles.chain(pairs).find_map(|mut landing| {
        let probes = |landing: &[usize]| -> Vec<usize> {
            landing.iter().map(|&nth| site.probe_of_landing(nth)).collect()
        };
        let cells = cells_by_value(&probes(&landing), watched)?;
        // A route has fewer values than an index, and comes first.
        let variety = |part: usize| cells.keys().map(|it| it[part]).collect::<BTreeSet<_>>().len();
        if variety(0) > variety(landing.len() - 1) {
            landing.reverse();
        }
        let probes = probes(&landing);
        let holder = |&probe: &usize| {
            (0..site.standing.len()).find(|&nth| holds_landed(site, nth, probe, watched))
        };
        let standing: Vec<usize> = probes.iter().map(holder).collect::<Option<_>>()?;
        let own: Vec<usize> = standing.iter().map(|&nth| site.probe_of_standing(nth, 0)).collect();
        let is_moved = |played: &Watched| {
            played.on(0, &own).is_some_and(|it| Some(it) == played.on(0, &probes))
        };
        let learned = Learned {
            landing,
            standing,
            cells: cells_by_value(&probes, watched)?,
            finishes: BTreeSet::new(),
            finished_flag: None,
            is_moved: watched.iter().any(is_moved),
        };
        Some(with_entries_at_rest(learned, site, watched))
    })
}

/// The place that each value of these probes stands for, if each stands for one cell.
fn cells_by_value(probes: &[usize], watched: &[Watched]) -> Option<BTreeMap<Vec<i64>, Place>> {
    let mut cells = BTreeMap::new();
    for played in watched {
        for turn in 0..TURNS {
            let Some(value) = played.on(turn, probes) else { continue };
            let cell = played.play.moves[turn].destination().cell();
            if *cells.entry(value).or_insert(cell) != cell {
                return None;
            }
        }
    }
    let told_apart: BTreeSet<Place> = cells.values().copied().collect();
    (told_apart.len() >= LEAST_CELLS).then_some(cells)
}

/// Whether some piece's entry keeps what the first piece landed with, on a shared cell.
fn holds_landed(site: &Site, standing: usize, landing: usize, watched: &[Watched]) -> bool {
    let mut shown = 0;
    for played in watched {
        let (turn, place) = played.last_move();
        let Some(landed) = played.on(turn, &[landing]).filter(|_| place.is_shared()) else {
            continue;
        };
        let entries: Vec<_> =
            (0..4).filter_map(|it| played.at_rest(site, &[standing], it)).collect();
        if !entries.is_empty() && !entries.contains(&landed) {
            return false;
        }
        shown += usize::from(!entries.is_empty());
    }
    shown > 0
}

/// A piece may be stored otherwise than it lands: on a blue cell's shortcut, or once it has finished.
/// Nothing more is learned of a program that reorders its pieces.
fn with_entries_at_rest(learned: Learned, site: &Site, watched: &[Watched]) -> Learned {
    let (mut cells, mut finishes) = (learned.cells.clone(), BTreeSet::new());
    for played in watched {
        let Some(values) = played.at_rest(site, &learned.standing, 0) else { continue };
        let cell = played.last_move().1.cell();
        if cell == Place::FINISH {
            finishes.insert(values);
        } else if *cells.entry(values).or_insert(cell) != cell {
            return learned;
        }
    }
    if finishes.iter().all(|values| cells.get(values).is_none_or(|&it| it == Place::FINISH)) {
        return Learned { cells, finishes, ..learned };
    }
    let tells = |nth: usize, played: &Watched| {
        let has_finished = played.last_move().1 == Place::FINISH;
        // A list of the pieces still in play also begins with 1 once the first has finished.
        let (own, other) = (played.at_rest(site, &[nth], 0)?, played.at_rest(site, &[nth], 1)?);
        Some(own == [i64::from(has_finished)] && other == [0])
    };
    let is_the_flag =
        |&nth: &usize| watched.iter().filter_map(|it| tells(nth, it)).min() == Some(true);
    Learned { cells, finished_flag: (0..site.standing.len()).find(is_the_flag), ..learned }
}
