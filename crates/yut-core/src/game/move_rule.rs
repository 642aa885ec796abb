//! One turn of the game, so that the whole-space pass can be driven by anyone's rules.

/// Where the four pieces stand, each in a code of the rule's own choosing. START is 0.
pub type Pieces = [u8; 4];

pub trait MoveRule: Sync {
    /// Moves one piece by one die: where all stand afterwards and the points, or `None` if
    /// that piece may not be chosen. Pieces are interchangeable, so callers may reorder them.
    /// The turn, counted from 0, matters only to some faults.
    fn play(&self, turn: usize, pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)>;
}
