//! The search for a few edits after which a program passes the whole suite.

mod examined;
pub(crate) mod patch;
mod round;
mod screen;
mod search;

pub(crate) use patch::editable_source;
pub(crate) use search::{Fixer, Outcome, Progress, Repair, Step};
