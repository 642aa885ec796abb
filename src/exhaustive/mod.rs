//! Runs over every input: their saved state, resuming it, and merging shards.

mod merge;
mod resume;
mod state;
mod state_file;

pub(crate) use merge::merge;
pub(crate) use state_file::StateFile;
