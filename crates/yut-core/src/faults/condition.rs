//! The moves that a narrowed fault is made on.

use std::{fmt, str::FromStr};

use Condition::*;

use crate::game::{Place, Route, Rules, TURNS};

/// A test of a move, as the right rules would make it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Exact,
    Overshoot,
    FromRing,
    FromShortcut,
    FromBlue,
    LastTurn,
    Die(u8),
    FirstTurn,
    FromStart,
    NotFromBlue,
    /// From the blue cell with this number.
    From(u8),
}

impl Condition {
    /// Those that the catalogue sets on every named misreading.
    pub const USUAL: [Condition; 11] = [
        Exact,
        Overshoot,
        FromRing,
        FromShortcut,
        FromBlue,
        LastTurn,
        Die(1),
        Die(2),
        Die(3),
        Die(4),
        Die(5),
    ];
    const OTHERS: [Condition; 6] =
        [FirstTurn, FromStart, NotFromBlue, From(10), From(20), From(30)];

    pub fn all() -> impl Iterator<Item = Condition> + Clone {
        Condition::USUAL.into_iter().chain(Condition::OTHERS)
    }

    /// The turn is counted from 0.
    pub fn holds_on(self, turn: usize) -> bool {
        match self {
            FirstTurn => turn == 0,
            LastTurn => turn == TURNS - 1,
            _ => true,
        }
    }

    pub fn holds_for(self, from: Place, die: u8) -> bool {
        let finishes = |die| die > 0 && Rules::right_landing(from, die) == Place::FINISH;
        match self {
            Exact => finishes(die) && !finishes(die - 1),
            Overshoot => finishes(die - 1),
            FromRing => from.route() == Route::Ring,
            FromShortcut => from.route() != Route::Ring,
            FromBlue => from.shortcut().is_some(),
            NotFromBlue => from.shortcut().is_none(),
            FromStart => from == Place::START,
            From(number) => from == Place::on_ring(number),
            Die(face) => die == face,
            FirstTurn | LastTurn => true,
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Exact => f.write_str("exact"),
            Overshoot => f.write_str("overshoot"),
            FromRing => f.write_str("from-ring"),
            FromShortcut => f.write_str("from-shortcut"),
            FromBlue => f.write_str("from-blue"),
            NotFromBlue => f.write_str("not-from-blue"),
            FromStart => f.write_str("from-start"),
            FirstTurn => f.write_str("first-turn"),
            LastTurn => f.write_str("last-turn"),
            From(number) => write!(f, "from-{number}"),
            Die(face) => write!(f, "die-{face}"),
        }
    }
}

impl FromStr for Condition {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Condition::all().find(|condition| condition.to_string() == name).ok_or(())
    }
}
