//! The search for a repair: a few edits after which a program passes the whole suite.

use std::{
    collections::BTreeMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use yut_core::{
    findings::{Attempt, Unable},
    game::Dice,
    judge::{Event, Judgement, Scope, Tables, Task},
    run::Stop,
    sentences::Fixed,
    verdict::Verdict,
};
use yut_source::{
    edits::{Edit, apply},
    first_problems::is_stub,
};

use super::{
    examined::{Examined, Recorder},
    round::Round,
};
use crate::{
    check::{Judge, Workers},
    program::{Builder, Drafter, NotBuilt},
    session::Watcher,
};

/// A first draft has three or four bugs, and a typo may be two entries.
pub(super) const MOST_EDITS: usize = 6;
/// Only the cause is wanted of a check here, not the smallest input.
const SHRINK_TIME: Duration = Duration::from_millis(300);

/// What there is to tell along the way.
#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Checking(Event<'a>),
    Trying {
        attempt: Attempt,
        done: usize,
        edits: usize,
    },
    /// An edited program has passed so many inputs of the suite.
    Proving(usize),
}

pub(crate) enum Outcome {
    /// It is right, it cannot be run at all, or it is a stub.
    NothingToEdit,
    Repaired(Repair),
    NotFound {
        tried: BTreeMap<Attempt, usize>,
        was_cut_short: bool,
        progress: Option<Progress>,
    },
}

pub(crate) struct Repair {
    pub source: String,
    /// One for each edit.
    pub sentences: Vec<Fixed>,
}

/// Edits that each helped, after which the program is still wrong.
pub(crate) struct Progress {
    pub sentences: Vec<Fixed>,
    pub passed: usize,
}

pub(crate) struct Fixer<'a> {
    pub drafter: Drafter<'a>,
    pub builder: &'a Builder,
    pub workers: Workers,
    pub tables: Tables,
    pub scope: &'a Scope,
    pub stop: Stop<'a>,
    pub tell: &'a (dyn Fn(Step) + Sync),
    /// How long edits may be tried for. The checks come on top.
    pub search_time: Duration,
    pub effort: Mutex<Effort>,
}

#[derive(Default)]
pub(crate) struct Effort {
    tried: BTreeMap<Attempt, usize>,
    time: Duration,
    progress: Option<Progress>,
}

impl Fixer<'_> {
    /// The judgement of the source as it is, and what came of the search.
    pub fn fix(&self, source: &str) -> Result<(Judgement, Outcome), Unable> {
        let mut examined = self.examine(source, &|event| (self.tell)(Step::Checking(event)))?;
        if examined.judgement.failure.is_none() {
            return Ok((examined.judgement, Outcome::NothingToEdit));
        }
        if is_stub(source, self.drafter.grammar) {
            examined.judgement.call_unfinished();
            return Ok((examined.judgement, Outcome::NothingToEdit));
        }
        let outcome = match Round::search(self, source, &examined, &[])? {
            Some(repair) => Outcome::Repaired(repair),
            None => {
                let was_cut_short = self.is_over();
                let effort = std::mem::take(&mut *self.effort.lock().expect("no holder panics"));
                Outcome::NotFound { tried: effort.tried, was_cut_short, progress: effort.progress }
            }
        };
        Ok((examined.judgement, outcome))
    }

    pub(super) fn is_over(&self) -> bool {
        (self.stop)() || self.effort.lock().expect("no holder panics").time >= self.search_time
    }

    /// Does some of the search, which counts against its time.
    pub(super) fn spend<T>(&self, attempt: Attempt, edits: usize, work: impl FnOnce() -> T) -> T {
        let (started, result) = (Instant::now(), work());
        let mut effort = self.effort.lock().expect("no holder panics");
        effort.time += started.elapsed();
        *effort.tried.entry(attempt).or_default() += edits;
        result
    }

    /// Keeps these edits if no others have come further.
    pub(super) fn note_progress(&self, sentences: &[Fixed], after: &Judgement) {
        let progress = Progress { sentences: sentences.into(), passed: after.inputs_run - 1 };
        let rank = |it: &Progress| (it.passed, it.sentences.len());
        let best = &mut self.effort.lock().expect("no holder panics").progress;
        if best.as_ref().is_none_or(|best| rank(&progress) > rank(best)) {
            *best = Some(progress);
        }
    }

    fn watcher(&self) -> Watcher<'_> {
        Watcher {
            builder: self.builder,
            workers: &self.workers,
            tables: &self.tables,
            stop: self.stop,
        }
    }

    /// How well a source's plays on these dice agree with the rules, if they can be followed.
    pub(super) fn agreement(&self, source: &str, dice: Dice) -> Option<i64> {
        let program = self.drafter.program(source, self.stop).ok()?;
        Some(self.watcher().follow(&program, dice).ok()?.agreement)
    }

    fn examine(&self, source: &str, tell: &(dyn Fn(Event) + Sync)) -> Result<Examined, Unable> {
        self.check(source, Task { shrink_time: SHRINK_TIME, tell, ..Task::of(self.scope) })
    }

    /// Checks the edited source as `yut check` would, on a build of its own. Without `diagnose` it
    /// stops at the first failure.
    pub(super) fn prove(
        &self,
        source: &str,
        edit: &Edit,
        diagnose: bool,
    ) -> Result<(String, Examined), Unable> {
        let edited = apply(source, &edit.splices);
        let tell = |event: Event| {
            if let Event::Advanced(passed) = event {
                (self.tell)(Step::Proving(passed));
            }
        };
        let examined = match diagnose {
            true => self.examine(&edited, &tell)?,
            false => self.check(
                &edited,
                Task { looks_into_failure: false, tell: &tell, ..Task::of(self.scope) },
            )?,
        };
        Ok((edited, examined))
    }

    fn check(&self, source: &str, task: Task) -> Result<Examined, Unable> {
        (task.tell)(Event::Compiling);
        let program = match self.drafter.program(source, self.stop) {
            Ok(program) => program,
            Err(NotBuilt::Unable { why, .. }) => return Err(why),
            Err(other) => return Ok(Examined { judgement: other.into(), seen: BTreeMap::new() }),
        };
        let recorder = Recorder::new(&program);
        let mut judgement =
            Judge::new(&recorder, &self.workers, &self.tables, self.stop).check(task);
        if judgement.inputs_run == 1 && judgement.verdict == Verdict::RuntimeError {
            self.drafter.prove_toolchain(self.stop)?;
        }
        if task.looks_into_failure && judgement.failure.is_some() && judgement.plain_cause.is_none()
        {
            judgement.lines = yut_source::lines(source, self.drafter.grammar, &judgement);
            self.watcher().watch(&program, source, self.drafter.grammar, &mut judgement);
        }
        Ok(recorder.with(judgement))
    }
}
