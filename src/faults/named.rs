//! The misreadings that contestants really make. Their names are part of the interface.

use crate::{
    game::{Place, Route, Rules, Stepping},
    messages::{Advice, Mistake},
};

/// What a named fault does to the rules.
#[derive(Debug, PartialEq, Eq)]
enum Change {
    FinishedPieceMoves,
    FinishHoldsOne,
    BlockedMoveSkipsTurn,
    NoCollisions,
    ThreePieces,
    /// On these shared cells, pieces from different routes don't see each other.
    Unshared(&'static [u8]),
    /// On this shared cell, a piece from this route and one from another don't.
    UnsharedFrom(u8, Route),
    Free40,
    /// Both cells with each of these numbers block each other.
    Twins(&'static [u8]),
    NoShortcut(u8),
    ShortcutWhenPassing,
    Inner30IsBlue,
}

/// A named fault.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub name: &'static str,
    change: Change,
}

#[rustfmt::skip]
pub(crate) static NAMED: [Named; 26] = {
    use Change::*;
    [
        Named { name: "finished-piece-moves", change: FinishedPieceMoves },
        Named { name: "finish-holds-one", change: FinishHoldsOne },
        Named { name: "blocked-move-skips-turn", change: BlockedMoveSkipsTurn },
        Named { name: "no-collisions", change: NoCollisions },
        Named { name: "three-pieces", change: ThreePieces },
        Named { name: "shared-25", change: Unshared(&[25]) },
        Named { name: "shared-30", change: Unshared(&[30]) },
        Named { name: "shared-35", change: Unshared(&[35]) },
        Named { name: "shared-40", change: Unshared(&[40]) },
        Named { name: "shared-25-30-35", change: Unshared(&[25, 30, 35]) },
        Named { name: "shared-all", change: Unshared(&[25, 30, 35, 40]) },
        Named { name: "shared-30-from-30", change: UnsharedFrom(30, Route::C) },
        Named { name: "shared-40-outer", change: UnsharedFrom(40, Route::Ring) },
        Named { name: "free-40", change: Free40 },
        Named { name: "twin-16", change: Twins(&[16]) },
        Named { name: "twin-22", change: Twins(&[22]) },
        Named { name: "twin-24", change: Twins(&[24]) },
        Named { name: "twin-26", change: Twins(&[26]) },
        Named { name: "twin-28", change: Twins(&[28]) },
        Named { name: "twin-30", change: Twins(&[30]) },
        Named { name: "twin-all", change: Twins(&[16, 22, 24, 26, 28, 30]) },
        Named { name: "no-shortcut-10", change: NoShortcut(10) },
        Named { name: "no-shortcut-20", change: NoShortcut(20) },
        Named { name: "no-shortcut-30", change: NoShortcut(30) },
        Named { name: "shortcut-when-passing", change: ShortcutWhenPassing },
        Named { name: "inner-30-is-blue", change: Inner30IsBlue },
    ]
};

impl Named {
    pub fn mistake(&self) -> Mistake {
        match self.change {
            Change::FinishedPieceMoves => Mistake::FinishedPieceMoves,
            Change::FinishHoldsOne => Mistake::FinishHoldsOne,
            Change::BlockedMoveSkipsTurn => Mistake::BlockedMoveSkipsTurn,
            Change::NoCollisions => Mistake::NoCollisions,
            Change::ThreePieces => Mistake::ThreePieces,
            Change::Unshared(&[number]) => Mistake::Unshared { cell: Place::shared(number) },
            Change::Unshared([_, _, _]) => Mistake::UnsharedMiddle,
            Change::Unshared(_) => Mistake::UnsharedAll,
            Change::UnsharedFrom(number, route) => {
                Mistake::UnsharedFrom { cell: Place::shared(number), route }
            }
            Change::Free40 => Mistake::NeverBlocks { cell: Place::shared(40) },
            Change::Twins(&[number]) => Mistake::Twins { number },
            Change::Twins(_) => Mistake::AllTwins,
            Change::NoShortcut(number) => Mistake::NoShortcut { number },
            Change::ShortcutWhenPassing => Mistake::ShortcutWhenPassing,
            Change::Inner30IsBlue => Mistake::Inner30IsBlue,
        }
    }

    pub fn advice(&self) -> Advice {
        match self.change {
            Change::FinishedPieceMoves => Advice::SkipFinished,
            Change::FinishHoldsOne => Advice::FinishHoldsAll,
            Change::BlockedMoveSkipsTurn => Advice::AbandonBlocked,
            Change::NoCollisions => Advice::RefuseTaken,
            Change::ThreePieces => Advice::FourPieces,
            Change::Unshared(_) => Advice::CompareCells,
            Change::UnsharedFrom(30, _) => Advice::TwoThirties,
            Change::UnsharedFrom(..) => Advice::OneForty,
            Change::Free40 => Advice::FortyIsOrdinary,
            Change::Twins(_) => Advice::CompareCellsNotScores,
            Change::NoShortcut(_) => Advice::TakeShortcut,
            Change::ShortcutWhenPassing => Advice::TurnOnFirstStep,
            Change::Inner30IsBlue => Advice::OnlyRingIsBlue,
        }
    }
}

/// The rules with all of these faults, whatever their order.
pub(super) fn rules_with(faults: &[&Named]) -> Rules {
    let mut stepping = Stepping::default();
    for fault in faults {
        match fault.change {
            Change::NoShortcut(number) => stepping.ignored_shortcuts.push(number),
            Change::ShortcutWhenPassing => stepping.turns_when_passing = true,
            Change::Inner30IsBlue => stepping.inner_30_is_blue = true,
            _ => {}
        }
    }
    let mut rules = Rules::with_stepping(&stepping);
    faults.iter().for_each(|fault| fault.change.apply(&mut rules));
    // Last, because a program with no collision test has no wrong one either.
    if faults.iter().any(|fault| fault.change == Change::NoCollisions) {
        rules.set_blocking(false, |_, _| true);
    }
    rules
}

impl Change {
    fn apply(&self, rules: &mut Rules) {
        let across_routes = |a: Place, b: Place| a != b && a.cell() == b.cell();
        match *self {
            Change::FinishedPieceMoves => rules.finished_piece_wastes_die = true,
            Change::FinishHoldsOne => rules.set_blocks(Place::FINISH, Place::FINISH, true),
            Change::BlockedMoveSkipsTurn => rules.blocked_piece_wastes_die = true,
            Change::ThreePieces => rules.benched = 1,
            Change::Unshared(numbers) => {
                rules.set_blocking(false, |a, b| {
                    across_routes(a, b) && numbers.contains(&a.number())
                });
            }
            Change::UnsharedFrom(number, route) => rules.set_blocking(false, |a, b| {
                across_routes(a, b)
                    && a.number() == number
                    && [a.route(), b.route()].contains(&route)
            }),
            Change::Free40 => rules.set_blocking(false, |lands, _| lands.number() == 40),
            Change::Twins(numbers) => rules.set_blocking(true, |a, b| {
                a.cell() != b.cell() && a.number() == b.number() && numbers.contains(&a.number())
            }),
            Change::NoCollisions
            | Change::NoShortcut(_)
            | Change::ShortcutWhenPassing
            | Change::Inner30IsBlue => {}
        }
    }
}
