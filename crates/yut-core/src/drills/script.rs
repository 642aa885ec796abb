//! The drills that every program gets. Pieces leave START in their order, as many programs insist.

use std::sync::LazyLock;

use super::{
    Drill, Purpose,
    drill::Choosing,
    sketch::{Sketch, way_by_a_step, way_to},
};
use crate::game::{Dice, MoveRule, Place, Rules, TURNS};

const RANDOM_PLAYS: usize = 36;
const BRANCHING_DRILLS: usize = 40;
const TRIAL_DRILLS: usize = 12;

/// The legal plays come first, nearest moves first, so each has at most one move that is new.
pub fn script() -> &'static [Drill] {
    static SCRIPT: LazyLock<Vec<Drill>> = LazyLock::new(|| {
        let kinds = [
            every_move(),
            after_another(),
            twins(),
            (0..RANDOM_PLAYS).map(random_play).collect(),
            meetings(),
            meetings_of_other_pieces(),
            finished(),
            (RANDOM_PLAYS..).filter_map(branching).take(BRANCHING_DRILLS).collect(),
        ];
        let mut script: Vec<Drill> = Vec::new();
        for drill in kinds.concat() {
            if !script.contains(&drill) {
                script.push(drill);
            }
        }
        script
    });
    &SCRIPT
}

/// The positions in the script of a few legal plays, by which a way of steering is judged.
pub fn trial() -> Vec<usize> {
    let legal = script().iter().take_while(|drill| drill.illegal_turn().is_none()).count();
    let (early, spread) = (0..TRIAL_DRILLS / 3, TRIAL_DRILLS - TRIAL_DRILLS / 3);
    early.chain((1..=spread).map(|nth| nth * (legal - 1) / spread)).collect()
}

fn origins() -> Vec<Place> {
    let mut places: Vec<Place> = Place::all().filter(|&at| at != Place::FINISH).collect();
    places.sort_by_cached_key(|&place| way_to(place).len());
    places
}

fn every_move() -> Vec<Drill> {
    let (mut drills, mut followed) = (Vec::new(), Vec::new());
    for from in origins() {
        for die in 1..=5 {
            let sketch = Sketch::new().then(0, &way_to(from)).then(0, &[die]);
            // Its points do not tell which of two twins it reached, but the next step does.
            if sketch.places[0].has_twin() {
                followed.extend(sketch.clone().then(0, &[1]).finish(Purpose::Moves));
            }
            drills.extend(sketch.finish(Purpose::Moves));
        }
    }
    [drills, followed].concat()
}

/// A second piece lands where the first has been: on a cell that it has left, or on FINISH.
fn after_another() -> Vec<Drill> {
    let mut sketches = Vec::new();
    for place in Place::numbered().filter(|at| at.is_shared() || at.index() % 5 == 0) {
        let way = way_to(place);
        sketches.push(Sketch::new().then(0, &way).then(0, &[1]).then(1, &way));
    }
    for dice in [[5, 5, 3], [5, 5, 5]] {
        sketches.push(Sketch::new().then(0, &dice).then(1, &dice));
    }
    sketches.into_iter().filter_map(|sketch| sketch.finish(Purpose::Moves)).collect()
}

fn pairs(is_wanted: fn(Place, Place) -> bool) -> Vec<(Place, Place)> {
    let all = Place::numbered().flat_map(|lands| Place::numbered().map(move |on| (lands, on)));
    all.filter(|&(lands, stands)| is_wanted(lands, stands)).collect()
}

/// A refused play does not say which move was refused, so each has a companion that stops short of the twin.
fn twins() -> Vec<Drill> {
    let mut drills = Vec::new();
    for (lands, stands) in pairs(|a, b| a.number() == b.number() && a.cell() != b.cell()) {
        let (standing, landing) = (way_to(stands), way_to(lands));
        let (&last, approach) = landing.split_last().expect("it is not START");
        // The second piece may be in the first one's way, unless it comes close before.
        let sketches = [
            (Sketch::new().then(0, &standing).then(1, approach), 1),
            (Sketch::new().then(0, approach).then(1, &standing), 0),
        ];
        let with_companion = |(short, piece): (Sketch, usize)| {
            let whole = short.clone().then(piece, &[last]).finish(Purpose::Twins { lands, stands });
            Some([whole.filter(is_as_meant)?, short.finish(Purpose::Moves)?])
        };
        drills.extend(sketches.into_iter().find_map(with_companion).into_iter().flatten());
    }
    drills
}

