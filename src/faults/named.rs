//! The misreadings that contestants really make. Their names are part of the interface.

use crate::game::{Place, Route, Rules, Stepping};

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
    pub sentence: &'static str,
    pub hint: &'static str,
    change: Change,
}

const SHARED_HINT: &str = "Compare the cells that pieces stand on, not their \
    (route, index). 25, the inner 30, 35 and 40 are one cell each.";
const TWIN_HINT: &str = "Compare cells, not their scores: 16, 22, 24, 26, 28 and 30 each label \
    two different cells.";
const BLUE_HINT: &str = "A move that begins on the ring's 10, 20 or 30 must take the shortcut.";

const fn named(
    name: &'static str,
    change: Change,
    sentence: &'static str,
    hint: &'static str,
) -> Named {
    Named { name, sentence, hint, change }
}

#[rustfmt::skip]
pub(crate) static NAMED: [Named; 26] = {
    use Change::*;
    [
        named("finished-piece-moves", FinishedPieceMoves,
            "a piece that has finished is allowed to take a turn",
            "Never choose a piece that is on FINISH: abandon that sequence of choices instead of scoring 0."),
        named("finish-holds-one", FinishHoldsOne,
            "a piece on FINISH stops the others from finishing",
            "Skip the collision test when a move ends on FINISH, which holds any number of pieces."),
        named("blocked-move-skips-turn", BlockedMoveSkipsTurn,
            "choosing a blocked piece wastes the die instead of being illegal",
            "When the landing cell is taken, abandon that sequence of choices; don't go on to the next die."),
        named("no-collisions", NoCollisions,
            "pieces never block each other",
            "Refuse a move that ends on a cell where another piece stands."),
        named("three-pieces", ThreePieces,
            "only three pieces play",
            "There are four pieces: check the bounds of the loop that chooses one."),
        named("shared-25", Unshared(&[25]),
            "pieces that reached 25 by different routes don't see each other", SHARED_HINT),
        named("shared-30", Unshared(&[30]),
            "pieces that reached the inner 30 by different routes don't see each other", SHARED_HINT),
        named("shared-35", Unshared(&[35]),
            "pieces that reached 35 by different routes don't see each other", SHARED_HINT),
        named("shared-40", Unshared(&[40]),
            "pieces that reached 40 by different routes don't see each other", SHARED_HINT),
        named("shared-25-30-35", Unshared(&[25, 30, 35]),
            "pieces that reached 25, the inner 30 or 35 by different routes don't see each other", SHARED_HINT),
        named("shared-all", Unshared(&[25, 30, 35, 40]),
            "pieces that reached 25, the inner 30, 35 or 40 by different routes don't see each other", SHARED_HINT),
        named("shared-30-from-30", UnsharedFrom(30, Route::C),
            "on the inner 30, a piece from shortcut c and one from a or b don't see each other",
            "The route through shortcut c holds two 30s. The second is the inner 30, which all shortcuts share."),
        named("shared-40-outer", UnsharedFrom(40, Route::Ring),
            "on 40, a piece from the ring and one from a shortcut don't see each other",
            "The ring's 40 and the 40 after 35 are one cell: give them one index."),
        named("free-40", Free40,
            "a piece on 40 never blocks another",
            "40 is an ordinary cell, one step before FINISH: test it for a collision too."),
        named("twin-16", Twins(&[16]), "the two cells numbered 16 block each other", TWIN_HINT),
        named("twin-22", Twins(&[22]), "the two cells numbered 22 block each other", TWIN_HINT),
        named("twin-24", Twins(&[24]), "the two cells numbered 24 block each other", TWIN_HINT),
        named("twin-26", Twins(&[26]), "the two cells numbered 26 block each other", TWIN_HINT),
        named("twin-28", Twins(&[28]), "the two cells numbered 28 block each other", TWIN_HINT),
        named("twin-30", Twins(&[30]), "the two cells numbered 30 block each other", TWIN_HINT),
        named("twin-all", Twins(&[16, 22, 24, 26, 28, 30]),
            "any two cells with the same number block each other", TWIN_HINT),
        named("no-shortcut-10", NoShortcut(10), "a move from the blue 10 stays on the ring", BLUE_HINT),
        named("no-shortcut-20", NoShortcut(20), "a move from the blue 20 stays on the ring", BLUE_HINT),
        named("no-shortcut-30", NoShortcut(30), "a move from the blue 30 stays on the ring", BLUE_HINT),
        named("shortcut-when-passing", ShortcutWhenPassing,
            "a move that passes over a blue cell turns there",
            "Only the first step of a move may follow a blue arrow."),
        named("inner-30-is-blue", Inner30IsBlue,
            "a move that begins on the inner 30 takes shortcut c",
            "Only the ring's 30 is blue: tell a blue cell by where it is, not by its score."),
    ]
};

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
