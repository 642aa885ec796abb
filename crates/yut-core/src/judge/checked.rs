//! One run, held against the answer.

use crate::{
    game::Dice,
    run::Run,
    solvers::{GraphWalk, Solver},
    text,
    verdict::Verdict,
};

/// One input's run, with its verdict.
#[derive(Debug, Clone)]
pub struct Checked {
    pub dice: Dice,
    pub expected: u32,
    pub verdict: Verdict,
    pub run: Run,
}

impl Checked {
    pub fn of(dice: Dice, run: Run) -> Self {
        let expected = GraphWalk.solve(dice);
        let verdict = match &run.trouble {
            Some(trouble) => trouble.verdict,
            None if run.score() == Some(expected) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };
        tracing::debug!(%dice, expected, printed = ?run.score(), %verdict, usage = ?run.usage, "ran");
        Checked { dice, expected, verdict, run }
    }

    pub fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimitExceeded
    }

    /// What it printed, short enough to keep.
    pub fn output(&self) -> String {
        text::excerpt(text::decode_output(&self.run.output).trim(), 200)
    }
}
