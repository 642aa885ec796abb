//! What a fault believes, and how to mend it.

use super::ByRoute;
use crate::game::{Place, Route};

messages! {
    enum Mistake {
        FinishedPieceMoves,
        FinishHoldsOne,
        BlockedMoveSkipsTurn,
        NoCollisions,
        ThreePieces,
        Unshared { cell: Place },
        UnsharedMiddle,
        UnsharedAll,
        UnsharedFrom { cell: Place, route: Route },
        NeverBlocks { cell: Place },
        Twins { number: u8 },
        AllTwins,
        NoShortcut { number: u8 },
        ShortcutWhenPassing,
        Inner30IsBlue,
        Missed { cell: Place },
        MissedOnShared { cell: Place, route: Route, other: Route },
        FalseCollision { lands: ByRoute, stands: ByRoute },
        WrongJump { from: Place, die: u8, to: Place, right: Place },
        Scores { cell: Place, points: u16 },
        WithName { what: Box<Mistake>, name: String },
        Both { first: Box<Mistake>, second: Box<Mistake> },
    }

    enum Advice {
        SkipFinished,
        FinishHoldsAll,
        AbandonBlocked,
        RefuseTaken,
        FourPieces,
        CompareCells,
        TwoThirties,
        OneForty,
        FortyIsOrdinary,
        CompareCellsNotScores,
        TakeShortcut,
        TurnOnFirstStep,
        OnlyRingIsBlue,
    }

    /// JSON has the English names, so they stay as they are.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    enum Family {
        Named,
        MissedCollision,
        FalseCollision,
        WrongJump,
        MistypedScore,
    }
}
