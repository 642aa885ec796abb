//! What a named fault does to the rules, or to the search.

use super::usual_search::Slip;
use crate::game::{Draft, Place, Quirk, Route, TURNS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Quirk(Quirk),
    FinishHoldsOne,
    Pieces(u8),
    /// On these shared cells, pieces from different routes don't see each other.
    Unshared(&'static [u8]),
    /// On these shared cells, a piece from this route and one from another don't.
    UnsharedFrom(&'static [u8], Route),
    /// These shared cells never block.
    Free(&'static [u8]),
    /// Pieces on one route never block each other, outside the shared cells.
    OnlySharedBlock,
    /// Both cells with each of these numbers block each other.
    Twins(&'static [u8]),
    Key(Key),
    NoShortcut(&'static [u8]),
    Inner30IsBlue,
    EveryBlueToA,
    /// The cell with this number, 38 or 35, leads to FINISH.
    Skips40(&'static [u8]),
    /// A piece on 40 has scored it, and counts as finished.
    EndsOn40,
    ShortcutStepNotCounted,
    /// How many steps each face makes.
    Lengths([u8; 5]),
    /// The turns from the first to before the second, counted from 0, are not played.
    Unplayed(usize, usize),
    /// The die of this turn is taken as so many steps.
    DieMisread(usize, u8),
    Bonus(i16),
    Search(Slip),
}

/// What a program compares to tell whether two pieces stand on one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Number,
    StepsMade,
    StepsLeft,
    /// Steps left among the shortcuts only, so that they merge too early.
    StepsLeftInside,
    /// Steps left, on the last four cells of every route, the ring among them.
    LastFour,
    /// The cell, and the last one before 25 on each shortcut as if it were shared too.
    SharedBefore25,
}

impl Change {
    /// Whether it is made on a turn, counted from 0.
    pub fn holds_on(self, turn: usize) -> bool {
        match self {
            Change::Unplayed(from, before) => (from..before).contains(&turn),
            Change::DieMisread(its_turn, _) => turn == its_turn,
            Change::Bonus(_) => turn == 0,
            _ => turn < TURNS,
        }
    }

    pub fn apply(self, draft: &mut Draft) {
        let across_routes = |a: Place, b: Place| a != b && a.cell() == b.cell();
        match self {
            Change::Quirk(quirk) => draft.quirks.push(quirk),
            Change::FinishHoldsOne => {
                draft.set_blocks(Place::FINISH, Place::FINISH, true);
                draft.set_blocks(Place::FINISH, Place::FINISH_PLAYABLE, true);
            }
            Change::Unshared(numbers) => {
                draft.set_blocking(false, |a, b| {
                    numbers.contains(&a.number()) && across_routes(a, b)
                });
            }
            Change::UnsharedFrom(numbers, route) => draft.set_blocking(false, |a, b| {
                numbers.contains(&a.number())
                    && across_routes(a, b)
                    && [a.route(), b.route()].contains(&route)
            }),
            Change::Free(numbers) => {
                draft.set_blocking(false, |a, b| {
                    numbers.contains(&a.number()) && a.is_shared() && a.cell() == b.cell()
                });
            }
            Change::OnlySharedBlock => draft.set_blocking(false, |a, b| a == b && !a.is_shared()),
            Change::Twins(numbers) => draft.set_blocking(true, |a, b| {
                a.number() == b.number() && numbers.contains(&a.number()) && a.cell() != b.cell()
            }),
            Change::Key(key) => key.apply(draft),
            Change::NoShortcut(numbers) => {
                for &number in numbers {
                    draft.shortcut[Place::on_ring(number).index()] = None;
                }
            }
            Change::Inner30IsBlue => {
                for at in Place::all().filter(|at| at.cell() == Place::shared(30)) {
                    draft.false_shortcut[at.index()] = Place::on_ring(30).shortcut();
                }
            }
            Change::EveryBlueToA => {
                for to in draft.shortcut.iter_mut().filter(|to| to.is_some()) {
                    *to = Place::on_ring(10).shortcut();
                }
            }
            Change::Skips40(numbers) => {
                for at in Place::all().filter(|at| numbers.contains(&at.number())) {
                    draft.next[at.index()] = Place::FINISH;
                }
            }
            Change::EndsOn40 => {
                Change::Free(&[40]).apply(draft);
                draft.stuck |=
                    Place::all().filter(|at| at.number() == 40).map(Place::bit).sum::<u64>();
            }
            Change::ShortcutStepNotCounted => {
                for to in draft.shortcut.iter_mut().flatten() {
                    *to = to.ahead();
                }
            }
            Change::Lengths(lengths) => draft.lengths = lengths,
            Change::Unplayed(..) => draft.quirks.push(Quirk::WastesDie),
            Change::DieMisread(_, steps) => draft.lengths = [steps; 5],
            Change::Bonus(points) => draft.bonus += points,
            Change::Pieces(_) | Change::Search(_) => {}
        }
    }
}

impl Key {
    fn apply(self, draft: &mut Draft) {
        let left: Vec<usize> = Place::all().map(Place::steps_left).collect();
        let equally_far = |a: Place, b: Place| left[a.index()] == left[b.index()];
        let inside = |a: Place, b: Place| a.route() != Route::Ring && b.route() != Route::Ring;
        match self {
            Key::Number => {
                draft.set_blocking(true, |a, b| a.number() == b.number());
                draft.quirks.push(Quirk::BlocksItself);
            }
            Key::StepsMade => {
                let made: Vec<usize> = Place::all().map(Place::steps_made).collect();
                draft.set_blocking(false, |_, _| true);
                draft.set_blocking(true, |a, b| made[a.index()] == made[b.index()]);
            }
            Key::StepsLeft => draft.set_blocking(true, equally_far),
            Key::StepsLeftInside => {
                draft.set_blocking(true, |a, b| inside(a, b) && equally_far(a, b))
            }
            Key::LastFour => {
                draft.set_blocking(true, |a, b| equally_far(a, b) && left[a.index()] <= 4)
            }
            Key::SharedBefore25 => {
                draft.set_blocking(true, |a, b| {
                    inside(a, b) && equally_far(a, b) && left[a.index()] == 5
                });
            }
        }
    }
}
