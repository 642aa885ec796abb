//! The words of pictures.

use crate::{findings::Mistake, game::Dice};

worded! {
    /// The words on and around a picture of the board.
    enum Board {
        Start,
        Finish,
        Inner { number: u8 },
        Stays,
        Turn,
        Die,
        Piece,
        From,
        To,
        Points,
        Total,
        RightRules { total: u32 },
        WithFault { total: u32 },
        WithIllegal { total: u32 },
        YourPlay { total: u32 },
        NoGame,
        Scores { dice: Dice, total: u32 },
        Dice { dice: Dice },
        Fault { mistake: Mistake },
        NotExposed,
        Legend,
        ShownRight { turn: usize },
        ShownFaulty { turn: usize },
        Shown { turn: usize },
        GotIsRight { got: u32 },
        NoCandidate { got: u32 },
        Candidates { count: usize, got: u32 },
        MoreCandidates { count: usize },
        OneInputCannotTell,
    }
}
