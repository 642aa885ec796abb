//! The search that most contestants write, with a slip in it.
//!
//! It goes depth first over pieces 0 to 3, and keeps an array of occupied cells. A move clears the
//! old cell, marks the new one and sets the position. Its undo restores the position, clears the
//! new cell and marks the old one.

use Slip::*;

use crate::game::{
    Departure, Dice, Explanation, Mark, Move, PLACES, Pieces, Place, Play, Rules, Side, Step,
    StepKind, TURNS,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    ReturnOnBlocked,
    PositionNotRestored,
    /// The same in a program that compares positions, and keeps no array.
    PositionNotRestoredNoMarks,
    PositionNotSet,
    NewCellNotCleared,
    NewCellNotMarked,
    OldCellNotCleared,
    OldCellNotMarked,
    TotalNotRestored,
    OnePieceUnseen,
    LaterPiecesUnseen,
    FirstMoveOnly,
    KeepsLastGame,
    NoGameCounted,
    TotalInByte,
}

/// Slips after which a branch leaves no trace, so that a hopeless one need not be played out.
const HARMLESS_TO_PRUNE: [Slip; 4] =
    [ReturnOnBlocked, OnePieceUnseen, LaterPiecesUnseen, FirstMoveOnly];
/// Slips of a program that compares positions. With an array, one that sets none counts no game.
const WITHOUT_MARKS: [Slip; 4] =
    [PositionNotRestoredNoMarks, PositionNotSet, OnePieceUnseen, LaterPiecesUnseen];

#[derive(Debug, Clone)]
pub struct UsualSearch {
    rules: Rules,
    /// A bit for each slip that it makes.
    slips: u32,
}

fn bits(slips: &[Slip]) -> u32 {
    slips.iter().fold(0, |bits, &slip| bits | 1 << slip as u32)
}

impl UsualSearch {
    pub(super) fn new(rules: Rules, slips: &[Slip]) -> Self {
        UsualSearch { rules: rules.merged(), slips: bits(slips) }
    }

    pub fn best(&self, dice: Dice) -> u16 {
        self.walk::<false>(dice, &Play::default()).best.min(u16::MAX.into()) as u16
    }

    /// Sets the game that it counts beside a best play, and marks the first move to look at.
    pub(super) fn explanation(&self, dice: Dice) -> Explanation {
        let mut explanation = Explanation::of_right(dice);
        let walk = self.walk::<true>(dice, &explanation.right);
        let counted = Play { moves: walk.counted };
        let mark = if walk.best > explanation.right.total() {
            first_illegal(&counted)
        } else {
            let untried =
                explanation.right.moves.iter().enumerate().find(|&(turn, _)| !walk.tried[turn]);
            untried.filter(|_| walk.best < explanation.right.total()).map(|(turn, played)| {
                let departure =
                    Departure::NeverTried { from: played.origin(), at: played.destination() };
                played.mark(Side::Right, turn, departure)
            })
        };
        explanation.marks.extend(mark);
        Explanation { other: Some((Side::Faulty, counted)), ..explanation }
    }

    fn walk<'a, const TRACED: bool>(&'a self, dice: Dice, watched: &'a Play) -> Walk<'a, TRACED> {
        let faces = dice.faces();
        let prunes = !TRACED && self.slips & !bits(&HARMLESS_TO_PRUNE) == 0;
        let mut walk = Walk {
            slips: self.slips,
            faces,
            steps: std::array::from_fn(|turn| self.rules.steps(turn, faces[turn])),
            playing: 4 - self.rules.benched,
            most_points: if prunes { self.rules.most_points().into() } else { u16::MAX.into() },
            pieces: [0; 4],
            marks: 0,
            best: 0,
            path: Vec::new(),
            counted: Vec::new(),
            watched,
            tried: [false; TURNS],
        };
        if !walk.has(NoGameCounted) {
            walk.visit(0, 0);
        }
        walk
    }
}

fn first_illegal(play: &Play) -> Option<Mark> {
    let mut real: Pieces = [0; 4];
    for (turn, played) in play.moves.iter().enumerate() {
        let really = Place(real[played.piece]).plain();
        let departure = match really == played.origin() {
            true => Move { before: real, ..*played }.illegality(turn),
            false => Some(Departure::Displaced { from: played.origin(), really }),
        };
        if let Some(departure) = departure {
            return Some(played.mark(Side::Faulty, turn, departure));
        }
        real[played.piece] = played.after[played.piece];
    }
    None
}

