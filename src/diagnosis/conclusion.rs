//! What a diagnosis comes to.

use serde::{Deserialize, Serialize};

use crate::{faults::FaultSet, game::Dice};

#[derive(Debug, Clone)]
pub(crate) enum Conclusion {
    Confirmed(Diagnosis),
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
pub(crate) struct Diagnosis {
    pub faults: FaultSet,
    /// The smallest of all exposing inputs or, with no table, a minimised one. The program was run on it.
    pub smallest: Dice,
    pub evidence: Evidence,
}

/// Reports and state files have these fields.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Evidence {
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
pub(crate) struct Near {
    pub faults: FaultSet,
    /// How many of the wrong outputs it predicts exactly.
    pub fits: usize,
    pub wrong_outputs: usize,
    /// Inputs on which it predicts an error, but the program is right.
    pub false_alarms: usize,
}

impl Near {
    /// Whether it fits too well for chance. Among thousands of odd faults, some fit a few outputs.
    pub fn is_likely(&self) -> bool {
        let enough = if self.faults.is_likely() { 2 } else { 8 };
        self.fits >= enough && 4 * self.false_alarms <= self.fits
    }
}
