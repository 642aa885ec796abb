//! Holds a running program to its limits on time, memory and threads.

use std::time::{Duration, Instant};

use rustix::process::Pid;
use yut_core::run::Usage;

use super::procfs;
use crate::process::{Job, Limit, MOST_THREADS};

/// Most runs end before the first look, and so cost nothing to meter.
pub(super) const TICK: Duration = Duration::from_millis(10);
/// How often to look at every thread and descendant.
const CLOSE_LOOK: Duration = Duration::from_millis(100);
/// Even a program that is starved of CPU is given up after this many times its idle limit.
const STARVATION: u32 = 20;

pub(super) struct Meter<'a> {
    job: &'a Job,
    pid: Pid,
    looked: Instant,
    looked_closely: Instant,
    peak: Usage,
    /// The next three count from the start, or from the last line where each has its own limit.
    counted_from: Instant,
    cpu_before: Duration,
    idle: Duration,
    restart: bool,
}

impl<'a> Meter<'a> {
    pub fn new(job: &'a Job, pid: Pid) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Meter {
            job,
            pid,
            looked: now,
            looked_closely: now,
            peak: Usage::default(),
            counted_from: now,
            cpu_before: zero,
            idle: zero,
            restart: false,
        }
    }

    pub fn line_printed(&mut self) {
        self.restart = self.job.limit_per_line;
    }

    /// The limit that the program has broken, if it is time to look and there is one.
    pub fn check(&mut self) -> Option<Limit> {
        let now = Instant::now();
        if now - self.looked < TICK {
            return None;
        }
        self.looked = now;
        let mut sample = procfs::glance(self.pid);
        if now - self.looked_closely >= CLOSE_LOOK {
            if self.job.may_start_processes() {
                sample = procfs::descendants();
            } else {
                sample.runnable = procfs::any_thread_runnable(self.pid.as_raw_pid());
            }
            if !sample.runnable {
                // A longer gap means that we were not running either.
                self.idle += (now - self.looked_closely).min(2 * CLOSE_LOOK);
            }
            self.looked_closely = now;
        }
        self.peak = self.peak.peak(Usage { time: sample.cpu, memory: Some(sample.memory) });
        if std::mem::take(&mut self.restart) {
            (self.counted_from, self.cpu_before, self.idle) = (now, self.peak.time, Duration::ZERO);
        }
        // Time asleep or blocked. Waiting for a busy CPU does not count.
        let most_idle = self.job.limits.most_idle();
        let waited = self.idle > most_idle || now - self.counted_from > STARVATION * most_idle;
        let crowded = self.job.confinement.is_some() && sample.threads > MOST_THREADS;
        self.broken().or(waited.then_some(Limit::Wall)).or(crowded.then_some(Limit::Threads))
    }

    /// Takes in the kernel's final figures: the whole cost, and a limit that they break.
    pub fn finish(mut self, usage: Usage) -> (Usage, Option<Limit>) {
        self.peak = self.peak.peak(usage);
        if self.job.limit_per_line {
            self.cpu_before = self.peak.time;
        }
        (self.peak, self.broken())
    }

    fn broken(&self) -> Option<Limit> {
        let limits = self.job.limits;
        if self.peak.time - self.cpu_before > limits.cpu {
            Some(Limit::Cpu)
        } else {
            (limits.memory.is_some() && self.peak.memory > limits.memory).then_some(Limit::Memory)
        }
    }
}
