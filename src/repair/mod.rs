//! From a cause to the lines that it points to, and on to an edit that is shown to work.

#[cfg(feature = "cli")]
mod edits;
#[cfg(feature = "cli")]
mod examined;
mod landmarks;
mod lines;
#[cfg(feature = "cli")]
pub(crate) mod patch;
#[cfg(feature = "cli")]
mod round;
#[cfg(feature = "cli")]
mod screen;
#[cfg(feature = "cli")]
mod search;
#[cfg(feature = "cli")]
mod switched;
mod syntax;
mod tables;

pub(crate) use lines::{lines, lines_of_faults};
#[cfg(feature = "cli")]
pub(crate) use patch::editable_source;
#[cfg(feature = "cli")]
pub(crate) use search::{Mender, Outcome, Repair, Step};

use crate::sources::Grammar;

#[cfg(all(test, feature = "cli"))]
mod tests;
