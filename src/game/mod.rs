//! The game: dice, the board, rules as data and a traced play.

mod board;
mod cost;
mod dice;
mod draft;
mod explanation;
mod move_rule;
mod play;
mod rules;
mod search;
mod wrong_score;

pub(crate) use board::{PLACES, Place, Route};
pub(crate) use cost::{COSTED_TURNS, cheapest_of_each, cost};
pub use dice::{Dice, DiceError, dice_strategy};
pub(crate) use dice::{FACES, INPUTS, TURNS, words};
pub(crate) use draft::{Draft, Quirk};
pub(crate) use explanation::{Departure, Explanation, Mark, Side};
pub(crate) use move_rule::{MoveRule, Pieces};
pub(crate) use play::{Move, Play};
pub(crate) use rules::{Rules, Step, StepKind, Steps};
pub(crate) use search::{NO_GAME, Search, sorted};
pub(crate) use wrong_score::MOST_ILLEGAL_MOVES;
