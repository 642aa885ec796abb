//! A right play beside a faulty one, and the turn where their rules part.

use super::{
    Dice, Move, Place, Play, Rules,
    rules::{Choice, Obstacle},
};

/// One of the two plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Right,
    Faulty,
}

/// The move that earns the higher score and that the other rules would not make.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Mark {
    pub side: Side,
    /// Counted from 1.
    pub turn: usize,
    pub piece: usize,
    pub departure: Departure,
}

/// What a fault does differently with one choice of a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    Scores { at: Place, scored: u16, right: u16 },
    GoesAstray { die: u8, from: Place, right: Place, wrong: Place },
    Collides { at: Place, with: usize },
    BlockedYetChosen { at: Place, by: usize, die: u8 },
    FinishedYetChosen { die: u8 },
    FalselyBlocked { at: Place, by: usize, on: Place },
    Benched { at: Place },
}

/// How an input is best played.
#[derive(Debug, Clone)]
pub(crate) struct Explanation {
    pub dice: Dice,
    pub right: Play,
    pub faulty: Option<Play>,
    /// None unless a fault changes the score.
    pub marks: Vec<Mark>,
}

impl Explanation {
    pub fn new(dice: Dice, faulty_rules: Option<&Rules>) -> Self {
        let right_rules = Rules::right();
        let right = Play::best(&right_rules, dice, &Play::default());
        let Some(faulty_rules) = faulty_rules else {
            return Explanation { dice, right, faulty: None, marks: Vec::new() };
        };
        let faulty = Play::best(faulty_rules, dice, &right);
        let right = Play::best(&right_rules, dice, &faulty);
        // Had the lower-scoring rules allowed all of the better play, they would score as much.
        let side = if faulty.total() > right.total() { Side::Faulty } else { Side::Right };
        let better = if side == Side::Faulty { &faulty } else { &right };
        let parting = better.moves.iter().zip(1..).find_map(|(played, turn)| {
            let [by_right, by_fault] = [&right_rules, faulty_rules]
                .map(|rules| rules.choose(played.before, played.piece, played.die));
            let departure = departure(played, by_right, by_fault)?;
            Some(Mark { side, turn, piece: played.piece, departure })
        });
        let parting = parting.filter(|_| faulty.total() != right.total());
        Explanation { dice, right, faulty: Some(faulty), marks: parting.into_iter().collect() }
    }

    /// The plays that there are to show.
    pub fn plays(&self) -> impl Iterator<Item = (Side, &Play)> {
        let faulty = self.faulty.as_ref().map(|play| (Side::Faulty, play));
        [(Side::Right, &self.right)].into_iter().chain(faulty)
    }

    pub fn is_marked(&self, side: Side, turn: usize) -> bool {
        self.marks.iter().any(|mark| (mark.side, mark.turn) == (side, turn))
    }
}

fn departure(played: &Move, right: Choice, faulty: Choice) -> Option<Departure> {
    use Choice::{Illegal, Moves, Wasted};
    let (from, die) = (played.origin(), played.die);
    if let (Some(right), Some(wrong)) = (right.landing(), faulty.landing())
        && right.cell() != wrong.cell()
    {
        return Some(Departure::GoesAstray { die, from, right, wrong });
    }
    Some(match (right, faulty) {
        (Moves { points, .. }, Moves { points: scored, .. }) if points == scored => return None,
        (Moves { to: at, points: right }, Moves { points: scored, .. }) => {
            Departure::Scores { at, scored, right }
        }
        (Illegal(Obstacle::Blocked { at, by_piece: with }), Moves { .. }) => {
            Departure::Collides { at, with }
        }
        (Illegal(Obstacle::Blocked { at, by_piece: by }), _) => {
            Departure::BlockedYetChosen { at, by, die }
        }
        (Illegal(_) | Wasted(_), _) => Departure::FinishedYetChosen { die },
        (Moves { to: at, .. }, Illegal(obstacle) | Wasted(obstacle)) => match obstacle {
            Obstacle::Blocked { by_piece: by, .. } => {
                Departure::FalselyBlocked { at, by, on: Place(played.before[by]) }
            }
            Obstacle::Benched | Obstacle::Finished => Departure::Benched { at },
        },
    })
}
