//! The mistakes that people make often enough to have names, which are part of the interface.

use super::{
    change::{Change, Key},
    usual_search::Slip,
};
use crate::{
    findings::Family,
    game::{Quirk, Route},
};

#[derive(Debug, PartialEq, Eq)]
pub struct Named {
    pub name: &'static str,
    pub family: Family,
    pub(super) change: Change,
}

const fn named(name: &'static str, family: Family, change: Change) -> Named {
    Named { name, family, change }
}

/// Of two that behave alike, the earlier is the one to name.
#[rustfmt::skip]
pub(super) static NAMED: &[Named] = {
    use self::{Key::*, Quirk::*, Slip::*};
    use Change::{Bonus, DieMisread, EndsOn40, EveryBlueToA, FinishHoldsOne, Free, Inner30IsBlue, Key, Lengths, NoShortcut, OnlySharedBlock, Pieces, Quirk, Search, ShortcutStepNotCounted, Skips40, Twins, Unplayed, Unshared, UnsharedFrom};
    &[
        named("finished-piece-moves", Family::Named, Quirk(FinishedPieceMoves)),
        named("finish-holds-one", Family::Named, FinishHoldsOne),
        named("blocked-move-skips-turn", Family::Named, Quirk(BlockedMoveWastesDie)),
        named("no-collisions", Family::Named, Quirk(NoCollisions)),
        named("three-pieces", Family::Named, Pieces(3)),
        named("shared-25", Family::Named, Unshared(&[25])),
        named("shared-30", Family::Named, Unshared(&[30])),
        named("shared-35", Family::Named, Unshared(&[35])),
        named("shared-40", Family::Named, Unshared(&[40])),
        named("shared-25-30-35", Family::Named, Unshared(&[25, 30, 35])),
        named("shared-all", Family::Named, Unshared(&[25, 30, 35, 40])),
        named("shared-30-from-30", Family::Named, UnsharedFrom(&[30], Route::C)),
        named("shared-40-outer", Family::Named, UnsharedFrom(&[40], Route::Ring)),
        named("free-40", Family::Named, Free(&[40])),
        named("twin-16", Family::Named, Twins(&[16])),
        named("twin-22", Family::Named, Twins(&[22])),
        named("twin-24", Family::Named, Twins(&[24])),
        named("twin-26", Family::Named, Twins(&[26])),
        named("twin-28", Family::Named, Twins(&[28])),
        named("twin-30", Family::Named, Twins(&[30])),
        named("twin-all", Family::Named, Twins(&[16, 22, 24, 26, 28, 30])),
        named("no-shortcut-10", Family::Named, NoShortcut(&[10])),
        named("no-shortcut-20", Family::Named, NoShortcut(&[20])),
        named("no-shortcut-30", Family::Named, NoShortcut(&[30])),
        named("shortcut-when-passing", Family::Named, Quirk(TurnsWhenPassing)),
        named("inner-30-is-blue", Family::Named, Inner30IsBlue),

        named("finish-refused", Family::OtherRule, Quirk(FinishRefused)),
        named("stops-on-40", Family::OtherRule, Quirk(StopsOn40)),
        named("ends-on-40", Family::OtherRule, EndsOn40),
        named("blocked-when-passing", Family::OtherRule, Quirk(BlockedWhenPassing)),
        named("two-pieces", Family::OtherRule, Pieces(2)),
        named("no-shortcuts", Family::OtherRule, NoShortcut(&[10, 20, 30])),

        named("ring-ends-at-38", Family::WrongLink, Skips40(&[38])),
        named("middle-ends-at-35", Family::WrongLink, Skips40(&[35])),
        named("40-is-finish", Family::WrongLink, Skips40(&[38, 35])),
        named("every-blue-to-13", Family::WrongLink, EveryBlueToA),

        named("shortcut-step-not-counted", Family::WrongStep, ShortcutStepNotCounted),
        named("step-too-many", Family::WrongStep, Lengths([2, 3, 4, 5, 6])),
        named("step-too-few", Family::WrongStep, Lengths([0, 1, 2, 3, 4])),
        named("step-too-few-above-1", Family::WrongStep, Lengths([1, 1, 2, 3, 4])),

        named("nine-turns", Family::WrongTurns, Unplayed(9, 10)),
        named("first-die-skipped", Family::WrongTurns, Unplayed(0, 1)),
        named("last-die-as-0", Family::WrongTurns, DieMisread(9, 0)),
        named("last-die-as-1", Family::WrongTurns, DieMisread(9, 1)),
        named("first-die-as-1", Family::WrongTurns, DieMisread(0, 1)),
        named("total-plus-1", Family::WrongTurns, Bonus(1)),
        named("total-minus-1", Family::WrongTurns, Bonus(-1)),
        named("scores-cell-left", Family::WrongTurns, Quirk(ScoresOrigin)),
        named("scores-every-cell", Family::WrongTurns, Quirk(ScoresEveryCell)),

        named("occupied-by-number", Family::WrongKey, Key(Number)),
        named("occupied-by-index", Family::WrongKey, Key(StepsMade)),
        named("occupied-by-steps-left", Family::WrongKey, Key(StepsLeft)),
        named("shortcuts-merge-early", Family::WrongKey, Key(StepsLeftInside)),
        named("ring-joins-middle", Family::WrongKey, Key(LastFour)),
        named("shared-before-25", Family::WrongKey, Key(SharedBefore25)),
        named("blocks-itself", Family::WrongKey, Quirk(BlocksItself)),
        named("only-shared-cells-block", Family::WrongKey, OnlySharedBlock),
        named("free-25", Family::WrongKey, Free(&[25])),
        named("free-30", Family::WrongKey, Free(&[30])),
        named("free-35", Family::WrongKey, Free(&[35])),
        named("free-25-30-35", Family::WrongKey, Free(&[25, 30, 35])),
        named("shared-from-10", Family::WrongKey, UnsharedFrom(&[25, 30, 35, 40], Route::A)),
        named("shared-from-20", Family::WrongKey, UnsharedFrom(&[25, 30, 35, 40], Route::B)),
        named("shared-from-30", Family::WrongKey, UnsharedFrom(&[25, 30, 35, 40], Route::C)),

        named("return-on-blocked", Family::Search, Search(ReturnOnBlocked)),
        named("position-not-restored", Family::Search, Search(PositionNotRestored)),
        named("position-not-restored-no-marks", Family::Search, Search(PositionNotRestoredNoMarks)),
        named("position-not-set", Family::Search, Search(PositionNotSet)),
        named("new-cell-not-cleared", Family::Search, Search(NewCellNotCleared)),
        named("new-cell-not-marked", Family::Search, Search(NewCellNotMarked)),
        named("old-cell-not-cleared", Family::Search, Search(OldCellNotCleared)),
        named("old-cell-not-marked", Family::Search, Search(OldCellNotMarked)),
        named("total-not-restored", Family::Search, Search(TotalNotRestored)),
        named("one-piece-unseen", Family::Search, Search(OnePieceUnseen)),
        named("later-pieces-unseen", Family::Search, Search(LaterPiecesUnseen)),
        named("first-move-only", Family::Search, Search(FirstMoveOnly)),
        named("keeps-last-game", Family::Search, Search(KeepsLastGame)),
        named("no-game-counted", Family::Search, Search(NoGameCounted)),
        named("total-in-byte", Family::Search, Search(TotalInByte)),
    ]
};

impl Named {
    /// Whether it is made move by move, and so can be made on some moves only.
    pub fn can_be_narrowed(&self) -> bool {
        !matches!(self.change, Change::Pieces(_) | Change::Search(_))
    }
}
