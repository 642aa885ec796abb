//! The four route arrays that contestants write.

use super::Solver;
use crate::game::{Dice, MoveRule, Pieces};

/// Backtracks over four arrays of scores, one for each way from START to FINISH.
///
/// A piece is a route and an index into it. Where routes merge, the piece is handed to the route
/// that owns the cell, so two pieces on one cell always compare equal.
#[derive(Debug, Clone, Copy, Default)]
pub struct FourRoutes;

const RING: u8 = 0;
const VIA_10: u8 = 1;
const VIA_20: u8 = 2;
const VIA_30: u8 = 3;

/// Each route begins on START and ends on 40.
const ROUTES: [&[u8]; 4] = [
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    &[0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40],
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40],
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40],
];

/// A piece's code is `route * STRIDE + index`, so the stride exceeds the longest route.
const STRIDE: u8 = 32;
const START: u8 = 0;
const FINISH: u8 = u8::MAX;

const fn last_index(route: u8) -> u8 {
    ROUTES[route as usize].len() as u8 - 1
}

/// The code of a piece that stops at this index of this route.
fn settle(route: u8, index: u8) -> u8 {
    // The routes differ in length but end alike, so shared cells are counted from the end.
    let before_40 = last_index(route) - index;
    let (route, index) = match (route, index, before_40) {
        (RING, 5, _) => (VIA_10, index),
        (RING, 10, _) => (VIA_20, index),
        (RING, 15, _) => (VIA_30, index),
        (_, _, 0) => (RING, last_index(RING)),
        (VIA_20 | VIA_30, _, 1..=3) => (VIA_10, last_index(VIA_10) - before_40),
        _ => (route, index),
    };
    route * STRIDE + index
}

/// Where the piece lands and what it scores, or `None` if it may not be chosen.
fn advance(pieces: Pieces, piece: usize, die: u8) -> Option<(u8, u32)> {
    let from = pieces[piece];
    if from == FINISH {
        return None;
    }
    let (route, index) = (from / STRIDE, from % STRIDE + die);
    let Some(&points) = ROUTES[usize::from(route)].get(usize::from(index)) else {
        return Some((FINISH, 0));
    };
    let to = settle(route, index);
    (!pieces.contains(&to)).then_some((to, u32::from(points)))
}

/// The most that the remaining dice can add. Leaves the pieces as it found them.
fn backtrack(pieces: &mut Pieces, dice: &[u8]) -> u32 {
    let Some((&die, rest)) = dice.split_first() else {
        return 0;
    };
    let mut best = 0;
    for piece in 0..pieces.len() {
        let from = pieces[piece];
        // Pieces waiting on START are interchangeable, so trying the first is enough.
        if from == START && pieces[..piece].contains(&START) {
            continue;
        }
        if let Some((to, points)) = advance(*pieces, piece, die) {
            pieces[piece] = to;
            best = best.max(points + backtrack(pieces, rest));
            pieces[piece] = from;
        }
    }
    best
}

impl Solver for FourRoutes {
    fn name(&self) -> &'static str {
        "four-routes"
    }

    fn solve(&self, dice: Dice) -> u32 {
        backtrack(&mut [START; 4], &dice.faces())
    }
}

impl MoveRule for FourRoutes {
    fn play(&self, _: usize, mut pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        let (to, points) = advance(pieces, piece, die)?;
        pieces[piece] = to;
        Some((pieces, points))
    }
}
