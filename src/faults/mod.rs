//! Misreadings of the rules: the catalogue and the suite that exposes them.

mod audit;
mod census;
mod cover;
mod fault;
mod named;

pub(crate) use audit::{Audit, Suggestion};
pub(crate) use census::{Entry, Example, census, effective, measure};
pub(crate) use cover::regenerate;
pub(crate) use fault::{Fault, FaultSet, MOST_POINTS};

#[cfg(test)]
mod tests;
