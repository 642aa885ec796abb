//! The three solvers, which must agree on an input before a program is blamed for it.

use crate::{findings::Unable, game::Dice, solvers::Solver};

pub type Panel<'a> = [&'a dyn Solver; 3];

pub fn differ([a, b, c]: [u32; 3]) -> bool {
    a != b || b != c
}

pub fn listing(panel: Panel, dice: Dice, answers: [u32; 3]) -> Unable {
    let answers = [0, 1, 2].map(|nth| format!("{} {}", panel[nth].name(), answers[nth])).into();
    Unable::SolversDisagree { dice, answers }
}

/// Why no program can be blamed on this input, if the three solvers don't agree on it.
pub fn disagreement(panel: Panel, dice: Dice) -> Option<Unable> {
    let answers = panel.map(|solver| solver.solve(dice));
    differ(answers).then(|| listing(panel, dice, answers))
}
