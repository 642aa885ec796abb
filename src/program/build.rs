//! Makes a submission ready to run, and tells the contestant's mistakes from the machine's.

use std::{collections::HashMap, io, path::Path, sync::Mutex};

use super::{
    Language, Program, Settings, Submission,
    compile::{COMPILER_LIMITS, compile},
    process::{self, Stop},
    source,
    toolchain::Toolchain,
};
use crate::text;

/// Why there is no program to run.
#[derive(Debug)]
pub(crate) enum NotBuilt {
    /// The contestant's mistake.
    Rejected {
        message: String,
        notes: Vec<String>,
    },
    /// Ours, or the machine's.
    Unable(String),
    Stopped,
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        NotBuilt::Unable(error.to_string())
    }
}

/// Builds the programs of one run, finding and proving each toolchain only once.
pub(crate) struct Builder {
    settings: Settings,
    toolchains: Mutex<HashMap<&'static str, Result<Toolchain, String>>>,
    proven: Mutex<HashMap<&'static str, Result<(), String>>>,
}

impl Builder {
    pub fn new(settings: Settings) -> Self {
        Builder { settings, toolchains: Mutex::default(), proven: Mutex::default() }
    }

    pub fn build(&self, submission: &Submission, stop: Stop) -> Result<Program, NotBuilt> {
        match submission {
            Submission::Command(line) => {
                Ok(Program::new(submission, self.settings.trusted_job(line), None, None))
            }
            Submission::Executable(path) => {
                let (path, folder) = (std::path::absolute(path)?, process::private_folder()?);
                let job = self.settings.untrusted_job(
                    vec![path.clone().into()],
                    folder.path(),
                    &[path],
                    &[],
                );
                Ok(Program::new(submission, job, None, Some(folder)))
            }
            Submission::Source(path, language) => {
                let bytes =
                    text::read_at_most(path, source::LIMIT_MIB).map_err(|error| {
                        match error.kind() {
                            io::ErrorKind::FileTooLarge => {
                                NotBuilt::Rejected { message: error.to_string(), notes: vec![] }
                            }
                            _ => NotBuilt::Unable(format!("cannot read the file: {error}")),
                        }
                    })?;
                let toolchain = self.toolchain(language)?;
                let built = compile(
                    &self.settings,
                    &toolchain,
                    path,
                    language,
                    &text::decode(&bytes),
                    stop,
                );
                if let Err(NotBuilt::Rejected { .. }) = built {
                    self.prove_toolchain(submission, stop)?;
                }
                built
            }
        }
    }

    /// Builds and runs a trivial program, so that a broken toolchain is never a contestant's fault.
    pub fn prove_toolchain(&self, submission: &Submission, stop: Stop) -> Result<(), NotBuilt> {
        let Submission::Source(_, language) = submission else { return Ok(()) };
        let mut proven = self.proven.lock().expect("no holder panics");
        if !proven.contains_key(language.name) {
            // The user's limits may be what a run breaks, and that is a fair verdict.
            let generous = Settings {
                time_limit: COMPILER_LIMITS.cpu,
                memory_limit_mb: None,
                ..self.settings
            };
            let toolchain = self.toolchain(language)?;
            let ran =
                compile(&generous, &toolchain, Path::new("test"), language, language.trivial, stop)
                    .and_then(|program| program.run(b"", stop)?.ok_or(NotBuilt::Stopped));
            let outcome = match ran {
                Ok(attempt) => attempt.trouble.map_or(Ok(()), |(_, detail)| Err(detail)),
                Err(NotBuilt::Rejected { message, .. } | NotBuilt::Unable(message)) => Err(message),
                Err(NotBuilt::Stopped) => return Err(NotBuilt::Stopped),
            };
            proven.insert(language.name, outcome);
        }
        proven[language.name].clone().map_err(|said| {
            let (name, install) = (language.name, language.tool.install);
            let sandbox = if self.settings.sandbox { ", or try --no-sandbox on code that you trust" } else { "" };
            NotBuilt::Unable(format!("even a trivial {name} program fails here: install {install} in full{sandbox}\n{said}"))
        })
    }

    fn toolchain(&self, language: &'static Language) -> Result<Toolchain, NotBuilt> {
        (self.toolchains.lock().expect("no holder panics"))
            .entry(language.name)
            .or_insert_with(|| Toolchain::find(&language.tool))
            .clone()
            .map_err(NotBuilt::Unable)
    }
}
