//! What the page says of a run, in the judge's terms.

use std::time::Duration;

use yut_core::{
    findings::{Signal, Summary},
    language::crash,
    run::{Run, Usage},
};

use super::wire::{End, Ran};

impl Ran {
    /// An error has what the browser lacks, which is no verdict on the program.
    pub fn into_run(self, limit: Duration, over_time: Summary) -> Result<Run, String> {
        let said = crash::last_words(&self.stderr);
        let what = match self.end {
            End::Exited if self.status == 0 => None,
            End::Exited => Some(Summary::Exited { status: self.status }),
            End::BadAddress => Some(Summary::Signalled { signal: Signal::BadAddress }),
            End::Abort => Some(Summary::Signalled { signal: Signal::Abort }),
            End::Division => Some(Summary::Signalled { signal: Signal::Division }),
            End::Trap => Some(Summary::Signalled { signal: Signal::BadInstruction }),
            End::OverTime => Some(over_time),
            End::OverOutput => Some(Summary::OverOutput),
            End::Unsupported => return Err(said),
        };
        Ok(Run {
            usage: Usage { time: self.time(limit), memory: None },
            output: self.stdout.into(),
            trouble: what.map(|what| crash::trouble(what, said, None)),
            read_input: self.read_input,
        })
    }

    pub fn time(&self, limit: Duration) -> Duration {
        match self.end {
            End::OverTime => limit,
            _ => Duration::try_from_secs_f64(self.ms / 1e3).unwrap_or_default().min(limit),
        }
    }
}
