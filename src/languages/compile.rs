//! Compiles one source text in a temporary folder.

use std::{env, ffi::OsString, fs, path::Path, time::Duration};

use super::{
    DEFAULT_MEMORY_MB, NotBuilt, Program, Settings, Submission, causes,
    diagnostics::{self, Warning},
    source::Source,
    toolchain::Toolchain,
};
use crate::{
    files::Scratch,
    messages::{Note, Unable},
    process::{self, End, Job, Limit, Limits},
    run::Stop,
};

pub(super) const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), memory: Some(2 << 30), output: 1 << 20 };
/// What a JVM or Node needs beside its heap.
const RUNTIME_MB: u64 = 128;

/// A language's toolchain, with the settings that it builds under.
#[derive(Clone)]
pub(super) struct Compiler {
    pub settings: Settings,
    pub toolchain: Toolchain,
    pub extra_flags: &'static [&'static str],
}

/// What is kept of a build, for explaining a failure.
pub(super) struct Compiled {
    pub compiler: Compiler,
    pub source: Source,
    pub warnings: Vec<Warning>,
    /// Only a later standard than the language's usual one takes it.
    pub needs_later_standard: bool,
}

/// How the compiler ended, and what it said in terms of the user's file.
struct Said(End, String);

impl Compiler {
    pub fn build(&self, path: &Path, source: Source, stop: Stop) -> Result<Program, NotBuilt> {
        let (language, folder) = (source.language, Scratch::new()?);
        fs::write(folder.path().join(&source.file_name), &source.text)?;
        let mut refusals: Vec<Said> = Vec::new();
        for standard in language.standards {
            match self.compile(path, &source, folder.path(), standard, stop)? {
                Said(End::Exited(0), said) => {
                    let mut job = self.job(language.run, &source, folder.path(), standard);
                    job.limits.cpu = self.settings.time_limit * language.time.times
                        + Duration::from_secs(language.time.plus);
                    job.limits.memory = Some(self.memory_mb(&source) << 20);
                    let compiled = Compiled {
                        compiler: self.clone(),
                        source,
                        warnings: diagnostics::telling_warnings(&said),
                        needs_later_standard: !refusals.is_empty(),
                    };
                    let submission = Submission::Source(path.into(), language);
                    return Ok(Program::new(submission, job, Some(compiled), Some(folder)));
                }
                Said(End::Exceeded(limit), said) => return Err(over_limit(limit, &said)),
                refusal => refusals.push(refusal),
            }
        }
        // The standard that it was written for has the fewest complaints.
        let complaints = |said: &str| said.matches("error").count();
        let about_the_source = |said: &&str| !said.contains("unrecognized command");
        let said = refusals.iter().map(|Said(_, said)| said.as_str()).filter(about_the_source);
        Err(rejection(&source, said.min_by_key(|said| complaints(said)).unwrap_or_default()))
    }

    fn compile(
        &self,
        path: &Path,
        source: &Source,
        folder: &Path,
        standard: &str,
        stop: Stop,
    ) -> Result<Said, NotBuilt> {
        let mut job = self.job(source.language.build, source, folder, standard);
        job.command.extend(self.extra_flags.iter().map(OsString::from));
        (job.limits, job.limit_per_line) = (COMPILER_LIMITS, false);
        if let Some(confinement) = &mut job.confinement {
            confinement.compiling = true;
        }
        tracing::debug!(command = ?job.command, "compiling");
        let finished = process::runner(job).run(b"", stop)?.ok_or(NotBuilt::Stopped)?;
        let said =
            String::from_utf8_lossy(&[finished.stderr, finished.stdout].concat()).into_owned();
        tracing::debug!(end = ?finished.end, usage = ?finished.usage, ?said, "compiled");
        if executable_in(folder).exists() {
            process::make_executable(&executable_in(folder))?;
        }
        Ok(Said(finished.end, source.in_users_terms(&said, folder, path)))
    }

    fn base_memory_mb(&self) -> u64 {
        self.settings.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_MB)
    }

    fn memory_mb(&self, source: &Source) -> u64 {
        let allowance = source.language.memory;
        self.base_memory_mb() * u64::from(allowance.times) + allowance.plus
    }

    fn job(&self, template: &str, source: &Source, folder: &Path, standard: &str) -> Job {
        let Toolchain { tool, readable, search_path } = &self.toolchain;
        let heap_mb = self.base_memory_mb().max(self.memory_mb(source).saturating_sub(RUNTIME_MB));
        let values: [(&str, OsString); 7] = [
            ("{tool}", tool.into()),
            ("{bin}", tool.parent().unwrap_or(tool).into()),
            ("{standard}", standard.into()),
            ("{source}", source.file_name.clone().into()),
            ("{exe}", executable_in(folder).into()),
            ("{class}", source.main_class.clone().into()),
            ("{heap}", heap_mb.to_string().into()),
        ];
        self.settings.untrusted_job(fill(template, &values), folder, readable, search_path)
    }
}

fn executable_in(folder: &Path) -> std::path::PathBuf {
    folder.join(format!("program{}", env::consts::EXE_SUFFIX))
}

/// Splits before it substitutes, so that a value is always exactly one argument.
fn fill(template: &str, values: &[(&str, OsString)]) -> Vec<OsString> {
    // macOS has no static C library.
    let words =
        template.split_whitespace().filter(|&word| word != "-static" || !cfg!(target_os = "macos"));
    let filled = |word: &str| {
        values.iter().find_map(|(name, value)| {
            let (before, after) = word.split_once(name)?;
            Some([before.into(), value.clone(), after.into()].join("".as_ref()))
        })
    };
    words.map(|word| filled(word).unwrap_or(word.into())).collect()
}

fn over_limit(limit: Limit, said: &str) -> NotBuilt {
    let note = match limit {
        Limit::Cpu | Limit::Wall => Note::CompilerOverTime,
        Limit::Memory | Limit::Threads => Note::CompilerOverMemory,
        Limit::Output => Note::CompilerOverOutput,
    };
    NotBuilt::Rejected { said: diagnostics::errors(said), cause: None, note: Some(note) }
}

fn rejection(source: &Source, said: &str) -> NotBuilt {
    if said.contains("fatal error: 'bits/stdc++.h' file not found") {
        return Unable::NoGnuHeaders.into();
    }
    let errors = diagnostics::errors(said);
    NotBuilt::Rejected { cause: causes::of_rejection(source, &errors), said: errors, note: None }
}
