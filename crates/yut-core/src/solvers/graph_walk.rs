//! The fast solver: cells joined by red and blue arrows, with equal positions merged.

use rustc_hash::FxHashMap;

use super::Solver;
use crate::game::{Dice, MoveRule, Pieces};

/// Walks a graph of cells, keeping only the best total for each position. It supplies
/// expected answers.
#[derive(Debug, Clone, Copy, Default)]
pub struct GraphWalk;

const START: u8 = 0;
const FINISH: u8 = 32;
const CELLS: usize = 33;

/// Cells 1 to 20 are the ring; then come the three shortcuts, the middle and FINISH.
#[rustfmt::skip]
const POINTS: [u8; CELLS] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19,  22, 24,  28, 27, 26,  25, 30, 35,  0,
];

const fn red_arrow(cell: u8) -> u8 {
    match cell {
        20 | FINISH => FINISH,
        23 | 25 | 28 => 29,
        31 => 20,
        _ => cell + 1,
    }
}

const fn blue_arrow(cell: u8) -> Option<u8> {
    match cell {
        5 => Some(21),
        10 => Some(24),
        15 => Some(26),
        _ => None,
    }
}

/// Where each die leads from each cell, by following the arrows.
const LANDING: [[u8; CELLS]; 5] = {
    let mut landing = [[0; CELLS]; 5];
    let mut from = 0;
    while from < CELLS {
        let mut cell = match blue_arrow(from as u8) {
            Some(cell) => cell,
            None => red_arrow(from as u8),
        };
        let mut steps = 0;
        while steps < 5 {
            landing[steps][from] = cell;
            cell = red_arrow(cell);
            steps += 1;
        }
        from += 1;
    }
    landing
};

/// One bit for each occupied numbered cell, and above them a count of the pieces on START.
/// Finished pieces are simply gone, so equal positions are equal numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position(u64);

impl Position {
    const ONE_WAITING: u64 = 1 << CELLS;

    fn weight(cell: u8) -> u64 {
        match cell {
            START => Self::ONE_WAITING,
            FINISH => 0,
            _ => 1 << cell,
        }
    }

    fn of(pieces: Pieces) -> Self {
        Position(pieces.into_iter().map(Self::weight).sum())
    }

    /// The cells that a piece could leave, as bits.
    fn sources(self) -> u32 {
        self.0 as u32 | u32::from(self.0 >= Self::ONE_WAITING)
    }

    /// The position after the move, and the cell reached; `None` if that cell is taken.
    fn advance(self, from: u8, die: u8) -> Option<(Position, u8)> {
        let to = LANDING[usize::from(die - 1)][usize::from(from)];
        let arrival = Self::weight(to);
        (self.0 & arrival == 0).then(|| (Position(self.0 - Self::weight(from) + arrival), to))
    }

    fn each_move(self, die: u8, mut visit: impl FnMut(Position, u32)) {
        let mut sources = self.sources();
        while sources != 0 {
            if let Some((next, to)) = self.advance(sources.trailing_zeros() as u8, die) {
                visit(next, POINTS[usize::from(to)].into());
            }
            sources &= sources - 1;
        }
    }
}

impl Solver for GraphWalk {
    fn name(&self) -> &'static str {
        "graph-walk"
    }

    fn solve(&self, dice: Dice) -> u32 {
        let [opening @ .., ninth, tenth] = dice.faces();
        let mut totals = FxHashMap::from_iter([(Position::of([START; 4]), 0)]);
        for die in opening {
            let mut next = FxHashMap::default();
            next.reserve(3 * totals.len());
            for (position, total) in totals {
                position.each_move(die, |reached, points| {
                    let best = next.entry(reached).or_insert(0);
                    *best = (total + points).max(*best);
                });
            }
            totals = next;
        }
        // Merging costs more than it saves on the last two turns, and most positions
        // are too far behind for even two 40s to help.
        let mut best = 0;
        for (position, total) in totals {
            if total + 80 > best {
                position.each_move(ninth, |reached, first| {
                    reached.each_move(tenth, |_, second| best = best.max(total + first + second));
                });
            }
        }
        best
    }
}

impl MoveRule for GraphWalk {
    fn play(&self, _: usize, mut pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        let (position, from) = (Position::of(pieces), pieces[piece]);
        if u64::from(position.sources()) >> from & 1 == 0 {
            return None;
        }
        let (_, to) = position.advance(from, die)?;
        pieces[piece] = to;
        Some((pieces, POINTS[usize::from(to)].into()))
    }
}
