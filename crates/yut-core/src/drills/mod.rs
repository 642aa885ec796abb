//! Measures a program's rules from plays that we choose.
//!
//! A *drill* is ten dice and the piece to move on each turn. A copy of the program is steered along
//! it, and prints that one play's total. The totals of the whole [`script()`] say where each move
//! leads, what it scores and who blocks it.

mod claims;
mod deviation;
mod drill;
mod fitting;
mod goal;
mod measured;
mod script;
mod sketch;

pub use deviation::Deviation;
pub use drill::{Drill, Outcome, Purpose};
pub use goal::Goal;
pub use measured::{Break, Measured, Meeting, Suspect};
pub use script::{script, trial};

#[cfg(test)]
mod tests;
