//! Text as people save it, and text that is safe to show them.

mod decode;
mod show;

pub(crate) use decode::{decode, encode_like, read_at_most};
pub(crate) use show::{counted, duration, excerpt, markup, printable, thousands, wrap};
