//! Other people's programs: finding them, building them and running them.

mod build;
mod cache;
mod causes;
mod command_line;
mod compile;
mod discover;
mod draft;
mod ending;
mod fingerprint;
mod header;
mod job;
mod program;
mod toolchain;
mod warm;

use std::{path::PathBuf, time::Duration};

pub(crate) use build::{Builder, NotBuilt};
pub(crate) use discover::{Choice, PASTED, discover};
pub(crate) use draft::{Draft, Drafter, Reply, Unbuilt};
pub(crate) use program::Program;

use crate::sources::Language;

/// The problem's own memory limit.
const DEFAULT_MEMORY_MB: u64 = 512;

/// A program as the user named it.
#[derive(Debug, Clone)]
pub(crate) enum Submission {
    Source(PathBuf, &'static Language),
    /// A source from standard input.
    Pasted(String, &'static Language),
    Executable(PathBuf),
    /// The user's own command line, which is trusted.
    Command(String),
}

impl Submission {
    pub fn name(&self) -> String {
        match self {
            Submission::Source(path, _) | Submission::Executable(path) => {
                path.to_string_lossy().into()
            }
            Submission::Pasted(..) => PASTED.into(),
            Submission::Command(line) => line.clone(),
        }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Submission::Source(path, _) | Submission::Executable(path) => Some(path),
            Submission::Pasted(..) | Submission::Command(_) => None,
        }
    }

    /// The files that it may read: its own, or those that a command names.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Submission::Source(path, _) | Submission::Executable(path) => vec![path.clone()],
            Submission::Pasted(..) => Vec::new(),
            Submission::Command(line) => {
                let words = command_line::words_of(line).into_iter().map(PathBuf::from);
                words.filter(|path| path.is_file()).collect()
            }
        }
    }

    /// Its language, if it is a source.
    pub fn source_language(&self) -> Option<&'static Language> {
        match self {
            Submission::Source(_, language) | Submission::Pasted(_, language) => Some(language),
            Submission::Executable(_) | Submission::Command(_) => None,
        }
    }

    pub fn language(&self) -> &'static str {
        match self {
            Submission::Source(_, language) | Submission::Pasted(_, language) => language.name,
            Submission::Executable(_) => "executable",
            Submission::Command(_) => "command",
        }
    }
}

/// How every program of a run is treated. The limits are before a language's allowance.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Settings {
    pub time_limit: Duration,
    /// Unless this is given, a command's memory is only measured.
    pub memory_limit_mb: Option<u64>,
    pub sandbox: bool,
    pub batch: bool,
    /// A language that can be kept warm is.
    pub warm: bool,
}
