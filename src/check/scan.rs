//! Works through a sequence in parallel, and finds what one worker alone would find first.

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use yut_core::{judge::Scanned, run::Stop};

use super::Workers;

/// What came of checking some positions.
pub(super) enum Step<F> {
    Passed,
    /// All positions before this one passed.
    Found(usize, F),
    Stopped,
}

/// A test of consecutive positions.
pub(super) trait Test: Sync {
    type Finding: Send;

    /// How many positions to take at once.
    fn stride(&self) -> usize {
        1
    }

    fn check(&self, positions: Range<usize>, stop: Stop) -> Step<Self::Finding>;
}

struct Ledger<F> {
    next: usize,
    /// Where each stride that has not wholly passed got to.
    unsettled: BTreeSet<usize>,
    finding: Option<F>,
}

impl<F> Ledger<F> {
    fn passed(&self) -> usize {
        self.unsettled.first().copied().unwrap_or(self.next)
    }
}

/// `advanced` hears how far every position has passed, in order.
pub(super) fn scan<P: Test>(
    test: &P,
    positions: Range<usize>,
    workers: &Workers,
    stop: Stop,
    advanced: &(dyn Fn(usize) + Sync),
) -> Scanned<P::Finding> {
    let ledger =
        Mutex::new(Ledger { next: positions.start, unsettled: BTreeSet::new(), finding: None });
    let lock = || ledger.lock().expect("no holder panics");
    let found_at = AtomicUsize::new(usize::MAX);
    let take_one = || {
        let stride = {
            let mut ledger = lock();
            let start = ledger.next;
            if start >= positions.end.min(found_at.load(Relaxed)) || stop() {
                return false;
            }
            ledger.next = positions.end.min(start + test.stride());
            ledger.unsettled.insert(start);
            start..ledger.next
        };
        let start = stride.start;
        let step = test.check(stride, &|| found_at.load(Relaxed) < start || stop());
        let mut ledger = lock();
        match step {
            Step::Stopped => return false,
            Step::Passed => drop(ledger.unsettled.remove(&start)),
            Step::Found(at, finding) => {
                ledger.unsettled.remove(&start);
                ledger.unsettled.insert(at);
                if found_at.fetch_min(at, Relaxed) > at {
                    ledger.finding = Some(finding);
                }
            }
        }
        advanced(ledger.passed());
        true
    };
    thread::scope(|scope| {
        // Most wrong programs fail at once, so help is called only after a first input. It is
        // looked for each time, since other programs' workers come free.
        while take_one() {
            while lock().next < positions.end.min(found_at.load(Relaxed))
                && !stop()
                && let Some(worker) = workers.spare()
            {
                scope.spawn(|| {
                    let _worker = worker;
                    while take_one() {}
                });
            }
        }
    });
    let ledger = ledger.into_inner().expect("no holder panics");
    Scanned { passed: ledger.passed(), finding: ledger.finding }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Fails on 40 and after, and the earliest failure is the slowest to show.
    struct LateBloomer;

    impl Test for LateBloomer {
        type Finding = usize;

        fn check(&self, positions: Range<usize>, _: Stop) -> Step<usize> {
            if positions.start == 40 {
                thread::sleep(Duration::from_millis(50));
            }
            if positions.start < 40 {
                Step::Passed
            } else {
                Step::Found(positions.start, positions.start)
            }
        }
    }

    #[test]
    fn the_earliest_finding_wins_at_any_number_of_jobs() {
        for jobs in [1, 2, 8] {
            let scanned = scan(&LateBloomer, 0..100, &Workers::new(Some(jobs)), &|| false, &|_| {});
            assert_eq!((scanned.passed, scanned.finding), (40, Some(40)));
        }
    }
}
