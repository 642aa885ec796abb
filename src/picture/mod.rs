//! The board and the plays on it, for a terminal and as SVG.

mod drawing;
mod plays;
mod shape;
pub(crate) mod svg;
pub(crate) mod terminal;

pub(crate) use drawing::{BOARD_HEIGHT, BOARD_WIDTH, Definitions};
pub(crate) use plays::Plays;
