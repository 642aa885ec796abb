//! Makes a submission ready to run, building it once in a temporary folder.

use std::{
    collections::HashMap,
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
    time::Duration,
};

use super::{
    DEFAULT_MEMORY_MB, Language, Program, Settings, Submission, notes,
    process::{self, Confinement, End, Job, Limit, Limits, Stop},
    source::{self, Source},
    toolchain::Toolchain,
};
use crate::text;

/// An answer takes four bytes.
const OUTPUT_LIMIT: usize = 1 << 20;
/// Room for the answers to the largest batch.
const BATCH_OUTPUT_LIMIT: usize = 8 << 20;
const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), memory: Some(2 << 30), output: 1 << 20 };
const COMPILER_LINES: usize = 12;
/// What a JVM or Node needs beside its heap.
const RUNTIME_MB: u64 = 128;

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
            Submission::Command(line) => self.command(submission, line),
            Submission::Executable(path) => {
                let (path, folder) = (std::path::absolute(path)?, process::private_folder()?);
                let job = self.untrusted(vec![path.clone().into()], folder.path(), &[path], &[]);
                Ok(program(submission, job, None, Some(folder)))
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
                let built = self.compile(path, language, &text::decode(&bytes), stop);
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
            let ran = Builder::new(generous)
                .compile(Path::new("test"), language, language.trivial, stop)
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

    fn command(&self, submission: &Submission, line: &str) -> Result<Program, NotBuilt> {
        // Without a shell between, a run is quicker and a crash shows its own signal.
        let plain = cfg!(unix) && !line.contains(|c| "|&;<>()$`*?[]{}#~!\n".contains(c));
        let direct = shlex::split(line).filter(|_| plain).and_then(|words| {
            let program = which::which(words.first()?)
                .ok()
                .filter(|path| super::discover::is_program(path))?;
            Some(
                [program.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect(),
            )
        });
        let job = Job {
            command: direct
                .unwrap_or_else(|| process::shell_command(line).map(OsString::from).into()),
            environment: Vec::new(),
            folder: None,
            limits: self.limits(self.settings.memory_limit_mb),
            limit_per_line: self.settings.batch,
            confinement: None,
        };
        Ok(program(submission, job, None, None))
    }

    fn compile(
        &self,
        path: &Path,
        language: &'static Language,
        text: &str,
        stop: Stop,
    ) -> Result<Program, NotBuilt> {
        let toolchain = (self.toolchains.lock().expect("no holder panics"))
            .entry(language.name)
            .or_insert_with(|| Toolchain::find(&language.tool))
            .clone()
            .map_err(NotBuilt::Unable)?;
        let (source, folder) = (Source::new(path, language, text), process::private_folder()?);
        fs::write(folder.path().join(&source.file_name), &source.text)?;
        let executable = folder.path().join(format!("program{}", env::consts::EXE_SUFFIX));
        let base_mb = self.settings.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_MB);
        let memory_mb = base_mb * u64::from(language.memory.times) + language.memory.plus;
        let values: [(&str, OsString); 6] = [
            ("{tool}", toolchain.tool.clone().into()),
            ("{bin}", toolchain.tool.parent().unwrap_or(&toolchain.tool).into()),
            ("{source}", source.file_name.clone().into()),
            ("{exe}", executable.clone().into()),
            ("{class}", source.main_class.clone().into()),
            ("{heap}", base_mb.max(memory_mb.saturating_sub(RUNTIME_MB)).to_string().into()),
        ];
        let job = |template| {
            self.untrusted(
                fill(template, &values),
                folder.path(),
                &toolchain.readable,
                &toolchain.search_path,
            )
        };

        let mut compiler =
            Job { limits: COMPILER_LIMITS, limit_per_line: false, ..job(language.build) };
        if let Some(confinement) = &mut compiler.confinement {
            confinement.compiling = true;
        }
        let finished = process::runner(compiler).run(b"", stop)?.ok_or(NotBuilt::Stopped)?;
        if finished.end != End::Exited(0) {
            let said =
                String::from_utf8_lossy(&[finished.stderr, finished.stdout].concat()).into_owned();
            return Err(rejection(
                finished.end,
                &source.in_users_terms(&said, folder.path(), path),
            ));
        }
        if executable.exists() {
            process::make_executable(&executable)?;
        }

        let mut run = job(language.run);
        run.limits.cpu = self.settings.time_limit * language.time.times
            + Duration::from_secs(language.time.plus);
        run.limits.memory = Some(memory_mb << 20);
        Ok(program(&Submission::Source(path.into(), language), run, Some(source), Some(folder)))
    }

    fn limits(&self, memory_mb: Option<u64>) -> Limits {
        let output = if self.settings.batch { BATCH_OUTPUT_LIMIT } else { OUTPUT_LIMIT };
        Limits { cpu: self.settings.time_limit, memory: memory_mb.map(|mb| mb << 20), output }
    }

    fn untrusted(
        &self,
        command: Vec<OsString>,
        folder: &Path,
        readable: &[PathBuf],
        search_path: &[PathBuf],
    ) -> Job {
        let confined = self.settings.sandbox && process::can_confine();
        // The JVM takes the encoding of class file names from the locale.
        let mut environment =
            vec![("LC_ALL".into(), "C.UTF-8".into()), ("TMPDIR".into(), folder.into())];
        if confined {
            let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
            let path = env::join_paths(search_path.iter().chain(&system)).unwrap_or_default();
            environment.extend([("PATH".into(), path), ("HOME".into(), folder.into())]);
        }
        let readable = readable.iter().map(OsString::from).collect();
        Job {
            command,
            environment,
            folder: Some(folder.into()),
            limits: self.limits(self.settings.memory_limit_mb.or(Some(DEFAULT_MEMORY_MB))),
            limit_per_line: self.settings.batch,
            confinement: confined.then_some(Confinement { readable, compiling: false }),
        }
    }
}

fn program(
    submission: &Submission,
    job: Job,
    source: Option<Source>,
    folder: Option<tempfile::TempDir>,
) -> Program {
    Program {
        runner: process::runner(job.clone()),
        job,
        submission: submission.clone(),
        source,
        _folder: folder,
    }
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

fn rejection(end: End, said: &str) -> NotBuilt {
    if said.contains("fatal error: 'bits/stdc++.h' file not found") {
        return NotBuilt::Unable(
            "this compiler lacks <bits/stdc++.h>, which the judge has: install GNU g++".into(),
        );
    }
    let mut lines: Vec<String> =
        said.lines().take(COMPILER_LINES).map(|line| text::excerpt(line, 200)).collect();
    if let End::Exceeded(limit) = end {
        let what = match limit {
            Limit::Cpu | Limit::Wall => "time",
            Limit::Memory => "memory",
            Limit::Output => "output",
            Limit::Threads => "threads",
        };
        lines.insert(0, format!("the compiler passed its limit on {what}"));
    }
    NotBuilt::Rejected { message: lines.join("\n"), notes: notes::on_rejection(said) }
}
