//! Runs one subject for the judge, on threads and within a budget.

mod batch;
#[cfg(feature = "cli")]
mod cross_check;
mod examiner;
mod judge;
#[cfg(feature = "cli")]
mod marking;
mod scan;
mod shortcuts;
mod subject;
mod workers;

#[cfg(feature = "cli")]
pub(crate) use cross_check::CrossCheck;
#[cfg(feature = "cli")]
pub(crate) use examiner::at_once;
pub(crate) use judge::Judge;
pub(crate) use shortcuts::WarmAnswer;
pub(crate) use subject::{Function, Subject};
pub(crate) use workers::Workers;
