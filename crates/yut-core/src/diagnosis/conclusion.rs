//! What a diagnosis comes to.

use serde::{Deserialize, Serialize};

use crate::{faults::FaultSet, game::Dice};

#[derive(Debug, Clone)]
pub enum Conclusion {
    Confirmed(Diagnosis),
    /// It printed this on every input, which says nothing of why.
    Constant(u16),
    /// Nothing fits every output.
    Unconfirmed {
        /// Best first.
        nearest: Vec<Near>,
        /// An input whose output the nearest does not explain.
        unexplained: Option<Dice>,
    },
}

/// A cause that predicted every output.
#[derive(Debug, Clone)]
pub struct Diagnosis {
    pub faults: FaultSet,
    /// The smallest of all exposing inputs or, with no table, a minimised one. The program was run on it.
    pub smallest: Dice,
    pub evidence: Evidence,
}

/// Reports and state files have these fields.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Evidence {
    /// Further exposing inputs, chosen for the purpose, on which it predicted the output.
    pub confirmations: usize,
    /// The other inputs on which it did, chosen to show a broader or a second bug.
    pub controls: usize,
    /// Other explanations of a wrong answer that were ruled out.
    #[serde(rename = "rivals_ruled_out")]
    pub rivals: usize,
    #[serde(rename = "exposing_inputs")]
    pub exposing: usize,
    /// `exposing` is an estimate.
    pub sampled: bool,
    /// Others as simple, which give the same output on every input.
    pub equivalents: Vec<FaultSet>,
}

/// An explanation that fits in part. Reports and state files have these fields.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Near {
    pub faults: FaultSet,
    /// How many of the wrong outputs it predicts exactly.
    pub fits: usize,
    pub wrong_outputs: usize,
    /// On how many of the inputs it predicts an error, and on how many of those the program is right.
    pub predicted: usize,
    pub false_alarms: usize,
}

/// In public programs, explanations that fitted fewer of the wrong outputs were unrelated to the bug.
const LEAST_PERCENT_FITTED: usize = 45;

impl Near {
    /// Whether it fits too well for chance. Among thousands of odd faults some always fit in part,
    /// so much more is asked of those.
    pub fn is_likely(&self) -> bool {
        let &Near { fits, wrong_outputs, predicted, .. } = self;
        let fits_well = if self.faults.is_common() {
            fits >= 2 && 2 * fits >= predicted
        } else {
            fits >= 8 && 5 * fits >= 4 * predicted && 2 * fits >= wrong_outputs
        };
        fits_well && !self.contradicts_a_run()
    }

    pub fn is_worth_mentioning(&self) -> bool {
        self.fits >= 2
            && 100 * self.fits >= LEAST_PERCENT_FITTED * self.wrong_outputs
            && !self.contradicts_a_run()
    }

    /// A second bug may add wrong outputs, but a program that has this one cannot pass its inputs.
    fn contradicts_a_run(&self) -> bool {
        self.false_alarms > 0
    }
}
