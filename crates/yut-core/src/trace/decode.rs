//! From the scores of a play to moves that can be drawn.

use std::collections::BTreeMap;

use super::{Played, WrongKind, WrongMove, moves::choices};
use crate::{
    findings::Misplay,
    game::{Departure, Explanation, Move, Pieces, Place, Play, Rules, Side, TURNS, sorted},
};

/// How far-fetched a reading of a move is. A play is drawn as the least far-fetched in all.
const LEGAL: usize = 0;
const SEEN_BEFORE: usize = 1;
const REFUSED_PIECE: usize = 2;
const ANY_CELL: usize = 5;

impl Played {
    /// This play beside a best one, with its illegal moves marked.
    pub fn explanation(&self, misplay: Option<Misplay>) -> Explanation {
        let play = self.decoded(misplay);
        let illegal = |(turn, played): (usize, &Move)| {
            played.illegality(turn).map(|_| played.mark(Side::Watched, turn, Departure::Watched))
        };
        Explanation {
            dice: self.dice,
            right: Play::best(Rules::right(), self.dice, &play),
            marks: play.moves.iter().enumerate().filter_map(illegal).take(1).collect(),
            other: Some((Side::Watched, play)),
        }
    }

    fn decoded(&self, misplay: Option<Misplay>) -> Play {
        let mut plays: BTreeMap<Pieces, (usize, Vec<Move>)> = [([0; 4], (0, Vec::new()))].into();
        for (die, points) in self.dice.faces().into_iter().zip(self.points()) {
            let Ok(points) = u32::try_from(points) else { break };
            let mut next: BTreeMap<Pieces, (usize, Vec<Move>)> = BTreeMap::new();
            for (cost, moves) in plays.into_values() {
                let (before, total) = moves.last().map_or(([0; 4], 0), |it| (it.after, it.total));
                for (piece, to, added) in readings(before, die, points, misplay) {
                    let mut after = before;
                    after[piece] = to.0;
                    if next.get(&sorted(after)).is_none_or(|known| cost + added < known.0) {
                        let total = total.saturating_add(points);
                        let played = Move { die, piece, before, after, points, total };
                        next.insert(
                            sorted(after),
                            (cost + added, [&moves[..], &[played]].concat()),
                        );
                    }
                }
            }
            plays = next;
        }
        let best = plays.into_values().min_by_key(|(cost, _)| *cost);
        Play { moves: best.map(|(_, moves)| moves).unwrap_or_default() }
    }
}

/// Each piece that may have scored so much, with where it went and how far-fetched that is.
fn readings(
    pieces: Pieces,
    die: u8,
    points: u32,
    misplay: Option<Misplay>,
) -> Vec<(usize, Place, usize)> {
    let cost =
        |seen: Misplay, otherwise| if misplay == Some(seen) { SEEN_BEFORE } else { otherwise };
    let mut readings = Vec::new();
    if let Some(piece) = pieces.iter().position(|&at| at == Place::FINISH.0) {
        let passes = cost(Misplay::FinishedPasses, REFUSED_PIECE);
        readings.push((piece, Place::FINISH, if points == 0 { passes } else { ANY_CELL + 1 }));
    }
    for choice in choices(pieces, die) {
        let (from, right) = (choice.from.cell(), choice.to.cell());
        if choice.points() == i64::from(points) {
            let collides = cost(Misplay::Collides { at: right }, REFUSED_PIECE);
            readings.push((
                choice.piece,
                choice.to,
                if choice.is_blocked { collides } else { LEGAL },
            ));
        } else if points == 0 && choice.is_blocked {
            readings.push((choice.piece, choice.from, cost(Misplay::BlockedPasses, REFUSED_PIECE)));
        } else {
            let astray = cost(Misplay::Astray { from, die, right, points: points as u8 }, ANY_CELL);
            let cells = Place::cells().filter(|it| u32::from(it.number()) == points);
            // Points that no cell has are drawn as a right move with a wrong score.
            let cells = cells.filter(|&it| it != Place::START).chain([choice.to]);
            readings
                .extend(cells.map(|to| (choice.piece, to, astray + usize::from(to == choice.to))));
        }
    }
    readings
}

impl WrongMove {
    pub fn explanation(&self) -> Explanation {
        let mut explanation = self.played.explanation(Some(self.misplay));
        if let (WrongKind::Missing, Some((_, play))) = (self.kind, &mut explanation.other)
            && let Some(missing) = play.moves.pop()
        {
            let turn = play.moves.len().min(TURNS - 1);
            let never_made =
                Departure::NeverTried { from: missing.origin(), at: missing.destination() };
            explanation.marks = vec![missing.mark(Side::Right, turn, never_made)];
        }
        explanation
    }
}
