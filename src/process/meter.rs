//! Holds a program of the piped runner to its limits on time and memory.

use std::time::{Duration, Instant};

use yut_core::run::Usage;

use super::{Job, Limit, Limits};

pub(super) struct Meter {
    limits: Limits,
    limit_per_line: bool,
    started: Instant,
    /// `None` where the system measures nothing, and the clock stands in for CPU time.
    peak: Option<Usage>,
    /// These count from the start, or from the last line where each has its own limit.
    counted_from: Instant,
    cpu_before: Duration,
    restart: bool,
}

impl Meter {
    pub fn new(job: &Job) -> Meter {
        let now = Instant::now();
        Meter {
            limits: job.limits,
            limit_per_line: job.limit_per_line,
            started: now,
            peak: None,
            counted_from: now,
            cpu_before: Duration::ZERO,
            restart: false,
        }
    }

    pub fn line_printed(&mut self) {
        self.restart = self.limit_per_line;
    }

    /// Takes in a measurement, and gives the limit that the program has broken.
    pub fn check(&mut self, sample: Option<Usage>) -> Option<Limit> {
        if let Some(sample) = sample {
            self.peak = Some(sample.peak(self.peak.unwrap_or_default()));
        }
        if std::mem::take(&mut self.restart) {
            self.counted_from = Instant::now();
            self.cpu_before = self.peak.unwrap_or_default().time;
        }
        let elapsed = self.counted_from.elapsed();
        let Some(peak) = self.peak else {
            return (elapsed > self.limits.cpu).then_some(Limit::Wall);
        };
        let cpu = peak.time - self.cpu_before;
        if cpu > self.limits.cpu {
            Some(Limit::Cpu)
        } else if self.limits.memory.is_some() && peak.memory > self.limits.memory {
            Some(Limit::Memory)
        } else {
            (elapsed.saturating_sub(cpu) > self.limits.most_idle()).then_some(Limit::Wall)
        }
    }

    pub fn usage(&self) -> Usage {
        self.peak.unwrap_or(Usage { time: self.started.elapsed(), memory: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meter(limit_per_line: bool) -> Meter {
        Meter::new(&Job {
            command: Vec::new(),
            environment: Vec::new(),
            folder: None,
            limits: Limits { cpu: Duration::from_secs(100), memory: Some(64), output: 0 },
            limit_per_line,
            resident: false,
            confinement: None,
        })
    }

    fn used(seconds: u64, bytes: u64) -> Option<Usage> {
        Some(Usage { time: Duration::from_secs(seconds), memory: Some(bytes) })
    }

    #[test]
    fn a_peak_counts_after_it_has_passed() {
        let mut meter = meter(false);
        assert_eq!(meter.check(used(100, 64)), None);
        assert_eq!(meter.check(used(100, 65)), Some(Limit::Memory));
        assert_eq!(meter.check(used(100, 1)), Some(Limit::Memory));
        assert_eq!(Some(meter.usage()), used(100, 65));
    }

    #[test]
    fn a_line_starts_the_time_afresh_only_in_a_batch() {
        for (in_batch, broken) in [(true, None), (false, Some(Limit::Cpu))] {
            let mut meter = meter(in_batch);
            meter.line_printed();
            assert_eq!(meter.check(used(90, 1)), None);
            assert_eq!(meter.check(used(180, 1)), broken);
            assert_eq!(meter.check(used(191, 1)), Some(Limit::Cpu));
        }
    }
}
