//! One report value, and one file for each format of it.

pub(crate) mod audit;
pub(crate) mod board;
pub(crate) mod csv;
pub(crate) mod faults;
pub(crate) mod github;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod junit;
mod layout;
mod progress;
mod story;
pub(crate) mod text;

use std::{cmp::Reverse, collections::BTreeMap};

pub(crate) use progress::Progress;
pub(crate) use story::one_line;

use crate::{harness::Judgement, verdict::Verdict};

/// One program's line in a report.
pub(crate) struct Row {
    pub judgement: Judgement,
    /// AC, unless `--expect` said otherwise.
    pub expected: Verdict,
    /// The command that runs the failing input again.
    pub retry: Option<String>,
}

impl Row {
    pub fn as_expected(&self) -> bool {
        self.judgement.verdict == self.expected
    }

    fn time_ms(&self) -> Option<u64> {
        self.judgement.peak.map(|peak| peak.time.as_micros().div_ceil(1000) as u64)
    }

    fn memory_mb(&self) -> Option<u64> {
        self.judgement.peak?.memory.map(|bytes| bytes.div_ceil(1 << 20))
    }

    fn failing_input(&self) -> String {
        self.judgement.failure.as_ref().map(|failure| failure.dice.to_string()).unwrap_or_default()
    }

    /// The columns that [`COLUMNS`] names, for people to read.
    fn cells(&self) -> [String; 7] {
        let measured = |amount: Option<u64>, unit| {
            amount.map_or("-".into(), |amount| format!("{amount} {unit}"))
        };
        [
            crate::text::printable(&self.judgement.name),
            self.judgement.language().into(),
            self.judgement.verdict.to_string(),
            measured(self.time_ms(), "ms"),
            measured(self.memory_mb(), "MB"),
            self.failing_input(),
            self.judgement.cause(),
        ]
    }
}

const COLUMNS: [&str; 7] =
    ["name", "language", "verdict", "time", "memory", "failing input", "cause"];

pub(crate) struct Report {
    /// Absent in a merge.
    pub seed: Option<u64>,
    pub rows: Vec<Row>,
    /// A folder or several programs were judged, which calls for a table.
    pub tabular: bool,
    pub interrupted: bool,
}

impl Report {
    /// How many programs share each verdict and cause, commonest first.
    fn causes(&self) -> Vec<(usize, String, String)> {
        let mut counts = BTreeMap::new();
        for Row { judgement, .. } in &self.rows {
            let cause = if judgement.verdict == Verdict::Accepted {
                judgement.verdict.words()
            } else {
                judgement.cause()
            };
            *counts.entry((judgement.verdict.to_string(), cause)).or_default() += 1;
        }
        let mut causes: Vec<_> =
            counts.into_iter().map(|((verdict, cause), count)| (count, verdict, cause)).collect();
        causes.sort_by_key(|(count, ..)| Reverse(*count));
        causes
    }
}
