//! From a wrong answer to its cause and to a smaller input. It runs nothing itself: it asks for
//! inputs and takes replies, so a caller may answer later, or several at once.

mod candidates;
mod conclusion;
mod diagnoser;
mod interview;
mod nearest;
mod observed;
mod shrink;
mod trial;
mod workbench;

pub(crate) use candidates::giving;
pub(crate) use conclusion::{Conclusion, Diagnosis, Evidence, Near};
pub(crate) use diagnoser::{Diagnoser, FollowUp, Next};
pub(crate) use interview::{Belief, Interview};
pub(crate) use shrink::Shrinker;
pub(crate) use workbench::Workbench;

#[cfg(test)]
mod tests;
