//! A best game, turn by turn.

use super::{Dice, MoveRule, Pieces, Place, Rules, Search};

/// One turn. A wasted die is a move that ends where it began and scores nothing.
#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub die: u8,
    pub piece: usize,
    pub before: Pieces,
    pub after: Pieces,
    pub points: u32,
    pub total: u32,
}

impl Move {
    pub fn letter(&self) -> char {
        Move::letter_of(self.piece)
    }

    pub fn letter_of(piece: usize) -> char {
        char::from(b'A' + piece as u8)
    }

    pub fn origin(&self) -> Place {
        Place(self.before[self.piece]).plain()
    }

    pub fn destination(&self) -> Place {
        Place(self.after[self.piece]).plain()
    }

    pub fn places_after(&self) -> [Place; 4] {
        self.after.map(|at| Place(at).plain())
    }

    pub fn is_wasted(&self) -> bool {
        self.origin() == self.destination() && self.points == 0
    }
}

/// A complete game, or no moves where the rules allow none.
#[derive(Debug, Clone, Default)]
pub struct Play {
    pub moves: Vec<Move>,
}

impl Play {
    /// A best play. Of equally good moves it takes the one that `like` makes, so that two
    /// plays set side by side differ as late as they can.
    pub fn best(rules: &Rules, dice: Dice, like: &Play) -> Play {
        let (search, faces) = (Search::new(rules.clone()), dice.faces());
        let (mut pieces, mut total) = ([0; 4], 0);
        let mut moves = Vec::new();
        for (turn, &die) in faces.iter().enumerate() {
            let preferred = like.moves.get(turn).map(|other| other.piece);
            let options = (0..pieces.len()).rev().filter_map(|piece| {
                let (after, points) = rules.play(turn, pieces, piece, die)?;
                let worth = points + search.best_from(after, dice, turn + 1)?;
                let played =
                    Move { die, piece, before: pieces, after, points, total: total + points };
                Some((worth, played))
            });
            let best =
                options.max_by_key(|(worth, played)| (*worth, Some(played.piece) == preferred));
            let Some((_, played)) = best else { return Play::default() };
            (pieces, total) = (played.after, played.total);
            moves.push(played);
        }
        Play { moves }
    }

    pub fn total(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.total)
    }

    /// Where the pieces stand once `turns` turns have been played.
    pub fn places_after(&self, turns: usize) -> [Place; 4] {
        self.moves.iter().take(turns).next_back().map_or([Place::START; 4], Move::places_after)
    }
}
