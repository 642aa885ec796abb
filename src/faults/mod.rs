//! Misreadings of the rules: the catalogue, the suite that exposes them, and diagnosis.

mod audit;
mod candidates;
mod census;
mod cover;
mod diagnosis;
mod fault;
mod named;
mod workbench;

pub(crate) use audit::{Audit, Suggestion};
pub(crate) use candidates::{fitting, without_bystanders};
pub(crate) use census::{Entry, Example, census, effective, measure};
pub(crate) use cover::regenerate;
pub(crate) use diagnosis::{Diagnosis, Reply, diagnose};
pub(crate) use fault::{Fault, FaultSet};

#[cfg(test)]
mod tests;
