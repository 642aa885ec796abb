//! One `yut check`: builds and examines every program, sharing the machine among them.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Examination, Judgement, Machine, Scope, StateFile, Trial, cross_check, examine};
use crate::{
    cases::Regressions,
    program::{Builder, NotBuilt, Program, Stop, Submission},
    solvers::{BUILT_IN, MOVE_RULES},
    verdict::Verdict,
};

/// Hears how a session is going.
pub(crate) trait Observer: Sync {
    /// The program at this place in the list has now passed so many inputs.
    fn advanced(&self, program: usize, passed: usize);

    fn judged(&self, program: usize, judgement: &Judgement);

    /// Something could not be saved. The verdicts stand, but the run has not done its job.
    fn failed_to_save(&self, error: anyhow::Error);
}

pub(crate) struct Session<'a> {
    pub machine: Machine,
    pub builder: Builder,
    pub scope: Scope,
    /// Run before `scope` and not counted in it: the regressions of an exhaustive run.
    pub prelude: Option<Scope>,
    pub batch: bool,
    pub budget: Option<Duration>,
    pub shrink_time: Duration,
    pub regressions: Option<Regressions>,
    pub state: Option<StateFile>,
    pub interrupted: Stop<'a>,
    pub observer: &'a dyn Observer,
}

impl Session<'_> {
    /// A judgement for each submission, in their order.
    pub fn judge_all(&self, submissions: &[Submission]) -> Vec<Judgement> {
        let (next, judged) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || loop {
            let nth = next.fetch_add(1, Relaxed);
            let Some(submission) = submissions.get(nth) else { break };
            let judgement = self.judge(nth, submission, submissions.len() > 1);
            let judgement = Judgement {
                name: submission.name(),
                submission: Some(submission.clone()),
                ..judgement
            };
            self.record(&judgement);
            // The report lists those that an interruption left unjudged; they are no progress.
            if judgement.verdict != Verdict::InternalError || !(self.interrupted)() {
                self.observer.judged(nth, &judgement);
            }
            judged.lock().expect("no holder panics").push((nth, judgement));
        };
        self.machine.while_idle(|| {
            let workers: Vec<_> =
                submissions.iter().map_while(|_| self.machine.spare_worker()).collect();
            thread::scope(|scope| {
                for worker in workers {
                    scope.spawn(|| {
                        let _worker = worker;
                        work();
                    });
                }
            });
        });
        let mut judged = judged.into_inner().expect("no holder panics");
        judged.sort_by_key(|(nth, _)| *nth);
        judged.into_iter().map(|(_, judgement)| judgement).collect()
    }

    /// The three solvers against each other, before any program.
    pub fn judge_built_ins(&self, seed: u64) -> [Judgement; 3] {
        let started = Instant::now();
        let stop = || {
            (self.interrupted)() || self.budget.is_some_and(|budget| started.elapsed() >= budget)
        };
        let search = |scope: &Scope| {
            let advanced = |passed| self.observer.advanced(0, passed);
            cross_check::compare_searches(
                BUILT_IN,
                scope,
                &self.machine,
                self.shrink_time,
                (self.interrupted, &stop),
                &advanced,
            )
        };
        let rows = match self.scope {
            Scope::Exhaustive(..) => cross_check::compare_rules(BUILT_IN, MOVE_RULES)
                .unwrap_or_else(|| {
                    search(&Scope::small_sample(seed)).map(cross_check::after_equal_tables)
                }),
            _ => search(&self.scope),
        };
        rows.iter().for_each(|row| self.record(row));
        rows
    }

    fn judge(&self, nth: usize, submission: &Submission, in_company: bool) -> Judgement {
        if let Some(Ok(Some(mut failed))) = self.state.as_ref().map(|file| file.state().failed()) {
            failed.notes.push("This verdict is from the saved state.".into());
            return failed;
        }
        let build = || match (self.interrupted)() {
            true => Err(NotBuilt::Stopped),
            false => self.builder.build(submission, self.interrupted),
        };
        match self
            .machine
            .among_others(build)
            .and_then(|program| self.run(nth, submission, &program, in_company))
        {
            Ok(judgement) => judgement,
            Err(NotBuilt::Rejected { message, notes }) => Judgement {
                notes,
                ..Judgement::new(Verdict::CompileError, format!("does not compile\n{message}"))
            },
            Err(NotBuilt::Unable(why)) => Judgement::unable(why),
            Err(NotBuilt::Stopped) => Judgement::unable("interrupted before it was judged"),
        }
    }

    fn run(
        &self,
        nth: usize,
        submission: &Submission,
        program: &Program,
        in_company: bool,
    ) -> Result<Judgement, NotBuilt> {
        let trial = Trial::new(program, &self.machine, self.interrupted)
            .with_budget(self.budget, in_company);
        let plain = |scope| Examination {
            scope,
            resume_at: 0,
            batch: self.batch,
            shrink_time: self.shrink_time,
            advanced: &|_| {},
        };
        let prelude = self.prelude.as_ref().map(|scope| examine(&trial, &plain(scope)));
        let (mut judgement, attempt) =
            prelude.filter(|(early, _)| early.failure.is_some()).unwrap_or_else(|| {
                let advanced = |passed| {
                    self.observer.advanced(nth, passed);
                    self.save(self.state.as_ref().map(|file| file.advance(passed)));
                };
                let resume_at = self.state.as_ref().map_or(0, |file| file.state().passed);
                self.observer.advanced(nth, resume_at);
                examine(
                    &trial,
                    &Examination { resume_at, advanced: &advanced, ..plain(&self.scope) },
                )
            });
        if let Some(attempt) = attempt {
            let passed = judgement.inputs_run - 1;
            if passed == 0
                && matches!(judgement.verdict, Verdict::RuntimeError | Verdict::MemoryLimitExceeded)
            {
                self.builder.prove_toolchain(submission, self.interrupted)?;
            }
            judgement.notes.splice(0..0, program.notes(judgement.verdict, &attempt, passed));
        }
        self.save(self.state.as_ref().map(|file| file.conclude(&judgement)));
        Ok(judgement)
    }

    fn record(&self, judgement: &Judgement) {
        if let (Some(file), Some(failure)) = (&self.regressions, &judgement.failure) {
            let remark = format!("{}: {}", judgement.verdict, judgement.cause());
            self.save(Some(file.add(failure.dice, failure.expected, &remark).map_err(Into::into)));
        }
    }

    fn save(&self, result: Option<anyhow::Result<()>>) {
        if let Some(Err(error)) = result {
            self.observer.failed_to_save(error);
        }
    }
}
