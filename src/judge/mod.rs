//! The check loop: takes one subject through a sequence of inputs to a judgement.
//! It knows no terminal, no file and no process.

mod batch;
mod check;
mod cross_check;
mod examiner;
mod investigate;
mod judgement;
mod marks;
mod runs;
mod scan;
mod scope;
mod shortcuts;
mod subject;
mod symptom;
mod tables;
mod workers;

pub(crate) use check::{DEFAULT_SHRINK_TIME, Event, Task};
pub(crate) use cross_check::CrossCheck;
pub(crate) use examiner::{Examiner, SLOW_RUN};
pub(crate) use investigate::investigate;
pub(crate) use judgement::{Failure, Judgement, Line, Minimised};
pub(crate) use marks::Marks;
pub(crate) use runs::{Checked, Judge};
pub(crate) use scope::{Scope, Selection};
pub(crate) use shortcuts::WarmAnswer;
pub(crate) use subject::{Function, Subject};
pub(crate) use tables::Tables;
pub(crate) use workers::Workers;
