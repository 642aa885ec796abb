//! From a wrong answer to its cause and to a smaller input. It runs nothing itself: it asks for
//! inputs and takes replies, so a caller may answer later, or several at once.

mod candidates;
mod diagnoser;
mod shrink;
mod workbench;

pub(crate) use candidates::{fitting, without_bystanders};
pub(crate) use diagnoser::{Diagnosis, Evidence, Reply, diagnose};
pub(crate) use shrink::Shrinker;
pub(crate) use workbench::Workbench;
