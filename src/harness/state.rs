//! The saved progress of an exhaustive run.
//!
//! The structs here are the file's format, version 1. Changing them needs a new version and a
//! migration.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Failure, Judgement, Minimised, Scope};
use crate::{
    cases::{self, Shard},
    faults::{Fault, FaultSet},
    game::Dice,
    program::{Settings, Submission},
    store, text,
    verdict::Verdict,
};

const FORMAT: &str = "yut-exhaustive-state";
const VERSION: u32 = 1;
const SAVE_EVERY: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct State {
    format: String,
    version: u32,
    pub program: String,
    pub fingerprint: String,
    pub limits: StoredLimits,
    pub shard: Shard,
    /// The shard's first so many inputs have passed.
    pub passed: usize,
    failure: Option<StoredFailure>,
    /// The inputs that lead the order. Kept here, so that a newer suite cannot shift positions.
    pub first: Vec<Dice>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredLimits {
    time_ms: u64,
    memory_mb: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredFailure {
    verdict: Verdict,
    summary: String,
    dice: Dice,
    expected: u32,
    output: String,
    minimised: Minimised,
    flaky: bool,
    diagnosis: Vec<String>,
    notes: Vec<String>,
}

impl State {
    pub fn read(path: &Path) -> Result<State> {
        let parse = || {
            let json = text::decode(&text::read_at_most(path, 4)?);
            let header: Header =
                serde_json::from_str(&json).context("this is not a whole state file")?;
            ensure!(header.format == FORMAT, "this is not a state file");
            ensure!(
                header.version == VERSION,
                "its format version is {}, and this yut reads {VERSION}: upgrade yut",
                header.version
            );
            let state: State = serde_json::from_str(&json).context("the state is damaged")?;
            ensure!(
                state.passed <= state.shard.inputs(),
                "the state is damaged: it counts more inputs than its shard has"
            );
            state.failed().context("the state is damaged")?;
            Ok(state)
        };
        parse().with_context(|| path.display().to_string())
    }

    /// The verdict that ended the run, if one did.
    pub fn failed(&self) -> Result<Option<Judgement>> {
        let Some(stored) = self.failure.clone() else { return Ok(None) };
        let StoredFailure {
            verdict,
            summary,
            dice,
            expected,
            output,
            minimised,
            flaky,
            diagnosis,
            notes,
        } = stored;
        let faults: Vec<Fault> =
            diagnosis.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        Ok(Some(Judgement {
            inputs_run: self.passed + 1,
            failure: Some(Failure { dice, expected, output, minimised, flaky, unanimous: true }),
            faults: FaultSet::new(&faults)?,
            notes,
            ..Judgement::new(verdict, summary)
        }))
    }
}

/// A state that a run keeps up to date.
pub(crate) struct StateFile {
    path: PathBuf,
    /// With the time that it was last saved.
    current: Mutex<(State, Instant)>,
}

impl StateFile {
    /// Resumes the state at `path` if it was made for this very run, or starts one.
    pub fn open(
        path: &Path,
        submission: &Submission,
        settings: &Settings,
        shard: Shard,
    ) -> Result<Self> {
        let fresh = State {
            format: FORMAT.into(),
            version: VERSION,
            program: submission.name(),
            fingerprint: submission.fingerprint().with_context(|| submission.name())?,
            limits: StoredLimits {
                time_ms: settings.time_limit.as_millis() as u64,
                memory_mb: settings.memory_limit_mb,
            },
            shard,
            passed: 0,
            failure: None,
            first: cases::default_sequence(),
        };
        // An empty file is what `mktemp` leaves.
        let state = if path.metadata().is_ok_and(|file| file.len() > 0) {
            State::read(path)?
        } else {
            fresh.clone()
        };
        let made_for = if state.fingerprint != fresh.fingerprint {
            format!("another program, or another version of it ({})", state.program)
        } else if state.shard != shard {
            format!("shard {}, not {shard}", state.shard)
        } else if state.limits != fresh.limits {
            "another --time-limit or --memory-limit".into()
        } else {
            let file =
                StateFile { path: path.into(), current: Mutex::new((state, Instant::now())) };
            file.update(true, |_| {}).with_context(|| path.display().to_string())?;
            return Ok(file);
        };
        bail!("{} was made for {made_for}; name a new file to start again", path.display())
    }

    pub(super) fn state(&self) -> State {
        self.current.lock().expect("no holder panics").0.clone()
    }

    /// The inputs that this state counts along.
    pub fn scope(&self) -> Scope {
        let state = self.state();
        Scope::exhaustive(&state.first, state.shard)
    }

    fn update(&self, now: bool, change: impl FnOnce(&mut State)) -> io::Result<()> {
        let (state, saved) = &mut *self.current.lock().expect("no holder panics");
        change(state);
        if now || saved.elapsed() >= SAVE_EVERY {
            *saved = Instant::now();
            store::replace(&self.path, (serde_json::to_string(state)? + "\n").as_bytes())?;
        }
        Ok(())
    }

    pub(super) fn advance(&self, passed: usize) -> Result<()> {
        self.update(false, |state| state.passed = passed).with_context(|| self.cannot_save())
    }

    pub(super) fn conclude(&self, judgement: &Judgement) -> Result<()> {
        let failure = judgement.failure.clone().map(
            |Failure { dice, expected, output, minimised, flaky, .. }| StoredFailure {
                verdict: judgement.verdict,
                summary: judgement.summary.clone(),
                dice,
                expected,
                output,
                minimised,
                flaky,
                diagnosis: judgement.faults.names(),
                notes: judgement.notes.clone(),
            },
        );
        self.update(true, |state| state.failure = failure).with_context(|| self.cannot_save())
    }

    fn cannot_save(&self) -> String {
        format!("cannot save {}", self.path.display())
    }
}
