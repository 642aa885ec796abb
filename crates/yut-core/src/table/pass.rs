//! The whole-space pass: backward over the late turns, forward over the early ones.
//!
//! A position's *row* holds its best score for every sequence of the remaining dice. Rows for
//! the last five dice are kept whole. Earlier rows would outgrow the cache, so for each choice
//! of the fourth and fifth dice only that slice is made, and is at once combined with the few
//! positions that each choice of the first three dice can reach.

use rayon::prelude::*;

use super::{
    Table,
    graph::{Edge, Graph, Turn},
    rows::{DEAD_END, best_of},
};
use crate::game::{FACES, MoveRule, NO_GAME, Rules, TURNS};

const FORWARD_TURNS: usize = 3;
const WHOLE_ROW_TURNS: usize = 5;
const WIDTH: usize = FACES.pow(WHOLE_ROW_TURNS as u32);
/// One slice for each choice of the fourth and fifth dice.
const SLICES: usize = FACES * FACES;

/// Buffers that are worth keeping between tables: fresh memory costs more than the arithmetic.
#[derive(Default)]
pub struct Pass {
    graph: Graph,
    /// Rows of even and of odd turns.
    rows: [Vec<i16>; 2],
    /// One for each worker.
    slices: Vec<Vec<i16>>,
}

impl Pass {
    /// Writes every answer under `rules` into `table`.
    pub fn fill(&mut self, rules: &Rules, table: &mut Table) {
        self.fill_by(&rules.clone().merged(), table);
    }

    /// Writes every answer under anyone's move rule into `table`.
    pub fn fill_by<R: MoveRule + ?Sized>(&mut self, rule: &R, table: &mut Table) {
        self.graph.build(rule);
        self.last_turn(rule);
        self.step_back::<5>();
        self.step_back::<25>();
        self.step_back::<125>();
        self.step_back::<625>();
        self.combine(bytemuck::cast_slice_mut(&mut table.0));
    }

    fn last_turn<R: MoveRule + ?Sized>(&mut self, rule: &R) {
        let positions = &self.graph.last_positions;
        let rows = at_least(&mut self.rows[(TURNS - 1) % 2], positions.len() * FACES);
        rows.par_chunks_mut(FACES).zip(positions).with_min_len(512).for_each(|(row, &pieces)| {
            for (best, die) in row.iter_mut().zip(1..) {
                let moves =
                    (0..pieces.len()).filter_map(|piece| rule.play(TURNS - 1, pieces, piece, die));
                *best = moves.map(|(_, points)| points as i16).max().unwrap_or(DEAD_END);
            }
        });
    }

    /// Makes the rows of the turn before the one whose rows have this width.
    fn step_back<const LATER: usize>(&mut self) {
        let turn = TURNS - 1 - LATER.ilog(FACES) as usize;
        let [even, odd] = &mut self.rows;
        let (rows, later) = if turn.is_multiple_of(2) { (even, &*odd) } else { (odd, &*even) };
        let (moves, (later, _)) = (&self.graph.turns[turn], later.as_chunks::<LATER>());
        let (rows, _) = at_least(rows, moves.positions() * FACES * LATER).as_chunks_mut();
        rows.par_chunks_mut(FACES).enumerate().for_each(|(position, row)| {
            for (face, out) in row.iter_mut().enumerate() {
                best_of(out, moves.edges(position, face), later, DEAD_END);
            }
        });
    }

    fn combine(&mut self, answers: &mut [i16]) {
        let turns = &self.graph.turns;
        let start = vec![vec![Edge::default()]];
        let openings = turns[..FORWARD_TURNS].iter().fold(start, |reached, turn| {
            let after = |from| (0..FACES).map(move |face| advance(from, turn, face));
            reached.iter().map(Vec::as_slice).flat_map(after).collect()
        });
        let mut outputs: Vec<Vec<&mut [i16; WIDTH]>> = (0..SLICES).map(|_| Vec::new()).collect();
        for (at, out) in answers.as_chunks_mut().0.iter_mut().enumerate() {
            outputs[at % SLICES].push(out);
        }
        let (rows, _) = self.rows[(TURNS - WHOLE_ROW_TURNS) % 2].as_chunks::<WIDTH>();
        let (fourth, fifth) = (&turns[FORWARD_TURNS], &turns[FORWARD_TURNS + 1]);
        let share = SLICES.div_ceil(rayon::current_num_threads());
        self.slices.resize_with(SLICES.div_ceil(share), Vec::new);
        let workers = outputs.par_chunks_mut(share).zip(&mut self.slices).enumerate();
        workers.for_each(|(worker, (outputs, slice))| {
            let (slice, _) = at_least(slice, fourth.positions() * WIDTH).as_chunks_mut();
            for (outputs, dice) in outputs.iter_mut().zip(worker * share..) {
                for (position, out) in slice.iter_mut().enumerate() {
                    let edges = advance(fourth.edges(position, dice / FACES), fifth, dice % FACES);
                    best_of(out, &edges, rows, DEAD_END);
                }
                for (out, opening) in outputs.iter_mut().zip(&openings) {
                    best_of(out, opening, slice, NO_GAME as i16);
                }
            }
        });
    }
}

/// The positions that one more die reaches, each with its best total.
fn advance(from: &[Edge], turn: &Turn, face: usize) -> Vec<Edge> {
    let mut reached: Vec<Edge> = Vec::with_capacity(4 * from.len());
    for earlier in from {
        for edge in turn.edges(earlier.to as usize, face) {
            let points = earlier.points + edge.points;
            match reached.iter_mut().find(|known| known.to == edge.to) {
                Some(known) => known.points = known.points.max(points),
                None => reached.push(Edge { to: edge.to, points }),
            }
        }
    }
    reached
}

fn at_least(buffer: &mut Vec<i16>, length: usize) -> &mut [i16] {
    if buffer.len() < length {
        *buffer = vec![0; length];
    }
    &mut buffer[..length]
}
