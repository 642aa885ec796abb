//! The languages as data, and what can be read off a source or off what its tools say.

pub(crate) mod causes;
mod code;
pub(crate) mod crash;
pub(crate) mod diagnostics;
mod java;
mod language;
mod source;

pub(crate) use code::{Code, pattern};
pub(crate) use language::{Grammar, JAVA, Language, Locate, Recipe};
pub(crate) use source::{LIMIT_MIB, Source};
