//! The languages as data, and what can be read off a source or off what its tools say.

pub(crate) mod causes;
mod code;
pub(crate) mod crash;
pub(crate) mod diagnostics;
#[cfg(feature = "cli")]
pub(crate) mod documents;
mod java;
mod language;
mod languages;
mod source;

pub(crate) use code::{Code, pattern};
pub(crate) use language::{Grammar, Language, Locate, Recipe, Tool};
pub(crate) use languages::Languages;
pub(crate) use source::{LIMIT_MIB, Source};
