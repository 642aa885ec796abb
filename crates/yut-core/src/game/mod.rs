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

pub use board::{PLACES, Place, Route};
pub use cost::{COSTED_TURNS, cheapest_of_each, cost};
pub use dice::{Dice, DiceError, dice_strategy};
pub use dice::{FACES, INPUTS, TURNS, words};
pub use draft::{Draft, Quirk};
pub use explanation::{Departure, Explanation, Mark, Side};
pub use move_rule::{MoveRule, Pieces};
pub use play::{Move, Play};
pub use rules::{Rules, Step, StepKind, Steps};
pub use search::{NO_GAME, Search, sorted};
pub use wrong_score::MOST_ILLEGAL_MOVES;
