//! Compiles one source text in a temporary folder.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    DEFAULT_MEMORY_MB, NotBuilt, Program, Settings, Submission, cache::Cache,
    fingerprint::sha256_of_parts, header, toolchain::Toolchain,
};
use crate::{
    files::Scratch,
    messages::Note,
    process::{self, End, Job, Limit, Limits},
    run::Stop,
    sources::{
        Source, causes,
        diagnostics::{self, Warning},
        pattern,
    },
    text,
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
    pub cache: Option<Cache>,
    /// A folder with a precompiled header for the language's usual standard.
    pub header: Option<PathBuf>,
}

/// What is kept of a build, for explaining a failure.
pub(super) struct Compiled {
    pub compiler: Compiler,
    pub source: Source,
    /// The file that the user knows the source as.
    pub path: PathBuf,
    pub warnings: Vec<Warning>,
    /// Only a later standard than the language's usual one takes it.
    pub needs_later_standard: bool,
}

/// What a compiler said of a source that it took.
#[derive(Serialize, Deserialize)]
struct Taken {
    said: String,
    needs_later_standard: bool,
}

impl Compiler {
    pub fn build(&self, path: &Path, source: Source, stop: Stop) -> Result<Program, NotBuilt> {
        let (language, folder) = (source.language, Scratch::new()?);
        let recipe = self.toolchain.recipe;
        let key = self
            .key(&[&[recipe.build, &source.file_name, &source.text], recipe.standards].concat());
        // Outside the sandbox a source can take in other files, which the key does not cover.
        let is_self_contained = self.is_confined()
            || !pattern(r#"include\w*!?\s*\(?"|incbin|#\[path"#).is_match(&source.text);
        let cache = self.cache.as_ref().filter(|_| is_self_contained);
        let taken = match cache.and_then(|cache| cache.restore(&key, folder.path())) {
            Some(taken) => taken,
            None => {
                let taken = self.compile(path, &source, folder.path(), stop)?;
                cache.inspect(|cache| cache.store(&key, folder.path(), &taken));
                taken
            }
        };

        // Windows's compilers take what the judge's does not.
        if let Some(cause) = cfg!(windows).then(|| causes::only_for_windows(&source)).flatten() {
            let cause = Some(Box::new(cause));
            return Err(NotBuilt::Rejected { said: String::new(), cause, note: None });
        }

        let job = self.running(&source, folder.path());
        let compiled = Compiled {
            compiler: self.clone(),
            source,
            path: path.into(),
            warnings: diagnostics::telling_warnings(&taken.said),
            needs_later_standard: taken.needs_later_standard,
        };
        Ok(Program::new(
            Submission::Source(path.into(), language),
            job,
            Some(compiled),
            Some(folder),
        ))
    }

    /// The job that builds a source under one of its language's standards.
    pub fn building(&self, source: &Source, folder: &Path, standard: usize) -> Job {
        let recipe = self.toolchain.recipe;
        let mut job = self.job(recipe.build, source, folder, recipe.standards[standard]);
        job.environment.extend(self.toolchain.msvc.iter().flatten().cloned());
        job.command.extend(self.extra_flags.iter().map(OsString::from));
        if let Some(header) = self.header.as_ref().filter(|_| standard == 0) {
            job.command.extend(["-I".into(), header.into()]);
            job.confinement.iter_mut().for_each(|it| it.readable.push(header.into()));
        }
        job
    }

    /// The job that runs what was built, with its language's allowances.
    pub fn running(&self, source: &Source, folder: &Path) -> Job {
        let mut job = self.job(source.language.run, source, folder, "");
        job.limits.cpu = source.language.time_limit(self.settings.time_limit);
        job.limits.memory = Some(self.memory_mb(source) << 20);
        job
    }

    fn is_confined(&self) -> bool {
        self.settings.sandbox && process::can_confine()
    }

    /// The name in the cache of what this compiler makes of these.
    pub fn key(&self, inputs: &[&str]) -> String {
        let tool = &self.toolchain.tool;
        let version = tool.metadata().map(|file| (file.len(), file.modified().ok())).ok();
        let compiler = format!("{:?}", (tool, version, self.extra_flags, self.is_confined()));
        sha256_of_parts(inputs.iter().copied().chain([compiler.as_str()]))
    }

    fn compile(
        &self,
        path: &Path,
        source: &Source,
        folder: &Path,
        stop: Stop,
    ) -> Result<Taken, NotBuilt> {
        lay_out(source, folder)?;
        let mut refusals: Vec<String> = Vec::new();
        for standard in 0..self.toolchain.recipe.standards.len() {
            let job = self.building(source, folder, standard);
            let (end, said) = self.run(job, stop)?;
            let said = source.in_users_terms(&said, folder, path);
            match end {
                End::Exited(0) => {
                    make_runnable(folder)?;
                    return Ok(Taken { said, needs_later_standard: !refusals.is_empty() });
                }
                // A damaged header is no fault of the contestant's.
                _ if self.header.is_some()
                    && pattern("PCH|precompiled|internal compiler").is_match(&said) =>
                {
                    return Compiler { header: None, ..self.clone() }
                        .compile(path, source, folder, stop);
                }
                End::Exceeded(limit) => return Err(over_limit(limit, &said)),
                _ => refusals.push(said),
            }
        }
        // The standard that it was written for has the fewest complaints.
        let about_the_source =
            refusals.iter().filter(|said| !said.contains("unrecognized command"));
        let said = about_the_source.min_by_key(|said| said.matches("error").count());
        let errors = diagnostics::errors(said.unwrap_or(&refusals[0]));
        let cause = causes::of_rejection(source, &errors).map(Box::new);
        Err(NotBuilt::Rejected { cause, said: errors, note: self.remark().map(Box::new) })
    }

    pub fn remark(&self) -> Option<Note> {
        self.toolchain.msvc.as_ref().map(|_| Note::BuiltByMsvc)
    }

    /// Runs a job as a compiler's: how it ended, and what it said.
    pub fn run(&self, mut job: Job, stop: Stop) -> Result<(End, String), NotBuilt> {
        (job.limits, job.limit_per_line) = (COMPILER_LIMITS, false);
        if let Some(confinement) = &mut job.confinement {
            confinement.compiling = true;
        }
        tracing::debug!(command = ?job.command, "compiling");
        let finished = process::runner(job).run(b"", stop)?.ok_or(NotBuilt::Stopped)?;
        let said = text::decode_output(&[finished.stderr, finished.stdout].concat());
        tracing::debug!(end = ?finished.end, usage = ?finished.usage, ?said, "compiled");
        Ok((finished.end, said))
    }

    fn base_memory_mb(&self) -> u64 {
        self.settings.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_MB)
    }

