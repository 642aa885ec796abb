//! Common faults under any condition that code could test.
//!
//! One input that exposes a fault says nothing of the same fault made on other moves only. So the
//! suite also covers these, which have no names and serve no diagnosis.

use std::sync::Arc;

use super::{Fault, FaultSet};
use crate::game::{FACES, MoveRule, Pieces, Place, Rules, Search, TURNS};

/// A choice of a piece, as a program sees it. The turn is counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub turn: usize,
    pub pieces: [Place; 4],
    pub from: Place,
    pub die: u8,
}

impl Situation {
    pub fn count(&self, wanted: impl Fn(Place) -> bool) -> usize {
        self.pieces.into_iter().filter(|&place| wanted(place)).count()
    }
}

pub(super) type Test = Arc<dyn Fn(Situation) -> bool + Send + Sync>;

/// A fault that is made only where a test holds.
pub(super) struct Conditional {
    faulty: Rules,
    test: Test,
    /// The test is of the turn that a finished piece wastes, and not of the move that finished it.
    on_wasted_turn: bool,
}

impl MoveRule for Conditional {
    fn play(&self, turn: usize, pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        let places = pieces.map(|at| Place(at).plain());
        let holds = (self.test)(Situation { turn, pieces: places, from: places[piece], die });
        if self.on_wasted_turn && places[piece] == Place::FINISH && !holds {
            None
        } else if holds || self.on_wasted_turn {
            self.faulty.play(turn, pieces, piece, die)
        } else {
            Rules::right().play(turn, pieces, piece, die)
        }
    }
}

/// The named faults that the catalogue narrows.
fn misreadings() -> Vec<Fault> {
    let narrowed = Fault::catalogue()
        .iter()
        .filter(|fault| fault.family() == crate::findings::Family::Narrowed);
    let mut named: Vec<Fault> = narrowed.flat_map(|fault| fault.broader()).collect();
    named.dedup();
    named
}

fn conditional(fault: Fault, test: &Test, on_wasted_turn: bool) -> Search<Conditional> {
    let faulty = FaultSet::from(fault).rules();
    Search::by(Conditional { faulty, test: test.clone(), on_wasted_turn }, 40)
}

/// Each misreading under each of these tests.
pub(super) fn under(tests: &[Test]) -> Vec<Search<Conditional>> {
    let misreadings = misreadings();
    let wasting = tests.iter().map(|test| conditional(misreadings[0], test, true));
    let moving = misreadings
        .iter()
        .flat_map(|&fault| tests.iter().map(move |test| conditional(fault, test, false)));
    wasting.chain(moving).collect()
}

/// What the suite aims at: each misreading on each single step, on each turn, with each die on
/// each turn, and with each number of pieces on START, on FINISH and in the shortcuts.
pub(super) fn covered() -> Vec<Search<Conditional>> {
    let mut tests: Vec<Test> = Vec::new();
    for turn in 0..TURNS {
        tests.push(Arc::new(move |it| it.turn == turn));
        for die in 1..=FACES as u8 {
            tests.push(Arc::new(move |it| it.turn == turn && it.die == die));
        }
    }
    for count in 0..4 {
        tests.push(Arc::new(move |it| it.count(|at| at == Place::START) == count));
        tests.push(Arc::new(move |it| it.count(|at| at == Place::FINISH) == count));
        tests.push(Arc::new(move |it| {
            it.count(|at| at > Place::on_ring(40) && at.is_numbered()) == count
        }));
    }
    let mut all = under(&tests);
    for fault in misreadings() {
        let rules = FaultSet::from(fault).rules();
        for (from, die) in
            Place::all().flat_map(|from| (1..=FACES as u8).map(move |die| (from, die)))
        {
            if rules.steps(0, die)[from.index()] != Rules::right().steps(0, die)[from.index()] {
                let test: Test = Arc::new(move |it| it.from == from && it.die == die);
                all.push(conditional(fault, &test, false));
            }
        }
    }
    all
}
