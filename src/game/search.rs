//! The best score of one input under any rules.

use rustc_hash::FxHashMap;

use super::{Dice, Rules};
use super::{MoveRule, Pieces};

/// The score of an input that faulty rules leave with no complete game. It predicts nothing:
/// real programs print anything there.
pub(crate) const NO_GAME: u16 = 0;

/// The same position with its pieces unlabelled.
#[inline(always)]
pub(crate) fn sorted([a, b, c, d]: Pieces) -> Pieces {
    let ordered = |x: u8, y: u8| (x.min(y), x.max(y));
    let ((a, b), (c, d)) = (ordered(a, b), ordered(c, d));
    let ((a, c), (b, d)) = (ordered(a, c), ordered(b, d));
    let (b, c) = ordered(b, c);
    [a, b, c, d]
}

/// Rules made ready for searching.
#[derive(Debug, Clone)]
pub(crate) struct Search {
    rules: Rules,
    most_points: u32,
}

impl Search {
    pub fn new(rules: &Rules) -> Self {
        Search { rules: rules.merged(), most_points: rules.most_points().into() }
    }

    pub fn best(&self, dice: Dice) -> u16 {
        self.best_from([0; 4], &dice.faces()).map_or(NO_GAME, |total| total as u16)
    }

    /// The most that these dice can add from a position, if they can all be played.
    pub(super) fn best_from(&self, pieces: Pieces, dice: &[u8]) -> Option<u32> {
        // Merging equal positions stops paying for itself near the end.
        let (merged, last) = dice.split_at(dice.len().saturating_sub(3));
        let mut totals = FxHashMap::from_iter([(u32::from_ne_bytes(sorted(pieces)), 0)]);
        for &die in merged {
            let mut next = FxHashMap::default();
            next.reserve(3 * totals.len());
            for (key, total) in totals {
                for (reached, points) in self.moves(key.to_ne_bytes(), die) {
                    let best = next.entry(u32::from_ne_bytes(sorted(reached))).or_insert(0);
                    *best = (total + points).max(*best);
                }
            }
            totals = next;
        }
        let mut best = None;
        for (key, total) in totals {
            self.finish(key.to_ne_bytes(), last, total, &mut best);
        }
        best
    }

    fn finish(&self, pieces: Pieces, dice: &[u8], total: u32, best: &mut Option<u32>) {
        let Some((&die, rest)) = dice.split_first() else {
            *best = Some(total).max(*best);
            return;
        };
        let still_possible = self.most_points * rest.len() as u32;
        for (reached, points) in self.moves(pieces, die) {
            if Some(total + points + still_possible) > *best {
                self.finish(reached, rest, total + points, best);
            }
        }
    }

    #[inline(always)]
    fn moves(&self, pieces: Pieces, die: u8) -> impl Iterator<Item = (Pieces, u32)> {
        (0..pieces.len())
            .filter(move |&piece| piece == 0 || pieces[piece] != pieces[piece - 1])
            .filter_map(move |piece| self.rules.play(pieces, piece, die))
    }
}
