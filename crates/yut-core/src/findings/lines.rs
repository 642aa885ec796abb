//! The lines that a cause points to, and repairs.

use super::{Label, Mistake};
use crate::game::{Dice, Place};

worded! {
    /// Why a line is worth a look.
    enum Look {
        Here { look: Box<Look> },
        Score { cell: Place, found: String, right: u8 },
        Link { from: Place, to: Place, index: String },
        Jump { from: Place, die: u8, to: Place, index: String },
        Unset { entry: String, right: String },
        OnRoute { found: String, right: String },
        LeftOut { right: String },
        NeverSkips,
        FinishTest,
        FourPieces,
        CollisionTest,
        EndsTheLoop,
        Steps,
        BlueTest,
        TenTurns,
        FirstCall,
        ReadsDice,
        KeepsBest,
        SameBothTimes { target: String },
        UndoBelongsAfter { target: String },
        UndoBelongsBeside { target: String },
        MarksTaken,
        Turning,
        NoShortcut { from: Place, none: String },
        NeverUndone,
        ChangeBelongsBefore { target: String },
        NeverDone,
        RunsOnWrongMove,
        TurnsAway,
        AddsPoints,
        NeverSet,
        Outside { index: i64 },
        ItsSize,
        Crashes,
        NeverEnds,
        SkipsTheRest,
        NeverReturns,
        Busy,
    }

    /// What an edit does.
    enum Changed {
        Replaced { old: String, new: String },
        Added { code: String },
        Removed { code: String },
        Both { first: Box<Changed>, second: Box<Changed> },
    }

    /// Why an edit is needed.
    enum Reason {
        Fault { mistake: Mistake },
        Table { look: Look },
        Plain { label: Label },
        Printed { dice: Dice, expected: u32, output: String },
        Failed { dice: Dice, what: Label },
    }

    /// The kinds of edit, in the order in which they are tried.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    enum Attempt {
        Tables,
        Suggested,
        Slips,
        Statements,
        Conditions,
        MixUps,
        Slow,
    }
}
