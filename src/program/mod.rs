//! Other people's programs: finding, building, running and confining them.

mod attempt;
mod build;
mod compile;
mod discover;
mod fingerprint;
mod java;
mod job;
mod language;
mod notes;
mod process;
mod source;
mod toolchain;

use std::{io, path::PathBuf, time::Duration};

pub(crate) use attempt::Attempt;
pub(crate) use build::{Builder, NotBuilt};
pub(crate) use discover::discover;
pub(crate) use language::Language;
pub(crate) use process::{Stop, Usage, missing_protection, supervise_if_asked};

use crate::verdict::Verdict;

/// The problem's own memory limit.
const DEFAULT_MEMORY_MB: u64 = 512;

/// A program as the user named it.
#[derive(Debug, Clone)]
pub(crate) enum Submission {
    Source(PathBuf, &'static Language),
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
            Submission::Command(line) => line.clone(),
        }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Submission::Source(path, _) | Submission::Executable(path) => Some(path),
            Submission::Command(_) => None,
        }
    }

    pub fn language(&self) -> &'static str {
        match self {
            Submission::Source(_, language) => language.name,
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
}

/// A program that is ready to run.
pub(crate) struct Program {
    /// Dropped first, so that nothing is running when the folder goes.
    runner: Box<dyn process::Runner>,
    job: process::Job,
    submission: Submission,
    source: Option<source::Source>,
    _folder: Option<tempfile::TempDir>,
}

impl Program {
    fn new(
        submission: &Submission,
        job: process::Job,
        source: Option<source::Source>,
        folder: Option<tempfile::TempDir>,
    ) -> Program {
        let (runner, submission) = (process::runner(job.clone()), submission.clone());
        Program { runner, job, submission, source, _folder: folder }
    }

    /// `None` means that `stop` ended the run.
    pub fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Attempt>> {
        let finished = self.runner.run(input, stop)?;
        finished.map(|finished| Attempt::of(finished, self)).transpose()
    }

    /// Plain causes that the source or a failed attempt points to.
    pub fn notes(&self, verdict: Verdict, attempt: &Attempt, passed: usize) -> Vec<String> {
        notes::on_failure(self, verdict, attempt, passed)
    }
}
