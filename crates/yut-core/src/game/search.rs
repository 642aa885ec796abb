//! The best score of one input under any rules.

use rustc_hash::FxHashMap;

use super::{Dice, MoveRule, Pieces, Rules, TURNS};

/// The score of an input that faulty rules leave with no complete game. It predicts nothing:
/// real programs print anything there.
pub const NO_GAME: u16 = 0;
/// Merging equal positions stops paying for itself from this turn on.
const UNMERGED_FROM: usize = TURNS - 3;

/// The same position with its pieces unlabelled.
#[inline(always)]
pub fn sorted([a, b, c, d]: Pieces) -> Pieces {
    let ordered = |x: u8, y: u8| (x.min(y), x.max(y));
    let ((a, b), (c, d)) = (ordered(a, b), ordered(c, d));
    let ((a, c), (b, d)) = (ordered(a, c), ordered(b, d));
    let (b, c) = ordered(b, c);
    [a, b, c, d]
}

/// Rules made ready for searching.
#[derive(Debug, Clone)]
pub struct Search<R = Rules> {
    pub rules: R,
    /// What one move can score at most.
    most_points: u32,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Search { most_points: rules.most_points().into(), rules: rules.merged() }
    }
}

impl<R: MoveRule> Search<R> {
    pub fn by(rules: R, most_points: u32) -> Self {
        Search { rules, most_points }
    }

    pub fn best(&self, dice: Dice) -> u16 {
        self.best_from([0; 4], dice, 0).map_or(NO_GAME, |total| total as u16)
    }

    /// The most that the turns from this one on can add, if they can all be played.
    pub(crate) fn best_from(&self, pieces: Pieces, dice: Dice, first_turn: usize) -> Option<u32> {
        let faces = dice.faces();
        let mut totals = FxHashMap::from_iter([(u32::from_ne_bytes(sorted(pieces)), 0)]);
        for (turn, &die) in faces.iter().enumerate().take(UNMERGED_FROM).skip(first_turn) {
            let mut next = FxHashMap::default();
            next.reserve(3 * totals.len());
            for (key, total) in totals {
                for (reached, points) in self.moves(turn, key.to_ne_bytes(), die) {
                    let best = next.entry(u32::from_ne_bytes(sorted(reached))).or_insert(0);
                    *best = (total + points).max(*best);
                }
            }
            totals = next;
        }
        let mut best = None;
        for (key, total) in totals {
            self.finish(first_turn.max(UNMERGED_FROM), key.to_ne_bytes(), &faces, total, &mut best);
        }
        best
    }

    fn finish(
        &self,
        turn: usize,
        pieces: Pieces,
        faces: &[u8; TURNS],
        total: u32,
        best: &mut Option<u32>,
    ) {
        if turn == TURNS {
            *best = Some(total).max(*best);
            return;
        }
        let still_possible = self.most_points * (TURNS - 1 - turn) as u32;
        for (reached, points) in self.moves(turn, pieces, faces[turn]) {
            if Some(total + points + still_possible) > *best {
                self.finish(turn + 1, reached, faces, total + points, best);
            }
        }
    }

    #[inline(always)]
    pub fn moves(
        &self,
        turn: usize,
        pieces: Pieces,
        die: u8,
    ) -> impl Iterator<Item = (Pieces, u32)> {
        (0..pieces.len())
            .filter(move |&piece| piece == 0 || pieces[piece] != pieces[piece - 1])
            .filter_map(move |piece| self.rules.play(turn, pieces, piece, die))
    }
}
