//! The board and a play on it, for a terminal and as a picture.

pub(super) mod drawing;
mod shape;
pub(crate) mod svg;
pub(crate) mod terminal;

use crate::game::{Explanation, Move, Play, Side};

pub(super) const MOVE_COLUMNS: [&str; 7] =
    ["turn", "die", "piece", "from", "to", "points", "total"];
pub(super) const LEGEND: &str = "r is the ring; a, b and c are the shortcuts; s cells are shared by the routes. \
    A move that begins on r10, r20 or r30 (blue) takes its shortcut.";

/// The cells that [`MOVE_COLUMNS`] names.
pub(super) fn move_cells(turn: usize, played: &Move) -> [String; 7] {
    let wasted = played.origin() == played.destination() && played.points == 0;
    [
        turn.to_string(),
        played.die.to_string(),
        played.letter().to_string(),
        played.origin().cell_label(),
        if wasted { "stays".into() } else { played.destination().cell_label() },
        played.points.to_string(),
        played.total.to_string(),
    ]
}

pub(super) fn title(side: Side, play: &Play) -> String {
    let rules = if side == Side::Right { "Right rules" } else { "With the fault" };
    if play.moves.is_empty() {
        format!("{rules}: no complete game")
    } else {
        format!("{rules}: {}", play.total())
    }
}

/// The turn after which a still picture shows the pieces.
pub(super) fn turn_shown(explanation: &Explanation) -> usize {
    explanation.parting.as_ref().map_or(explanation.right.moves.len(), |parting| parting.turn)
}
