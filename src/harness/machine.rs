//! The cores, shared among all the programs of a run.

use std::sync::{
    RwLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

/// Hands out workers, and clears the machine for a run on its own.
pub(crate) struct Machine {
    pub jobs: usize,
    spare: AtomicUsize,
    gate: RwLock<()>,
}

/// One of the `jobs`, handed back when dropped.
pub(super) struct Worker<'a>(&'a AtomicUsize);

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.0.fetch_add(1, Relaxed);
    }
}

impl Machine {
    /// All cores, unless told otherwise. The calling thread is the first worker.
    pub fn new(jobs: Option<usize>) -> Self {
        let jobs = jobs
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
            .max(1);
        Machine { jobs, spare: AtomicUsize::new(jobs - 1), gate: RwLock::new(()) }
    }

    pub(super) fn spare_worker(&self) -> Option<Worker<'_>> {
        let taken = self.spare.fetch_update(Relaxed, Relaxed, |spare| spare.checked_sub(1));
        taken.ok().map(|_| Worker(&self.spare))
    }

    /// Lends the calling thread's place to others while it only waits for them.
    pub(super) fn while_idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.spare.fetch_add(1, Relaxed);
        let result = wait();
        self.spare.fetch_sub(1, Relaxed);
        result
    }

    pub(super) fn among_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.gate.read();
        work()
    }

    /// Waits for the runs in progress, and holds back new ones.
    pub(super) fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _exclusive = self.gate.write();
        work()
    }
}
