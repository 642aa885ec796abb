//! Everything that yut can say, as types. A message stays a value until a report words it, from
//! the file of sentences that has the module's name, in `en/` and in `ko/`.
//!
//! The variant `Note::Flaky { first, then }` is the entry `Note-Flaky`, with `$first` and `$then`.

#[macro_use]
mod declare;

mod board;
mod class;
mod errors;
mod faults;
mod lang;
mod repair;
mod reports;
mod site;
mod values;
mod verdicts;

pub(crate) use board::*;
pub(crate) use class::*;
pub(crate) use declare::Message;
pub(crate) use errors::*;
pub(crate) use faults::*;
pub(crate) use lang::{Lang, Worded};
pub(crate) use repair::*;
pub(crate) use reports::*;
pub(crate) use site::*;
pub(crate) use verdicts::*;

#[cfg(test)]
mod tests;