    fn memory_mb(&self, source: &Source) -> u64 {
        let allowance = source.language.memory;
        self.base_memory_mb() * u64::from(allowance.times) + allowance.plus
    }

    pub fn job(&self, template: &str, source: &Source, folder: &Path, standard: &str) -> Job {
        let Toolchain { tool, readable, search_path, .. } = &self.toolchain;
        let heap_mb = self.base_memory_mb().max(self.memory_mb(source).saturating_sub(RUNTIME_MB));
        let values: [(&str, OsString); 9] = [
            ("{tool}", tool.into()),
            ("{bin}", tool.parent().unwrap_or(tool).into()),
            ("{standard}", standard.into()),
            ("{source}", source.file_name.clone().into()),
            ("{exe}", executable_in(folder).into()),
            ("{output}", executable_in(Path::new("")).into()),
            ("{headers}", header::SPARE_FOLDER.into()),
            ("{class}", source.main_class.clone().into()),
            ("{heap}", heap_mb.to_string().into()),
        ];
        self.settings.untrusted_job(fill(template, &values), folder, readable, search_path)
    }
}

/// Writes what a compiler reads.
pub(super) fn lay_out(source: &Source, folder: &Path) -> io::Result<()> {
    fs::write(folder.join(&source.file_name), &source.text)?;
    header::write_spare(source, folder)
}

fn executable_in(folder: &Path) -> PathBuf {
    folder.join(format!("program{}", env::consts::EXE_SUFFIX))
}

pub(super) fn make_runnable(folder: &Path) -> io::Result<()> {
    let executable = executable_in(folder);
    if executable.exists() { process::make_runnable(&executable) } else { Ok(()) }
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
    NotBuilt::Rejected { said: diagnostics::errors(said), cause: None, note: Some(Box::new(note)) }
}
