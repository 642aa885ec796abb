//! The slow solver: every game played out, one step at a time.

use super::Solver;
use crate::game::{Dice, MoveRule, Pieces};

/// Plays all 4^10 assignments of pieces to turns, so that it can be checked by reading.
#[derive(Debug, Clone, Copy, Default)]
pub struct Brute;

// A square's code ends in the two digits that it scores. Ring cells are 2 to 38; the other
// cells add 100, which keeps twin numbers apart and gives each shared cell a single code.
const START: u8 = 0;
const FINISH: u8 = 200;

fn points(square: u8) -> u32 {
    u32::from(square % 100)
}

/// The first step of a move, the only one that can turn into a shortcut.
fn first_step(square: u8) -> u8 {
    match square {
        10 => 113,
        20 => 122,
        30 => 128,
        _ => step(square),
    }
}

fn step(square: u8) -> u8 {
    match square {
        // The ring.
        START..=36 => square + 2,
        38 => 140,
        // Shortcut a.
        113 => 116,
        116 => 119,
        119 => 125,
        // Shortcut b.
        122 => 124,
        124 => 125,
        // Shortcut c.
        128 => 127,
        127 => 126,
        126 => 125,
        // The shared cells.
        125 => 130,
        130 => 135,
        135 => 140,
        140 | FINISH => FINISH,
        _ => unreachable!("there is no square {square}"),
    }
}

impl Brute {
    /// The total of one game, or `None` if it has an illegal move. Each base-4 digit of
    /// `assignment` names the piece for one turn.
    fn total(self, dice: Dice, assignment: usize) -> Option<u32> {
        let mut pieces = [START; 4];
        let mut total = 0;
        for (die, digit) in dice.faces().into_iter().zip((0..10).rev()) {
            let (after, scored) = self.play(pieces, (assignment >> (2 * digit)) % 4, die)?;
            pieces = after;
            total += scored;
        }
        Some(total)
    }
}

impl Solver for Brute {
    fn name(&self) -> &'static str {
        "brute"
    }

    fn solve(&self, dice: Dice) -> u32 {
        (0..4_usize.pow(10))
            .filter_map(|assignment| self.total(dice, assignment))
            .max()
            .expect("every position has a legal move for every die")
    }
}

impl MoveRule for Brute {
    fn play(&self, mut pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        if pieces[piece] == FINISH {
            return None;
        }
        let mut square = first_step(pieces[piece]);
        for _ in 1..die {
            square = step(square);
        }
        // A move never ends where it began, so a piece cannot block itself.
        if square != FINISH && pieces.contains(&square) {
            return None;
        }
        pieces[piece] = square;
        Some((pieces, points(square)))
    }
}

#[cfg(test)]
impl Brute {
    /// A square's label, by which tests replay plays without knowing the codes.
    pub(crate) fn label(code: u8) -> String {
        let number = points(code);
        match code {
            START => "start".to_owned(),
            FINISH => "finish".to_owned(),
            2..=38 => format!("r{number}"),
            113 | 116 | 119 => format!("a{number}"),
            122 | 124 => format!("b{number}"),
            126..=128 => format!("c{number}"),
            125 | 130 | 135 | 140 => format!("s{number}"),
            _ => unreachable!("there is no square {code}"),
        }
    }
}
