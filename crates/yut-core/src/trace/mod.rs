//! From what a probed copy of a program logs, to the first move on which it breaks the rules.
//!
//! All that a log tells of a play is the running score after each turn. The rules say which
//! positions can lie behind those scores, and nothing is claimed unless it holds for each of them.

mod decode;
mod fit;
mod log;
mod misplay;
mod moves;
mod plays;
mod suspects;
mod wrong_move;

pub use fit::{Fit, SAMPLED_DICE, Shape, fits};
pub use log::{Entry, Log, MOST_BRANCHES};
pub use plays::Plays;
pub use wrong_move::{Followed, Played, WrongKind, WrongMove};
