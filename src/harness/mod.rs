//! The check loop, shrinking and exhaustive runs. It knows no terminal.

mod batch;
mod cross_check;
mod examine;
mod investigate;
mod judgement;
mod machine;
mod merge;
mod scan;
mod scope;
mod session;
mod shrink;
mod state;
mod symptom;
mod trial;

pub(crate) use examine::{Examination, examine};
pub(crate) use judgement::{Failure, Judgement, Minimised};
pub(crate) use machine::Machine;
pub(crate) use merge::merge;
pub(crate) use scope::{Scope, Selection};
pub(crate) use session::{Observer, Session};
pub(crate) use shrink::DEFAULT_SHRINK_TIME;
pub(crate) use state::StateFile;
pub(crate) use trial::{Function, Trial};
