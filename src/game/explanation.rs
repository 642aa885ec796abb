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
#[derive(Debug, Clone)]
pub(crate) struct Parting {
    pub side: Side,
    /// Counted from 1.
    pub turn: usize,
    /// For example "turn 8: piece B lands on 35 by shortcut c, where piece A already stands".
    pub sentence: String,
}

/// How an input is best played.
#[derive(Debug, Clone)]
pub(crate) struct Explanation {
    pub dice: Dice,
    pub right: Play,
    pub faulty: Option<Play>,
    /// Absent unless a fault changes the score.
    pub parting: Option<Parting>,
}

impl Explanation {
    pub fn new(dice: Dice, faulty_rules: Option<&Rules>) -> Self {
        let right_rules = Rules::right();
        let right = Play::best(&right_rules, dice, &Play::default());
        let Some(faulty_rules) = faulty_rules else {
            return Explanation { dice, right, faulty: None, parting: None };
        };
        let faulty = Play::best(faulty_rules, dice, &right);
        let right = Play::best(&right_rules, dice, &faulty);
        // Had the lower-scoring rules allowed all of the better play, they would score as much.
        let side = if faulty.total() > right.total() { Side::Faulty } else { Side::Right };
        let better = if side == Side::Faulty { &faulty } else { &right };
        let parting = better.moves.iter().zip(1..).find_map(|(played, turn)| {
            let [by_right, by_fault] = [&right_rules, faulty_rules]
                .map(|rules| rules.choose(played.before, played.piece, played.die));
            let difference = describe(played, by_right, by_fault)?;
            let sentence = format!("turn {turn}: piece {} {difference}", played.letter());
            Some(Parting { side, turn, sentence })
        });
        let parting = parting.filter(|_| faulty.total() != right.total());
        Explanation { dice, right, faulty: Some(faulty), parting }
    }

    /// The plays that there are to show.
    pub fn plays(&self) -> impl Iterator<Item = (Side, &Play)> {
        let faulty = self.faulty.as_ref().map(|play| (Side::Faulty, play));
        [(Side::Right, &self.right)].into_iter().chain(faulty)
    }

    /// The marked turn of one play, counted from 1.
    pub fn marked_turn(&self, side: Side) -> Option<usize> {
        self.parting.as_ref().filter(|parting| parting.side == side).map(|parting| parting.turn)
    }
}

/// What the fault does differently with this choice, if anything.
fn describe(played: &Move, right: Choice, faulty: Choice) -> Option<String> {
    use Choice::{Illegal, Moves, Wasted};
    let (from, die) = (played.origin().cell_name(), played.die);
    Some(match (right, faulty) {
        (Moves { to, points }, Moves { to: wrong, points: scored })
            if to.cell() == wrong.cell() =>
        {
            if points == scored {
                return None;
            }
            format!("lands on {} and scores {scored} instead of {points}", to.cell_name())
        }
        (
            Moves { to, .. } | Illegal(Obstacle::Blocked { at: to, .. }),
            Moves { to: wrong, .. }
            | Illegal(Obstacle::Blocked { at: wrong, .. })
            | Wasted(Obstacle::Blocked { at: wrong, .. }),
        ) if to.cell() != wrong.cell() => format!(
            "should move {die} from {from} to {}, but the fault sends it to {}",
            to.cell_name(),
            wrong.cell_name()
        ),
        (Illegal(Obstacle::Blocked { at, by_piece }), Moves { .. }) => {
            format!(
                "lands on {}, where piece {} already stands",
                at.name(),
                Move::letter_of(by_piece)
            )
        }
        (Illegal(Obstacle::Blocked { at, by_piece }), _) => format!(
            "is chosen although piece {} blocks it on {}, which wastes the {die}",
            Move::letter_of(by_piece),
            at.cell_name()
        ),
        (Illegal(_) | Wasted(_), _) => {
            format!("has already finished, yet it is chosen, which wastes the {die}")
        }
        (Moves { to, .. }, Illegal(obstacle) | Wasted(obstacle)) => {
            let reason = match obstacle {
                Obstacle::Blocked { by_piece, .. } => format!(
                    "piece {} stands on {}",
                    Move::letter_of(by_piece),
                    Place(played.before[by_piece]).name()
                ),
                Obstacle::Benched | Obstacle::Finished => "only three pieces play".into(),
            };
            format!("may land on {}, but the fault refuses because {reason}", to.name())
        }
        (Moves { .. }, Moves { .. }) => unreachable!("the cells are either the same or not"),
    })
}
