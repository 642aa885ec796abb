//! Builds of edited sources, for a repair. They are confined like any other.

use std::{
    ffi::OsString,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use yut_core::{
    findings::Unable,
    language::{Grammar, Language, Source, pattern},
    run::{Stop, score_in},
};

use super::{
    Builder, NotBuilt, Program,
    compile::Compiler,
    layout::{lay_out, make_runnable},
};
use crate::{
    files::Scratch,
    process::{self, End, Job, Limit, Runner},
};

/// A warm process is no longer started once it has given up this many more times than it answered.
const MOST_RESTARTS: usize = 4;

/// Builds versions of one source file.
pub(crate) struct Drafter<'a> {
    builder: &'a Builder,
    path: &'a Path,
    language: &'static Language,
    pub grammar: Grammar,
    /// Which of the language's standards the last whole program needed.
    standard: AtomicUsize,
}

pub(crate) enum Unbuilt {
    /// The lines that the compiler has errors for, from 1.
    Errors {
        lines: Vec<usize>,
    },
    Unable(Unable),
    Stopped,
}

impl From<NotBuilt> for Unbuilt {
    fn from(not_built: NotBuilt) -> Self {
        match not_built {
            NotBuilt::Rejected { .. } => Unbuilt::Errors { lines: Vec::new() },
            NotBuilt::Unable { why, .. } => Unbuilt::Unable(why),
            NotBuilt::Stopped => Unbuilt::Stopped,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Score(u32),
    TooSlow,
    Failed,
}

impl Reply {
    pub fn score(self) -> Option<u32> {
        if let Reply::Score(score) = self { Some(score) } else { None }
    }
}

/// A job under the judge's time limit, and under a shorter one.
struct Runners {
    patient: Box<dyn Runner>,
    hurried: Box<dyn Runner>,
}

impl Runners {
    fn of(mut job: Job, patience: Duration) -> Runners {
        let patient = process::runner(job.clone());
        job.limits.cpu = job.limits.cpu.min(patience);
        Runners { patient, hurried: process::runner(job) }
    }

    /// What it printed, or else why that counts for nothing.
    fn run(&self, input: &[u8], hurry: bool, stop: Stop) -> Result<Result<Vec<u8>, Reply>, Unable> {
        let runner = if hurry { &self.hurried } else { &self.patient };
        Ok(match runner.run(input, stop).map_err(Unable::cannot_run)? {
            Some(finished) if finished.end == End::Exited(0) => Ok(finished.stdout),
            Some(finished) if finished.end == End::Exceeded(Limit::Cpu) => Err(Reply::TooSlow),
            _ => Err(Reply::Failed),
        })
    }
}

/// A build whose replies sort edits out, and are never a verdict.
pub(crate) struct Draft {
    fresh: Runners,
    warm: Option<Runners>,
    warm_answers: AtomicUsize,
    restarts: AtomicUsize,
    _folder: Scratch,
}

impl Draft {
    pub fn reply(&self, input: &[u8], hurry: bool, stop: Stop) -> Result<Reply, Unable> {
        let is_worth_it =
            self.restarts.load(Relaxed) <= MOST_RESTARTS + self.warm_answers.load(Relaxed);
        if let Some(warm) = self.warm.as_ref().filter(|_| is_worth_it) {
            // A warm process that fails says nothing of this edit, so a fresh one is asked.
            let said = match warm.run(input, hurry, stop) {
                Ok(Ok(said)) => String::from_utf8_lossy(&said).into_owned(),
                Ok(Err(Reply::TooSlow)) => return Ok(Reply::TooSlow),
                Ok(Err(_)) | Err(_) => String::new(),
            };
            if let ["ok", score, _] = said.split_whitespace().collect::<Vec<_>>()[..] {
                self.warm_answers.fetch_add(1, Relaxed);
                return Ok(score_in(score.as_bytes()).map_or(Reply::Failed, Reply::Score));
            }
            self.restarts.fetch_add(1, Relaxed);
        }
        Ok(match self.fresh.run(input, hurry, stop)? {
            Ok(output) => score_in(&output).map_or(Reply::Failed, Reply::Score),
            Err(reply) => reply,
        })
    }
}

impl<'a> Drafter<'a> {
    /// `None` for a language that cannot be edited.
    pub fn new(builder: &'a Builder, path: &'a Path, language: &'static Language) -> Option<Self> {
        Some(Drafter {
            builder,
            path,
            language,
            grammar: language.grammar?,
            standard: AtomicUsize::new(0),
        })
    }

    /// A version to be judged, built as any submission is.
    pub fn program(&self, text: &str, stop: Stop) -> Result<Program, NotBuilt> {
        let program = self.builder.build_source(
            self.path,
            Source::new(self.path, self.language, text),
            stop,
        )?;
        self.standard.store(usize::from(program.needs_later_standard()), Relaxed);
        Ok(program)
    }

    pub fn prove_toolchain(&self, stop: Stop) -> Result<(), Unable> {
        match self.builder.prove_toolchain(self.language, stop) {
            Err(NotBuilt::Unable { why, .. }) => Err(why),
            _ => Ok(()),
        }
    }

    /// A hurried run gets about `patience`.
    pub fn build(&self, text: &str, patience: Duration, stop: Stop) -> Result<Draft, Unbuilt> {
        let source = Source::new(self.path, self.language, text);
        let (compiler, folder) =
            (self.builder.compiler_for(&source)?, Scratch::new().map_err(NotBuilt::from)?);
        self.compile(&compiler, &source, folder.path(), stop)?;
        let (job, patience) = (
            compiler.running(&source, folder.path()),
            patience.max(self.language.least_patience()),
        );
        let warm = self.builder.driver().and_then(|driver| driver.lenient(job.clone()));
        Ok(Draft {
            warm: warm.map(|job| Runners::of(job, patience)),
            fresh: Runners::of(job, patience),
            warm_answers: AtomicUsize::new(0),
            restarts: AtomicUsize::new(0),
            _folder: folder,
        })
    }

    fn compile(
        &self,
        compiler: &Compiler,
        source: &Source,
        folder: &Path,
        stop: Stop,
    ) -> Result<(), Unbuilt> {
        lay_out(source, folder).map_err(NotBuilt::from)?;
        let mut job = compiler.building(source, folder, self.standard.load(Relaxed));
        job.command.extend(compiler.toolchain.recipe.draft_flags.iter().map(OsString::from));
        let (end, said) = compiler.run(job, stop)?;
        if end == End::Exited(0) {
            return Ok(make_runnable(source, folder).map_err(NotBuilt::from)?);
        }
        let error = pattern(r"^[:(](\d+)[\d,):]*\s*(error|required from)");
        let ours =
            said.lines().filter_map(|line| error.captures(line.strip_prefix(&source.file_name)?));
        Err(Unbuilt::Errors { lines: ours.filter_map(|found| found[1].parse().ok()).collect() })
    }
}
