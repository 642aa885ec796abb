//! The board and the plays on it, for a terminal and as SVG.

mod drawing;
mod plays;
mod shape;
pub mod svg;
pub mod terminal;

pub use drawing::{BOARD_HEIGHT, BOARD_WIDTH, Definitions};
pub use plays::Plays;
