//! How a value is put into English or Korean, from the files in `en/` and `ko/`.
//!
//! The variant `Note::Flaky { first, then }` is the entry `Note-Flaky`, with `$first` and `$then`.

#[macro_use]
mod declare;

pub(crate) mod board;
mod lang;
pub(crate) mod values;

pub use board::ByRoute;
pub use declare::Message;
pub use lang::{Lang, Worded};
