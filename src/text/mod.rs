//! Text as people save it, and text that is safe to show them.

mod decode;
pub(crate) mod layout;
mod saved;
mod show;

pub(crate) use decode::{decode, decode_output, encode_like};
pub(crate) use saved::Saved;
pub(crate) use show::{excerpt, printable, thousands};
