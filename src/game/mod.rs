//! The game: dice, the board, rules as data and a traced play. No I/O.

mod board;
mod dice;
mod explanation;
mod move_rule;
mod play;
mod rules;
mod search;

pub(crate) use board::{Place, Route};
pub use dice::{Dice, DiceError, dice_strategy};
pub(crate) use dice::{FACES, INPUTS, TURNS, words};
pub(crate) use explanation::{Departure, Explanation, Mark, Side};
pub(crate) use move_rule::{MoveRule, Pieces};
pub(crate) use play::{Move, Play};
pub(crate) use rules::{Rules, Stepping};
pub(crate) use search::{NO_GAME, Search, sorted};
