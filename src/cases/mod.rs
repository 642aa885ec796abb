//! Where inputs come from: known, targeted, random, all of them, and the user's files.

mod builtin;
#[cfg(feature = "cli")]
mod files;
mod plan;
#[cfg(feature = "cli")]
mod regressions;
mod scatter;
mod text;

pub(crate) use builtin::{
    LEADING, QUICK, SAMPLES, default_sequence, known, samples, screening, sequence_with, targeted,
};
#[cfg(feature = "cli")]
pub(crate) use files::load_all;
pub(crate) use plan::{Plan, fresh_seed};
#[cfg(feature = "cli")]
pub(crate) use regressions::Regressions;
pub(crate) use scatter::{Scatter, Shard};

use crate::game::Dice;

/// Inputs in a fixed order, any of which a worker can look up without holding them all.
pub(crate) trait Sequence: Sync {
    fn len(&self) -> usize;

    fn get(&self, position: usize) -> Dice;
}
