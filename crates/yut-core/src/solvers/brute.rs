//! The slow solver: every legal game played out.

use std::sync::LazyLock;

use super::Solver;
use crate::game::{Dice, MoveRule, Pieces};

/// Plays every assignment of pieces to turns that has no illegal move, so that it can be checked by reading.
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
    /// The highest total that the remaining dice can add, trying every piece for each of them.
    /// An illegal move ends its branch, since no game that begins so is legal.
    fn best(pieces: Pieces, dice: &[u8]) -> u32 {
        let Some((&die, later)) = dice.split_first() else { return 0 };
        let mut best = 0;
        for piece in 0..pieces.len() {
            if let Some((after, scored)) = advance(pieces, piece, die) {
                best = best.max(scored + Brute::best(after, later));
            }
        }
        best
    }
}

impl Solver for Brute {
    fn name(&self) -> &'static str {
        "brute"
    }

    fn solve(&self, dice: Dice) -> u32 {
        Brute::best([START; 4], &dice.faces())
    }
}

/// Where each die leads from each square, walked once so that the search need not.
static LANDING: LazyLock<[[u8; 256]; 6]> = LazyLock::new(|| {
    let mut landing = [[FINISH; 256]; 6];
    let ring = (START..=38).step_by(2);
    for from in ring.chain([113, 116, 119, 122, 124, 128, 127, 126, 125, 130, 135, 140]) {
        let mut square = first_step(from);
        for after_die in &mut landing[1..] {
            after_die[usize::from(from)] = square;
            square = step(square);
        }
    }
    landing
});

fn advance(mut pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
    if pieces[piece] == FINISH {
        return None;
    }
    let square = LANDING[usize::from(die)][usize::from(pieces[piece])];
    // A move never ends where it began, so a piece cannot block itself.
    if square != FINISH && pieces.contains(&square) {
        return None;
    }
    pieces[piece] = square;
    Some((pieces, points(square)))
}

impl MoveRule for Brute {
    fn play(&self, _: usize, pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        advance(pieces, piece, die)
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
