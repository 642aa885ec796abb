//! A state that a run keeps up to date.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use yut_core::{
    cases::Shard,
    findings::{BadInput, FileProblem},
    judge::Scope,
};

use super::state::State;
use crate::{
    files,
    program::{Settings, Submission},
};

const SAVE_EVERY: Duration = Duration::from_millis(500);

pub(crate) struct StateFile {
    pub(super) path: PathBuf,
    /// With the time that it was last saved.
    current: Mutex<(State, Instant)>,
}

#[derive(PartialEq)]
pub(super) enum Save {
    Now,
    WhenDue,
}

impl StateFile {
    /// Resumes the state at `path` if it was made for this very run, or starts one.
    pub fn open(
        path: &Path,
        submission: &Submission,
        settings: &Settings,
        shard: Shard,
    ) -> Result<Self, BadInput> {
        let fresh = State::new(submission, settings, shard)?;
        // An empty file is what `mktemp` leaves.
        let exists = path.metadata().is_ok_and(|file| file.len() > 0);
        let state = if exists { State::read(path)? } else { fresh.clone() };
        let path = PathBuf::from(path);
        if state.fingerprint != fresh.fingerprint {
            return Err(BadInput::StateOfOtherProgram { path, program: state.program });
        }
        if state.shard != shard {
            let (its, given) = (state.shard.to_string(), shard.to_string());
            return Err(BadInput::StateOfOtherShard { path, its, given });
        }
        if state.limits != fresh.limits {
            return Err(BadInput::StateOfOtherLimits { path });
        }
        let file = StateFile { path, current: Mutex::new((state, Instant::now())) };
        match file.update(Save::Now, |_| {}) {
            Ok(()) => Ok(file),
            Err(problem) => Err(BadInput::Unwritable { path: file.path, problem }),
        }
    }

    pub(super) fn state(&self) -> State {
        self.current.lock().expect("no holder panics").0.clone()
    }

    /// The inputs that this state counts along.
    pub fn scope(&self) -> Scope {
        let state = self.state();
        Scope::exhaustive(&state.first, state.shard)
    }

    pub(super) fn update(
        &self,
        save: Save,
        change: impl FnOnce(&mut State),
    ) -> Result<(), FileProblem> {
        let (state, saved) = &mut *self.current.lock().expect("no holder panics");
        change(state);
        if save == Save::Now || saved.elapsed() >= SAVE_EVERY {
            *saved = Instant::now();
            let json = serde_json::to_string(state).expect("every key is a string");
            files::replace(&self.path, (json + "\n").as_bytes())?;
        }
        Ok(())
    }
}
