//! Every answer for any set of rules.

mod compare;
mod graph;
mod pass;
mod rows;

use std::io::{self, Write};

use crate::game::{Dice, INPUTS, Rules};

pub use compare::{Exposure, predicts_wrong};
pub use pass::Pass;

/// The answers to all inputs, in lexicographic order.
pub struct Table(Vec<u16>);

impl Default for Table {
    fn default() -> Self {
        Table(vec![0; INPUTS])
    }
}

impl Table {
    pub fn new(rules: &Rules) -> Self {
        let mut table = Table::default();
        Pass::default().fill(rules, &mut table);
        table
    }

    pub fn get(&self, dice: Dice) -> u16 {
        self.0[dice.index()]
    }

    pub fn answers(&self) -> &[u16] {
        &self.0
    }

    /// Writes each answer as a little-endian `u16`.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for answers in self.0.chunks(1 << 15) {
            let little: Vec<u16> = answers.iter().map(|answer| answer.to_le()).collect();
            out.write_all(bytemuck::cast_slice(&little))?;
        }
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::solvers::{GraphWalk, MOVE_RULES};

    #[test]
    fn the_right_table_has_the_independent_figures() {
        let right = Table::new(Rules::right());
        let answers = right.answers();
        assert_eq!(answers.iter().map(|&a| u64::from(a)).sum::<u64>(), 2_097_858_958);
        let distinct: BTreeSet<u16> = answers.iter().copied().collect();
        assert_eq!(
            (distinct.len(), distinct.first(), distinct.last()),
            (168, Some(&113), Some(&284))
        );
        assert_eq!(answers.iter().filter(|&&a| a > 255).count(), 47_644);
    }

    #[test]
    fn equal_positions_are_merged() {
        let mut graph = graph::Graph::default();
        for rule in [&Rules::right().clone().merged() as &dyn crate::game::MoveRule, &GraphWalk] {
            graph.build(rule);
            let counts = graph.turns.each_ref().map(graph::Turn::positions);
            assert_eq!(counts, [1, 5, 23, 85, 261, 719, 1776, 3841, 7322]);
            assert_eq!(graph.last_positions.len(), 12_300);
        }
    }

    #[test]
    fn each_solvers_move_rule_gives_the_right_table() {
        let (mut pass, mut table) = (Pass::default(), Table::default());
        let right = Table::new(Rules::right());
        for rule in MOVE_RULES {
            pass.fill_by(rule, &mut table);
            assert!(table.answers() == right.answers());
        }
    }
}
