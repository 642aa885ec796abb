//! Three solvers that share the dice type and the traits below, and nothing else.

mod brute;
mod four_routes;
mod graph_walk;

pub use brute::Brute;
pub use four_routes::FourRoutes;
pub use graph_walk::GraphWalk;

use crate::game::Dice;

/// Finds the highest total that an input can score.
pub trait Solver: Sync {
    /// The name that reports use.
    fn name(&self) -> &'static str;

    /// The highest total of any complete game.
    fn solve(&self, dice: Dice) -> u32;
}

/// Where the four pieces stand, each in a code of the rule's own choosing. START is 0.
pub(crate) type Pieces = [u8; 4];

/// One turn of the game, so that the whole-space pass can be driven by anyone's rules.
pub(crate) trait MoveRule: Sync {
    /// Moves one piece by one die: where all stand afterwards and the points, or `None` if
    /// that piece may not be chosen. Pieces are interchangeable, so callers may reorder them.
    fn play(&self, pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)>;
}

/// The built-in solvers. The first supplies expected answers.
pub(crate) const BUILT_IN: [&dyn Solver; 3] = [&GraphWalk, &FourRoutes, &Brute];

/// Their move rules, in the same order.
pub(crate) const MOVE_RULES: [&dyn MoveRule; 3] = [&GraphWalk, &FourRoutes, &Brute];
