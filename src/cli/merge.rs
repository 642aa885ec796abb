//! `yut merge`

use std::path::PathBuf;

use super::{Outcome, reporting::Reporting};
use crate::{
    harness,
    report::{Report, Row},
    verdict::Verdict,
};

/// Give one verdict from the shards of an exhaustive run
#[derive(clap::Args)]
#[command(after_help = "Example:\n  yut merge shard-*.json")]
pub(super) struct Args {
    /// The --state file of every shard
    #[arg(required = true, value_name = "STATE")]
    states: Vec<PathBuf>,

    #[command(flatten)]
    reporting: Reporting,
}

pub(super) fn run(args: Args) -> Outcome {
    args.reporting.ensure_writable(args.states.iter())?;
    let row =
        Row { judgement: harness::merge(&args.states)?, expected: Verdict::Accepted, retry: None };
    args.reporting.deliver(&Report {
        seed: None,
        rows: vec![row],
        tabular: false,
        interrupted: false,
    })
}
