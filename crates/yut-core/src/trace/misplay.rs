//! Sorts the illegal moves in a tree of plays by the rule that each breaks.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Plays,
    moves::{choices, is_on_the_board},
};
use crate::{
    findings::Misplay,
    game::{Pieces, Place},
};

/// The illegal moves that can be read in one way only.
pub(super) struct Sightings<'a> {
    plays: &'a Plays,
    /// Each place and die whose move the program was seen to make.
    rightly_made: FxHashSet<(Place, u8)>,
    /// Earliest turn first.
    all: Vec<(Misplay, usize)>,
}

impl<'a> Sightings<'a> {
    pub fn of(plays: &'a Plays) -> Self {
        let mut sightings = Sightings { plays, rightly_made: rightly_made(plays), all: Vec::new() };
        let mut plain = Vec::new();
        for play in (1..plays.nodes.len()).filter(|&play| plays.is_first_wrong(play)) {
            if let [misplay] = sightings.readings(play)[..] {
                plain.push((misplay, play, sightings.hidden_before(play)));
            }
        }
        // A piece that was not put back goes astray too, but to another cell each time.
        let mut habits = FxHashMap::default();
        for (misplay, play, _) in &mut plain {
            if let Misplay::Astray { from, die, points, .. } = *misplay
                && !*habits
                    .entry((from, die, points))
                    .or_insert_with(|| is_habit(plays, from, die, points))
            {
                *misplay = unexplained(plays.points(*play));
            }
        }
        // After an illegal move that scored like a legal one, the pieces are not where we think.
        let mut proven: Vec<Misplay> = Vec::new();
        for (misplay, _, hidden) in &plain {
            if hidden.is_empty() && !proven.contains(misplay) {
                proven.push(*misplay);
            }
        }
        plain.retain(|(_, _, hidden)| !hidden.iter().any(|it| proven.contains(it)));
        plain.sort_by_key(|&(_, play, _)| {
            let node = &plays.nodes[play];
            (node.turn, plays.nodes[node.parent].positions.len())
        });
        sightings.all = plain.into_iter().map(|(misplay, play, _)| (misplay, play)).collect();
        sightings
    }

    /// The plays that end with this misplay, simplest first.
    pub fn plays_with(&self, misplay: Misplay) -> Vec<usize> {
        self.all.iter().filter(|(seen, _)| *seen == misplay).map(|&(_, play)| play).collect()
    }

    pub fn earliest_particular(&self) -> Option<Misplay> {
        // The last turn's move may yet be refused, with nothing after it to show that.
        let went_on =
            self.all.iter().filter(|&&(_, play)| !self.plays.nodes[play].children.is_empty());
        went_on
            .map(|&(it, _)| it)
            .find(|it| !matches!(it, Misplay::NoSuchMove | Misplay::NoSuchPoints))
    }

    /// Of these, the one that was seen most often.
    pub fn commonest(&self, misplays: Vec<Misplay>) -> Option<Misplay> {
        let counted = misplays.into_iter().map(|it| (self.plays_with(it).len(), it));
        counted.filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count).map(|(_, it)| it)
    }

    /// Each thing that the illegal last move of a play may have been.
    pub fn readings(&self, play: usize) -> Vec<Misplay> {
        let (parent, points) = (self.plays.nodes[play].parent, self.plays.points(play));
        let Some(die) = self.plays.next_die(parent) else { return vec![Misplay::ExtraTurn] };
        let mut readings = Vec::new();
        for &pieces in &self.plays.nodes[parent].positions {
            let mut own = against_the_rules(pieces, die, points);
            for choice in choices(pieces, die).filter(|it| !it.is_blocked) {
                // A move that it makes rightly elsewhere did not simply go to the wrong cell here.
                if self.plays.child(parent, choice.points()).is_none()
                    && !self.rightly_made.contains(&(choice.from, die))
                    && (0..=40).contains(&points)
                {
                    let (from, right) = (choice.from.cell(), choice.to.cell());
                    own.push(Misplay::Astray { from, die, right, points: points as u8 });
                }
            }
            if own.is_empty() {
                own.push(unexplained(points));
            }
            own.retain(|it| !readings.contains(it));
            readings.extend(own);
        }
        readings
    }

    /// The illegal moves that would have scored as the legal ones before this play's last did.
    pub fn hidden_before(&self, play: usize) -> Vec<Misplay> {
        let mut hidden = Vec::new();
        for earlier in self.plays.path(self.plays.nodes[play].parent) {
            let (parent, points) = (self.plays.nodes[earlier].parent, self.plays.points(earlier));
            let die = self.plays.next_die(parent).expect("a legal move has a die");
            for &pieces in &self.plays.nodes[parent].positions {
                hidden.extend(against_the_rules(pieces, die, points));
            }
        }
        hidden
    }
}

/// What can be said of any illegal move.
pub(super) fn unexplained(points: i64) -> Misplay {
    if is_on_the_board(points) { Misplay::NoSuchMove } else { Misplay::NoSuchPoints }
}

/// The ways to score so much with a piece that may not be chosen.
fn against_the_rules(pieces: Pieces, die: u8, points: i64) -> Vec<Misplay> {
    let mut ways = Vec::new();
    if points == 0 && pieces.contains(&Place::FINISH.0) {
        ways.push(Misplay::FinishedPasses);
    }
    for choice in choices(pieces, die).filter(|it| it.is_blocked) {
        if points == choice.points() {
            ways.push(Misplay::Collides { at: choice.to.cell() });
        } else if points == 0 {
            ways.push(Misplay::BlockedPasses);
        }
    }
    ways.dedup();
    ways
}

/// Whether this move scores so much nearly whenever it can be made. At times that cell is taken.
fn is_habit(plays: &Plays, from: Place, die: u8, points: u8) -> bool {
    let (mut chances, mut taken) = (0, 0);
    for (play, node) in plays.nodes.iter().enumerate() {
        let is_there = |pieces: &Pieces| pieces.iter().any(|&at| Place(at).cell() == from);
        if node.is_legal()
            && plays.next_die(play) == Some(die)
            && node.positions.iter().all(is_there)
        {
            chances += 1;
            taken += usize::from(plays.child(play, points.into()).is_some());
        }
    }
    let wrong = (1..plays.nodes.len()).filter(|&play| plays.is_first_wrong(play));
    let is_only_trouble = wrong.clone().all(|play| plays.points(play) == i64::from(points));
    2 * taken > chances && (taken > 1 || is_only_trouble)
}

fn rightly_made(plays: &Plays) -> FxHashSet<(Place, u8)> {
    let mut made = FxHashSet::default();
    for play in (1..plays.nodes.len()).filter(|&play| plays.nodes[play].is_legal()) {
        let parent = plays.nodes[play].parent;
        let mut moves = plays.legal_moves(parent);
        moves.retain(|(_, choice)| choice.points() == plays.points(play));
        if let ([(_, only)], Some(die)) = (&moves[..], plays.next_die(parent)) {
            made.insert((only.from, die));
        }
    }
    made
}