/// One run of the search. Only a traced one keeps moves.
struct Walk<'a, const TRACED: bool> {
    slips: u32,
    faces: [u8; TURNS],
    steps: [&'a [Step; PLACES]; TURNS],
    playing: usize,
    most_points: u32,
    pieces: Pieces,
    /// A bit for each place that the array holds to be occupied.
    marks: u64,
    best: u32,
    path: Vec<Move>,
    /// The game that gave `best`.
    counted: Vec<Move>,
    /// A play, and whether each of its moves was ever made from its position.
    watched: &'a Play,
    tried: [bool; TURNS],
}

impl<const TRACED: bool> Walk<'_, TRACED> {
    #[inline(always)]
    fn has(&self, slip: Slip) -> bool {
        self.slips & 1 << slip as u32 != 0
    }

    fn visit(&mut self, turn: usize, mut total: u32) {
        if turn == TURNS {
            return self.count(total);
        }
        if total + self.most_points * ((TURNS - turn) as u32) < self.best {
            return;
        }
        for piece in 0..self.playing {
            let from = Place(self.pieces[piece]);
            let step = self.steps[turn][from.index()];
            let is_blocked = self.occupied(piece) & step.blockers != 0;
            match step.kind {
                StepKind::Moves if is_blocked && self.has(ReturnOnBlocked) => return,
                StepKind::Refused => continue,
                StepKind::Moves if is_blocked => continue,
                StepKind::Moves => self.make(turn, piece, step, total),
                StepKind::MovesOrWastes if !is_blocked => self.make(turn, piece, step, total),
                _ => self.go_on(
                    turn,
                    piece,
                    Step { to: from, points: 0, ..step },
                    self.pieces,
                    total,
                ),
            }
            if self.has(FirstMoveOnly) {
                return;
            }
            if self.has(TotalNotRestored) {
                total += u32::from(step.points);
            }
        }
    }

    /// The places that the mover takes to be occupied.
    #[inline(always)]
    fn occupied(&self, mover: usize) -> u64 {
        if self.slips & bits(&WITHOUT_MARKS) == 0 {
            return self.marks & !Place(self.pieces[mover]).bit();
        }
        let first = usize::from(self.has(OnePieceUnseen));
        let end = if self.has(LaterPiecesUnseen) { mover } else { 4 };
        (first..end)
            .filter(|&other| other != mover)
            .fold(0, |bits, other| bits | 1 << self.pieces[other])
    }

    #[inline(always)]
    fn make(&mut self, turn: usize, piece: usize, step: Step, total: u32) {
        let before = self.pieces;
        let (old, new) = (Place(before[piece]).bit(), step.to.bit());
        if !self.has(OldCellNotCleared) {
            self.marks &= !old;
        }
        if !self.has(NewCellNotMarked) {
            self.marks |= new;
        }
        if !self.has(PositionNotSet) {
            self.pieces[piece] = step.to.0;
        }
        self.go_on(turn, piece, step, before, total);
        if !self.has(PositionNotRestored) && !self.has(PositionNotRestoredNoMarks) {
            self.pieces[piece] = before[piece];
        }
        if !self.has(NewCellNotCleared) {
            self.marks &= !new;
        }
        if !self.has(OldCellNotMarked) {
            self.marks |= old;
        }
    }

    #[inline(always)]
    fn go_on(&mut self, turn: usize, piece: usize, step: Step, before: Pieces, total: u32) {
        let (points, total) = (step.points.into(), total + u32::from(step.points));
        if TRACED {
            let mut after = before;
            after[piece] = step.to.0;
            self.path.truncate(turn);
            self.path.push(Move { die: self.faces[turn], piece, before, after, points, total });
            let cells = |pieces: Pieces| pieces.map(|at| Place(at).plain().cell());
            let watched = self.watched.moves[turn];
            self.tried[turn] |= watched.piece == piece && cells(watched.before) == cells(before);
        }
        self.visit(turn + 1, total);
    }

    fn count(&mut self, total: u32) {
        // The whole total is compared, and only then cut down to a byte.
        if total > self.best || self.has(KeepsLastGame) {
            self.best = if self.has(TotalInByte) { total % 256 } else { total };
            if TRACED {
                self.counted.clone_from(&self.path);
                self.counted[TURNS - 1].total = self.best;
            }
        }
    }
}
