//! The cores, shared among all the programs of a run.

use std::{
    sync::{
        Mutex, RwLock,
        atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

/// Hands out workers, and clears them all for a run on its own.
pub(crate) struct Workers {
    pub jobs: usize,
    /// Below zero while too many are at work.
    spare: AtomicIsize,
    gate: RwLock<()>,
}

/// One of the `jobs`, handed back when dropped.
pub(crate) struct Worker<'a>(&'a AtomicIsize);

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.0.fetch_add(1, Relaxed);
    }
}

impl Workers {
    /// All cores, unless told otherwise. The calling thread is the first worker.
    pub fn new(jobs: Option<usize>) -> Self {
        let jobs = jobs
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
            .max(1);
        Workers { jobs, spare: AtomicIsize::new(jobs as isize - 1), gate: RwLock::new(()) }
    }

    pub fn spare(&self) -> Option<Worker<'_>> {
        let taken =
            self.spare.fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then_some(spare - 1));
        taken.ok().map(|_| Worker(&self.spare))
    }

    /// Works through the items on the calling thread and on every spare worker.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let take_all = || {
            while let nth = next.fetch_add(1, Relaxed)
                && let Some(item) = items.get(nth)
            {
                let result = work(item);
                done.lock().expect("no holder panics").push((nth, result));
            }
        };
        self.with_helpers(items.len().saturating_sub(1), take_all);
        let mut done = done.into_inner().expect("no holder panics");
        done.sort_by_key(|(nth, _)| *nth);
        done.into_iter().map(|(_, result)| result).collect()
    }

    /// The calling thread's place moves to a thread of its own, which hands it back when it runs
    /// out of work. So the last long item can still use every worker.
    fn with_helpers(&self, most: usize, work: impl Fn() + Sync) {
        let helpers: Vec<Worker> = (0..most).map_while(|_| self.spare()).collect();
        if helpers.is_empty() {
            return work();
        }
        thread::scope(|scope| {
            for worker in helpers.into_iter().chain([Worker(&self.spare)]) {
                scope.spawn(|| {
                    let _worker = worker;
                    work();
                });
            }
        });
        // Another program may have taken the place meanwhile, and then one too many are at work.
        self.spare.fetch_sub(1, Relaxed);
    }

    pub fn among_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.gate.read();
        work()
    }

    /// Waits for the runs in progress, and holds back new ones.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _exclusive = self.gate.write();
        work()
    }
}
