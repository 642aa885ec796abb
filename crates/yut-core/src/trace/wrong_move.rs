//! The move that cost a program its answer.
//!
//! Only a move that bears on the printed score is looked at, so pruning, symmetry and memoising
//! are never taken for bugs.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{
    Plays,
    misplay::{Sightings, unexplained},
    moves::{Choice, legal_choices},
    suspects,
};
use crate::{
    findings::Misplay,
    game::{Dice, Pieces, Rules, Search, TURNS},
};

/// A play, as a log has it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub dice: Dice,
    /// The running score after each turn.
    pub scores: Vec<i64>,
}

impl Played {
    /// What each move scored.
    pub fn points(&self) -> Vec<i64> {
        let before = [0].iter().chain(&self.scores);
        self.scores.iter().zip(before).map(|(after, before)| after - before).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WrongKind {
    /// The program made this play, and its last move breaks the rules.
    Illegal,
    /// The rules allow this play, and the program made all of it but the last move.
    Missing,
    /// The program made this best play, and printed something else.
    NotKept,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WrongMove {
    pub kind: WrongKind,
    pub played: Played,
    pub misplay: Misplay,
}

/// What one run's plays show.
#[derive(Debug, Clone)]
pub struct Followed {
    /// The play that earned what it printed.
    pub winner: Option<Played>,
    pub wrong_move: Option<WrongMove>,
    /// The branches that go with that move, likeliest first.
    pub suspects: Vec<usize>,
    /// Its legal plays, less those whose last move is the first wrong one. A helpful edit raises this.
    pub agreement: i64,
}

impl Plays {
    /// `None` if these plays do not account for what was printed, and so cannot be trusted.
    pub fn followed_to(&self, printed: i64) -> Option<Followed> {
        let search = Search::new(Rules::right().clone());
        let (answer, winner) = (i64::from(search.best(self.dice)), self.winner(printed));
        let never_finishes = printed <= 0 && self.last_turn() < TURNS && self.legal_count() > 0;
        let furthest = self.furthest_along_a_best_play(&search, answer);
        let found = match (winner, furthest) {
            (Some(_), _) if printed == answer => None,
            (Some(winner), _) if printed > answer => Some(self.illegal_in(winner)?),
            (_, (play, None)) if printed != answer && self.is_whole && !self.went_above(answer) => {
                let misplay = Misplay::NotKept { best: answer as u32 };
                let played = self.played(play)?;
                Some((WrongMove { kind: WrongKind::NotKept, played, misplay }, Vec::new()))
            }
            (_, (play, _))
                if self.may_remember
                    && (winner.is_none() || self.nodes[play].children.is_empty()) =>
            {
                if printed == answer { None } else { Some(self.plainly_illegal()?) }
            }
            (_, (play, Some(choice))) if self.is_whole && (winner.is_some() || never_finishes) => {
                Some(self.missing_after(play, choice)?)
            }
            _ => return None,
        };
        let wrong = (1..self.nodes.len()).filter(|&play| self.is_first_wrong(play)).count();
        let (wrong_move, suspects) = found.unzip();
        Some(Followed {
            winner: winner.and_then(|winner| self.played(winner)),
            wrong_move,
            suspects: suspects.unwrap_or_default(),
            agreement: self.legal_count() as i64 - wrong as i64,
        })
    }

    /// The simplest play that breaks the same rule as the winner's first illegal move.
    fn illegal_in(&self, winner: usize) -> Option<(WrongMove, Vec<usize>)> {
        let first = self.path(winner).into_iter().find(|&play| !self.nodes[play].is_legal())?;
        let sightings = Sightings::of(self);
        let visible = sightings.commonest(sightings.readings(first));
        let visible =
            visible.or_else(|| sightings.commonest(vec![unexplained(self.points(first))]));
        let hidden = sightings.commonest(sightings.hidden_before(first));
        let misplay = match visible {
            None | Some(Misplay::NoSuchMove) => hidden.or(visible),
            _ => visible,
        };
        match misplay {
            Some(misplay) => self.illegal(misplay, &sightings.plays_with(misplay)),
            None => self.illegal(unexplained(self.points(first)), &[first]),
        }
    }

    /// Where the winner is not in the tree, the earliest move that breaks one particular rule.
    fn plainly_illegal(&self) -> Option<(WrongMove, Vec<usize>)> {
        let sightings = Sightings::of(self);
        let misplay = sightings.earliest_particular()?;
        self.illegal(misplay, &sightings.plays_with(misplay))
    }

    fn illegal(&self, misplay: Misplay, plays: &[usize]) -> Option<(WrongMove, Vec<usize>)> {
        let played = self.played(*plays.first()?)?;
        let wrong_move = WrongMove { kind: WrongKind::Illegal, played, misplay };
        Some((wrong_move, suspects::of_illegal(self, plays)))
    }

    /// The longest play that is the start of a best one, and the move that should have come next.
    fn furthest_along_a_best_play(&self, search: &Search, answer: i64) -> (usize, Option<Choice>) {
        let mut reached: FxHashSet<(usize, Pieces)> = FxHashSet::from_iter([(0, [0; 4])]);
        for (turn, die) in self.dice.faces().into_iter().enumerate() {
            let (mut next, mut missing) = (FxHashSet::default(), Vec::new());
            for (play, pieces) in reached {
                for choice in legal_choices(pieces, die) {
                    let after = choice.position_after(pieces);
                    let needed = answer - self.nodes[play].score - choice.points();
                    if search.best_from(after, self.dice, turn + 1).map(i64::from) != Some(needed) {
                        continue;
                    }
                    match self.child(play, choice.points()) {
                        Some(child) => drop(next.insert((child, after))),
                        None => missing.push((play, choice)),
                    }
                }
            }
            if next.is_empty() {
                // A program that remembers positions goes on from only one of the plays that share one.
                let clearest = missing.into_iter().min_by_key(|&(play, choice)| {
                    let node = &self.nodes[play];
                    (node.children.is_empty(), node.positions.len(), play, choice.from)
                });
                let (play, choice) = clearest.expect("a best play goes on");
                return (play, Some(choice));
            }
            reached = next;
        }
        (reached.into_iter().map(|(play, _)| play).min().expect("some were reached"), None)
    }

    fn missing_after(&self, play: usize, choice: Choice) -> Option<(WrongMove, Vec<usize>)> {
        let (node, sightings) = (&self.nodes[play], Sightings::of(self));
        let (from, to) = (choice.from.cell(), choice.to.cell());
        // The move may have been made after all, to the wrong cell.
        let illegal = node.children.iter().filter(|&&child| !self.nodes[child].is_legal());
        let mut instead: Vec<Misplay> = illegal.flat_map(|&it| sightings.readings(it)).collect();
        instead.retain(|it| match *it {
            Misplay::Astray { from: origin, .. } => origin == from,
            _ => *it == Misplay::NoSuchPoints,
        });
        let is_astray = instead.iter().any(|it| matches!(it, Misplay::Astray { .. }));
        let vaguer = || sightings.commonest(vec![Misplay::NoSuchMove]).filter(|_| is_astray);
        if let Some(misplay) = sightings.commonest(instead).or_else(vaguer) {
            return self.illegal(misplay, &sightings.plays_with(misplay));
        }
        let is_only_reading = self
            .legal_moves(play)
            .iter()
            .all(|(_, other)| other.points() != choice.points() || other.from.cell() == from);
        let misplay = if node.turn == self.last_turn() {
            Misplay::StopsEarly { turns: node.turn }
        } else if node.children.is_empty() && play > 0 && self.legal_moves(play).len() > 1 {
            Misplay::GivesUp
        } else if is_only_reading {
            Misplay::NeverMoves { from, die: self.next_die(play)?, to }
        } else {
            Misplay::NeverScores { points: to.number() }
        };
        let mut played = self.played(play)?;
        played.scores.push(node.score + choice.points());
        let wrong_move = WrongMove { kind: WrongKind::Missing, played, misplay };
        Some((wrong_move, suspects::of_missing(self, play)))
    }
}
