//! Three solvers that share the dice type and two traits, and nothing else.

mod brute;
mod four_routes;
mod graph_walk;

pub use brute::Brute;
pub use four_routes::FourRoutes;
pub use graph_walk::GraphWalk;

use crate::game::{Dice, MoveRule};

/// Finds the highest total that an input can score.
pub trait Solver: Sync {
    /// The name that reports use.
    fn name(&self) -> &'static str;

    /// The highest total of any complete game.
    fn solve(&self, dice: Dice) -> u32;
}

/// The built-in solvers. The first supplies expected answers.
pub const BUILT_IN: [&dyn Solver; 3] = [&GraphWalk, &FourRoutes, &Brute];

/// Their move rules, in the same order.
pub const MOVE_RULES: [&dyn MoveRule; 3] = [&GraphWalk, &FourRoutes, &Brute];
