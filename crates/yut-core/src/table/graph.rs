//! Every position that the first turns can reach, and the moves between them.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::game::{FACES, MoveRule, Pieces, TURNS, sorted};

/// A move to a position of the next turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub to: u32,
    pub points: i16,
}

/// The moves of one turn: for each position and die, a run of edges.
#[derive(Default)]
pub(super) struct Turn {
    edges: Vec<Edge>,
    starts: Vec<u32>,
}

impl Turn {
    pub fn positions(&self) -> usize {
        self.starts.len() / FACES
    }

    /// `face` counts from 0.
    pub fn edges(&self, position: usize, face: usize) -> &[Edge] {
        let run = position * FACES + face;
        &self.edges[self.starts[run] as usize..self.starts[run + 1] as usize]
    }
}

/// The moves of every turn but the last, and the positions from which the last is played.
#[derive(Default)]
pub(super) struct Graph {
    pub turns: [Turn; TURNS - 1],
    pub last_positions: Vec<Pieces>,
    numbers: FxHashMap<u32, u32>,
    moves: Vec<Moves>,
}

/// The moves from one position, die after die, before the positions reached have numbers.
#[derive(Clone, Copy, Default)]
struct Moves {
    reached: [(Pieces, i16); 4 * FACES],
    /// Where each die's moves end.
    ends: [u8; FACES],
}

impl Moves {
    fn from<R: MoveRule + ?Sized>(turn: usize, pieces: Pieces, rule: &R) -> Moves {
        let (mut moves, mut count) = (Moves::default(), 0);
        for face in 0..FACES {
            for piece in 0..pieces.len() {
                if (piece == 0 || pieces[piece] != pieces[piece - 1])
                    && let Some((after, points)) = rule.play(turn, pieces, piece, face as u8 + 1)
                {
                    moves.reached[count] = (sorted(after), points as i16);
                    count += 1;
                }
            }
            moves.ends[face] = count as u8;
        }
        moves
    }
}

impl Graph {
    pub fn build<R: MoveRule + ?Sized>(&mut self, rule: &R) {
        let mut positions = vec![[0; 4]];
        for (nth, turn) in self.turns.iter_mut().enumerate() {
            let from_each = positions.par_iter().with_min_len(256);
            from_each
                .map(|&pieces| Moves::from(nth, pieces, rule))
                .collect_into_vec(&mut self.moves);
            positions.clear();
            self.numbers.clear();
            turn.edges.clear();
            turn.starts.clear();
            turn.starts.push(0);
            for Moves { reached, ends } in &self.moves {
                turn.starts.extend(ends.map(|end| turn.edges.len() as u32 + u32::from(end)));
                for &(after, points) in &reached[..ends[FACES - 1].into()] {
                    let to = *self.numbers.entry(u32::from_ne_bytes(after)).or_insert_with(|| {
                        positions.push(after);
                        positions.len() as u32 - 1
                    });
                    turn.edges.push(Edge { to, points });
                }
            }
        }
        self.last_positions = positions;
    }
}