fn meetings() -> Vec<Drill> {
    let mut drills = Vec::new();
    for (lands, stands) in pairs(|a, b| a.cell() == b.cell()) {
        let ways: &[fn(Place) -> Vec<u8>] =
            if lands.is_shared() { &[way_to, way_by_a_step] } else { &[way_to] };
        for way in ways {
            let sketch = Sketch::new().then(0, &way(stands)).then(1, &way(lands));
            drills.extend(meeting(sketch, lands, stands));
        }
    }
    drills
}

fn meeting(sketch: Sketch, lands: Place, stands: Place) -> Option<Drill> {
    let turn = sketch.turns() - 1;
    sketch.finish(Purpose::Meeting { turn, lands, stands }).filter(is_as_meant)
}

/// Each piece is sent onto each other, and one on the last turn.
fn meetings_of_other_pieces() -> Vec<Drill> {
    let out = (0..4).fold(Sketch::new(), |sketch, piece| sketch.then(piece, &[4 - piece as u8]));
    let mut drills = Vec::new();
    for mover in 0..4 {
        for other in (0..4).filter(|&other| other != mover) {
            // Piece `n` stands on the ring's cell `4 - n`, and both go on to cell 6.
            let die = |piece: usize| [2 + piece as u8];
            let sketch = out.clone().then(other, &die(other)).then(mover, &die(mover));
            drills.extend(meeting(sketch, Place::on_ring(12), Place::on_ring(12)));
        }
    }
    let late = Sketch::new().then(0, &[1, 1, 1, 1, 2]).then(1, &[1, 1, 1, 1, 2]);
    drills.extend(meeting(late, Place::on_ring(12), Place::on_ring(12)));
    drills
}

fn finished() -> Vec<Drill> {
    let mut drills = Vec::new();
    for from in origins() {
        for die in (1..=5).filter(|&die| Rules::right_landing(from, die) == Place::FINISH) {
            let sketch = Sketch::new().then(0, &way_to(from)).then(0, &[die]);
            let purpose = Purpose::Finished { turn: sketch.turns(), from };
            drills.extend(sketch.then(0, &[1 + (from.0 + die) % 5]).finish(purpose));
        }
    }
    drills
}

/// Whether the right rules refuse it on the turn that it is about, and on no other.
fn is_as_meant(drill: &Drill) -> bool {
    drill.walk(Rules::right()).moves.len() == drill.illegal_turn().unwrap_or(TURNS)
}

/// Ten small numbers that look random, and are always the same.
fn noise(nth: usize) -> [usize; TURNS] {
    Dice::scattered(1000 + nth).faces().map(usize::from)
}

fn random_play(nth: usize) -> Drill {
    let (dice, mut pieces, mut movers) = (Dice::scattered(nth), [0; 4], [0; TURNS]);
    for (turn, die) in dice.faces().into_iter().enumerate() {
        let distinct = (0..4).filter(|&piece| !pieces[..piece].contains(&pieces[piece]));
        let legal = distinct
            .filter_map(|piece| Some((piece, Rules::right().play(turn, pieces, piece, die)?.0)));
        let legal: Vec<_> = legal.collect();
        let (piece, after) = legal[noise(nth)[turn] % legal.len()];
        (movers[turn], pieces) = (1 << piece, after);
    }
    Drill { dice, pieces: movers, purpose: Purpose::Moves }
}

/// A random play with every piece allowed on a few turns, if all right programs agree on its total.
fn branching(nth: usize) -> Option<Drill> {
    let mut drill = Drill { purpose: Purpose::Branching, ..random_play(nth) };
    for (allowed, number) in drill.pieces.iter_mut().zip(noise(2 * nth)).skip(1) {
        if number <= 2 {
            *allowed = 0b1111;
        }
    }
    let free_turns = drill.pieces.iter().filter(|&&allowed| allowed == 0b1111).count();
    if !(2..=4).contains(&free_turns) {
        return None;
    }
    let any = drill.reach(Rules::right(), Choosing::Any);
    let first = drill.reach(Rules::right(), Choosing::FirstOfLikePieces);
    (any.whole == first.whole && any.whole >= Some(any.partial)).then_some(drill)
}
