//! The headings and sentences that reports put around findings. No code decides anything by them.

mod class;
mod fix;
mod page;
mod picture;
mod reports;
mod usage;

pub use class::*;
pub use fix::*;
pub use page::*;
pub use picture::*;
pub use reports::*;
pub use usage::*;

#[cfg(test)]
mod tests;
