//! Reads a contestant's source: the lines that a cause points to, and the edits worth trying.
//! It touches no file and runs nothing. Each module uses only those above it.
//!
//! This crate serves `yut-judge`, and promises nothing to anyone else.

pub mod syntax;

mod board;

mod landmarks;

mod lines;

pub mod edits;

mod probes;

mod move_lines;

pub mod first_problems;

mod watch;

pub use lines::{lines, lines_of_faults};
pub use probes::Probed;
pub use watch::{RunProbed, watch, watch_with};

#[cfg(test)]
#[path = "../../../tests/it/seeded.rs"]
mod seeded;
#[cfg(test)]
mod tests;
